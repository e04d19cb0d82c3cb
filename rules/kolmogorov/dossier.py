"""A character with their mech, as a player hands them to the GM: whole, legal, and random."""

from collections.abc import Collection
from enum import StrEnum
from random import Random
from typing import TypeVar

from rules.core.belongings import Belonging
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.core.text import Language
from rules.core.words import WORD_LIMITS as WORD_LIMITS
from rules.core.words import tidied
from rules.kolmogorov import creation, hangar
from rules.kolmogorov.content import Entry, Filler
from rules.kolmogorov.creation import Taken
from rules.kolmogorov.rulebook import Rulebook, offered
from rules.kolmogorov.sheets import Character, Mech, Sheet
from rules.kolmogorov.terms import Stat

AnySheet = TypeVar("AnySheet", bound=Sheet)


class Step(StrEnum):
    ARCHETYPES = "archetypes"
    STATS = "stats"
    TRAITS = "traits"
    ITEMS = "items"
    MECH = "mech"
    WORDS = "words"


class Dossier(Model):
    character: Character = Character()
    mech: Mech = Mech()
    """Kept while the character is a castaway, who has none, in case that changes."""
    belongings: tuple[Belonging, ...] | None = None
    """Only in a file, and on the way from one. Gear is listed where play has changed its count."""

    def steps(self, book: Rulebook) -> list[Step]:
        return [step for step in Step if step is not Step.MECH or self.character.gets_mech(book)]

    def unfinished(self, book: Rulebook) -> list[Step]:
        character, systems = self.character, self.mech.systems
        done = {
            Step.ARCHETYPES: len(character.archetypes) == 2,
            Step.STATS: creation.has_stats(character),
            Step.TRAITS: creation.has_legal_traits(character, book),
            Step.ITEMS: len(character.items) == creation.ITEMS,
            Step.MECH: len(systems) == hangar.SYSTEM_SLOTS and not hangar.fault(systems, book),
            Step.WORDS: bool(character.name and character.personality),
        }
        lapsed = {step for step, _ in self.withdrawn(book)}
        return [step for step in self.steps(book) if not done[step] or step in lapsed]

    def withdrawn(self, book: Rulebook) -> list[tuple[Step, Entry]]:
        """What it holds that house rules no longer offer."""
        held: list[tuple[Step, Entry]] = [
            *((Step.TRAITS, book.traits[key]) for key in self.character.traits),
            *((Step.ITEMS, book.items[key]) for key in self.character.items),
            *((Step.MECH, book.systems[key]) for key in self.mech.systems),
        ]
        return [(step, entry) for step, entry in held if entry.withdrawn]

    def without_withdrawn(self, book: Rulebook) -> "Dossier":
        """For a builder, whose menus hold only what is offered."""
        character = self.character
        traits = {trait.id for key in character.archetypes for trait in book.traits_of(key)}
        items, systems = offered(book.items), offered(book.systems)
        return Dossier(
            character=character.but(
                traits=tuple(key for key in character.traits if key in traits),
                items=tuple(key for key in character.items if key in items),
            ),
            mech=self.mech.but(systems=tuple(key for key in self.mech.systems if key in systems)),
        )

    def check(self, taken: Taken, book: Rulebook) -> None:
        """Refuse unless all of §4 and §24 holds."""
        if unfinished := self.unfinished(book):
            raise Refusal("sheet-unfinished", step=unfinished[0])
        creation.check_archetypes(self.character, taken, book)

    def choices(self, book: Rulebook) -> dict[Step, object]:
        """Everything in it that needs the GM's approval, for comparing two versions."""
        character = self.character
        return {
            Step.ARCHETYPES: character.archetypes,
            Step.STATS: character.stats,
            Step.TRAITS: sorted(character.traits),
            Step.ITEMS: sorted(character.items),
            Step.MECH: sorted(self.mech.systems) if character.gets_mech(book) else [],
        }


def with_words(sheet: AnySheet, **words: str) -> AnySheet:
    """The sheet with what its player wrote, tidied and within the limits."""
    return sheet.but(**{field: tidied(field, text) for field, text in words.items()})


