"""One match during one transaction: its moves, the computer's answers, and telling the channel."""

from datetime import timedelta
from random import Random
from typing import Any, Self

from bot.core.services.work import Work
from bot.games.common.registry import GAMES, rules_of
from bot.games.common.services import results
from bot.games.common.stored import Match, MatchLetter, Note
from bot.games.common.tables import MatchRow
from bot.games.common.views import PrivateMatch
from rules.core.minigame import Step
from rules.core.refusal import Refusal

# Far more than any game needs between two people's turns; it only stops a faulty one.
_MOST_COMPUTER_MOVES = 10_000


class LoadedMatch:
    def __init__(self, work: Work, row: MatchRow) -> None:
        self.work, self.row = work, row
        self.game = rules_of(row.game)
        self.match = row.body
        stored = self.match.state
        self.state: Any = None if stored is None else self.game.state_type.model_validate(stored)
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
    def private_card(self) -> PrivateMatch | None:
        """What to answer with after `conclude`: a private match posts nothing by itself."""
        if not self.match.private:
            return None
        return PrivateMatch(self.letter().but(match=self.match))

    def require_playing(self) -> None:
        if self.row.phase != "playing":
            raise Refusal("match-over")

    def begin(self) -> None:
        settings = self.game.settings_type.model_validate(self.match.settings)
        roles = [seat.role for seat in self.match.seats]
        self.row.phase = "playing"
        self.take(self.game.start(settings, roles, self._chance("start")))

    def play(self, seat: int, action: str) -> None:
        self.take(self.game.play(self.state, seat, action, self._chance("move")))
        self.match = self.match.but(moves=self.match.moves + 1)

    def play_for(self, seat: int) -> None:
        """The computer makes the rest of a seat's turn."""
        for _ in range(_MOST_COMPUTER_MOVES):
            if seat not in self.waiting_for:
                return
            self.play(seat, self.game.choose(self.state, seat, self._chance("computer")))
        raise RuntimeError(f"the computer's turn in match {self.row.id} does not end")

    def take(self, step: Step[Any, Any]) -> None:
        self.state = step.state
        events = self.game.event_list.dump_python(list(step.events), mode="json")
        self.match = self.match.but(events=(*self.match.events, *events))
        self._waited_for &= self.waiting_for

    def change_seat(self, place: int, note: Note | None = None, /, **changes: object) -> None:
        seats = list(self.match.seats)
        seats[place] = seats[place].but(**changes)
        self.match = self.match.but(seats=tuple(seats))
        self._notes += [note] if note else []

    def letter(self, notify: tuple[int, ...] = ()) -> MatchLetter:
        row = self.row
        return MatchLetter(
            id=row.id,
            version=row.version,
            game=row.game,
            phase=row.phase,
            match=row.body,
            deadline=row.deadline,
            notes=tuple(self._notes),
            notify=notify,
        )

    def conclude(self, *, quietly: bool = False, redraws: bool = True) -> MatchLetter:
        """Let the computers answer, store the match, and promise its card to the channel.

        A quiet change waits for the next card, unless it has ended a turn.
        """
        row = self.row
        if row.phase == "playing":
            self._play_computers()
            if outcome := self.game.outcome(self.state):
                row.phase = "finished"
                results.record(self.work, row, self.match, outcome)
        called = self.waiting_for - self._waited_for
        self._set_deadline(afresh=bool(called))
        row.version += 1
        self.store()
        # Whoever has just acted is looking at the card already.
        people = {person.id for seat in called if (person := self.match.seats[seat].person)}
        letter = self.letter(tuple(sorted(people - {self.work.caller.user.id})))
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
            seat = min(waiting)
            self.play(seat, self.game.choose(self.state, seat, self._chance("computer")))
        raise RuntimeError(f"the computers' turns in match {self.row.id} do not end")

    def _set_deadline(self, *, afresh: bool) -> None:
        """The timer runs only while somebody else is kept waiting."""
        seats, hours = self.match.seats, self.match.turn_hours
        people = {seat.person.id for seat in seats if seat.person}
        moving = {person.id for at in self.waiting_for if (person := seats[at].person)}
        if not (hours and moving and (people - moving or self.game.has_stakes)):
            self.row.deadline = None
        elif afresh or self.row.deadline is None:
            self.row.deadline = self.work.caller.at + timedelta(hours=hours)
            self.work.effects.wakes_chores = True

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
