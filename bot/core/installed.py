"""A part that lower layers need and the app chooses."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Installed(Generic[T]):
    def __init__(self, name: str) -> None:
        self._name = name
        self._part: T | None = None

    def set(self, part: T) -> None:
        if self._part is not None:
            raise ValueError(f"two features provide the {self._name}")
        self._part = part

    def get(self) -> T:
        if self._part is None:
            raise LookupError(f"no feature provides the {self._name}; import bot.app.features")
        return self._part
