"""A hero: eight parameters, a pack, and for casters the day's slots."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Self

from rules.adnd import Faith, experience_for, level_for, spell_slots, spells_for
from rules.adnd.advancement import BONUS_PERCENT, BONUS_WISDOM
from rules.adnd.tables import faith_of, level_row
from rules.adnd.terms import SCORES
from rules.core.model import Model
from rules.core.text import Text
from rules.dungeon.content import Calling, Spell, tome
from rules.dungeon.items import Item, forge
from rules.dungeon.terms import (
    FIRST_LEVEL,
    PACK_SIZE,
    TEMPORARY_BOOST,
    TOP_LEVEL,
    USUAL_PARTY,
    Parameter,
    Role,
    Slot,
)

_BARE_HANDS = 2
_HIRED_FIRST = ("warrior", "cleric", "burglar", "wizard")


class Hero(Model):
    name_id: str
    calling_id: str
    parameters: dict[Parameter, int]
    level: int = FIRST_LEVEL
    experience: int
    wounds: int = 0
    dead: bool = False
    boosts: tuple[Parameter, ...] = ()
    pack: tuple[Item, ...] = ()
    """The least useful last, because that is the one that a full pack gives up."""
    spent: tuple[int, ...] = ()
    """The level of each spell cast since the last rest."""
    learnt: tuple[str, ...] = ()
    """Rare spells and courses."""

    @property
    def name(self) -> Text:
        return tome().names[self.name_id].name

    @property
    def calling(self) -> Calling:
        return tome().callings[self.calling_id]

    @property
    def role(self) -> Role:
        return self.calling.role

    @property
    def faith(self) -> Faith | None:
        return faith_of(self.calling_id) if self.role == "priest" else None

    def has_power(self, power: str) -> bool:
        return self.faith is not None and power in self.faith.powers

    def score(self, parameter: Parameter) -> int:
        boost = TEMPORARY_BOOST if parameter in self.boosts else 0
        if parameter == "armour":
            return self.parameters[parameter] - boost + sum(one.armour for one in self.worn)
        return self.parameters[parameter] + boost

    def bonus(self, parameter: Parameter) -> int:
        return max(0, self.score(parameter) - 10) // 2

    def improved(self, parameter: Parameter, amount: int = 1) -> Self:
        change = -amount if parameter == "armour" else amount
        return self.but(
            parameters=self.parameters | {parameter: self.parameters[parameter] + change}
        )

    @property
    def health(self) -> int:
        return 0 if self.dead else max(0, self.score("health") - self.wounds)

    @property
    def thac0(self) -> int:
        return level_row(self.level).thac0 - self.calling.aim

    @property
    def damage(self) -> int:
        weapon = self.wearing("weapon")
        return weapon.damage if weapon else _BARE_HANDS

    def can_use(self, item: Item) -> bool:
        gear, faith = item.gear, self.faith
        if gear is None or self.role not in gear.users:
            return False
        if faith and gear.slot == "weapon":
            return gear.id in faith.weapons
        return not (faith and faith.armour == "natural" and tome().materials[item.quality].metal)

    def wearing(self, slot: Slot) -> Item | None:
        """A hero always uses the best that they carry."""
        fitting = (i for i in self.pack if i.gear and i.gear.slot == slot and self.can_use(i))
        return max(fitting, key=lambda item: item.merit, default=None)

    @property
    def worn(self) -> list[Item]:
        slots: tuple[Slot, ...] = ("weapon", "armour", "shield", "helmet")
        return [item for slot in slots if (item := self.wearing(slot))]

    @property
    def spares(self) -> list[Item]:
        spares = [item for item in self.pack if item.gear]
        for item in self.worn:
            spares.remove(item)
        return spares

    def gain_from(self, item: Item) -> int:
        """How much better it is than what is in use."""
        if not (item.gear and self.can_use(item)):
            return 0
        current = self.wearing(item.gear.slot)
        return max(0, item.merit - (current.merit if current else 0))

    def given(self, item: Item) -> tuple[Self, Item | None]:
        """With the item, and what had to go to make room for it."""
        laden = self.but(pack=(*self.pack, item))
        spares = laden.spares
        pack = sorted(laden.pack, key=lambda one: (not one.is_key, one in spares, -one.price))
        if len(pack) <= PACK_SIZE:
            return self.but(pack=tuple(pack)), None
        dropped = pack.pop(max(at for at, one in enumerate(pack) if one is not item))
        return self.but(pack=tuple(pack)), dropped

    def without(self, item: Item) -> Self:
        at = self.pack.index(item)
        return self.but(pack=self.pack[:at] + self.pack[at + 1 :])

    @property
    def _table_wisdom(self) -> int:
        return min(self.score("wisdom"), max(SCORES))

    @property
    def slots(self) -> tuple[int, ...]:
        """Those left, by spell level. A wizard has a priest's, without the extra for Wisdom."""
        if self.role not in ("priest", "wizard"):
            return ()
        slots = spell_slots(self.level, self._table_wisdom, bonus=self.role == "priest")
        return tuple(max(0, n - self.spent.count(rank)) for rank, n in enumerate(slots, 1) if n)

    @property
    def within_reach(self) -> Sequence[Spell]:
        """The spells that calling, spheres and level allow, learnt or not."""
        if self.faith:
            return _granted(self.calling_id, self.level, self._table_wisdom)
        spells, highest = tome().spells.values(), len(self.slots)
        return [spell for spell in spells if not spell.priestly and spell.level <= highest]

    @property
    def spells(self) -> list[Spell]:
        return [spell for spell in self.within_reach if not spell.rare or spell.id in self.learnt]

    @property
    def earned_level(self) -> int:
        """By experience. It still has to be paid for in a training hall."""
        return min(level_for(_column(self.calling_id), self.experience), TOP_LEVEL)

    def seasoned(self, experience: int) -> Self:
        wise = self.calling_id == "cleric" and self.parameters["wisdom"] >= BONUS_WISDOM
        bonus = experience * BONUS_PERCENT // 100 if wise else 0
        return self.but(experience=self.experience + experience + bonus)

    def trained(self, rng: Random) -> Self:
        grown = self.improved("health", _hit_die(self.calling, rng)).improved(self.calling.prime)
        return grown.but(level=self.level + 1)


