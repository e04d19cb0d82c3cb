"""Teleport on the minigame protocol. Par, hints and ranking are ours."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal

from rules.core.minigame import Minigame, Outcome, Step
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.teleport import catalogue, station
from rules.teleport.catalogue import Building, Difficulty
from rules.teleport.lessons import LESSONS, Lesson
from rules.teleport.solver import Solution
from rules.teleport.station import Command, State

ACTIONS = {str(command.value): command for command in Command}


class Settings(Model):
    difficulty: Difficulty = Difficulty.EASY
    building: Building | None = None
    """Without one, a building of the difficulty is dealt."""
    day: int | None = None
    """The ordinal of the date whose daily building it is."""
    seed: str = ""
    """The calculator's seed that it came from."""
    number: int = 1
    """Its place among that seed's buildings."""
    practice: bool = False
    """A building that the player has met before."""
    lesson: int = 0
    """The number of the lesson to play, in place of a building."""


class Hint(Model):
    best: Solution | None
    """None when every line is fatal."""


class Raid(Model):
    """One go at a building."""

    settings: Settings
    building: Building
    position: State
    moves: int = 0
    resigned: bool = False
    hints: int = 0
    hint: Hint | None = None
    """The one that is on show."""
    known: Solution | None = None
    """The best line from here, for as long as the player follows the last hint."""
    replay: Solution | None = None
    """The best line from the start, once the player has asked to see it."""

    @property
    def assisted(self) -> bool:
        return bool(self.hints or self.replay)

    @property
    def ranked(self) -> bool:
        """A building that was chosen could have been learnt by heart."""
        settings = self.settings
        return not (self.assisted or settings.practice or settings.seed or settings.lesson)

    @property
    def lesson(self) -> Lesson | None:
        return LESSONS.get(self.settings.lesson)

    @property
    def won(self) -> bool:
        return self.lesson.passed(self.position) if self.lesson else self.position.won

    @property
    def over(self) -> bool:
        return self.resigned or self.won or self.position.status != "playing"

    def hinted(self, best: Solution | None) -> "Raid":
        return self.but(hints=self.hints + 1, hint=Hint(best=best), known=best)


class Moved(Model):
    kind: Literal["moved"] = "moved"
    command: Command
    charge: int
    """Gained, or below zero spent."""
    from_room: int
    payout_used: bool


def move(before: State, command: Command) -> tuple[State, Moved]:
    after = station.step(before, command)
    return after, Moved(
        command=command,
        charge=after.charge - before.charge,
        from_room=before.room,
        payout_used=after.payouts_left < before.payouts_left,
    )


class Teleport(Minigame[Settings, Raid, Moved]):
    settings_type, state_type, event_type = Settings, Raid, Moved

    def start(self, settings: Settings, roles: Sequence[str], rng: Random) -> Step[Raid, Moved]:
        if lesson := LESSONS.get(settings.lesson):
            building = Building(ladders=lesson.position.ladders)
            return Step(Raid(settings=settings, building=building, position=lesson.position))
        building = settings.building or catalogue.deal(settings.difficulty, rng)
        position = station.start(building.ladders)
        return Step(Raid(settings=settings, building=building, position=position))

    def to_move(self, state: Raid) -> Sequence[int]:
        return () if state.over else (0,)

    def actions(self, state: Raid, seat: int) -> Sequence[str]:
        """The keys that the calculator would not ignore, the fatal ones among them."""
        here = state.position
        return [action for action, key in ACTIONS.items() if station.step(here, key) != here]

    def apply(self, state: Raid, seat: int, action: str, rng: Random) -> Step[Raid, Moved]:
        command, known = ACTIONS[action], state.known
        position, moved = move(state.position, command)
        known = known.but(line=known.line[1:]) if known and known.line[0] == command else None
        raid = state.but(position=position, moves=state.moves + 1, hint=None, known=known)
        return Step(raid, [moved])

    def outcome(self, state: Raid) -> Outcome | None:
        if not state.over:
            return None
        position = state.position
        score = position.charge if position.status == "exited" else 0
        return Outcome(winners=(0,) if state.won else (), scores=(score,), ranked=state.ranked)

    def loses_at_once(self, state: Raid, seat: int, action: str) -> bool:
        """Nothing is hidden and nothing is left to chance. Leaving with too little loses too."""
        after = station.step(state.position, ACTIONS[action]) if action in ACTIONS else None
        return after is not None and after.status != "playing" and not after.won

    def division(self, settings: Settings) -> Mapping[str, str | int]:
        """A daily building may be of any difficulty."""
        return {"mode": "daily"} if settings.day else super().division(settings)

    def resign(self, state: Raid, seat: int) -> Step[Raid, Moved]:
        return Step(state.but(resigned=True, hint=None))

    def objection(self, state: Raid, seat: int, action: str) -> Refusal:
        if action in ACTIONS:
            return Refusal("teleport-ignored", key=ACTIONS[action].name.lower())
        return super().objection(state, seat, action)


GAME = Teleport()
