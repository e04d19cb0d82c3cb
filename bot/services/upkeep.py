"""Looking after a scene between interactions: its board, and the nudges that it is owed."""

import hashlib
from datetime import datetime, timedelta

from bot.db.campaigns import SceneRow, Upkeep, UpkeepRow
from bot.db.ledger import UserRow
from bot.messages.letters import BoardLetter, Nudge, Withdrawal
from bot.messages.quiet import QuietHours
from bot.messages.rounds import Board
from bot.services import rounds
from bot.services.roster import Roster
from bot.services.stage import scene_in
from bot.services.work import Work

# Often enough to reopen a thread that was archived while the bot was down.
VISIT = timedelta(days=1)
# A round this old is abandoned, and its thread may archive. Any post brings it back.
ABANDONED = timedelta(days=60)


def enrol(work: Work, thread_id: int) -> None:
    if not work.session.get(UpkeepRow, thread_id):
        campaign = work.require_campaign().id
        work.session.add(
            UpkeepRow(thread_id=thread_id, campaign_id=campaign, due_at=work.caller.at)
        )


def tend(work: Work) -> bool:
    """Do what is due in the caller's thread. Returns whether the thread should be kept open."""
    row = work.session.get(UpkeepRow, work.here)
    if row is None:
        return False
    scene, now = scene_in(work, work.here), work.caller.at
    since = scene.body.since if scene and scene.open else 0
    if row.body.since != since:
        # Each round's board follows its masterpost, where a reader on a phone will meet it.
        if row.body.since:
            work.post(Withdrawal(), slot=f"board:{row.body.since}", mode="refresh")
        row.body = Upkeep(since=since)
    if scene is None or not scene.open:
        work.session.delete(row)
        return False
    roster = Roster.load(work)
    board = rounds.board(roster, scene)
    digest = hashlib.sha256(f"{work.table_language}{board.model_dump_json()}".encode()).hexdigest()
    if digest != row.body.board:
        row.body = row.body.but(board=digest)
        work.post(BoardLetter(board=board), slot=f"board:{since}", mode="revise")
    later = [
        *_nudge_players(work, row, scene, board),
        *_nudge_gms(work, row, scene, board),
        *(one.presence.away_until for one in roster.characters.values()),
        board.deadline,
    ]
    live = now - scene.body.began < ABANDONED
    visit = now + (VISIT if live else ABANDONED)
    row.due_at = min([visit, *(moment for moment in later if moment and moment > now)])
    return live


def postpone(work: Work) -> None:
    if row := work.session.get(UpkeepRow, work.here):
        row.due_at = work.caller.at + VISIT


def nudge_time(began: datetime, deadline: datetime, quiet: QuietHours | None) -> datetime:
    """With a quarter of the round left; or as near to that as quiet hours allow."""
    usual = deadline - (deadline - began) / 4
    if quiet is None:
        return usual
    morning = quiet.next_waking(usual)
    return morning if morning < deadline else quiet.last_waking(usual)


def _nudge_players(work: Work, row: UpkeepRow, scene: SceneRow, board: Board) -> list[datetime]:
    """Returns when to look again."""
    now, times = work.caller.at, {}
    if board.deadline is None or board.is_overdue(now):
        return []
    for user in {member.user_id for member in board.awaited} - set(row.body.nudged):
        quiet = _quiet_hours(work, user)
        moment = nudge_time(scene.body.began, board.deadline, quiet)
        if moment > scene.body.began:  # Or the masterpost's own ping was the last chance.
            times[user] = quiet.next_waking(max(moment, now)) if quiet else moment
    if due := tuple(sorted(user for user, moment in times.items() if moment <= now)):
        row.body = row.body.but(nudged=row.body.nudged + due)
        names = tuple(one.subject.name for one in board.awaited if one.user_id in due)
        work.post(_nudge(scene, board).but(reason="deadline", notify=due, names=names))
    return list(times.values())


def _nudge_gms(work: Work, row: UpkeepRow, scene: SceneRow, board: Board) -> list[datetime]:
    now = work.caller.at
    stalled = board.is_overdue(now) and board.awaited
    reason = "all_posted" if board.all_posted else "overdue" if stalled else None
    times = {}
    for gm in work.gm_ids if reason else ():
        if f"{reason}:{gm}" not in row.body.gm_told:
            quiet = _quiet_hours(work, gm)
            times[gm] = quiet.next_waking(now) if quiet else now
    if due := tuple(gm for gm, moment in times.items() if moment <= now):
        row.body = row.body.but(gm_told=(*row.body.gm_told, *(f"{reason}:{gm}" for gm in due)))
        names = tuple(member.subject.name for member in board.awaited)
        work.post(_nudge(scene, board).but(reason=reason, notify=due, names=names))
    return list(times.values())


def _nudge(scene: SceneRow, board: Board) -> Nudge:
    return Nudge(
        reason="deadline", notify=(), scene=scene.id, round=board.round, deadline=board.deadline
    )


def _quiet_hours(work: Work, user_id: int) -> QuietHours | None:
    user = work.session.get(UserRow, user_id)
    return user.body.quiet if user else None
