"""The 2d6 roll of a move (§2)."""

from collections.abc import Iterable
from typing import Literal

from rules.core.model import Model
from rules.kolmogorov.terms import Outcome, Stat

MAX_MIGHT = 3


def outcome(total: int) -> Outcome:
    if total >= 10:
        return Outcome.FULL
    return Outcome.PARTIAL if total >= 7 else Outcome.MISS


def net_modifier(modifiers: Iterable[int], might: int = 0) -> int:
    """The best bonus plus the worst penalty, less a mighty opponent's might."""
    amounts = [0, *modifiers]
    return max(amounts) + min(amounts) - might


class Modifier(Model):
    """A bonus or a penalty, and where it came from."""

    amount: int
    source: Literal["trait", "move", "tag", "affliction", "unwieldy", "player", "gm"]
    entry: str = ""
    """The id of the trait, the move, the tag or the affliction."""
    giver: str = ""
    """The name of the character whose move it was."""

    @property
    def typed(self) -> bool:
        return self.source in ("player", "gm")


class MoveRoll(Model):
    faces: tuple[int, ...]
    stat: Stat | None = None
    stat_value: int = 0
    stat_trait: str | None = None
    """The trait that put this stat in place of the move's own."""
    modifiers: tuple[Modifier, ...] = ()
    might: int = 0
    safety_trait: str | None = None
    """The trait, if any, by which a miss counts as 7-9."""
    lucky: bool = False

    @property
    def total(self) -> int:
        amounts = (modifier.amount for modifier in self.modifiers)
        return sum(self.faces) + self.stat_value + net_modifier(amounts, self.might)

    @property
    def counted(self) -> tuple[int, ...]:
        """Positions in `modifiers` of the one bonus and the one penalty that count."""
        amounts = [modifier.amount for modifier in self.modifiers]
        extremes = (max([0, *amounts]), min([0, *amounts]))
        return tuple(amounts.index(amount) for amount in extremes if amount)

    @property
    def outcome(self) -> Outcome:
        if self.lucky:
            return Outcome.FULL
        rolled = outcome(self.total)
        return Outcome.PARTIAL if rolled is Outcome.MISS and self.safety_trait else rolled
