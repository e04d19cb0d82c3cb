"""What is in the box: equipment, three kinds of card, and names."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from rules.core.data import read_tables
from rules.core.model import Model
from rules.core.text import Text
from rules.rangers.fights import FACES, Fighter, Rules

Kind = Literal[
    "hull", "engine", "weapon", "generator", "droid", "radar", "scanner", "grabber", "artefact"
]
Series = Literal["red", "blue", "green"]
SERIES: tuple[Series, ...] = ("red", "blue", "green")

BEST_CLASSIC_ARMOUR = 3


class Named(Model):
    id: str
    name: Text


class Room(Model):
    """What a hull can carry, or what an artefact adds to that."""

    engine: NonNegativeInt = 0
    """The class of engine, which is its number of dice."""
    weapons: NonNegativeInt = 0
    artefacts: NonNegativeInt = 0
    hold: NonNegativeInt = 0


class Item(Named):
    kind: Kind
    value: NonNegativeInt
    """Dice, damage, armour or a bounty, by its kind."""
    price: PositiveInt
    classic: Annotated[int, Field(ge=0, le=FACES)] | None = None
    afterburner: NonNegativeInt = 0
    room: Room = Room()
    prize: bool = False
    """It can be won, and never bought."""

    def worth(self, rules: Rules) -> int:
        return self.value if rules == "revised" else self.classic or 0

    @property
    def resale(self) -> int:
        return self.price // 2


class Reward(Model):
    credits: NonNegativeInt = 0
    item: str | None = None
    medal: str | None = None

    def plus(self, bounty: int) -> Self:
        return self.but(credits=self.credits + bounty)


class Foe(Named):
    revised: Fighter
    classic: Fighter

    def fighter(self, rules: Rules) -> Fighter:
        return self.revised if rules == "revised" else self.classic

    @model_validator(mode="after")
    def _has_classic_levels(self) -> Self:
        ship = self.classic
        if ship.bonus or ship.armour > BEST_CLASSIC_ARMOUR or max(ship.weapons) > FACES:
            raise ValueError(f"{self.id} is not a classic ship")
        return self


class Pirate(Foe):
    bounty: NonNegativeInt = 0


class Dominator(Foe):
    series: Series
    boss: bool = False
    text: Text
    reward: Reward


class Information(Model):
    id: str
    kind: Literal["mishap", "find", "pirate", "call"]
    text: Text
    foe: str | None = None
    cost: NonNegativeInt = 0
    wind: int = 0
    reward: Reward = Reward()

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        pays = self.reward != Reward()
        suits = {
            "mishap": (self.cost or self.wind < 0) and not (self.foe or pays),
            "find": (pays or self.wind > 0) and not (self.foe or self.cost),
            "pirate": pays and self.foe and self.cost,
            "call": pays and bool(self.foe) != bool(self.cost),
        }
        if not suits[self.kind]:
            raise ValueError(f"{self.id} does not do what a {self.kind} does")
        return self


class Quest(Named):
    kind: Literal["deliver", "hunt", "guard"]
    text: Text
    reward: Reward
    distance: NonNegativeInt = 0
    turns: NonNegativeInt = 0
    every: NonNegativeInt = 0
    foe: str | None = None

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        needs = {
            "deliver": {"distance", "turns"},
            "hunt": {"distance", "foe"},
            "guard": {"turns", "every", "foe"},
        }[self.kind]
        if {key for key in ("distance", "turns", "every", "foe") if getattr(self, key)} != needs:
            raise ValueError(f"{self.id} needs exactly {sorted(needs)}")
        return self


class Box(Model):
    equipment: dict[str, Item]
    information: dict[str, Information]
    quests: dict[str, Quest]
    dominators: dict[str, Dominator]
    pirates: dict[str, Pirate]
    medals: dict[str, Named]
    stars: dict[str, Named]
    sectors: dict[str, Named]

    def for_sale(self, rules: Rules) -> list[Item]:
        sold = (item for item in self.equipment.values() if not item.prize)
        return [item for item in sold if rules == "revised" or item.classic is not None]

    def deck(self, series: Series) -> list[Dominator]:
        return [card for card in self.dominators.values() if card.series == series]

    def boss(self, series: Series) -> Dominator:
        return next(card for card in self.deck(series) if card.boss)

    def foe(self, key: str) -> Foe:
        return self.pirates.get(key) or self.dominators[key]

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        cards: list[Information | Quest] = [*self.information.values(), *self.quests.values()]
        rewards = [card.reward for card in cards] + [d.reward for d in self.dominators.values()]
        # A card is played under both rule sets, so its prize must exist in both.
        prizes = {key for key, item in self.equipment.items() if item.classic is not None}
        unknown = (
            {card.foe for card in cards if card.foe} - self.pirates.keys()
            | {reward.item for reward in rewards if reward.item} - prizes
            | {reward.medal for reward in rewards if reward.medal} - self.medals.keys()
        )
        if unknown:
            raise ValueError(f"cards name what is not in the box: {sorted(unknown)}")
        if any(sum(card.boss for card in self.deck(series)) != 1 for series in SERIES):
            raise ValueError("each dominator deck needs one boss")
        return self


@cache
def box() -> Box:
    return Box.model_validate(read_tables("rules.rangers"))