def muster(callings: Sequence[str], rng: Random, *, hirelings: bool) -> tuple[Hero, ...]:
    """The players' heroes, and then hirelings for the roles that a party of four lacks."""
    roles = {tome().callings[calling].role for calling in callings}
    lacking = [one for one in _HIRED_FIRST if tome().callings[one].role not in roles]
    party = [*callings, *lacking[: max(0, USUAL_PARTY - len(callings)) if hirelings else 0]]
    names = rng.sample(list(tome().names), len(party))
    return tuple(_roll(name, calling, rng) for name, calling in zip(names, party, strict=True))


def _roll(name: str, calling_id: str, rng: Random) -> Hero:
    calling = tome().callings[calling_id]
    parameters = {
        parameter: least + (0 if parameter in ("armour", "health") else rng.randint(0, 2))
        for parameter, least in calling.parameters.items()
    }
    parameters["health"] += sum(_hit_die(calling, rng) for _ in range(FIRST_LEVEL))
    return Hero(
        name_id=name,
        calling_id=calling_id,
        parameters=parameters,
        experience=experience_for(_column(calling_id), FIRST_LEVEL),
        pack=tuple(forge(gear, quality, rng) for gear, quality in calling.kit.items()),
    )


@cache
def _granted(faith: str, level: int, wisdom: int) -> tuple[Spell, ...]:
    spells = tome().spells
    return tuple(spells[one.id] for one in spells_for(faith, level, wisdom) if one.id in spells)


def _hit_die(calling: Calling, rng: Random) -> int:
    """Never less than half, so that no player is stuck with a hopeless hero."""
    return max(rng.randint(1, calling.hit_die), calling.hit_die // 2)


def _column(calling_id: str) -> str:
    """The article has experience tables only for priests, so the other roles share the cleric's."""
    return "druid" if calling_id == "druid" else "cleric"
