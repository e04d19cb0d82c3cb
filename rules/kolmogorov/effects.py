"""The closed set of things that a move's outcome or a trait can do, as they are written in data."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Model
from rules.kolmogorov.terms import Condition, Stat, Track, Value

On = Literal["self", "target", "own_mech"]
"""Whom an effect reaches. A mech's track on `self` means the mech that the character is in, and
does nothing on foot; `own_mech` is theirs wherever it stands."""


class Shift(Model):
    """Spend or regain some of a track."""

    do: Literal["shift"]
    track: Track
    amount: int
    on: On = "self"


class Restore(Model):
    """Fill a track."""

    do: Literal["restore"]
    track: Track
    on: On = "self"


class Wound(Model):
    """Wounds that no armour stops: Breath, then Body, or Hull in a mech."""

    do: Literal["wound"]
    amount: int = Field(gt=0)


class Forward(Model):
    """A bonus or a penalty on a character's next roll."""

    do: Literal["forward"]
    amount: int
    on: Literal["self", "target"] = "self"


class Seat(Model):
    """Climb into the target mech, or out of the present one."""

    do: Literal["board", "leave"]


Effect = Annotated[Shift | Restore | Wound | Forward | Seat, Field(discriminator="do")]


class Raise(Model):
    """A stat, a track's maximum or Armour is higher, or lower, for good."""

    do: Literal["raise"]
    value: Value
    amount: int


class OnMoves(Model):
    """A trait's effect on some moves, or on every move if it names none."""

    moves: tuple[str, ...] = ()
    when: Condition | None = None


class Bonus(OnMoves):
    """A modifier to the roll. It competes with the others: one bonus and one penalty count."""

    do: Literal["bonus"]
    amount: int


class UseStat(OnMoves):
    """Roll another stat whenever it is the better one."""

    do: Literal["use_stat"]
    stat: Stat


class NeverMiss(OnMoves):
    """A miss counts as 7-9."""

    do: Literal["never_miss"]


class ExtraPick(OnMoves):
    """One more pick wherever the outcome offers any; for moves whose options are all gains."""

    do: Literal["extra_pick"]


class Amplify(OnMoves):
    """What the move does to its target is stronger by one: more repaired, a bigger bonus."""

    do: Literal["amplify"]


TraitEffect = Annotated[
    Raise | Bonus | UseStat | NeverMiss | ExtraPick | Amplify, Field(discriminator="do")
]
