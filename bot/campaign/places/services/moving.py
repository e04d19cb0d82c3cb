"""Bringing a campaign to another channel of its server, whether or not its own is still there."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import select, update

from bot.campaign.common.services import lookup
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.places.services import losses
from bot.campaign.places.services.relocation import (
    closed_with_thread,
    move_words,
    nowhere,
    relocate,
)
from bot.campaign.places.stored import Signpost
from bot.campaign.places.views import WhichCampaign
from bot.campaign.scenes.services.scenes import MAX_OPEN_SCENES
from bot.campaign.scenes.services.whereabouts import lost_scenes
from bot.campaign.scenes.stored.bodies import Scene
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.setup.services import campaigns
from bot.campaign.setup.tables import CampaignRow
from bot.core.services import lapses
from bot.core.services.words import told_apart
from bot.core.tables import JournalRow
from rules.core.refusal import Refusal


@dataclass(frozen=True)
class Move:
    campaign_id: int
    channel_id: int
    scenes: dict[int, Scene]
    """Those that need a thread there."""


def or_homeless(work: CampaignWork) -> CampaignWork:
    """Outside any campaign, a GM means their one whose channel has been deleted."""
    found = [] if work.campaign else [one for one in _movable(work) if one.home_id < 0]
    if len(found) > 1:
        raise Refusal("several-homeless", names=[one.body.name for one in found[:8]])
    return _within(work, found[0]) if found else work


def plan(work: CampaignWork, campaign_id: int = 0) -> Move | WhichCampaign:
    found = [one for one in _movable(work) if campaign_id in (0, one.id)]
    if not found:
        raise Refusal("gone" if campaign_id else "nothing-to-move")
    if taken := work.campaign:  # Only the post or the thread that is its home can change.
        settled = taken.home_id in (work.here, taken.channel_id)
        if taken in found and not settled and work.scene_in(work.here):
            raise Refusal("move-in-scene")
        if taken not in found or settled or work.caller.in_private_thread:
            raise Refusal("move-taken", name=taken.body.name)
        return Move(taken.id, taken.channel_id, {})
    if len(found) > 1:
        homeless = frozenset(one.id for one in found if one.home_id < 0)
        return WhichCampaign(told_apart({one.id: one.body.name for one in found}), homeless)
    there = _within(work, found[0])
    scenes = [*there.all(SceneRow, open=True), *lost_scenes(there)][:MAX_OPEN_SCENES]
    return Move(found[0].id, campaigns.claimable(work), {one.id: one.body for one in scenes})


def free_thread(work: CampaignWork, planned: Move) -> bool:
    """Ahead of `move`, one closed scene's, for there may be hundreds. False if none is left."""
    if plan(work, planned.campaign_id) != planned:
        return False
    campaign = work.session.get_one(CampaignRow, planned.campaign_id)
    work, leaves = _within(work, campaign), planned.channel_id != campaign.channel_id
    if scene := closed_with_thread(work) if leaves else None:
        relocate(work, scene.thread_id, nowhere(campaign, scene.id))
    return scene is not None


def move(work: CampaignWork, campaign_id: int, threads: Mapping[int, int]) -> None:
    """`threads` is by scene, as planned."""
    planned, here = plan(work, campaign_id), work.here
    if not isinstance(planned, Move) or planned.scenes.keys() != threads.keys():
        raise Refusal("move-overtaken")
    campaign = work.session.get_one(CampaignRow, campaign_id)
    work, old_home = _within(work, campaign), campaign.home_id
    if planned.channel_id != campaign.channel_id:
        _leave_channel(work, planned.channel_id, threads)
    _move_home(work, here)
    work.effects.removes_buttons = True
    campaigns.announce(work, "campaign_moved")
    for scene_id, thread_id in threads.items():
        losses.carry_on(work, work.fetch(SceneRow, scene_id), thread_id)
    if old_home > 0:
        work.post(Signpost(to=here), old_home)


def _leave_channel(work: CampaignWork, channel_id: int, threads: Mapping[int, int]) -> None:
    """Closed scenes give up their threads, which may come to be another campaign's."""
    campaign = work.require_campaign()
    for scene in work.all(SceneRow):
        if scene.id not in threads and scene.thread_id > 0:
            relocate(work, scene.thread_id, nowhere(campaign, scene.id))
    for one in (campaign.channel_id, channel_id):
        lapses.end_here(work.session, work.caller, one)
    work.session.execute(
        update(CampaignRow).filter_by(id=campaign.id).values(channel_id=channel_id)
    )


def _move_home(work: CampaignWork, home_id: int) -> None:
    campaign = work.require_campaign()
    old = campaign.home_id
    if work.scene_in(old):  # In a forum one post may be both, and what it holds is the scene's.
        work.session.execute(update(CampaignRow).filter_by(id=campaign.id).values(home_id=home_id))
        return
    private = select(JournalRow.id).where(work.own_journal).filter_by(channel_id=old)
    confided = work.session.scalar(private.filter_by(audience="thread").limit(1))
    if confided and not work.caller.in_private_thread:
        move_words(work, old, nowhere(campaign))
    relocate(work, old, home_id)


def _movable(work: CampaignWork) -> list[CampaignRow]:
    """The caller's; and for an admin, any that has lost its channel, whose GM may be gone too."""
    caller = work.caller
    on_server = select(CampaignRow).filter_by(guild_id=caller.guild_id).order_by(CampaignRow.id)
    return [
        one
        for one in work.session.scalars(on_server)
        if any(gm.id == caller.user.id for gm in one.body.gms)
        or (caller.is_admin and one.home_id < 0)
    ]


def _within(work: CampaignWork, campaign: CampaignRow) -> CampaignWork:
    return lookup.enter(work, campaign)
