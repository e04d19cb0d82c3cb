"""A GM's ordinary message as the masterpost. It stays a post, and so follows its edits."""

from sqlalchemy import select

from bot.campaign.common.services import links
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.services import clippings, messages
from bot.campaign.posts.services.keeping import post_shown_by
from bot.campaign.scenes.services.whereabouts import require_scene
from bot.core.tables import JournalRow
from rules.core.refusal import Refusal


def promote(work: CampaignWork, message: int) -> str:
    """Returns its link. Its words are kept even where the bot reads no others: its author asks."""
    work.require_gm()
    scene, ordinary = require_scene(work), clippings.take(work, message)
    if ordinary.author is None or ordinary.author.id != work.caller.user.id:
        raise Refusal("not-your-message")
    began = select(JournalRow.at).where(work.own_journal, JournalRow.number == scene.body.since)
    row = post_shown_by(work, message)
    earlier = (
        row.after < scene.body.since if row else ordinary.at < work.session.scalars(began).one()
    )
    if earlier:
        raise Refusal("masterpost-old")
    row = row or messages.take_up(work, ordinary)
    row.body = row.body.but(text=ordinary.text, chatter=False, marked=True)
    return f"{links.to_channel(work, scene.thread_id)}/{message}"
