"""What a table keeps besides its sheets. All of it is stored."""

from datetime import datetime

from pydantic import Field

from rules.core.model import Label, Model, Words
from rules.core.text import Language
from rules.kolmogorov.dossier import Dossier

MAX_PACE = 14 * 24
MAX_CLOCK = 12


class User(Model):
    id: int
    name: Label


class Campaign(Model):
    name: Label
    language: Language
    gms: tuple[User, ...] = Field(min_length=1)
    """The first owns it; the rest are co-GMs."""
    pace: int = Field(default=48, ge=0, le=MAX_PACE)
    """Hours to a round; 0 means that rounds have no deadline."""
    free_moves: bool = False
    """A second move in a round needs no leave."""


class Draft(Model):
    dossier: Dossier = Dossier()
    imported: bool = False
    """Its level, wounds and adjustments come from a file, not from the sheet that it revises."""
    note: Words = ""
    """Why the GM returned it."""
    withdrawn: bool = False
    """It was changed while it awaited the GM, and has not been sent again."""


class Presence(Model):
    """Whether a character's player is at the table. None of it acts by itself."""

    away_until: datetime | None = None
    order: Words = ""
    """What the character does while their player is gone, if the GM applies it."""
    benched: bool = False
    lent_to: User | None = None
    returned: datetime | None = None
    """When somebody last took the character up again. Their time to post runs from then."""

    def is_absent(self, now: datetime) -> bool:
        return self.benched or (self.is_away(now) and not self.lent_to)

    def is_away(self, now: datetime) -> bool:
        return self.away_until is not None and now < self.away_until


class Scene(Model):
    title: Label
    private: bool = False
    cast: tuple[int, ...] = ()
    left_out: tuple[int, ...] = ()
    """Those whom the GM passed over in choosing the cast."""
    joined: dict[int, datetime] = Field(default_factory=dict)
    """When each came into the cast, if that was after the opening."""
    round: int = 1
    since: int
    """The number of the entry that began the round."""
    began: datetime
    chapter: Label | None = None
    """Which scene of the starter adventure it is, if any."""
    beat: int = 0
    """The last of that chapter's beats to have been played."""


class Clock(Model):
    """Progress towards something, most often the enemy's."""

    name: Label
    size: int = Field(ge=2, le=MAX_CLOCK)
    filled: int = Field(default=0, ge=0, le=MAX_CLOCK)
    secret: bool = False
    on_rest: bool = False
    rested: int | None = None
    """The round, by its `since`, in which a rest last ticked it: the party rests together."""

    def ticked(self, ticks: int) -> "Clock":
        return self.but(filled=max(0, min(self.size, self.filled + ticks)))


class Post(Model):
    """Something said in a character's voice, or an ordinary message in a scene."""

    speaker: Label
    """As they were called then."""
    portrait: Words = ""
    text: Words
    """Empty for an ordinary message, unless the admin has opted in to reading them."""
    at: datetime
    voiced: bool = True
    private: bool = False
    chatter: bool = False
    """It is table talk: no post for the round, and no part of the story."""
    marked: bool = False
    """Its author or a GM has said which it is, so an edit does not change that."""
    edited: bool = False
    original: Words | None = None
    """Its text before the first edit, which is kept for the GM."""

    def reworded(self, text: str) -> "Post":
        if text == self.text:
            return self
        return self.but(text=text, edited=True, original=self.original or self.text or None)
