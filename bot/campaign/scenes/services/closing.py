"""Closing a scene, after asking the GM about whatever that would leave unfinished."""

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.scenes.services import scenes
from bot.campaign.scenes.services.whereabouts import require_scene
from bot.campaign.scenes.tables import SceneRow, UpkeepRow
from bot.core.views import Notice, View
from rules.core.refusal import Refusal


def ask_or_close(work: CampaignWork, text: str) -> View | None:
    work.require_gm()
    scene = require_scene(work)
    if ends := work.game.rounds.loose_ends(work, scene):
        row = work.session.get_one(UpkeepRow, scene.thread_id)  # A button cannot hold the post.
        row.body = row.body.but(closing=(work.caller.user.id, text))
        return ends
    return scenes.close_scene(work, text)


def confirm(work: CampaignWork, scene_id: int, seal: int, answer: str) -> View:
    work.require_gm()
    scene = work.fetch(SceneRow, scene_id)
    row = work.session.get(UpkeepRow, scene.thread_id)
    author, text = (row and row.body.closing) or (0, "")
    if not (row and scene.open and work.here == scene.thread_id and author == work.caller.user.id):
        raise Refusal("gone")
    if (ends := work.game.rounds.loose_ends(work, scene)) and ends.seal != seal:
        return ends
    row.body = row.body.but(closing=None)
    return scenes.close_scene(work, text, answer) or Notice("scene-closed")