def revised(current: Dossier, draft: Dossier, *, whole: bool) -> Dossier:
    """A sheet in play with a draft's choices and words.

    Its level, wounds and adjustments stay as play has left them, unless the draft is `whole`, as
    one from a file is.
    """
    wear = ("adjustments", "spent") if whole else ()
    chosen = (*WORD_LIMITS, "primary", "secondary", "stats", "traits", "items", *wear)
    character = current.character.but(**{key: getattr(draft.character, key) for key in chosen})
    lowest = len(character.traits) - creation.STARTING_TRAITS + 1
    level = draft.character.level if whole else max(character.level, lowest)
    fitted = {key: getattr(draft.mech, key) for key in ("name", "frame", "systems", *wear)}
    return draft.but(character=character.but(level=level), mech=current.mech.but(**fitted))


def fill_at_random(
    dossier: Dossier,
    taken: Taken,
    book: Rulebook,
    rng: Random,
    language: Language,
    names: Collection[str] = (),
) -> Dossier:
    """Make every choice that is still open. What the player has chosen or written stays.

    It avoids the `names` that the party's hussars and mechs have.
    """

    def filler(table: dict[str, Filler]) -> str:
        free = [one for one in table.values() if not any(text in names for text in one.text.both)]
        return rng.choice(free or list(table.values())).text[language]

    character = _random_archetypes(dossier.character, taken, book, rng)
    for score in creation.SINGLE_SCORES:
        if score not in character.stats.values():
            open_stats = [stat for stat in Stat if stat not in character.stats]
            character = creation.choose_stat(character, score, rng.choice(open_stats))
    character = _random_traits(character, book, rng)
    spare = [item for item in offered(book.items) if item not in character.items]
    character = character.but(
        items=(*character.items, *rng.sample(spare, creation.ITEMS - len(character.items))),
        name=character.name or filler(book.hussar_names),
        personality=character.personality or filler(book.personalities),
    )
    mech = dossier.mech.but(name=dossier.mech.name or filler(book.mech_names))
    while legal := hangar.legal_systems(mech, book):
        # One weapon, then upgrades: a fair draw would often give four guns and no hull.
        armed = bool(mech.weapons(book))
        fitting = [key for key in legal if bool(book.systems[key].attack) != armed]
        mech = hangar.fit(mech, rng.choice(fitting or legal), book)
    return dossier.but(character=character, mech=mech)


def without_choices(dossier: Dossier, book: Rulebook) -> Dossier:
    """A blank dossier that keeps only the words which the player wrote."""
    tables = (book.hussar_names, book.mech_names, book.personalities)
    stock = {text for table in tables for filler in table.values() for text in filler.text.both}
    words = {field: getattr(dossier.character, field) for field in WORD_LIMITS}
    return Dossier(
        character=Character().but(**{k: text for k, text in words.items() if text not in stock}),
        mech=Mech(name="" if dossier.mech.name in stock else dossier.mech.name),
    )


def _random_archetypes(
    character: Character, taken: Taken, book: Rulebook, rng: Random
) -> Character:
    def draw(legal: list[str]) -> str:
        if not legal:
            raise Refusal("party-full")
        # A castaway is a role that the player must choose to play (§4), so chance avoids it.
        return rng.choice([key for key in legal if book.archetypes[key].has_mech] or legal)

    primaries = creation.legal_primaries(taken, book)
    if character.primary not in primaries:
        workable = [key for key in primaries if creation.legal_secondaries(key, taken, book)]
        character = creation.choose_primary(character, draw(workable), taken, book)
    secondaries = creation.legal_secondaries(character.primary, taken, book)
    if character.secondary not in secondaries:
        character = creation.choose_secondary(character, draw(secondaries), taken, book)
    return character


def _random_traits(character: Character, book: Rulebook, rng: Random) -> Character:
    while len(character.traits) < creation.trait_slots(character):
        needs_core = len(creation.core_traits(character, book)) < creation.core_slots(character)
        legal = creation.legal_core_traits if needs_core else creation.legal_free_traits
        spare = [key for key in legal(character, book) if key not in character.traits]
        character = character.but(traits=(*character.traits, rng.choice(spare)))
    return character
