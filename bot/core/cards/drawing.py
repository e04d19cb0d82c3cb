"""Drawing a view, a letter or a stored card with whatever its feature lists for it."""

from collections.abc import Callable
from typing import Any

from bot.core.cards.card import Card, Form
from bot.core.cards.speech import Speech
from bot.core.letters import Letter

Drawer = Callable[[Speech, Any], Card | Form]

_DRAWERS: dict[type, Drawer] = {}


def add(kind: type, drawer: Drawer) -> None:
    """It also draws the subclasses that have none of their own."""
    if _DRAWERS.setdefault(kind, drawer) is not drawer:
        raise ValueError(f"{kind} is drawn twice")


def draw(t: Speech, view: object) -> Card | Form:
    for kind in type(view).__mro__:
        if drawer := _DRAWERS.get(kind):
            return drawer(t, view)
    raise LookupError(f"no feature draws {type(view)}")


def draw_letter(t: Speech, letter: Letter) -> Card:
    return draw_card(t, letter)


def draw_card(t: Speech, stored: object) -> Card:
    """What is stored is never a form."""
    card = draw(t, stored)
    assert isinstance(card, Card)
    return card
