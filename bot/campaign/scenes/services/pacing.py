"""A GM's hand on the clock: a pause for the campaign, more time for a round, a scene's own pace."""

from datetime import timedelta

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.services.whereabouts import require_scene
from bot.campaign.scenes.stored.bodies import Extension
from bot.campaign.scenes.stored.events import PaceSet, PauseSet
from bot.campaign.setup.stored import Pause
from rules.core.refusal import Refusal

MAX_PAUSE = 366
_PAUSES_KEPT = 20
_MINUTE = timedelta(minutes=1)


def pause(work: CampaignWork, days: int | None, text: str) -> None:
    """While it is paused already, this only moves the end."""
    campaign, now = work.require_gm(), work.caller.at
    earlier, current = campaign.body.pauses, campaign.body.pause_at(now)
    until = now + timedelta(days) if days else None
    new = Pause(since=current.since if current else now, until=until)
    if new == current:
        raise Refusal("paused-already")
    pauses = (*(earlier[:-1] if current else earlier), new)[-_PAUSES_KEPT:]
    campaign.body = campaign.body.but(pauses=pauses)
    _tell(work, PauseSet(kind="paused", until=new.until, text=text.strip()))


def resume(work: CampaignWork) -> None:
    campaign, now = work.require_gm(), work.caller.at
    if (current := campaign.body.pause_at(now)) is None:
        raise Refusal("not-paused")
    campaign.body = campaign.body.but(pauses=(*campaign.body.pauses[:-1], current.but(until=now)))
    _tell(work, PauseSet(kind="resumed"))


def extend(work: CampaignWork, hours: int) -> None:
    """From the deadline; or from now, if that has passed."""
    work.require_gm()
    scene, now = require_scene(work), work.caller.at
    if not rounds.pace_of(work, scene):
        raise Refusal("no-deadline")
    roster = Players.load(work)
    late = max(timedelta(), now - (rounds.board(roster, scene).deadline or now))
    minutes = (scene.body.extra + late + timedelta(hours=hours)) // _MINUTE
    work.relies_on(scene, "body.since")
    scene.body = scene.body.but(extension=Extension(since=scene.body.since, minutes=minutes))
    deadline = rounds.board(roster, scene).deadline
    work.announce(PaceSet(kind="round_extended", hours=hours, deadline=deadline))


def set_pace(work: CampaignWork, hours: int | None) -> None:
    """None goes back to the campaign's."""
    campaign, scene = work.require_gm(), require_scene(work)
    if hours == scene.body.pace:
        raise Refusal("campaign-unchanged")
    scene.body = scene.body.but(pace=hours)
    deadline = rounds.board(Players.load(work), scene).deadline
    pace = campaign.body.pace if hours is None else hours
    work.announce(PaceSet(kind="scene_paced", hours=pace, deadline=deadline))


def _tell(work: CampaignWork, event: PauseSet) -> None:
    """The whole table must hear of it, even if it was typed in a private thread."""
    work.announce(event, channel_id=work.require_campaign().home_id if work.is_aside else None)
