"""The article's nine types of encounter, and what `quality` means for each."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Model
from rules.dungeon.items import Item
from rules.dungeon.terms import PARAMETERS, ROLES, Parameter, Role, Trade


class Loot(Model):
    """Type 1, for one hero."""

    kind: Literal["loot"] = "loot"
    item: Item


class Supplies(Model):
    """Type 1, for the whole party."""

    kind: Literal["gold", "food"]
    amount: int


class Monsters(Model):
    """Type 2. With a guardian, the others are its retinue."""

    kind: Literal["monsters"] = "monsters"
    monster: str
    count: int
    guardian: str = ""


class Key(Model):
    """Type 3."""

    kind: Literal["key"] = "key"
    key: str


class Inscription(Model):
    """Type 4."""

    kind: Literal["inscription"] = "inscription"
    source: str
    quality: int
    tried: bool = False

    @property
    def intelligence(self) -> int:
        return 7 + self.quality


class Shop(Model):
    """Type 5."""

    kind: Literal["shop"] = "shop"
    trade: Trade
    wares: tuple[Item, ...] = ()
    lessons: tuple[str, ...] = ()


class Modifier(Model):
    """Type 6."""

    kind: Literal["modifier"] = "modifier"
    fixture: str
    quality: int
    spent: bool = False

    @property
    def parameter(self) -> Parameter:
        return PARAMETERS[self.quality >> 1]

    @property
    def permanent(self) -> bool:
        return bool(self.quality & 1)


class Obstacle(Model):
    """Type 7, qualities 0 to 7."""

    kind: Literal["obstacle"] = "obstacle"
    barrier: str
    quality: int
    needed: bool = False
    """The dungeon cannot be finished without passing it."""
    tried: bool = False

    @property
    def parameter(self) -> Parameter:
        return "dexterity" if self.quality & 1 else "strength"

    @property
    def threshold(self) -> int:
        """A score has to be above it."""
        return 10 + 5 * (self.quality >> 1)


class Lock(Model):
    """Type 7, qualities 8 to 15: one for each key item."""

    kind: Literal["vault", "stairs"]
    key: str


class Wall(Model):
    """Type 8: a cracked stretch of the zone's walls, which may be type 7 in disguise."""

    kind: Literal["wall"] = "wall"
    weak: Obstacle | None = None


class Trap(Model):
    """Type 9."""

    kind: Literal["trap"] = "trap"
    fixture: str
    quality: int
    clue: str
    prize: Item
    ruled_out: tuple[Role, ...] = ()

    @property
    def role(self) -> Role:
        return ROLES[self.quality >> 2]

    @property
    def damage(self) -> int:
        return 2 << (self.quality & 3)


Encounter = Annotated[
    Loot
    | Supplies
    | Monsters
    | Key
    | Inscription
    | Shop
    | Modifier
    | Obstacle
    | Lock
    | Wall
    | Trap,
    Field(discriminator="kind"),
]
BARS_THE_WAY = (Monsters, Obstacle, Lock, Wall)


def crowd(count: int) -> Literal["one", "group", "band"]:
    """All that the party is told of the number of monsters."""
    return "one" if count == 1 else "group" if count <= 3 else "band"
