"""A long list, a page at a time. The page's number is the version in its buttons."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from bot.core.cards.card import Button
from bot.core.cards.routes import Route
from bot.core.cards.speech import Speech

T = TypeVar("T")


class Paged(Generic[T]):
    def __init__(self, whole: Sequence[T], page: int, length: int) -> None:
        self._last = max(0, len(whole) - 1) // length
        self._page = min(page, self._last)  # The list may have shrunk under an old button.
        self.shown = whole[self._page * length : (self._page + 1) * length]

    @property
    def footer(self) -> str:
        return f"{self._page + 1}/{self._last + 1}" if self._last else ""

    def buttons(self, t: Speech, route: Route) -> list[Button]:
        turns = {"previous": self._page - 1, "next": self._page + 1}
        return [
            Button(t.plain(f"paging.{way}"), replace(route, version=page))
            for way, page in turns.items()
            if 0 <= page <= self._last
        ]
