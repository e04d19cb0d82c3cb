"""Looking after a scene between interactions: its board, and the nudges that it is owed."""

import hashlib
from datetime import datetime, timedelta

from sqlalchemy import select

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.scenes.services import nudges, rounds
from bot.campaign.scenes.stored.board import Admittance
from bot.campaign.scenes.tables import SceneRow, Upkeep, UpkeepRow
from bot.core.letters import Withdrawal

# Often enough to reopen a thread that was archived while the bot was down.
VISIT = timedelta(days=1)
# A round this old is abandoned, and its thread may archive. Any post brings it back.
ABANDONED = timedelta(days=60)
# For this long, undoing the close of a scene repeats none of its nudges.
_LINGER = timedelta(days=14)
_LOOK_AGAIN = timedelta(minutes=10)
_BURIED = "buried"  # In the place of a board's digest.


def enrol(work: CampaignWork, thread_id: int) -> None:
    campaign = work.require_campaign().id
    if row := work.session.get(UpkeepRow, thread_id):
        if row.campaign_id != campaign:  # It lingers from the thread's last campaign.
            row.campaign_id, row.body = campaign, Upkeep()
    else:
        work.session.add(
            UpkeepRow(thread_id=thread_id, campaign_id=campaign, due_at=work.caller.at)
        )


def tend(work: CampaignWork) -> bool:
    """Do what is due in the caller's thread. Returns whether the thread should be kept open."""
    row = work.session.get(UpkeepRow, work.here)
    if row is None or row.unseen_since:
        return False
    scene, now = work.scene_in(work.here), work.caller.at
    row.body = _upgraded(row.body)
    since = scene.body.since if scene and scene.open else 0
    if row.body.since != since:
        _turn_round(work, row, since)
    if scene is None or not scene.open:
        row.body = row.body.but(closed=(closed := row.body.closed or now))
        row.due_at = closed + _LINGER
        if now >= row.due_at or not row.body.told:
            work.session.delete(row)
        return False
    resumed = (one.until or now for one in work.require_campaign().body.pauses[-1:])
    live = now - max([scene.body.began, *resumed]) < ABANDONED
    visit = now + (VISIT if live else ABANDONED)
    if scene.thread_id < 0 or row.body.obstacle not in (None, "unread"):
        # Whatever has brought us here may mean that the way is clear again.
        stale = now - (row.body.looked or scene.body.began) > _LOOK_AGAIN or scene.thread_id < 0
        row.due_at, row.unseen_since = (now, now) if stale else (visit, None)
        return False
    roster = Players.load(work)
    _admit(roster, row, scene)
    board = rounds.board(roster, scene)
    letter = work.game.rounds.board_letter(work, scene, board)
    drawn_by = f"{work.table_language}{work.require_campaign().rules}"
    digest = hashlib.sha256(f"{drawn_by}{letter.model_dump_json()}".encode()).hexdigest()
    if digest != row.body.board:
        letter = letter.but(buried=row.body.board == _BURIED)
        row.body = row.body.but(board=digest)
        work.post(letter, slot=f"board:{since}", mode="revise")
    later = [
        *nudges.nudge_everybody(work, row, scene, board),
        *(one.presence.away_until for one in roster.characters.values()),
        *(one.deadline for one in board.awaited),
    ]
    row.due_at = min([visit, *(moment for moment in later if moment and moment > now)])
    if work.effects.wakes_chores:  # A nudge has found somebody gone, which changes the board.
        row.due_at = now
    return live


def _turn_round(work: CampaignWork, row: UpkeepRow, since: int) -> None:
    # Each round's board follows its masterpost, where a reader on a phone will meet it.
    if row.body.since:
        work.post(Withdrawal(), slot=f"board:{row.body.since}", mode="refresh")
    row.body = row.body.but(since=since, board="", hushed_until=None, closed=None)
    if row.body.obstacle == "unread":  # What was missed belonged to the last round.
        row.body = row.body.but(obstacle=None, obstructed=None)


def _admit(roster: Players, row: UpkeepRow, scene: SceneRow) -> None:
    """A ping is enough for an ordinary thread, but shows nobody out, and may fail in a forum."""
    work, campaign = roster.work, roster.work.require_campaign()
    if not scene.body.private and campaign.home_id == campaign.channel_id:
        return
    cast = [one for key, one in roster.characters.items() if key in scene.body.cast]
    wanted = {*work.gm_ids, *(user for one in cast for user in (one.user_id, one.played_by))}
    benched, admitted = tuple(one.id for one in cast if one.presence.benched), row.body.admitted
    back = (one.user_id for one in cast if one.id in row.body.benched and one.id not in benched)
    added, removed = wanted.difference(admitted).union(back), set(admitted) - wanted
    row.body = row.body.but(admitted=tuple(sorted(wanted)), benched=benched)
    if added or removed:
        work.post(Admittance(added=tuple(sorted(added)), removed=tuple(sorted(removed))))


def has_board(work: CampaignWork) -> bool:
    row = work.session.get(UpkeepRow, work.here)
    return bool(row and row.body.board)


def bury_board(work: CampaignWork) -> None:
    """So that the next chore posts it again, under all that has been said."""
    if (row := work.session.get(UpkeepRow, work.here)) and row.body.board:
        row.body, row.due_at = row.body.but(board=_BURIED), work.caller.at


def postpone(work: CampaignWork) -> None:
    if row := work.session.get(UpkeepRow, work.here):
        row.due_at = work.caller.at + VISIT


def hush(work: CampaignWork, thread_id: int, until: datetime) -> None:
    if row := work.session.get(UpkeepRow, thread_id):
        row.body = row.body.but(hushed_until=until)


def _upgraded(body: Upkeep) -> Upkeep:
    gms = (one.split(":") for one in body.gm_told)
    told = [(user, f"deadline:{body.since}") for user in body.nudged]
    told += [(int(gm), f"{reason}:{body.since}") for reason, gm in gms]
    return body.but(told=(*body.told, *told), nudged=(), gm_told=())


def forget(work: CampaignWork, user_id: int) -> None:
    """An erasure leaves no trace of whom the campaign's scenes have nudged."""
    rows = select(UpkeepRow).filter_by(campaign_id=work.require_campaign().id)
    for row in work.session.scalars(rows):
        body = _upgraded(row.body)
        closing = body.closing if body.closing and body.closing[0] != user_id else None
        told = tuple(one for one in body.told if one[0] != user_id)
        admitted = tuple(one for one in body.admitted if one != user_id)
        row.body = body.but(told=told, closing=closing, admitted=admitted, board="")
