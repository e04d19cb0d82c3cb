"""Calling those for whom a round waits: each once, and outside their quiet hours."""

from collections.abc import Iterable
from datetime import datetime

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.services import absence
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.stored.board import Admittance, Board, Member, Nudge
from bot.campaign.scenes.tables import SceneRow, UpkeepRow
from bot.core.personal.stored import QuietHours
from bot.core.tables import UserRow

_MOST_TOLD = 100  # A few rounds' worth.


def nudge_time(began: datetime, deadline: datetime, quiet: QuietHours | None) -> datetime:
    """With a quarter of the round left; or as near to that as quiet hours allow."""
    usual = deadline - (deadline - began) / 4
    if quiet is None:
        return usual
    morning = quiet.next_waking(usual)
    return morning if morning < deadline else quiet.last_waking(usual)


def nudge_everybody(
    work: CampaignWork, row: UpkeepRow, scene: SceneRow, board: Board
) -> list[datetime]:
    """Returns when to look again."""
    if board.pause:
        return [board.pause.until] if board.pause.until else []
    _call_back(work, row, scene, board)
    if row.body.hushed_until and work.caller.at < row.body.hushed_until:
        return [row.body.hushed_until]
    nudges = (_call_to_turn, _nudge_players, _nudge_gms)
    return [moment for nudge in nudges for moment in nudge(work, row, scene, board)]


def _call_to_turn(
    work: CampaignWork, row: UpkeepRow, scene: SceneRow, board: Board
) -> list[datetime]:
    """In a turn order, whoever is up: once."""
    turn = board.turn
    if not (turn and turn.up):
        return []
    players = (one.user_id for one in board.cast if one.subject.id == turn.up[0].character)
    due, later = _once(work, row, work.gm_ids if turn.is_gms else players, f"turn:{turn.seal}")
    gone = work.who_left(due)
    absence.players_left(work, gone)
    if present := tuple(user for user in due if user not in gone):
        nudge = _nudge(work, scene, []).but(reason="gms-turn" if turn.is_gms else "turn")
        names = tuple(one.name for one in turn.up)
        work.post(
            nudge.but(notify=present, names=names, character=turn.up[0].character, seal=turn.seal)
        )
    return later


def _call_back(work: CampaignWork, row: UpkeepRow, scene: SceneRow, board: Board) -> None:
    """When a pause in this round has ended, once."""
    for pause in work.require_campaign().body.pauses[-1:]:
        about = (0, f"resumed:{pause.since}")
        if pause.until and pause.until > scene.body.began and about not in row.body.told:
            _remember(row, about)
            called = [one for one in _within_call(scene, board) if not one.absent]
            if users := tuple(sorted({one.user_id for one in called})):
                work.post(_nudge(work, scene, called).but(reason="resumed", notify=users))


def _nudge_players(
    work: CampaignWork, row: UpkeepRow, scene: SceneRow, board: Board
) -> list[datetime]:
    """Once for each deadline."""
    now, later, due = work.caller.at, [], dict[datetime, list[Member]]()
    told = row.body.told
    for member in _within_call(scene, board):
        about = (member.user_id, f"deadline:{_round(row, scene)}{member.began or ''}")
        if member.absent or not member.deadline or now >= member.deadline or about in told:
            continue
        # Counted back from the deadline, so that a pause is no part of the round.
        began = member.deadline - rounds.pace_of(work, scene)
        quiet = _quiet_hours(work, member.user_id)
        moment = nudge_time(began, member.deadline, quiet)
        if moment <= began:  # The ping that began their time was the last chance.
            continue
        later.append(moment := quiet.next_waking(max(moment, now)) if quiet else moment)
        if moment <= now:
            due.setdefault(member.deadline, []).append(member)
            _remember(row, about)
    gone = work.who_left(member.user_id for members in due.values() for member in members)
    absence.players_left(work, gone)
    for deadline, members in due.items():
        present = [member for member in members if member.user_id not in gone]
        if users := tuple(sorted({member.user_id for member in present})):
            if scene.body.private:  # Leaving the server and coming back puts them out of it.
                work.post(Admittance(added=users, removed=()))
            work.post(_nudge(work, scene, present).but(notify=users, deadline=deadline))
    return later


def _within_call(scene: SceneRow, board: Board) -> list[Member]:
    """A debt can outlast a place in a private scene's cast. Then only a GM can settle it."""
    body = scene.body
    return [one for one in board.awaited if not body.cast_only or one.subject.id in body.cast]


def _nudge_gms(work: CampaignWork, row: UpkeepRow, scene: SceneRow, board: Board) -> list[datetime]:
    now, ready = work.caller.at, f"all_posted:{row.body.since}"
    if board.ready:
        about, nudge = ready, _nudge(work, scene, board.missing)
        nudge = nudge.but(reason="ready" if board.missing else "all_posted")
    else:
        if board.awaited:  # It will be news again.
            row.body = row.body.but(told=tuple(one for one in row.body.told if one[1] != ready))
        about, nudge = f"overdue:{_round(row, scene)}", _nudge(work, scene, board.overdue(now))
        about += f":{board.turn.seal}" if board.turn else ""
        nudge = nudge.but(reason="overdue")
    due, later = _once(work, row, work.gm_ids if board.ready or nudge.names else (), about)
    gone = work.who_left(due)
    if present := tuple(gm for gm in due if gm not in gone):
        work.post(nudge.but(notify=present, deadline=board.deadline))
    return later


def _once(
    work: CampaignWork, row: UpkeepRow, users: Iterable[int], about: str
) -> tuple[list[int], list[datetime]]:
    """Those who are to be told of something now, and when the others wake."""
    now, times = work.caller.at, {}
    for user in users:
        if (user, about) not in row.body.told:
            quiet = _quiet_hours(work, user)
            times[user] = quiet.next_waking(now) if quiet else now
    due = [user for user, moment in times.items() if moment <= now]
    _remember(row, *((user, about) for user in due))
    return due, list(times.values())


def _round(row: UpkeepRow, scene: SceneRow) -> str:
    """A round that is extended has a new deadline, to be nudged about afresh."""
    return f"{row.body.since}{f'+{scene.body.extra}' if scene.body.extra else ''}"


def _nudge(work: CampaignWork, scene: SceneRow, members: list[Member]) -> Nudge:
    return Nudge(
        reason="deadline",
        notify=(),
        scene=scene.id,
        round=scene.body.round,
        deadline=None,
        names=tuple(member.subject.name for member in members),
        game=work.require_campaign().body.game,
    )


def _remember(row: UpkeepRow, *told: tuple[int, str]) -> None:
    row.body = row.body.but(told=(*row.body.told, *told)[-_MOST_TOLD:])


def _quiet_hours(work: CampaignWork, user_id: int) -> QuietHours | None:
    user = work.session.get(UserRow, user_id)
    return user.body.quiet if user else None
