"""A message or a form, described without discord.py."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal, TypeVar

from bot.core.cards.markup import split_spans
from bot.core.cards.routes import Route
from bot.core.copies import Copy

PAGE_LENGTH = 4096
_TEXT_LENGTH = 1400  # Of a message's 2,000, leaving room for an author, a footer and escapes.
_FOR_MARKS = 20
MENU_LENGTH = 25
BUTTONS_IN_ROW = 5
ROWS_IN_CARD = 5

Routed = TypeVar("Routed", "Button", "Menu", "Form")


class Colour(IntEnum):
    NEUTRAL = 0x5D7A99
    GOOD = 0x3BA55D
    MIXED = 0xE8A33D
    BAD = 0xD9453D
    GM = 0x9B6BD3


@dataclass(frozen=True)
class Button:
    label: str
    route: Route
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    description: str = ""
    selected: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    route: Route
    choices: Sequence[Choice]
    picks: int = 1
    any_number: bool = False


Row = Menu | Sequence[Button]


@dataclass(frozen=True)
class Picture:
    name: str
    """A file name of Latin letters, such as `map.png`."""
    paint: Callable[[], bytes]
    """It is called in a thread, when the card is sent."""
    description: str
    """For those who cannot see it."""


@dataclass(frozen=True)
class Card:
    """Inline fields stack badly on a phone, so a card is one column of text."""

    body: str
    """Markdown. All else is plain text."""
    author: str = ""
    footer: str = ""
    colour: Colour = Colour.NEUTRAL
    portrait: str = ""
    rows: Sequence[Row] = ()
    notify: tuple[int, ...] = ()
    files: tuple[tuple[str, bytes], ...] = ()
    picture: Picture | None = None
    gist: str = ""
    """One line of Markdown, outside the embed. It is made from the headings unless it is given."""
    shown: Literal["embed", "with_gist", "text"] = "with_gist"
    """A private card is only an embed; or only text, for a reader who cannot see embeds."""

    def pages(self) -> list["Card"]:
        """Messages of a legal length. The first has the author, and the last the buttons."""
        limit = _TEXT_LENGTH if self.shown == "text" else PAGE_LENGTH
        if len(self.body) <= limit:
            return [self]
        *firsts, last = split_spans(self.body, limit - _FOR_MARKS)
        pages = [Card(body, colour=self.colour, shown=self.shown) for body in firsts]
        pages.append(replace(self, body=last, author="", portrait=""))
        return [replace(pages[0], author=self.author, portrait=self.portrait), *pages[1:]]


def for_campaign(drawn: "Card | Form", campaign: int) -> "Card | Form":
    """The same, with routes that work outside the campaign's channel."""

    def named(control: Routed) -> Routed:
        return replace(
            control, route=replace(control.route, campaign=control.route.campaign or campaign)
        )

    if isinstance(drawn, Form):
        return named(drawn)
    rows = [named(row) if isinstance(row, Menu) else [*map(named, row)] for row in drawn.rows]
    return replace(drawn, rows=rows)


def illustrated(card: Card, copy: Copy | None) -> Card:
    if copy is None:
        return card
    return replace(card, picture=Picture(copy.name, lambda: copy.data, copy.description))


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[at : at + BUTTONS_IN_ROW] for at in range(0, len(buttons), BUTTONS_IN_ROW)]


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    limit: int
    value: str = ""
    hint: str = ""
    long: bool = False
    required: bool = True
    about: str = ""
    """In small print under its label."""
    choices: Sequence[Choice] = ()
    """With any, it is a menu instead of a box."""


@dataclass(frozen=True)
class Form:
    title: str
    route: Route
    fields: Sequence[Field]
    notice: str = ""
    """Markdown, above the fields."""
