"""Everything on the table at one moment."""

from dataclasses import dataclass
from typing import Literal

from rules.core.model import Model
from rules.rangers.content import Quest, Reward, Series, box
from rules.rangers.events import AnyEvent
from rules.rangers.fights import Fighter, Odds, Rules, fight_odds
from rules.rangers.galaxy import Galaxy, Place
from rules.rangers.ships import FIRST_SHIP, Gear, Ship, ship_of

COLOURS = ("red", "yellow", "blue", "green", "violet")

Ending = Literal["freed", "time", "overrun"]


@dataclass(frozen=True)
class Pace:
    """The figures that set a game's length. Those in tables are by the number of rangers."""

    rounds: int
    purse: dict[Rules, int]
    """What a ranger starts with. Classic ships earn less without grabbers, but cost less too."""
    head_start: int
    """What being a whole round ahead is worth. Those who move later are paid their share of it."""
    occupied: dict[int, int]
    """The systems that the dominators start with."""
    advance: dict[int, int]
    """On how many faces of a die they capture another at the end of a round."""
    head_start_of_two: int | None = None
    """Where two rangers need another."""


PACES = {
    "standard": Pace(
        rounds=50,
        purse={"revised": 1000, "classic": 2500},
        head_start=600,
        occupied={2: 6, 3: 6, 4: 7, 5: 8},
        advance={2: 1, 3: 2, 4: 2, 5: 2},
    ),
    "short": Pace(
        rounds=25,
        purse={"revised": 17000, "classic": 6000},
        head_start=3000,
        head_start_of_two=600,
        occupied={2: 4, 3: 5, 4: 7, 5: 8},
        advance={2: 1, 3: 2, 4: 3, 5: 4},
    ),
}
CONTEST_ROUNDS = {"standard": 30, "short": 15}
"""For the goals that are a race to the last round."""
OVERRUN = 15


class Settings(Model):
    goal: Literal["galaxy", "credits", "quests"] = "galaxy"
    length: Literal["standard", "short"] = "standard"
    wins: Literal[2, 3] = 2
    rules: Rules = "revised"

    @property
    def pace(self) -> Pace:
        return PACES[self.length]

    def purse(self, position: int, rangers: int) -> int:
        """For a position in the turn order, counted from 0."""
        pace = self.pace
        head_start = (rangers == 2 and pace.head_start_of_two) or pace.head_start
        return pace.purse[self.rules] + head_start * position // rangers

    @property
    def rounds(self) -> int:
        return self.pace.rounds if self.goal == "galaxy" else CONTEST_ROUNDS[self.length]


class Contract(Model):
    """A quest card with its places filled in."""

    quest: str
    origin: int
    target: int
    due: int = 0
    """The last round of a delivery or a watch."""
    hunted: bool = False
    stand_in: str | None = None
    """A bigger ship than the card's."""
    bounty: int = 0
    """What that adds to the pay."""

    @property
    def card(self) -> Quest:
        return box().quests[self.quest]

    @property
    def foe(self) -> str | None:
        return self.stand_in or self.card.foe

    @property
    def reward(self) -> Reward:
        return self.card.reward.plus(self.bounty)

    @property
    def destination(self) -> int:
        return self.origin if self.hunted else self.target


class Ranger(Model):
    colour: str
    place: Place
    credits: int
    course: int | None = None
    wind: int = 0
    gear: Gear = FIRST_SHIP
    contracts: tuple[Contract, ...] = ()
    medals: tuple[str, ...] = ()
    earned: int = 0
    quests: int = 0
    glory: int = 0
    truce: int = 0
    """The last round in which no ranger may attack this one."""
    log: tuple[AnyEvent, ...] = ()
    """Of their latest turn."""

    @property
    def docked(self) -> int | None:
        return self.place.system if self.place.towards is None else None

    @property
    def parcels(self) -> int:
        return sum(contract.card.kind == "deliver" for contract in self.contracts)


class Occupation(Model):
    series: Series
    garrison: str | None = None
    """Its card stays face up, once somebody has drawn it."""


class Encounter(Model):
    kind: Literal["pirate", "call", "hunt", "guard", "dominator"]
    card: str
    foe: str | None
    cost: int = 0
    reward: Reward = Reward()


class State(Model):
    settings: Settings
    galaxy: Galaxy
    rangers: tuple[Ranger, ...]
    order: tuple[int, ...]
    occupied: dict[int, Occupation]
    beaten: tuple[Series, ...] = ()
    """Whose bosses have fallen."""
    piles: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 - pydantic copies it
    """The cards still face down in each deck."""
    round: int = 1
    turn: int = 0
    """A position in `order`."""
    landed: bool = False
    """The ranger whose turn it is has flown, or stayed, and is in a system."""
    encounters: tuple[Encounter, ...] = ()
    offer: Contract | None = None
    may_duel: bool = True
    ending: Ending | None = None

    @property
    def seat(self) -> int:
        return self.order[self.turn]

    @property
    def ranger(self) -> Ranger:
        return self.rangers[self.order[self.turn]]

    @property
    def in_port(self) -> bool:
        """Free to trade and take quests."""
        return self.landed and not self.encounters and self.ranger.docked not in self.occupied

    def ship(self, seat: int) -> Ship:
        return ship_of(self.rangers[seat].gear, self.settings.rules)

    def score(self, seat: int) -> int:
        ranger, goal = self.rangers[seat], self.settings.goal
        return {"galaxy": ranger.glory, "credits": ranger.earned, "quests": ranger.quests}[goal]

    def standing(self, seat: int) -> tuple[int, int]:
        """Earnings break a tie."""
        return self.score(seat), self.rangers[seat].earned

    def fighter(self, foe: str | int) -> Fighter:
        """Of a card, or of the ranger in a seat."""
        if isinstance(foe, int):
            return self.ship(foe).fighter
        return box().foe(foe).fighter(self.settings.rules)

    def odds(self, seat: int, foe: str | int) -> Odds:
        settings = self.settings
        return fight_odds(self.fighter(seat), self.fighter(foe), settings.wins, settings.rules)
