"""A priest's sheet: making one, and what its owner writes on it."""

from collections import Counter
from random import Random

from rules.adnd import tables
from rules.adnd.content import Faith, Slot, Spell
from rules.adnd.handbook import handbook
from rules.adnd.terms import Ability, PriestClass
from rules.core.dice import throw
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.core.text import fold

HIT_DIE = 8
LAST_HIT_DIE = 9
HIT_POINTS_AFTER_DICE = 2
FIRST_LANGUAGE_LEVEL = 3


class Priest(Model):
    name: str
    calling: PriestClass | Faith
    """A faith of the server's is copied in, so that editing it breaks nobody's sheet."""
    race: str
    abilities: dict[Ability, int]
    experience: int = 0
    level: int = 1
    hit_rolls: tuple[int, ...]
    """Kept when a level is lost, so that no die is rolled twice."""
    wounds: int = 0
    temporary: int = 0
    ready: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    """Cast since the last rest. They still fill their slots."""
    languages: tuple[str, ...] = ()
    """Ids of the article's, or the player's own words."""
    gear: dict[Slot, str] = {}  # noqa: RUF012 - pydantic copies it

    @property
    def faith(self) -> Faith:
        return tables.faith_of(self.calling)

    @property
    def wisdom(self) -> int:
        return self.abilities[Ability.WISDOM]

    @property
    def most_hit_points(self) -> int:
        flat = HIT_POINTS_AFTER_DICE * max(0, self.level - LAST_HIT_DIE)
        return sum(self.hit_rolls[: self.level]) + flat

    @property
    def hit_points(self) -> int:
        return self.most_hit_points - self.wounds

    @property
    def slots(self) -> tuple[int, ...]:
        return tables.spell_slots(self.level, self.wisdom, bonus=True)

    @property
    def free_slots(self) -> tuple[int, ...]:
        taken = Counter(handbook().spells[key].level for key in self.ready + self.spent)
        return tuple(slots - taken[rank] for rank, slots in enumerate(self.slots, 1))

    @property
    def castable(self) -> list[Spell]:
        return tables.spells_for(self.faith, self.level, self.wisdom)

    @property
    def ready_spells(self) -> list[Spell]:
        """One of each, by level."""
        return [spell for spell in handbook().spells.values() if spell.id in self.ready]

    @property
    def language_slots(self) -> int:
        gifted = "tongues" in self.faith.powers
        return max(0, self.level - FIRST_LANGUAGE_LEVEL + 1) if gifted else 0


def roll_abilities(faith: str | Faith, rng: Random) -> dict[Ability, int]:
    """3d6 in order. Ours: a score below the faith's minimum is rolled again until it is not."""
    scores = {}
    for ability in Ability:
        least = tables.faith_of(faith).minimums.get(ability, 0)
        if least > 3 * 6:
            raise Refusal("priest-beyond-dice")
        while (score := sum(throw(3, 6, rng))) < least:
            pass
        scores[ability] = score
    return scores


def ordain(
    name: str, calling: PriestClass | Faith, race: str, abilities: dict[Ability, int], rng: Random
) -> Priest:
    """A priest of level 1, if the faith will have them."""
    book, faith = handbook(), tables.faith_of(calling)
    if race not in faith.races:
        races = [book.races[key].name for key in faith.races]
        raise Refusal("priest-race", faith=faith.name, race=book.races[race].name, races=races)
    for ability, least in faith.minimums.items():
        if (score := abilities[ability]) < least:
            named = book.abilities[ability].name
            raise Refusal(
                "priest-minimum", faith=faith.name, ability=named, least=least, score=score
            )
    rolls = throw(1, HIT_DIE, rng)
    return Priest(name=name, calling=calling, race=race, abilities=abilities, hit_rolls=rolls)


def hurt(priest: Priest, damage: int) -> Priest:
    """Temporary hit points go first, and the rest stop at 0."""
    soaked = min(priest.temporary, damage)
    wounds = min(priest.wounds + damage - soaked, priest.most_hit_points)
    return priest.but(temporary=priest.temporary - soaked, wounds=wounds)


def heal(priest: Priest, amount: int) -> Priest:
    return priest.but(wounds=max(0, priest.wounds - amount))


def equip(priest: Priest, key: str) -> Priest:
    """Take up a weapon, armour or shield, or put it away if it is in use."""
    book, faith = handbook(), priest.faith
    gear = book.gear[key]
    if priest.gear.get(gear.slot) == key:
        return priest.but(gear={slot: one for slot, one in priest.gear.items() if one != key})
    if not faith.permits(gear):
        others = [o.name for o in book.gear.values() if o.slot == gear.slot and faith.permits(o)]
        raise Refusal(
            "priest-gear", faith=faith.name, gear=gear.name, others=others, count=len(others)
        )
    return priest.but(gear={**priest.gear, gear.slot: key})


def learn_language(priest: Priest, typed: str) -> Priest:
    """Learn a language, or strike it out if it is known."""
    if "tongues" not in priest.faith.powers:
        raise Refusal("priest-no-power", power=handbook().powers["tongues"].name)
    # Any word may be a language, so one that only resembles the article's is the player's own.
    listed = {
        fold(name): key for key, one in handbook().languages.items() for name in one.name.both
    }
    language = typed if typed in handbook().languages else listed.get(fold(typed), typed)
    others = tuple(known for known in priest.languages if fold(known) != fold(language))
    if others != priest.languages:
        return priest.but(languages=others)
    if len(others) >= priest.language_slots:
        raise Refusal("priest-languages-full", level=FIRST_LANGUAGE_LEVEL + len(others))
    return priest.but(languages=(*others, language))
