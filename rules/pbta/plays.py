"""A move from its roll to its last pick, and what it does to the sheets."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from pydantic import Field

from rules.core.model import Label, Model
from rules.core.reference import Reference
from rules.core.refusal import Refusal
from rules.core.text import Text
from rules.pbta import rolls, sheets
from rules.pbta.content import NOTHING, Effect, Move, Option
from rules.pbta.rolls import Roll, Situation
from rules.pbta.rulebook import Rulebook
from rules.pbta.sheets import FORWARD, HOLD, Sheet, Shift


class Change(Model):
    change: Literal["pbta"] = "pbta"
    who: Reference
    shift: Shift


class Play(Model):
    """It keeps the words that it was made under."""

    move: Label
    name: Text
    who: Reference
    target: Reference | None = None
    roll: Roll | None = None
    rule: Text = NOTHING
    """The move's own text, where it has none for this result."""
    outcome: Text = NOTHING
    picks: int = 0
    options: dict[Label, Option] = Field(default_factory=dict)
    picked: tuple[Label, ...] = ()
    changes: tuple[Change, ...] = ()
    """What came of its result and its picks. Using up forward is no part of that."""

    @property
    def is_left_to_gm(self) -> bool:
        """It is no plain success, or something was picked that the bot cannot apply."""
        return bool(self.unapplied) or bool(self.roll and self.roll.band.tone != "full")

    @property
    def unapplied(self) -> list[Text]:
        return [self.options[key].label for key in self.picked if not self.options[key].effects]

    @property
    def owed(self) -> int:
        return self.picks - len(self.picked)


