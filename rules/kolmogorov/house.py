"""A table's own rules: the entries in which they differ from the standard ones."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.core.text import Text
from rules.kolmogorov import creation, hangar
from rules.kolmogorov.content import (
    Affliction,
    Beast,
    Entry,
    Hazard,
    Item,
    Move,
    System,
    Trait,
    Weapon,
)
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.rulebook import (
    AVOID_DANGER,
    EJECT,
    ENGINE_MOVES,
    ESCAPE_WRECK,
    FACE_DEATH,
    FISTS,
    KNOCKED_DOWN,
    RAMS,
    SHAKE_UP,
    SUBDUED,
    Rulebook,
    offered,
    standard_rulebook,
)
from rules.kolmogorov.terms import Origin

MAX_ENTRIES = 500
MENU = 25
"""The most choices that a builder can offer at once."""

_ESSENTIAL = {
    "moves": ENGINE_MOVES,
    "weapons": (FISTS, *RAMS),
    "afflictions": (KNOCKED_DOWN, SUBDUED),
}
_NEEDED_EFFECTS = {AVOID_DANGER: "course", ESCAPE_WRECK: "leave", EJECT: "leave"}
_PROVENANCE = {"origin", "section"}


class HouseRules(Model):
    moves: dict[str, Move] = Field(default_factory=dict)
    traits: dict[str, Trait] = Field(default_factory=dict)
    items: dict[str, Item] = Field(default_factory=dict)
    systems: dict[str, System] = Field(default_factory=dict)
    weapons: dict[str, Weapon] = Field(default_factory=dict)
    afflictions: dict[str, Affliction] = Field(default_factory=dict)
    hazards: dict[str, Hazard] = Field(default_factory=dict)
    foes: dict[str, Beast] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_keyed_by_id(self) -> Self:
        if any(key != entry.id for _, table in self for key, entry in table.items()):
            raise ValueError("an entry is filed under another's id")
        return self

    def book(self) -> Rulebook:
        """Raises pydantic's `ValidationError` if an entry names another that does not exist."""
        standard = dict(standard_rulebook())
        return Rulebook(**standard | {kind: standard[kind] | table for kind, table in self})

    def with_entry(self, kind: str, entry: Entry) -> Self:
        """An entry that says what the standard one does is no house rule."""
        table = {key: one for key, one in getattr(self, kind).items() if key != entry.id}
        standard = getattr(standard_rulebook(), kind).get(entry.id)
        if not (standard and same_rule(standard, entry)):
            table[entry.id] = entry.but(origin=Origin.HOUSE_RULE)
        return self.but(**{kind: dict(sorted(table.items()))})

    def reset(self) -> Self:
        """The standard rules. What was added is withdrawn, since old cards may name it."""
        standard = dict(standard_rulebook())
        return self.but(
            **{
                kind: {
                    key: one.but(withdrawn=True)
                    for key, one in table.items()
                    if key not in standard[kind]
                }
                for kind, table in self
            }
        )


KINDS = tuple(HouseRules.model_fields)


class Stranding(NamedTuple):
    """Why a sheet would no longer be one that the builder could make."""

    cause: Literal["withdrawn", "archetype", "systems"]
    entry: Text


def same_rule(one: Entry, other: Entry) -> bool:
    return one.model_dump(exclude=_PROVENANCE) == other.model_dump(exclude=_PROVENANCE)


def changed(before: Rulebook, after: Rulebook) -> list[str]:
    """Keys such as `moves.rest`."""
    old = before.entries()
    return [key for key, entry in after.entries().items() if old.get(key) != entry]


def check(book: Rulebook, before: Rulebook) -> None:
    """Refuse rules under which the bot could not build a sheet, or draw an old card."""
    for entry, fault in _faults(book, before):
        raise Refusal("rules-unplayable", entry=entry, fault=fault, limit=MENU)


def strandings(dossier: Dossier, before: Rulebook, after: Rulebook) -> list[Stranding]:
    """What the change newly breaks in a sheet."""
    already = _strandings(dossier, before)
    return [one for one in _strandings(dossier, after) if one not in already]


def _strandings(dossier: Dossier, book: Rulebook) -> list[Stranding]:
    character, systems = dossier.character, dossier.mech.systems
    found = [Stranding("withdrawn", entry.name) for _, entry in dossier.withdrawn(book)]
    if character.traits and not creation.has_legal_traits(character, book):
        traits = [book.traits[key] for key in character.traits]
        astray = [one for one in traits if one.archetype not in character.archetypes]
        outnumbering = [one for one in traits if one.archetype == character.secondary]
        if astray or len(outnumbering) * 2 > len(traits):
            found += [Stranding("archetype", one.name) for one in astray or outnumbering]
    for count, key in enumerate(systems, 1):
        if hangar.fault(systems[:count], book):
            found.append(Stranding("systems", book.systems[key].name))
            break
    return list(dict.fromkeys(found))


def _faults(book: Rulebook, before: Rulebook) -> Iterator[tuple[str, str]]:
    for kind, keys in _ESSENTIAL.items():
        yield from (
            (f"{kind}.{key}", "essential") for key in keys if getattr(book, kind)[key].withdrawn
        )
    yield from _move_faults(book)
    ids = [*book.items, *book.systems, *book.weapons]
    yield from ((key, "twice") for key in ids if ids.count(key) > 1)
    yield from ((key, "disarmed") for key in before.armoury if key not in book.armoury)
    for key in book.archetypes:
        # Two archetypes' traits share a menu, and the highest level takes six of each.
        if not creation.TRAITS_AN_ARCHETYPE <= len(book.traits_of(key)) <= MENU // 2:
            yield f"archetypes.{key}", "traits"
    if not creation.ITEMS <= len(offered(book.items)) <= MENU:
        yield "items", "menu"
    systems = offered(book.systems).values()
    if len(systems) > MENU:
        yield "systems", "menu"
    if not any(one.mount != "hand" and one.raises != "armour" for one in systems):
        yield "systems", "slots"


def _move_faults(book: Rulebook) -> Iterator[tuple[str, str]]:
    standard = standard_rulebook()
    for key in ENGINE_MOVES:
        own, usual = book.moves[key], standard.moves[key]
        unlike = (own.attack, own.target, own.trait, bool(own.stat)) != (
            usual.attack,
            usual.target,
            None,
            bool(usual.stat),
        )
        if unlike or (own.stat == "any") != (usual.stat == "any"):
            yield f"moves.{key}", "engine"
    for key in (SHAKE_UP, FACE_DEATH, ESCAPE_WRECK):  # A card waits until they are made.
        own, usual = book.moves[key], standard.moves[key]
        if not own.reaction or set(own.requires) - set(usual.requires):
            yield f"moves.{key}", "demanded"
    for key, effect in _NEEDED_EFFECTS.items():
        if all(one.do != effect for one in book.moves[key].effects):
            yield f"moves.{key}", effect
