"""What happened to a sheet. A card shows these, and Luck takes them back."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Model
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.terms import Track, Value


class Subject(Model):
    """A character or a mech, under the name that it had at the time."""

    kind: Literal["character", "mech"]
    id: int
    name: str


class TrackChanged(Model):
    change: Literal["track"] = "track"
    subject: Subject
    track: Track
    before: int
    after: int
    maximum: int


class RatingChanged(Model):
    change: Literal["rating"] = "rating"
    subject: Subject
    value: Value | Literal["level"]
    before: int
    after: int


class ForwardGiven(Model):
    change: Literal["forward"] = "forward"
    subject: Subject
    modifier: Modifier
    withdrawn: bool = False


class Seated(Model):
    change: Literal["seated"] = "seated"
    subject: Subject
    mech: Subject
    aboard: bool


class Shaken(Model):
    change: Literal["shaken"] = "shaken"
    subject: Subject
    hit: int


class Unshaken(Model):
    change: Literal["unshaken"] = "unshaken"
    subject: Subject


Change = Annotated[
    TrackChanged | RatingChanged | ForwardGiven | Seated | Shaken | Unshaken,
    Field(discriminator="change"),
]
