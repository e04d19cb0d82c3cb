"""A page, and what the journal records of it."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from bot.campaign.common.stored import Signed
from bot.core.events import Event, Hidden
from rules.core.model import Label, Model, Undoes
from rules.core.reference import Reference

Topic = Literal["person", "place", "goal", "debt", "clue", "other"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
SECRECY = (None, True, False)
"""What was asked for, by its number in a form's route."""
PART_LENGTH = 4000
MOST_PARTS = 50


class Heading(Model):
    """All that a list or a suggestion needs."""

    title: Label = Field(min_length=1, max_length=100)
    topic: Topic = "other"
    secret: bool = False
    known_to: Annotated[tuple[int, ...], Undoes.WHOLE] = ()
    """The characters whose players may read it although it is secret."""
    maker: int = 0
    """The character whose player began it, unless a GM did."""
    settled: bool = False
    """A goal is reached, or a debt paid."""
    rewarded: bool = False

    @property
    def is_open(self) -> bool:
        return self.topic in ("goal", "debt") and not self.settled


Parts = Annotated[tuple[Signed, ...], Undoes.WHOLE, Field(max_length=MOST_PARTS)]


class Page(Model):
    """Each person writes a part of their own, so nobody overwrites or erases another's."""

    parts: Parts = ()
    gm_parts: Parts = ()
    image: Label = ""
    source: Label = Field(default="", pattern=r"^(https://discord\.com/channels/[0-9/]+)?$")
    """A link to the post that it was saved from."""

    def text(self, *, for_gm: bool = False) -> str:
        parts = (*self.parts, *(self.gm_parts if for_gm else ()))
        return "\n\n".join(part.text for part in parts if part)


class PageChanged(Event):
    """It holds none of the page's text, which may have other readers than the entry."""

    told = "story"
    final = False

    kind: Literal["page_added", "page_revealed", "page_settled", "page_reopened"]
    page: int
    title: Label
    topic: Topic
    to: Reference | None = None
    """The one character to whom it is revealed."""

    def stand_in(self) -> Hidden:
        return Hidden(confided=self.to is not None, notify=self.notify)


class PageEdited(Event):
    told = "paperwork"
    final = False

    kind: Literal["page_edited", "page_removed"]
    page: int
    title: Label
    renamed: Label = ""
    """Its old title, if a GM changed that, and with it the name of an NPC."""