@dataclass
class Table:
    """The sheets of those in play, by id, as a move changes them."""

    book: Rulebook
    sheets: dict[int, Sheet]
    changes: list[Change] = field(default_factory=list)
    read: set[tuple[int, str]] = field(default_factory=set)
    """The values on which it all depended, each with its sheet's id."""

    def make(
        self, who: Reference, key: str, target: Reference | None, situation: Situation, rng: Random
    ) -> Play:
        move, sheet = self.book.playable[key], self.sheets[who.id]
        check_target(move, who, target)
        play = Play(move=key, name=move.name, who=who, target=target)
        if stat := rolls.stat_for(self.book, move, situation.stat):
            self.read |= {(who.id, one) for one in rolls.read_keys(self.book, stat)}
            play = play.but(roll=rolls.roll(self.book, sheet, move, situation.but(stat=stat), rng))
            self.shift(who, FORWARD, -sheet.scores.get(FORWARD, 0))
        return self._resolve(play, move)

    def pick(self, play: Play, key: str) -> Play:
        if key not in play.options:
            raise Refusal("pbta-option-gone")
        if key in play.picked:
            raise Refusal("pbta-picked-already", option=play.options[key].label)
        if play.owed <= 0:
            raise Refusal("pbta-no-picks-left")
        changes = self._apply(play, play.options[key].effects)
        return play.but(picked=(*play.picked, key), changes=(*play.changes, *changes))

    def spend(self, who: Reference, key: str, option: str) -> Play:
        """One hold from the move `key`, on one of its options if it lists any."""
        move = self.book.moves.get(key)
        options = {one: move.options[one] for one in move.spend} if move else {}
        if option not in (options or [""]):
            raise Refusal("pbta-option-gone")
        if not self.shift(who, HOLD + key, -1):
            raise Refusal("pbta-no-hold", name=who.name)
        play = Play(move=key, name=move.name if move else sheets.NAMES[HOLD], who=who)
        return (
            self.pick(play.but(picks=1, options={option: options[option]}), option)
            if option
            else play
        )

    def correct(self, play: Play, situation: Situation, target: Reference | None) -> Play:
        """With the same dice. If the result is another, what came of the old one is taken back."""
        if not (move := (self.book.playable | self.book.moves).get(play.move)):
            raise Refusal("pbta-no-move", typed=play.name)
        check_target(move, play.who, target)
        sheet, was = self.sheets[play.who.id], play.roll
        now = rolls.reread(self.book, sheet, was, situation) if was else None
        if was and situation.stat != was.situation.stat:
            self.read |= {(play.who.id, one) for one in rolls.read_keys(self.book, situation.stat)}
        same_band = not (was and now) or was.band.id == now.band.id
        if same_band and target == play.target:
            return play.but(roll=now)
        self._take_back(play)
        fresh = self._resolve(play.but(roll=now, target=target, picked=(), changes=()), move)
        for key in play.picked if len(play.picked) <= fresh.picks else ():
            if key in fresh.options and key not in fresh.picked:
                fresh = self.pick(fresh, key)
        return fresh

    def shift(self, who: Reference, key: str, amount: int) -> list[Change]:
        """Somebody who has left play is past changing."""
        if who.id not in self.sheets:
            return []
        return self._note(who, key, *sheets.shift(self.book, self.sheets[who.id], key, amount))

    def adjust(self, who: Reference, key: str, typed: str) -> list[Change]:
        return self._note(who, key, *sheets.adjust(self.book, self.sheets[who.id], key, typed))

    def _note(self, who: Reference, key: str, sheet: Sheet, shifts: list[Shift]) -> list[Change]:
        self.read |= {(who.id, one) for one in sheets.bound_to(self.book, key)}
        self.sheets[who.id], changes = sheet, [Change(who=who, shift=one) for one in shifts]
        self.changes += changes
        return changes

    def _resolve(self, play: Play, move: Move) -> Play:
        band = play.roll.band if play.roll else None
        result = self.book.result(move, band)
        changes = self._apply(play, result.effects)
        if band and band.tone == "miss" and self.book.xp_on_miss:
            changes += self.shift(play.who, f"track:{self.book.xp_on_miss}", 1)
        play = play.but(
            rule=NOTHING if result.text.en else move.text,
            outcome=result.text,
            picks=result.picks,
            options=move.offered(result),
            changes=tuple(changes),
        )
        for key in play.options if play.picks == len(play.options) else ():
            play = self.pick(play, key)
        return play

    def _apply(self, play: Play, effects: Iterable[Effect]) -> list[Change]:
        changes = []
        for effect in effects:
            who = play.target if effect.on == "target" else play.who
            own = {"hold": HOLD + play.move, "forward": FORWARD, "ongoing": sheets.ONGOING}
            key = own.get(effect.do) or self.book.track(effect.track)
            if who and key and who.id in self.sheets:
                amount = self._lacking(who, key) if effect.do == "restore" else effect.amount
                changes += self.shift(who, key, amount)
        return changes

    def _lacking(self, who: Reference, key: str) -> int:
        """A resource is restored to its maximum, and anything else to nothing."""
        value = sheets.values(self.book, self.sheets[who.id]).get(key)
        attribute = self.book.attributes.get(key.removeprefix("track:"))
        if value and attribute and attribute.type == "Resource":
            return max(0, value.boxes - value.now)
        return -value.now if value else 0

    def _take_back(self, play: Play) -> None:
        for change in reversed(play.changes):
            key, gain = change.shift.key, change.shift.after - change.shift.before
            sheet = self.sheets.get(change.who.id)
            spendable = key == FORWARD or key.startswith(HOLD)
            if sheet and spendable and sheet.scores.get(key, 0) != change.shift.after:
                raise Refusal("pbta-correct-spent", name=change.who.name, what=change.shift.name)
            self.shift(change.who, key, -gain)


def check_target(move: Move, who: Reference, target: Reference | None) -> None:
    if move.target == "ally" and (target is None or target.is_same(who)):
        raise Refusal("pbta-needs-ally", move=move.name)
    if move.target and target is None:
        raise Refusal("pbta-needs-target", move=move.name)


def net(changes: Iterable[Change]) -> tuple[Change, ...]:
    """One for each value that has ended up otherwise."""
    merged: dict[tuple[int, str], Change] = {}
    for change in changes:
        first = merged.get(place := (change.who.id, change.shift.key), change)
        merged[place] = change.but(shift=change.shift.but(before=first.shift.before))
    return tuple(one for one in merged.values() if one.shift.before != one.shift.after)
