"""Everything that a table plays by, gathered and cross-checked."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Self, TypeVar

from pydantic import model_validator

from rules.core.data import read_tables
from rules.core.model import Model
from rules.core.text import Text
from rules.kolmogorov.content import (
    Affliction,
    Archetype,
    Attack,
    Beast,
    Entry,
    Filler,
    Hazard,
    Item,
    Move,
    Pick,
    System,
    Trait,
    Weapon,
    undefined,
)
from rules.kolmogorov.effects import Inflict, OnMoves
from rules.kolmogorov.terms import CHARACTER_VALUES, MECH_VALUES, Origin, Tag

AnyEntry = TypeVar("AnyEntry", bound=Entry)

# The moves that the engine itself calls for.
PLAIN_ROLL = "plain_roll"
REST = "rest"
SHAKE_UP = "shake_up"
SPEND_LUCK = "spend_luck"
FACE_DEATH = "face_death"
ESCAPE_WRECK = "escape_wreck"
EJECT = "eject"
AVOID_DANGER = "avoid_danger"
MELEE_ATTACK = "melee_attack"
RANGED_ATTACK = "ranged_attack"
RAM = "ram"
ENGINE_MOVES = (
    PLAIN_ROLL, REST, SHAKE_UP, SPEND_LUCK, FACE_DEATH, ESCAPE_WRECK, EJECT,
    AVOID_DANGER, MELEE_ATTACK, RANGED_ATTACK, RAM,
)  # fmt: skip
# Its weapons and afflictions.
FISTS = "fists"
RAMS = ("ram", "jet_ram")
KNOCKED_DOWN = "knocked_down"
SUBDUED = "subdued"

PLAIN_DICE = re.compile(r"([1-9]|1[0-2])d6")
"""A weapon that is nothing but its damage."""


def offered(table: Mapping[str, AnyEntry]) -> dict[str, AnyEntry]:
    return {key: entry for key, entry in table.items() if not entry.withdrawn}


class Rulebook(Model):
    topics: dict[str, Entry]
    values: dict[str, Entry]
    moves: dict[str, Move]
    archetypes: dict[str, Archetype]
    traits: dict[str, Trait]
    items: dict[str, Item]
    systems: dict[str, System]
    frames: dict[str, Pick]
    tags: dict[str, Entry]
    weapons: dict[str, Weapon]
    afflictions: dict[str, Affliction]
    hazards: dict[str, Hazard]
    foes: dict[str, Beast]
    hussar_names: dict[str, Filler]
    mech_names: dict[str, Filler]
    personalities: dict[str, Filler]

    def traits_of(self, archetype: str) -> list[Trait]:
        return [trait for trait in offered(self.traits).values() if trait.archetype == archetype]

    @property
    def armoury(self) -> dict[str, Item | System | Weapon]:
        """Everything that attacks, whoever carries it."""
        gear: list[Item | System | Weapon] = [
            *self.items.values(), *self.systems.values(), *self.weapons.values()
        ]  # fmt: skip
        return {one.id: one for one in gear if one.attack}

    @property
    def portable(self) -> dict[str, Item | System | Weapon]:
        """What somebody can own and carry off: personal gear, and any weapon held in the hand."""
        arms: list[System | Weapon] = [*self.systems.values(), *self.weapons.values()]
        return {**self.items, **{one.id: one for one in arms if one.mount == "hand"}}

    def gear(self, key: str) -> Item | System | Weapon:
        return self.items.get(key) or self.weapons.get(key) or self.systems[key]

    def weapon(self, key: str) -> Weapon:
        """By its id in the armoury, or as plain dice such as `3d6`."""
        if dice := PLAIN_DICE.fullmatch(key):
            name, attack = Text.same(key), Attack(dice=int(dice[1]))
            return Weapon(
                id="dice", name=name, text=name, origin=Origin.HOUSE_RULE, attack=attack
            ).but(id=key)
        gear = self.weapons.get(key) or self.systems.get(key) or self.items[key]
        if isinstance(gear, Weapon):
            return gear
        mount = gear.mount if isinstance(gear, System) else "hand"
        entry = {name: getattr(gear, name) for name in Entry.model_fields}
        assert gear.attack
        return Weapon(**entry, attack=gear.attack, mount=mount)

    def entries(self) -> dict[str, Entry]:
        """All that can be looked up, under keys such as `moves.rest`."""
        return {
            f"{kind}.{entry.id}": entry
            for kind, table in self
            for entry in table.values()
            if isinstance(entry, Entry)
        }

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        for source, table, key in self._references():
            if key not in table:
                raise undefined(key, source)
        return self

    def _references(self) -> Iterator[tuple[str, Mapping[str, object], str]]:
        needs: list[tuple[Mapping[str, Entry], tuple[str, ...]]] = [
            (self.moves, ENGINE_MOVES),
            (self.values, (*CHARACTER_VALUES, *MECH_VALUES)),
            (self.tags, tuple(Tag)),
            (self.weapons, (FISTS, *RAMS)),
            (self.afflictions, (KNOCKED_DOWN, SUBDUED)),
        ]
        yield from (("the engine", table, key) for table, keys in needs for key in keys)
        for trait in self.traits.values():
            yield f"traits.{trait.id}", self.archetypes, trait.archetype
            moves = (key for one in trait.effects if isinstance(one, OnMoves) for key in one.moves)
            yield from ((f"traits.{trait.id}", self.moves, key) for key in moves)
        for move in self.moves.values():
            if move.trait:
                yield f"moves.{move.id}", self.traits, move.trait
            inflicted = (one.affliction for one in move.effects if isinstance(one, Inflict))
            yield from ((f"moves.{move.id}", self.afflictions, key) for key in inflicted)
        for affliction in self.afflictions.values():
            source = f"afflictions.{affliction.id}"
            yield from ((source, self.moves, key) for key in affliction.cleared_by)
        armoury = self.armoury
        for key, gear in armoury.items():
            gains = gear.attack.on_four if gear.attack else ()
            yield from ((key, self.afflictions, one.inflicts) for one in gains if one.inflicts)
        for foe in self.foes.values():
            named = (key for key in foe.weapons if not PLAIN_DICE.fullmatch(key))
            yield from ((f"foes.{foe.id}", armoury, key) for key in named)


@cache
def standard_rulebook() -> Rulebook:
    """The rules that ship with the bot."""
    return Rulebook.model_validate(read_tables("rules.kolmogorov"))
