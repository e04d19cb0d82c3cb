"""A scene whose thread is deleted stops as it stands, until its GM gives it another or ends it."""

from datetime import datetime

from sqlalchemy import select

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.places.services.relocation import (
    closed_with_thread,
    readdress_letters,
    relocate,
    scene_or_home,
)
from bot.campaign.places.stored import LostScene, SceneMoved, Signpost
from bot.campaign.places.views import LostSceneView
from bot.campaign.scenes.services import pauses, scenes
from bot.campaign.scenes.stored.bodies import Scene
from bot.campaign.scenes.tables import SceneRow, Upkeep, UpkeepRow
from bot.campaign.setup.tables import CampaignRow
from bot.core.services.departures import attended
from bot.core.services.store import Store
from bot.core.tables import MessageRow
from bot.core.views import Notice
from rules.core.refusal import Refusal


def lose(work: CampaignWork) -> None:
    """The caller's channel is deleted, and with it any threads of open scenes that it had."""
    campaign = work.campaign
    if campaign is None:
        return
    gone = [work.here]
    if work.here == campaign.channel_id:
        gone = [campaign.home_id, *(scene.thread_id for scene in work.all(SceneRow, open=True))]
    for channel_id in dict.fromkeys(gone):
        _lose(work, channel_id)


def lose_closed(work: CampaignWork) -> bool:
    """After `lose`, one closed scene's thread, for there may be hundreds. False if none is left."""
    campaign = work.campaign
    whole = campaign and campaign.channel_id == work.here and campaign.home_id < 0
    if scene := closed_with_thread(work) if whole else None:
        _lose(work, scene.thread_id)
    return scene is not None


def _lose(work: CampaignWork, channel_id: int) -> None:
    campaign, (scene, nowhere) = work.require_campaign(), scene_or_home(work, channel_id)
    if channel_id == nowhere and not (scene and scene.open):
        return
    over = scene and not (scene.open or scene.body.lost or scene.body.private)
    if over and channel_id != campaign.home_id:  # It will have no other thread.
        readdress_letters(work, channel_id, campaign.home_id)
    since = _out_of_reach_since(work, channel_id)
    if scene or channel_id == campaign.home_id:
        relocate(work, channel_id, nowhere)
    if scene and scene.open:
        scene.open, scene.body = False, scene.body.but(lost=since)
        event = SceneMoved(kind="scene_lost", title=scene.body.title)
        work.record(event, channel_id=nowhere, private=scene.body.private)
        if campaign.home_id > 0:
            title = "" if scene.body.private else scene.body.title
            work.post(LostScene(scene=scene.id, title=title, notify=work.gm_ids), campaign.home_id)


def _out_of_reach_since(work: CampaignWork, thread_id: int) -> datetime:
    """It may have gone while the bot was away, and that time counts against nobody."""
    row = work.session.get(UpkeepRow, thread_id)
    return (row and (row.body.obstructed or row.unseen_since)) or work.caller.at


def show(work: CampaignWork, scene_id: int) -> LostSceneView:
    return LostSceneView(scene_id, _lost(work, scene_id).body.title)


def check_reopening(work: CampaignWork, scene_id: int) -> tuple[Scene, int]:
    """The scene and its campaign's channel, asked for before a thread is made for nothing."""
    body = _lost(work, scene_id).body
    scenes.check_opening(work, body.title)
    return body, work.require_campaign().channel_id


def reopen(work: CampaignWork, scene_id: int, thread_id: int) -> Notice:
    carry_on(work, _lost(work, scene_id), thread_id)
    return Notice("scene-reopened", {"channel": thread_id})


def carry_on(work: CampaignWork, scene: SceneRow, thread_id: int) -> None:
    """In a new thread: the same round, with the time that it had left."""
    old, now = scene.thread_id, work.caller.at
    board = select(MessageRow.id).filter_by(campaign_id=scene.campaign_id)
    board_id = work.session.scalar(board.filter_by(slot=f"board:{scene.body.since}"))
    was = relocate(work, old, thread_id)
    body = Upkeep(told=was.told, pauses=was.pauses)
    if since := scene.body.lost or was.obstructed:
        body = pauses.with_pause(body, since, now)
    work.session.flush()
    work.session.add(
        UpkeepRow(thread_id=thread_id, campaign_id=scene.campaign_id, due_at=now, body=body)
    )
    scene.open, scene.body = True, scene.body.but(lost=None)
    roster = Players.load(work)
    notify = roster.present(one for one in roster.everybody if one.id in scene.body.cast)
    event = SceneMoved(kind="scene_moved", title=scene.body.title, notify=notify)
    work.announce(event, channel_id=thread_id)
    work.recheck_chores()
    if old > 0:
        work.post(Signpost(to=thread_id, board=(old, board_id) if board_id else None), old)


async def homes(store: Store) -> list[tuple[int, int]]:
    """The server and the home of each campaign that is thought to have one."""
    living = select(CampaignRow.guild_id, CampaignRow.home_id).where(CampaignRow.home_id > 0)
    living = living.where(attended(store.shards, CampaignRow.guild_id))
    return await store.database.read(lambda session: [*session.execute(living)])


def _lost(work: CampaignWork, scene_id: int) -> SceneRow:
    work.require_gm()
    scene = work.fetch(SceneRow, scene_id)
    if not scene.body.lost:
        raise Refusal("gone")
    return scene
