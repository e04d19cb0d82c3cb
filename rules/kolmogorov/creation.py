"""Making a character (§4) and choosing traits at new levels (§5).

Each `legal_*` function lists what a builder may offer, and each `choose_*` applies a choice,
dropping the later ones that it makes illegal.
"""

from collections.abc import Collection, Iterable, Sequence

from rules.core.refusal import Refusal
from rules.core.refusal import require_offered as require_offered
from rules.kolmogorov.rulebook import Rulebook, offered
from rules.kolmogorov.sheets import Character
from rules.kolmogorov.terms import Stat

STAT_SPREAD = (2, 1, 1, 0, -1)
SINGLE_SCORES = (2, -1, 0)
"""The scores that one stat each has. Placing them settles the two +1s."""
STARTING_TRAITS = 3
ITEMS = 2
TRAITS_AN_ARCHETYPE = 6
MAX_LEVEL = 10  # Twelve traits: all that two archetypes of six can supply.

Taken = Collection[tuple[str, str]]
"""The primary and secondary archetype of everybody else in the party."""


def legal_primaries(taken: Taken, book: Rulebook) -> list[str]:
    primaries = {primary for primary, _ in taken}
    return [key for key in book.archetypes if key not in primaries]


def legal_secondaries(primary: str, taken: Taken, book: Rulebook) -> list[str]:
    return [key for key in book.archetypes if key != primary and (key, primary) not in taken]


def check_archetypes(character: Character, taken: Taken, book: Rulebook) -> None:
    primary, secondary = character.primary, character.secondary
    if primary not in legal_primaries(taken, book):
        raise Refusal("primary-taken", primary=book.archetypes[primary].name)
    if primary == secondary:
        raise Refusal("archetypes-same")
    if (secondary, primary) in taken:
        names = book.archetypes[primary].name, book.archetypes[secondary].name
        raise Refusal("archetypes-mirrored", primary=names[0], secondary=names[1])


def choose_primary(character: Character, primary: str, taken: Taken, book: Rulebook) -> Character:
    require_offered([primary], book.archetypes)
    character = character.but(primary=primary)
    if character.secondary not in legal_secondaries(primary, taken, book):
        character = character.but(secondary="")
    check_archetypes(character, taken, book)
    return _with_legal_traits(character, character.traits, book)


def choose_secondary(character: Character, second: str, taken: Taken, book: Rulebook) -> Character:
    require_offered([second], book.archetypes if character.primary else ())
    character = character.but(secondary=second)
    check_archetypes(character, taken, book)
    return _with_legal_traits(character, character.traits, book)


def choose_stat(character: Character, score: int, stat: Stat) -> Character:
    """Give `score` to `stat`. The stat that held it gets the other's old score, if it had one."""
    require_offered([score], SINGLE_SCORES)
    stats = {key: held for key, held in character.stats.items() if held in SINGLE_SCORES}
    old = stats.pop(stat, None)
    for holder in [key for key, held in stats.items() if held == score]:
        del stats[holder]
        if old is not None:
            stats[holder] = old
    stats[stat] = score
    if len(stats) == len(SINGLE_SCORES):
        stats = {key: stats.get(key, 1) for key in Stat}
    return character.but(stats=stats)


def has_stats(character: Character) -> bool:
    return sorted(character.stats.values()) == sorted(STAT_SPREAD)


def trait_slots(character: Character) -> int:
    return STARTING_TRAITS + character.level - 1


def core_slots(character: Character) -> int:
    """How many traits must be the primary's, for the secondary's never to outnumber them."""
    return (trait_slots(character) + 1) // 2


def core_traits(character: Character, book: Rulebook) -> tuple[str, ...]:
    """The traits in the slots that only the primary's can fill."""
    primary = (key for key in character.traits if book.traits[key].archetype == character.primary)
    return tuple(primary)[: core_slots(character)]


def free_traits(character: Character, book: Rulebook) -> tuple[str, ...]:
    core = core_traits(character, book)
    return tuple(key for key in character.traits if key not in core)


def legal_core_traits(character: Character, book: Rulebook) -> list[str]:
    return [trait.id for trait in book.traits_of(character.primary)]


def legal_free_traits(character: Character, book: Rulebook) -> list[str]:
    core = core_traits(character, book)
    pool = (trait.id for key in character.archetypes for trait in book.traits_of(key))
    return [key for key in pool if key not in core]


def choose_core_traits(character: Character, traits: Sequence[str], book: Rulebook) -> Character:
    require_offered(traits, legal_core_traits(character, book))
    return _with_legal_traits(character, (*traits, *free_traits(character, book)), book)


def choose_free_traits(character: Character, traits: Sequence[str], book: Rulebook) -> Character:
    require_offered(traits, legal_free_traits(character, book))
    return _with_legal_traits(character, (*core_traits(character, book), *traits), book)


def _with_legal_traits(character: Character, wanted: Iterable[str], book: Rulebook) -> Character:
    own = [k for k in dict.fromkeys(wanted) if book.traits[k].archetype in character.archetypes]
    character = character.but(traits=tuple(own))
    free = free_traits(character, book)[: trait_slots(character) - core_slots(character)]
    return character.but(traits=core_traits(character, book) + free)


def has_legal_traits(character: Character, book: Rulebook) -> bool:
    """A level's trait may still be unchosen; the first three may not."""
    sources = [book.traits[key].archetype for key in character.traits]
    return (
        STARTING_TRAITS <= len(set(character.traits)) == len(sources) <= trait_slots(character)
        and set(sources) <= set(character.archetypes)
        and sources.count(character.secondary) <= sources.count(character.primary)
    )


def legal_new_traits(character: Character, book: Rulebook) -> list[str]:
    """What the character may take for a level whose trait is not chosen yet."""
    return [
        key
        for key in legal_free_traits(character, book)
        if has_legal_traits(character.but(traits=(*character.traits, key)), book)
    ]


def take_trait(character: Character, trait: str, book: Rulebook) -> Character:
    if len(character.traits) >= trait_slots(character):
        raise Refusal("no-trait-owed")
    require_offered([trait], legal_new_traits(character, book))
    return character.but(traits=(*character.traits, trait))


def choose_item(character: Character, slot: int, item: str, book: Rulebook) -> Character:
    require_offered([item], offered(book.items))
    require_offered([slot], range(ITEMS))
    return character.but(items=(*character.items[:slot], item, *character.items[slot + 1 :]))
