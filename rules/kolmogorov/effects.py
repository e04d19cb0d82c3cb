"""The closed set of things that a move's outcome or a trait can do, as they are written in data."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Model
from rules.kolmogorov.terms import Band, Condition, Stat, Track, Value

Amount = Annotated[int, Field(ge=-20, le=20)]
On = Literal["self", "target", "own_mech"]
"""Whom an effect reaches. A mech's track on `self` means the mech that the character is in, and
does nothing on foot; `own_mech` is theirs wherever it stands."""


class Shift(Model):
    """Spend or regain some of a track."""

    do: Literal["shift"]
    track: Track
    amount: Amount
    on: On = "self"


class Restore(Model):
    """Fill a track."""

    do: Literal["restore"]
    track: Track
    on: On = "self"


class Wound(Model):
    """Wounds that no armour stops: Breath, then Body, or Hull in a mech."""

    do: Literal["wound"]
    amount: int = Field(ge=1, le=20)
    personal: bool = False
    """They take the character's own Breath and Body, even in a mech."""


class Forward(Model):
    """A bonus or a penalty on the next roll; if it is another's, on their next unforced one."""

    do: Literal["forward"]
    amount: Amount
    on: Literal["self", "target"] = "self"


class Seat(Model):
    """Climb into the target mech, or out of the present one."""

    do: Literal["board", "leave"]


class Dice(Model):
    """More damage dice for this attack, or fewer."""

    do: Literal["dice"]
    amount: Amount


class Answer(Model):
    """The foe deals its damage to the character."""

    do: Literal["answer"]


class Recoil(Model):
    """Damage dice that the character takes, whatever their size."""

    do: Literal["recoil"]
    amount: int = Field(ge=1, le=12)


class Distance(Model):
    """Change the distance to the move's foe, or to every foe if it names none."""

    do: Literal["distance"]
    by: int = Field(default=0, ge=-3, le=3)
    """Bands farther, or nearer if negative."""
    to: Band | None = None
    """Instead of `by`: close to melee, or get at least as far as any other band."""
    who: Literal["self", "foe"] = "self"
    """A foe that moves does so against the whole party. Structures and the held stay put."""
    by_fear: bool = False
    """Machines stay put too."""


class Course(Model):
    """The advance or retreat that the player declared, if they did, succeeds."""

    do: Literal["course"]


class Inflict(Model):
    do: Literal["inflict"]
    affliction: str
    on: Literal["self", "foe"] = "foe"


class Cover(Model):
    """A comrade beside the character escapes an attack by the foe whom they have avoided."""

    do: Literal["cover"]


Effect = Annotated[
    Shift | Restore | Wound | Forward | Seat
    | Dice | Answer | Recoil | Distance | Course | Inflict | Cover,
    Field(discriminator="do"),
]  # fmt: skip


class Raise(Model):
    """A stat, a track's maximum or Armour is higher, or lower, for good."""

    do: Literal["raise"]
    value: Value
    amount: Amount


class OnMoves(Model):
    """A trait's effect on some moves, or on every move if it names none."""

    moves: tuple[str, ...] = ()
    when: Condition | None = None


class Bonus(OnMoves):
    """A modifier to the roll. It competes with the others: one bonus and one penalty count."""

    do: Literal["bonus"]
    amount: Amount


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


Talent = Literal["shield", "overlooked", "sees_weapons", "hears_damage"]


class Knack(Model):
    """Taking a blow for a comrade; being passed over by foes until one attacks them; seeing their
    weapons on the field; hearing that a machine whose Body is hidden is half wrecked."""

    do: Talent


TraitEffect = Annotated[
    Raise | Bonus | UseStat | NeverMiss | ExtraPick | Amplify | Knack, Field(discriminator="do")
]
