"""A whole game: its dice, its sheet, its moves and its playbooks."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Literal, Self, TypeVar

from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError

from rules.core import notation, search
from rules.core.dice.expressions import Expression
from rules.core.model import Label, Model
from rules.core.refusal import Refusal
from rules.core.text import Text
from rules.pbta import content
from rules.pbta.content import (
    ANY_STAT,
    NO_STAT,
    NOTHING,
    NUMBERS,
    TONES,
    Attribute,
    Band,
    Bonus,
    Entry,
    Id,
    Move,
    Name,
    Playbook,
    Result,
    Toggle,
    id_of,
    undefined,
)

PLAIN_ROLL = "plain_roll"
"""Every game has it, unless its file defines its own."""
_PLAIN_ROLL = Move(
    name=Text(en="Plain roll", ru="Простой бросок"),
    text=NOTHING,
    stat=(ANY_STAT, NO_STAT),
    aliases=("roll", "бросок"),
)

_ABBREVIATION = 3

E = TypeVar("E", bound=Entry)


class Unused(Model):
    """Something in the file that plays no part here, or another part than it does in Foundry."""

    path: Label
    why: Literal[
        "unknown", "actor", "equipment", "groups", "feature", "type", "field", "blank",
        "condition", "playbook", "range",
    ]  # fmt: skip
    detail: Label = ""


class Rulebook(Model):
    name: content.Passage = NOTHING
    formula: Label = "2d6"
    bands: tuple[Band, ...] = Field(min_length=1, max_length=content.MOST_BANDS)
    """From the worst to the best. Every total is in one."""
    min_mod: Bonus | None = None
    max_mod: Bonus | None = None
    toggle: Toggle | None = None
    stats: dict[Id, Name] = Field(default_factory=dict, max_length=content.MOST_STATS)
    attributes: dict[Id, Attribute] = Field({}, max_length=content.MOST_ATTRIBUTES)
    stat_array: tuple[Bonus, ...] = ()
    """What a new character shares out, unless their playbook has stats of its own."""
    xp_on_miss: Label = ""
    """The attribute that a miss marks."""
    moves: dict[Id, Move] = Field(default_factory=dict, max_length=content.MOST_MOVES)
    playbooks: dict[Id, Playbook] = Field({}, max_length=content.MOST_PLAYBOOKS)
    unused: tuple[Unused, ...] = ()

    @property
    def dice(self) -> Expression:
        return dice_of(self.formula)

    @property
    def playable(self) -> dict[str, Move]:
        moves = offered(self.moves)
        return moves if PLAIN_ROLL in self.moves else moves | {PLAIN_ROLL: _PLAIN_ROLL}

    @property
    def addable(self) -> dict[str, Text]:
        """What a roll may add: the stats, and any number on the sheet."""
        numbers = {key: one.label for key, one in self.attributes.items() if one.type in NUMBERS}
        return self.stats | {key: name for key, name in numbers.items() if key not in self.stats}

    @property
    def pages(self) -> dict[str, Entry]:
        """All that can be looked up, under such keys as `moves:bargain`."""
        described = {
            key: Entry.model_construct(name=one.label, text=one.description)
            for key, one in self.attributes.items()
            if one.description.en or one.options
        }
        tables = self.entries() | {"attributes": described}
        return {f"{kind}:{k}": one for kind in tables for k, one in offered(tables[kind]).items()}

    def band(self, total: int) -> Band:
        return next(band for band in self.bands if band.high is None or total <= band.high)

    def result(self, move: Move, band: Band | None) -> Result:
        """A band that the move does not mention is read as the one below it, of the same tone."""
        if band is None:
            return move.results.get("full", Result())
        reached = self.bands[: [one.id for one in self.bands].index(band.id) + 1]
        keys = [*(one.id for one in reversed(reached) if one.tone == band.tone), band.tone]
        return next((move.results[key] for key in keys if key in move.results), Result())

    def track(self, name: str) -> str | None:
        """The key on a sheet of what an effect names."""
        key, _, line = name.partition(".")
        key, attribute = id_of(key), self.attributes.get(id_of(key))
        if attribute and line:
            return f"mark:{key}:{id_of(line)}" if id_of(line) in attribute.options else None
        if attribute and attribute.type in NUMBERS:
            return f"track:{key}"
        return f"stat:{key}" if key in self.stats and not line else None

    def playbook_names(self) -> dict[str, str]:
        """Each playbook's id, by whatever an attribute may call it."""
        spelt = spellings(self.playbooks)
        return {id_of(name): key for key, names in spelt.items() for name in names}

    def attributes_of(self, playbook: str) -> dict[str, Attribute]:
        """One that is kept for a playbook which the game has not is everybody's."""
        is_kept = any(one.playbook for one in self.attributes.values())
        names = self.playbook_names() if is_kept else {}
        return {
            key: attribute
            for key, attribute in self.attributes.items()
            if not (owners := {names[one] for one in attribute.playbook if one in names})
            or playbook in owners
        }

    def find_move(self, typed: str) -> str:
        unknown = Refusal("pbta-no-move", typed=typed)
        return _find(typed, self.playable, unknown)

    def find_playbook(self, typed: str) -> str:
        return _find(typed, offered(self.playbooks), Refusal("pbta-no-playbook", typed=typed))

    def find_stat(self, typed: str) -> str:
        if typed in (names := self.addable) or typed == NO_STAT:
            return typed
        unknown = Refusal("pbta-no-stat", typed=typed, stats=list(self.stats.values()))
        spelt = {key: [*name.both, key] for key, name in names.items()}
        for key, name in self.stats.items():
            if _abbreviates(name, typed) and not search.meant(typed, spelt, abbreviated=True):
                spelt[key].append(typed)
        return search.the_one(typed, spelt, names.__getitem__, unknown, abbreviated=True)

    def lacks(self, entry: Entry) -> Iterator[str]:
        """What an entry names that the game has not."""
        if isinstance(entry, Move):
            yield from (key for key in entry.stat if key not in (*self.addable, ANY_STAT, NO_STAT))
            yield from (key for key in entry.playbook if key not in self.playbooks)
            bands = (*TONES, *(band.id for band in self.bands))
            yield from (key for key in entry.results if key not in bands)
            shifted = (one.track for one in entry.effects if one.do in ("shift", "restore"))
            yield from (name or "track" for name in shifted if not self.track(name))
        elif isinstance(entry, Playbook):
            yield from (key for key in entry.stats if key not in self.stats)
            yield from (key for key in entry.tracks if self.track(key) != f"track:{key}")
            yield from (key for key in entry.moves if key not in self.moves)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        try:
            dice_of(self.formula)
        except Refusal:
            raise PydanticCustomError("dice", "no dice", {"entry": "rollFormula"}) from None
        if self.bands[-1].high is not None or any(
            lower.high is None or lower.high + 1 != upper.low
            for lower, upper in pairwise(self.bands)
        ):
            raise PydanticCustomError("range", "a gap", {"entry": "rollResults"})
        if self.xp_on_miss and self.track(self.xp_on_miss) != f"track:{self.xp_on_miss}":
            raise undefined(self.xp_on_miss, "xp_on_miss")
        if self.stat_array and len(self.stat_array) != len(self.stats):
            context = {"entry": "stat_array", "limit": len(self.stats)}
            raise PydanticCustomError("array", "one number for each stat", context)
        for kind, table in self.entries().items():
            for key, entry in offered(table).items():
                for missing in self.lacks(entry):
                    raise undefined(missing, f"{kind}.{key}")
        return self

    def entries(self) -> dict[str, Mapping[str, Entry]]:
        return {"moves": self.moves, "playbooks": self.playbooks}


def offered(entries: Mapping[str, E]) -> dict[str, E]:
    return {key: entry for key, entry in entries.items() if not entry.withdrawn}


def spellings(entries: Mapping[str, Entry]) -> dict[str, list[str]]:
    return {
        key: [*one.name.both, *one.aliases, key, *_without_ampersand(one.name)]
        for key, one in entries.items()
    }


def _without_ampersand(name: Text) -> list[str]:
    names = (one for one in name.both if "&" in one)
    return [one.replace("&", word) for one in names for word in (" and ", " и ")]


def _abbreviates(name: Text, typed: str) -> bool:
    """As `STR` does `Strength`."""
    begins = typed.upper().startswith
    return typed.isalpha() and any(len(one) == _ABBREVIATION and begins(one) for one in name.both)


@lru_cache(256)
def dice_of(formula: str) -> Expression:
    reading = notation.read(formula, lenient=True)
    if len(reading.requests) > 1 or reading.comment:
        raise Refusal("dice-unreadable", rest=reading.comment or formula)
    return reading.requests[0].expression


def _find(typed: str, entries: Mapping[str, Entry], unknown: Refusal) -> str:
    if typed in entries:
        return typed
    return search.the_one(typed, spellings(entries), lambda key: entries[key].name, unknown)
