"""What one reader is shown of a fight."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Self

from bot.core.views import View
from rules.core.refusal import Refusal
from rules.kolmogorov.field import Field
from rules.kolmogorov.plays import Play, Situation
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.simulation import Plan
from rules.kolmogorov.terms import Outcome


@dataclass(frozen=True)
class FieldView(View):
    field: Field
    title: str
    reader: Literal["gm", "player", "anybody"]
    blows: tuple[Plan, ...] = ()
    """For a GM: the attack that each ally would make."""


@dataclass(frozen=True)
class Order:
    """An attack as a button or a form carries it."""

    foe: int
    character: int
    weapon: str
    non_lethal: bool
    bonus: int = 0
    penalty: int = 0
    move: str = ""
    """Empty where the weapon and the distance say which it is."""

    @property
    def who(self) -> str:
        return f"character:{self.character}"

    @property
    def target(self) -> str:
        return f"foe:{self.foe}"

    @property
    def argument(self) -> str:
        terms = f"{self.weapon}:{self.non_lethal:d}:{self.bonus}:{self.penalty}"
        return f"{terms}:{self.move}" if self.move else terms

    @classmethod
    def parse(cls, foe: int, character: int, argument: str) -> Self:
        weapon, *numbers = argument.split(":")
        move = numbers.pop() if len(numbers) == 4 else ""
        if len(numbers) != 3 or not all(one in list("0123456789") for one in numbers):
            raise Refusal("gone")
        non_lethal, bonus, penalty = map(int, numbers)
        return cls(foe, character, weapon, bool(non_lethal), bonus, penalty, move)

    @property
    def situation(self) -> Situation:
        amounts = filter(None, (self.bonus, -self.penalty))
        return Situation(
            weapon=self.weapon,
            non_lethal=self.non_lethal,
            modifiers=tuple(Modifier(amount=amount, source="player") for amount in amounts),
            anyway=True,
        )


@dataclass(frozen=True)
class Forecast:
    """What an attack would do if it hit."""

    order: Order
    armour: int
    wounds: dict[int, Fraction]
    fells: Fraction | None
    """None if the foe's health is hidden."""
    weapons: list[str]
    """All that would reach."""
    dice: int = 0
    """What the move's result adds."""


@dataclass(frozen=True)
class OddsView(View):
    play: Play
    outcomes: dict[Outcome, Fraction]
    forecast: Forecast | None
    partial: Forecast | None = None
    """For a 7-9, if its dice are not those of a 10+."""


@dataclass(frozen=True)
class AttackForm(View):
    order: Order
    foe: str
