"""The shapes of what is in `data/`, and the tome that holds it all."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Literal, Self

from pydantic import model_validator

from rules.adnd.content import Formula
from rules.adnd.handbook import handbook
from rules.adnd.terms import Threat
from rules.core.data import read_tables
from rules.core.model import Model
from rules.core.text import Text
from rules.dungeon.terms import Family, Parameter, Role, Slot, Trade

Piece = Literal[
    "monsters", "guardian", "stairs", "key", "vault", "vault_key", "obstacle", "weak_wall", "wall",
    "gear", "treasure", "elixir", "gold", "food", "inscription", "modifier", "trap", "shop", "hall",
]  # fmt: skip
Effect = Literal[
    "heal", "raise", "strike", "hold", "bless", "ward", "summon", "silence",
    "reveal", "open", "read", "boost",
]  # fmt: skip
Topic = Literal["key", "trap", "weak_wall", "solid_wall", "treasure", "guardian"]


class Entry(Model):
    id: str
    name: Text


class Described(Entry):
    look: Text


class Material(Model):
    id: int
    name: Text
    price: int
    metal: bool = False


class Gear(Entry):
    slot: Slot
    price: int
    """At quality 1. It climbs as the shield's does."""
    users: tuple[Role, ...]
    armour: int = 0
    armour_step: float = 0
    damage: int = 0
    damage_step: Formula | None = None


class Calling(Entry):
    role: Role
    parameters: dict[Parameter, int]
    prime: Parameter
    hit_die: int
    aim: int = 0
    exposure: int
    kit: dict[str, int]


class Course(Described):
    price: float
    gains: dict[Parameter, int] = {}  # noqa: RUF012 - pydantic copies it


class Training(Model):
    id: int
    price: int


class Monster(Described):
    met: Text
    """As the object of "you meet"."""
    many: Text | None = None
    """After "a band of". A guardian is one of a kind, and has neither this nor `pack`."""
    family: Family
    depth: int
    pack: int = 0
    """How many of them meet a party of four."""
    speed: int
    blows: int = 1
    health: int
    armour: int
    thac0: int
    damage: Formula
    magic: str = ""
    turned_as: str = ""
    talks: bool = False


class Guardian(Model):
    id: str
    retinue: str
    weakness: Text
    end: Text


class Sorcery(Entry):
    """What a monster casts."""

    effect: Literal["blast", "stun", "drain"]
    threat: Threat
    dice: Formula | None = None
    fiery: bool = False


class Spell(Model):
    id: str
    effect: Effect
    title: Text | None = None
    rank: int = 0
    """Only a wizard's spell has these two: a priest's are in the priest tables."""
    dice: Formula | None = None
    targets: int = 1
    power: int = 0
    """Rounds held, or the size of a blessing or a ward."""
    against: tuple[Family, ...] = ()
    topics: tuple[Topic, ...] = ()
    rare: bool = False
    """It has to be learnt in a library."""

    @property
    def priestly(self) -> bool:
        return self.title is None

    @property
    def name(self) -> Text:
        return self.title or handbook().spells[self.id].title

    @property
    def level(self) -> int:
        return self.rank or handbook().spells[self.id].level


class Fixture(Entry):
    ask: Text


class Barrier(Fixture):
    parameters: tuple[Parameter, ...]


class Clue(Model):
    id: str
    roles: tuple[Role, Role]
    look: Text


class Theme(Described):
    wall: int
    walls: Text


class ZonePlan(Model):
    quality: int
    trunk: tuple[Piece, ...]
    branches: tuple[tuple[Piece, ...], ...]


class Plan(Model):
    id: str
    zones: tuple[ZonePlan, ...]
    extras: tuple[tuple[Piece, ...], ...]


class Tome(Model):
    materials: dict[int, Material]
    gear: dict[str, Gear]
    keys: dict[str, Described]
    callings: dict[str, Calling]
    names: dict[str, Entry]
    courses: dict[str, Course]
    training: dict[int, Training]
    monsters: dict[str, Monster]
    guardians: dict[str, Guardian]
    sorceries: dict[str, Sorcery]
    spells: dict[str, Spell]
    sources: dict[str, Fixture]
    fixtures: dict[str, Fixture]
    barriers: dict[str, Barrier]
    clues: dict[str, Clue]
    shops: dict[Trade, Described]
    themes: dict[str, Theme]
    plans: dict[str, Plan]

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        for keys, table in self._references():
            if missing := set(keys) - table.keys() - {""}:
                raise ValueError(f"not defined: {sorted(missing)}")
        return self

    def _references(self) -> Iterator[tuple[Iterable[str], Mapping[str, object]]]:
        monsters = self.monsters.values()
        yield from ((calling.kit, self.gear) for calling in self.callings.values())
        yield (monster.magic for monster in monsters), self.sorceries
        yield (monster.turned_as for monster in monsters), handbook().undead
        yield self.guardians, self.monsters
        yield (guardian.retinue for guardian in self.guardians.values()), self.monsters
        yield (spell.id for spell in self.spells.values() if spell.priestly), handbook().spells


@cache
def tome() -> Tome:
    return Tome.model_validate(read_tables("rules.dungeon"))
