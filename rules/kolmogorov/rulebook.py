"""Everything that a table plays by, gathered and cross-checked."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Self

from pydantic import model_validator

from rules.core.data import read_tables
from rules.core.model import Model
from rules.kolmogorov.content import Archetype, Entry, Filler, Item, Move, Pick, System, Trait
from rules.kolmogorov.effects import OnMoves
from rules.kolmogorov.terms import CHARACTER_VALUES, MECH_VALUES

# The moves that the engine itself calls for.
PLAIN_ROLL = "plain_roll"
REST = "rest"
SHAKE_UP = "shake_up"
SPEND_LUCK = "spend_luck"
FACE_DEATH = "face_death"
ESCAPE_WRECK = "escape_wreck"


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
    hussar_names: dict[str, Filler]
    mech_names: dict[str, Filler]
    personalities: dict[str, Filler]

    def traits_of(self, archetype: str) -> list[Trait]:
        return [trait for trait in self.traits.values() if trait.archetype == archetype]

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
                raise ValueError(f"{source} needs `{key}`, which is not defined")
        return self

    def _references(self) -> Iterator[tuple[str, Mapping[str, object], str]]:
        for key in (PLAIN_ROLL, REST, SHAKE_UP, SPEND_LUCK, FACE_DEATH, ESCAPE_WRECK):
            yield "the engine", self.moves, key
        for key in (*CHARACTER_VALUES, *MECH_VALUES):
            yield "the engine", self.values, key
        for trait in self.traits.values():
            yield trait.id, self.archetypes, trait.archetype
            for effect in trait.effects:
                if isinstance(effect, OnMoves):
                    yield from ((trait.id, self.moves, move) for move in effect.moves)
        for move in self.moves.values():
            if move.trait:
                yield move.id, self.traits, move.trait
        armoury: list[Item | System] = [*self.items.values(), *self.systems.values()]
        for gear in armoury:
            if gear.attack:
                yield from ((gear.id, self.tags, tag) for tag in gear.attack.tags)


@cache
def standard_rulebook() -> Rulebook:
    """The rules that ship with the bot."""
    return Rulebook.model_validate(read_tables("rules.kolmogorov"))
