"""How a delve stands, and what can happen in it."""

from typing import Literal

from rules.core.model import Model
from rules.dungeon.content import Monster, Topic, tome
from rules.dungeon.encounters import Encounter, Monsters
from rules.dungeon.heroes import Hero
from rules.dungeon.items import Item
from rules.dungeon.maze import Cell
from rules.dungeon.terms import DAWN, DAY, DUSK, HOUR, Parameter, Size


class Settings(Model):
    size: Size = "short"
    hirelings: Literal["yes", "no"] = "yes"
    lead: Literal["in_turn", "anybody"] = "in_turn"


class Zone(Model):
    theme: str
    quality: int
    """Of an ordinary find here. Money and prices go by it too."""
    entrance: Cell
    floor: tuple[Cell, ...]
    spots: dict[Cell, Encounter]
    """An encounter that is used up is taken out."""


class Fact(Model):
    topic: Topic
    cell: Cell = ""
    subject: str = ""
    """The id of a key item, a role or a guardian."""


class Foe(Model):
    id: str
    health: int
    held: int = 0
    """Rounds still to be lost."""

    @property
    def monster(self) -> Monster:
        return tome().monsters[self.id]

    @property
    def is_guardian(self) -> bool:
        return self.id in tome().guardians


class Fight(Model):
    foes: tuple[Foe, ...]
    """A guardian stands first, and heroes cut their way in from the end."""
    rounds: int = 0
    blessing: int = 0
    ward: int = 0
    summoned: int = 0
    """The damage that summoned allies deal each round."""
    silenced: bool = False
    stunned: tuple[int, ...] = ()
    have_turned: tuple[int, ...] = ()


What = Literal[
    "entered", "dawn", "dusk", "rested", "gold", "food", "key", "took", "dropped", "passed_on",
    "learnt", "puzzled", "boosted", "improved", "overcame", "strained", "forced", "unlocked",
    "bruised", "hollow", "rewarded", "trapped", "fell", "came_round", "died", "raised", "healed",
    "cast", "drank", "struck", "held", "blessed", "warded", "summoned", "silenced", "opened",
    "turned", "destroyed", "unturned", "parleyed", "rebuffed", "clash", "best_blow", "sorcery",
    "stunned", "wounded", "victory", "stepped_back", "fled", "paid", "sold", "trained", "studied",
    "mended", "met", "asked", "declined",
]  # fmt: skip


class Event(Model):
    what: What
    hero: int | None = None
    amount: int = 0
    subject: str = ""
    """An id, from the table that `what` implies."""
    item: Item | None = None
    fact: Fact | None = None


class Company(Model):
    """Several people who play by post. Each player is known by their first seat."""

    players: tuple[int | None, ...]
    """Whose each seat is. A computer's is nobody's, and its hero is a hireling."""
    queue: tuple[int, ...]
    """The leader, and then whoever has waited longest."""
    walks: int = 0
    request: str = ""
    """The action that the leader was handed the lead for."""
    orders: dict[int, str] = {}  # noqa: RUF012 - pydantic copies it
    last_round: tuple[Event, ...] = ()
    """It stays on the card while the orders for the next come in."""

    @property
    def leader(self) -> int:
        return self.queue[0]

    def player_of(self, hero: int) -> int | None:
        return self.players[hero] if hero < len(self.players) else None


class Delve(Model):
    heroes: tuple[Hero, ...]
    players: int
    """The first so many heroes have seats, and the rest are hirelings."""
    zones: tuple[Zone, ...]
    gold: int
    food: int
    depth: int = 0
    at: Cell
    facing: Cell | None = None
    visited: tuple[Cell, ...] = ()
    known: tuple[Fact, ...] = ()
    minutes: int = 8 * HOUR
    fight: Fight | None = None
    victories: int = 0
    decisions: int = 0
    last_seat: int | None = None
    company: Company | None = None
    """Without one, any seat acts for the whole party."""
    ending: Literal["won", "lost"] | None = None

    @property
    def zone(self) -> Zone:
        return self.zones[self.depth]

    @property
    def encounter(self) -> Encounter | None:
        return self.zone.spots.get(self.facing) if self.facing else None

    @property
    def standing(self) -> list[int]:
        return [at for at, hero in enumerate(self.heroes) if hero.health]

    @property
    def night(self) -> bool:
        return not DAWN <= self.minutes % DAY < DUSK

    @property
    def guardian(self) -> str:
        """Its id, while it lives."""
        lair = self.zones[-1].spots.values()
        return next(
            (one.guardian for one in lair if isinstance(one, Monsters) and one.guardian), ""
        )

    @property
    def knows_weakness(self) -> bool:
        return any(fact.topic == "guardian" for fact in self.known)

    def best_at(self, parameter: Parameter) -> int:
        return max(self.standing, key=lambda at: self.heroes[at].score(parameter))

    def bearer(self, item_id: str) -> tuple[int, Item] | None:
        """The dead are carried along, packs and all."""
        carried = ((at, item) for at, hero in enumerate(self.heroes) for item in hero.pack)
        return next(((at, item) for at, item in carried if item.id == item_id), None)
