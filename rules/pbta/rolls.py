"""Rolling a move: the dice, what is added to them, and the band that the total falls in."""

import re
from random import Random
from typing import Literal

from rules.core.dice import expressions
from rules.core.dice.expressions import Expression, Request, Selector, Step, pools, with_leaves
from rules.core.dice.rolling import roll_all
from rules.core.model import Label, Model
from rules.core.refusal import Refusal
from rules.core.text import Text
from rules.pbta import sheets
from rules.pbta.content import ANY_STAT, NO_STAT, Band, Edge, Move
from rules.pbta.rulebook import Rulebook
from rules.pbta.sheets import FORWARD, ONGOING, Sheet

_SITUATION = Text(en="Situation", ru="Обстановка")


class Situation(Model):
    """What the player or the GM says of a roll."""

    stat: Label = ""
    bonus: int = 0
    penalty: int = 0
    edge: Edge = 0

    def under(self, other: "Situation") -> "Situation":
        """With what somebody else has said of the same roll. What both say counts once."""
        return self.but(
            stat=other.stat or self.stat,
            bonus=max(self.bonus, other.bonus),
            penalty=max(self.penalty, other.penalty),
            edge=max(-1, min(1, self.edge + other.edge)),
        )


class Modifier(Model):
    source: Literal["stat", "toggle", "move", "forward", "ongoing", "situation"]
    name: Text
    amount: int


class Roll(Model):
    situation: Situation
    """With the stat that was used."""
    dice: expressions.Result
    edge: Edge = 0
    modifiers: tuple[Modifier, ...]
    added: int
    """Their sum, within the game's bounds."""
    band: Band
    conditions: tuple[Text, ...] = ()
    """Those that were marked and name a number. Whether one applies is for the table to say."""

    @property
    def total(self) -> int:
        return self.dice.total + self.added

    @property
    def is_capped(self) -> bool:
        return self.added != sum(one.amount for one in self.modifiers)


def stat_choices(book: Rulebook, move: Move) -> list[str]:
    listed = (key for one in move.stat for key in (book.stats if one == ANY_STAT else [one]))
    return list(dict.fromkeys(listed)) or [NO_STAT] * bool(move.stat)


def stat_for(book: Rulebook, move: Move, wanted: str) -> str:
    """Empty if it is not rolled. Any stat may stand in, since so many moves say that one does."""
    choices = stat_choices(book, move)
    if wanted or len(choices) < 2:
        return wanted or "".join(choices)
    names = [book.addable[key] for key in choices if key != NO_STAT]
    raise Refusal("pbta-which-stat", move=move.name, stats=names)


def read_keys(book: Rulebook, stat: str) -> list[str]:
    """The values on which a roll depends."""
    lists = ((key, one) for key, one in book.attributes.items() if one.condition)
    conditions = (f"mark:{key}:{line}" for key, one in lists for line in one.options)
    return [_key(book, stat), f"toggle:{stat}", FORWARD, ONGOING, *conditions]


def roll(book: Rulebook, sheet: Sheet, move: Move, situation: Situation, rng: Random) -> Roll:
    found, stat = sheets.values(book, sheet), situation.stat
    toggled = book.toggle.edge if book.toggle and sheet.scores.get(f"toggle:{stat}") else 0
    edge = max(-1, min(1, situation.edge + toggled))
    [dice] = roll_all([Request(expression=_with_edge(book.dice, edge))], rng)
    modifiers = [
        *_of_stat(book, sheet, stat),
        Modifier(source="move", name=move.name, amount=move.bonus),
        Modifier(source="forward", name=found[FORWARD].name, amount=found[FORWARD].now),
        Modifier(source="ongoing", name=found[ONGOING].name, amount=found[ONGOING].now),
    ]
    conditions = tuple(
        value.name
        for key, value in found.items()
        if key.startswith("mark:") and value.now and book.attributes[key.split(":")[1]].condition
        if re.search(r"\d", value.name.en)
    )
    return _read(book, situation, dice, modifiers).but(edge=edge, conditions=conditions)


def reread(book: Rulebook, sheet: Sheet, was: Roll, situation: Situation) -> Roll:
    """The same dice, with another stat, bonus or penalty."""
    kept = [one for one in was.modifiers if one.source != "situation"]
    if situation.stat != was.situation.stat:
        others = (one for one in kept if one.source not in ("stat", "toggle"))
        kept = [*_of_stat(book, sheet, situation.stat), *others]
    return _read(book, situation, was.dice, kept).but(edge=was.edge, conditions=was.conditions)


def _read(
    book: Rulebook, situation: Situation, dice: expressions.Result, modifiers: list[Modifier]
) -> Roll:
    amounts = (situation.bonus, -situation.penalty)
    modifiers += (Modifier(source="situation", name=_SITUATION, amount=one) for one in amounts)
    added = sum(one.amount for one in modifiers)
    added = added if book.min_mod is None else max(added, book.min_mod)
    added = added if book.max_mod is None else min(added, book.max_mod)
    return Roll(
        situation=situation,
        dice=dice,
        modifiers=tuple(one for one in modifiers if one.amount or one.source == "stat"),
        added=added,
        band=book.band(dice.total + added),
    )


def _key(book: Rulebook, stat: str) -> str:
    return f"stat:{stat}" if stat in book.stats else f"track:{stat}"


def _of_stat(book: Rulebook, sheet: Sheet, stat: str) -> list[Modifier]:
    if stat == NO_STAT:
        return []
    if not (value := sheets.values(book, sheet).get(_key(book, stat))):
        raise Refusal("pbta-no-value", typed=book.addable.get(stat, stat))
    modifiers = [Modifier(source="stat", name=value.name, amount=value.now)]
    if book.toggle and sheet.scores.get(f"toggle:{stat}"):
        modifiers.append(
            Modifier(source="toggle", name=book.toggle.name, amount=book.toggle.amount)
        )
    return modifiers


def _with_edge(dice: Expression, edge: int) -> Expression:
    """As in Foundry, it is the first kind of die that gets one more."""
    if not edge:
        return dice
    first = pools(dice)[0]
    if first.steps:
        raise Refusal("pbta-no-edge")
    keep = Step(action="k", selectors=(Selector(by="h" if edge > 0 else "l", number=first.count),))
    more = first.but(count=first.count + 1, steps=(keep,))
    return with_leaves(dice, lambda leaf: more if leaf is first else leaf)
