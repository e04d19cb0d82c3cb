"""Looking after a scene between interactions: its board, and the nudges that it is owed."""

import hashlib
from datetime import datetime, timedelta

from sqlalchemy import select

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.stored.board import Board, Member, Nudge
from bot.campaign.scenes.tables import SceneRow, Upkeep, UpkeepRow
from bot.core.letters import Withdrawal
from bot.core.personal.stored import QuietHours
from bot.core.tables import UserRow

# Often enough to reopen a thread that was archived while the bot was down.
VISIT = timedelta(days=1)
# A round this old is abandoned, and its thread may archive. Any post brings it back.
ABANDONED = timedelta(days=60)
# For this long, undoing the close of a scene repeats none of its nudges.
_LINGER = timedelta(days=14)
_MOST_TOLD = 100  # A few rounds' worth.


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
    if row is None:
        return False
    scene, now = work.scene_in(work.here), work.caller.at
    row.body = _upgraded(row.body)
    since = scene.body.since if scene and scene.open else 0
    if row.body.since != since:
        # Each round's board follows its masterpost, where a reader on a phone will meet it.
        if row.body.since:
            work.post(Withdrawal(), slot=f"board:{row.body.since}", mode="refresh")
        row.body = Upkeep(since=since, told=row.body.told, closing=row.body.closing)
    if scene is None or not scene.open:
        row.body = row.body.but(closed=(closed := row.body.closed or now))
        row.due_at = closed + _LINGER
        if now >= row.due_at or not row.body.told:
            work.session.delete(row)
        return False
    roster = Players.load(work)
    board = rounds.board(roster, scene)
    letter = work.game.rounds.board_letter(work, scene, board)
    digest = hashlib.sha256(f"{work.table_language}{letter.model_dump_json()}".encode()).hexdigest()
    if digest != row.body.board:
        row.body = row.body.but(board=digest)
        work.post(letter, slot=f"board:{since}", mode="revise")
    later = [
        *_nudge_everybody(work, row, scene, board),
        *(one.presence.away_until for one in roster.characters.values()),
        *(one.deadline for one in board.awaited),
    ]
    live = now - scene.body.began < ABANDONED
    visit = now + (VISIT if live else ABANDONED)
    row.due_at = min([visit, *(moment for moment in later if moment and moment > now)])
    return live


def postpone(work: CampaignWork) -> None:
    if row := work.session.get(UpkeepRow, work.here):
        row.due_at = work.caller.at + VISIT


def nudge_time(began: datetime, deadline: datetime, quiet: QuietHours | None) -> datetime:
    """With a quarter of the round left; or as near to that as quiet hours allow."""
    usual = deadline - (deadline - began) / 4
    if quiet is None:
        return usual
    morning = quiet.next_waking(usual)
    return morning if morning < deadline else quiet.last_waking(usual)


def hush(work: CampaignWork, thread_id: int, until: datetime) -> None:
    if row := work.session.get(UpkeepRow, thread_id):
        row.body = row.body.but(hushed_until=until)


def _nudge_everybody(
    work: CampaignWork, row: UpkeepRow, scene: SceneRow, board: Board
) -> list[datetime]:
    """Returns when to look again."""
    if row.body.hushed_until and work.caller.at < row.body.hushed_until:
        return [row.body.hushed_until]
    return [*_nudge_players(work, row, scene, board), *_nudge_gms(work, row, scene, board)]


def _nudge_players(
    work: CampaignWork, row: UpkeepRow, scene: SceneRow, board: Board
) -> list[datetime]:
    """Once for each deadline."""
    now, later, due = work.caller.at, [], dict[datetime, list[Member]]()
    told = row.body.told
    for member in board.awaited:
        about = (member.user_id, f"deadline:{row.body.since}{member.began or ''}")
        if member.absent or not member.deadline or now >= member.deadline or about in told:
            continue
        quiet, began = _quiet_hours(work, member.user_id), member.began or scene.body.began
        moment = nudge_time(began, member.deadline, quiet)
        if moment <= began:  # The ping that began their time was the last chance.
            continue
        later.append(moment := quiet.next_waking(max(moment, now)) if quiet else moment)
        if moment <= now:
            due.setdefault(member.deadline, []).append(member)
            _remember(row, about)
    for deadline, members in due.items():
        users = tuple(sorted({member.user_id for member in members}))
        work.post(_nudge(scene, members).but(notify=users, deadline=deadline))
    return later


def _nudge_gms(work: CampaignWork, row: UpkeepRow, scene: SceneRow, board: Board) -> list[datetime]:
    now, ready = work.caller.at, f"all_posted:{row.body.since}"
    if board.ready:
        about, nudge = ready, _nudge(scene, board.missing)
        nudge = nudge.but(reason="ready" if board.missing else "all_posted")
    else:
        if board.awaited:  # It will be news again.
            row.body = row.body.but(told=tuple(one for one in row.body.told if one[1] != ready))
        about, nudge = f"overdue:{row.body.since}", _nudge(scene, board.overdue(now))
        nudge = nudge.but(reason="overdue")
    times = {}
    for gm in work.gm_ids if board.ready or nudge.names else ():
        if (gm, about) not in row.body.told:
            quiet = _quiet_hours(work, gm)
            times[gm] = quiet.next_waking(now) if quiet else now
    if due := tuple(gm for gm, moment in times.items() if moment <= now):
        _remember(row, *((gm, about) for gm in due))
        work.post(nudge.but(notify=due, deadline=board.deadline))
    return list(times.values())


def _nudge(scene: SceneRow, members: list[Member]) -> Nudge:
    return Nudge(
        reason="deadline",
        notify=(),
        scene=scene.id,
        round=scene.body.round,
        deadline=None,
        names=tuple(member.subject.name for member in members),
    )


def _remember(row: UpkeepRow, *told: tuple[int, str]) -> None:
    row.body = row.body.but(told=(*row.body.told, *told)[-_MOST_TOLD:])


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
        row.body = body.but(told=told, closing=closing, board="")


def _quiet_hours(work: CampaignWork, user_id: int) -> QuietHours | None:
    user = work.session.get(UserRow, user_id)
    return user.body.quiet if user else None
