"""How long work on a database tells of itself."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with the present step, how much of it is done, and how much there is."""


def silent(step: str, done: int, total: int) -> None:
    pass
