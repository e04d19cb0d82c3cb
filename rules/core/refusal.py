"""The one way in which rules say no."""

from collections.abc import Collection, Iterable


class Refusal(Exception):
    """Something the rules do not allow.

    It carries a code and values instead of a sentence, so that each player reads it in their own
    language.
    """

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code, values)
        self.code = code
        self.values = values


def require_offered(chosen: Iterable[object], menu: Collection[object]) -> None:
    """Menus go out of date, and a client can send what no menu held."""
    if not all(choice in menu for choice in chosen):
        raise Refusal("not-offered")
