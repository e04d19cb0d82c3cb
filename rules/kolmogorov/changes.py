"""What happened to a sheet. A card shows these, and Luck takes them back."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Model
from rules.core.reference import Reference
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.terms import Band, Track, Value


class Subject(Reference):
    """A character, a mech or a foe."""

    kind: Literal["character", "mech", "foe"]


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


class Afflicted(Model):
    change: Literal["afflicted"] = "afflicted"
    subject: Subject
    affliction: str
    cleared: bool = False


class Moved(Model):
    """A character's distance to a foe."""

    change: Literal["moved"] = "moved"
    subject: Subject
    foe: Subject
    before: Band
    after: Band


class Harmed(Model):
    """Wounds to a foe. For a hidden one it holds nothing that would give its health away."""

    change: Literal["harmed"] = "harmed"
    subject: Subject
    wounds: int
    tracks: tuple[TrackChanged, ...] = ()
    felled: bool = False


Change = Annotated[
    TrackChanged | RatingChanged | ForwardGiven | Seated | Shaken | Unshaken
    | Afflicted | Moved | Harmed,
    Field(discriminator="change"),
]  # fmt: skip
