"""What happens in a game. Each event belongs to the turn of one seat."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Model
from rules.rangers.content import Reward, Series
from rules.rangers.fights import Fight


class Happening(Model):
    seat: int


class Flew(Happening):
    kind: Literal["flew"] = "flew"
    target: int
    faces: tuple[int, ...]
    boost: int
    """The afterburner and the wind."""
    left: int


class Stayed(Happening):
    kind: Literal["stayed"] = "stayed"
    system: int


class Drew(Happening):
    kind: Literal["drew"] = "drew"
    card: str


class Rewarded(Happening):
    kind: Literal["rewarded"] = "rewarded"
    reward: Reward
    salvage: bool = False
    """It is the grabber's bounty."""


class Paid(Happening):
    kind: Literal["paid"] = "paid"
    credits: int
    reason: Literal["mishap", "toll", "help", "repairs"]


class Fought(Happening):
    kind: Literal["fought"] = "fought"
    foe: str
    fight: Fight


class Duelled(Happening):
    kind: Literal["duelled"] = "duelled"
    rival: int
    fight: Fight
    credits: int
    glory: int


class Avoided(Happening):
    kind: Literal["avoided"] = "avoided"
    foe: str | None
    """None for a call that needed money."""


class QuestNews(Happening):
    kind: Literal["quest"] = "quest"
    quest: str
    news: Literal["taken", "declined", "hunted", "done", "failed", "dropped"]


class Traded(Happening):
    kind: Literal["traded"] = "traded"
    item: str
    credits: int
    """Negative for a purchase."""
    forced: bool = False
    """A reward has left no room for it."""


class Liberated(Happening):
    kind: Literal["liberated"] = "liberated"
    system: int
    glory: int


class Captured(Happening):
    kind: Literal["captured"] = "captured"
    system: int
    series: Series


Event = (
    Flew
    | Stayed
    | Drew
    | Rewarded
    | Paid
    | Fought
    | Duelled
    | Avoided
    | QuestNews
    | Traded
    | Liberated
    | Captured
)
AnyEvent = Annotated[Event, Field(discriminator="kind")]
