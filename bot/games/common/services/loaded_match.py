"""One match during one transaction: its moves, the computer's answers, and telling the channel."""

from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import Any, Self

from bot.core.services.work import Work
from bot.games.common.registry import GAMES, rules_of
from bot.games.common.services import absentees, results, timer
from bot.games.common.stored import Match, MatchLetter, Note, Played, Timer
from bot.games.common.tables import MatchRow
from bot.games.common.views import PrivateMatch
from rules.core.minigame import Step
from rules.core.refusal import Refusal

# Far more than any game needs between two people's turns; it only stops a faulty one.
_MOST_COMPUTER_MOVES = 10_000
MOVES_KEPT = 200


class LoadedMatch:
    def __init__(self, work: Work, row: MatchRow) -> None:
        self.work, self.row = work, row
        self.game = rules_of(row.game)
        self.match = row.body
        stored = self.match.state
        self.state: Any = None if stored is None else self.game.state_type.model_validate(stored)
        self.question = ""
        """For the next card to ask: see `MatchLetter`."""
        self._notes: list[Note] = []
        self._waited_for = self.waiting_for
        """The seats whose turn has not been interrupted since it was loaded."""

    @classmethod
    def load(cls, work: Work, match_id: int, game: str | None = None) -> Self:
        """By the id in a button, which is trusted no further than this server."""
        row = work.session.get(MatchRow, match_id)
        if row is None or row.guild_id != work.caller.guild_id or game not in (None, row.game):
            raise Refusal("match-gone")
        return cls(work, row)

    @property
    def waiting_for(self) -> set[int]:
        return set(self.game.to_move(self.state)) if self.row.phase == "playing" else set()

    @property
    def own_seats(self) -> list[int]:
        return self.match.seats_of(self.work.caller.user.id)

    @property
    def turn_ends(self) -> datetime | None:
        alarm, left = self.row.deadline, self.match.timer.left
        return alarm + left if alarm and left is not None else None

    @property
    def private_card(self) -> PrivateMatch | None:
        """What to answer with after `conclude`: a private match posts nothing by itself."""
        if not self.match.private:
            return None
        return PrivateMatch(self.letter().but(match=self.match.but(history=())))

    def require_playing(self) -> None:
        if self.row.phase != "playing":
            raise Refusal("match-over")

    def begin(self) -> None:
        settings = self.game.settings_type.model_validate(self.match.settings)
        roles = [seat.role for seat in self.match.seats]
        self.row.phase = "playing"
        self.take(self.game.start(settings, roles, self._chance("start")))
        users = [seat.user.id if seat.user else None for seat in self.match.seats]
        players = [None if user is None else users.index(user) for user in users]
        self.state = self.game.seat_players(settings, self.state, players)
        absent = absentees.on_server(self.work) if len(self.match.people) > 1 else {}
        absent.pop(self.work.caller.user.id, None)
        for user in self.match.people:
            self.excuse(user.id, absent.get(user.id))

    def excuse(self, user_id: int, until: datetime | None) -> None:
        """Somebody is away until then. Without a time, they no longer are."""
        for place in self.match.seats_of(user_id):
            limit = self.match.seats[place].excused_until
            if until and not limit and self.row.phase == "playing":
                limit = self.work.caller.at + timer.LONGEST_EXCUSE
            self.change_seat(place, away_until=until, excused_until=limit)

    def play(self, seat: int, action: str, *, by_computer: bool = False) -> None:
        told = len(self.match.events)
        self.take(self.game.play(self.state, seat, action, self._chance("move")))
        match = self.match.but(moves=self.match.moves + 1, moved_at=self.work.caller.at)
        if GAMES[self.row.game].match_cards.retells and len(match.people) > 1:
            played = Played(seat=seat, by_computer=by_computer, events=match.events[told:])
            match = match.but(history=(*match.history, played)[-MOVES_KEPT:])
        self.match = match

    def play_for(self, seat: int) -> None:
        """The computer makes the rest of a seat's turn."""
        for _ in range(_MOST_COMPUTER_MOVES):
            if seat not in self.waiting_for:
                return
            self._play_computer(seat)
        raise RuntimeError(f"the computer's turn in match {self.row.id} does not end")

    def take(self, step: Step[Any, Any]) -> None:
        self._follow_round(step.state)
        self.state = step.state
        events = self.game.event_list.dump_python(list(step.events), mode="json")
        self.match = self.match.but(events=(*self.match.events, *events))
        self._waited_for &= self.waiting_for

    def is_current(self, version: int, seats: Sequence[int]) -> bool:
        """Whether a card of that version still asks these seats what the newest one does."""
        since = self.match.asked_since
        oldest = max(since[at] for at in seats) if since else self.row.shown
        return min(oldest, self.row.shown) <= version <= self.row.version

    def note_answer(self, seats: Sequence[int]) -> None:
        """Their cards so far are spent, so that a double tap counts once."""
        since, coming = enumerate(self.match.asked_since), self.row.version + 1
        self.match = self.match.but(
            asked_since=tuple(coming if at in seats else v for at, v in since)
        )

    def change_seat(self, place: int, note: Note | None = None, /, **changes: object) -> None:
        seats = list(self.match.seats)
        seats[place] = seats[place].but(**changes)
        self.match = self.match.but(seats=tuple(seats))
        self._notes += [note] if note else []

    def hand_back(self, place: int) -> None:
        """If the computer is keeping the seat for its owner."""
        if self.match.seats[place].presence == "away":
            self.change_seat(place, Note(what="back", seat=place), presence="present", missed=0)

    def letter(self, notify: tuple[int, ...] = ()) -> MatchLetter:
        row = self.row
        return MatchLetter(
            id=row.id,
            version=row.version,
            game=row.game,
            phase=row.phase,
            match=row.body.but(history=()),
            deadline=self.turn_ends,
            notes=tuple(self._notes),
            notify=notify,
            question=self.question,
        )

    def conclude(self, *, quietly: bool = False, redraws: bool = True) -> MatchLetter:
        """Let the computers answer, store the match, and promise its card to the channel.

        A quiet change waits for the next card, unless it has ended a turn.
        """
        row = self.row
        if row.phase == "playing":
            self._seat_the_absent()
            self._play_computers()
            if outcome := self.game.outcome(self.state):
                row.phase = "finished"
                results.record(self.work, row, self.match, outcome)
        called = self.waiting_for - self._waited_for
        self.wind_timer(afresh=bool(called))
        row.version += 1
        self.store()
        letter = self.letter(self._to_ping(called))
        if not quietly or called or row.phase != "playing":
            self._post(letter, redraws=redraws)
        if row.phase == "finished" and (settle := GAMES[row.game].settle):
            settle(self)
        return letter

    def store(self) -> None:
        """Alone, it is for a change to the state that must not put any card out of date."""
        state = None if self.state is None else self.state.model_dump(mode="json")
        self.row.body = self.match = self.match.but(state=state)

    def refresh(self) -> None:
        """Store such a change, and redraw the channel's card where it is."""
        self.store()
        if not self.match.private:
            channel_id, language = self.row.channel_id, self.match.language
            self.work.post(self.letter(), channel_id, mode="refresh", language=language)

    def wind_timer(self, *, afresh: bool = False) -> dict[int, datetime]:
        """It runs only while somebody else is kept waiting. Returns each seat's reminder."""
        row, match = self.row, self.match
        people = {seat.person.id for seat in match.seats if seat.person}
        movers = {at: one.id for at in self.waiting_for if (one := match.seats[at].person)}
        plan = timer.Plan(Timer())
        if match.turn_hours and movers and (people - {*movers.values()} or self.game.has_stakes):
            plan = timer.plan(self.work, match, movers, None if afresh else self.turn_ends)
        returns = (seat.away_until for seat in match.seats if seat.presence == "away")
        times = (plan.end, *plan.reminders.values(), *(returns if movers else ()))
        alarm = min(filter(None, times), default=None)
        if alarm and alarm != row.deadline:
            self.work.effects.wakes_chores = True
        row.deadline = alarm
        self.match = match.but(timer=plan.timer.but(left=plan.end and alarm and plan.end - alarm))
        return plan.reminders

    def _follow_round(self, after: object) -> None:
        round_of, seats = GAMES[self.row.game].match_cards.open_round, len(self.match.seats)
        if round_of(after) is None:
            since: tuple[int, ...] = ()
        elif self.state is not None and round_of(self.state) == round_of(after):
            since = self.match.asked_since or (self.row.shown,) * seats
        else:
            since = (self.row.version + 1,) * seats
        self.match = self.match.but(asked_since=since)

    def _to_ping(self, called: set[int]) -> tuple[int, ...]:
        """Whoever is to move, or has missed a turn or lost a seat; at the end, everybody."""
        seats, stakes = self.match.seats, self.game.has_stakes
        told = {at for at in called if seats[at].person and (stakes or not seats[at].away_until)}
        told |= {note.seat for note in self._notes if note.what in ("late", "away", "left_behind")}
        if self.row.phase == "finished":
            stayed = {at for at, seat in enumerate(seats) if seat.presence != "resigned"}
            told = set() if stakes else stayed  # Whatever pays out the stakes tells them.
        people = {user.id for at in told if (user := seats[at].user)}
        # Whoever has just acted is looking at the card already.
        return tuple(sorted(people - {self.work.caller.user.id}))

    def _seat_the_absent(self) -> None:
        """The computer stands in during an absence, as long as somebody is there to play on."""
        for place, seat in enumerate(self.match.seats):
            if seat.away_until and seat.away_until <= self.work.caller.at:
                self.change_seat(place, away_until=None)
                self.hand_back(place)
        seats = self.match.seats
        if self.game.has_stand_in and any(seat.person and not seat.away_until for seat in seats):
            for place, seat in enumerate(seats):
                if seat.person and seat.away_until:
                    self.change_seat(place, presence="away")

    def _play_computer(self, seat: int) -> None:
        if self.match.seats[seat].person and (caretaker := GAMES[self.row.game].caretaker):
            action = caretaker(self.state)
        else:
            action = self.game.choose(self.state, seat, self._chance("computer"))
        self.play(seat, action, by_computer=True)

    def _post(self, letter: MatchLetter, *, redraws: bool) -> None:
        row, work = self.row, self.work
        row.body, row.shown = self.match.but(events=()), row.version
        if self.match.private:
            return
        # An edit notifies nobody, so a ping needs a new message.
        redraws = redraws and not letter.notify and row.channel_id == work.caller.channel_id
        work.effects.removes_buttons = not redraws
        work.post(letter, row.channel_id, redraws=redraws, language=self.match.language)

    def _play_computers(self) -> None:
        seats = self.match.seats
        for _ in range(_MOST_COMPUTER_MOVES):
            waiting = self.waiting_for
            if not (self.game.has_computer and waiting) or any(seats[at].person for at in waiting):
                return
            self._play_computer(min(waiting))
        raise RuntimeError(f"the computers' turns in match {self.row.id} do not end")

    def _chance(self, purpose: str) -> Random:
        """Each move has a stream of its own, so only the seed has to be stored."""
        return Random(f"{self.row.seed}:{self.match.moves}:{purpose}")


def create(work: Work, game: str, match: Match) -> LoadedMatch:
    """A new match in the caller's channel, still in its lobby."""
    caller = work.caller
    row = MatchRow(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        parent_id=caller.parent_id,
        game=game,
        phase="lobby",
        seed=f"{work.rng.getrandbits(128):032x}",
        body=match,
    )
    work.session.add(row)
    work.session.flush()
    return LoadedMatch(work, row)
