"""Naming the place in a game's file that is at fault, and the cause."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from rules.core.refusal import Refusal
from rules.pbta.content import MOST_MOVES, id_of

_OWN = ("length", "undefined", "picks", "results", "no_target", "held_target", "dice", "array")
_FAULTS = {
    "missing": "missing",
    "extra_forbidden": "unknown",
    "literal_error": "choice",
    "string_too_short": "id",
    "too_short": "missing",
    "greater_than_equal": "low",
    "less_than_equal": "high",
    "too_long": "many",
    **{own: own for own in _OWN},
}


def fault(path: str, cause: str, detail: object = "") -> Refusal:
    return Refusal("pbta-file", path=path, fault=cause, detail=str(detail))


@contextmanager
def within(path: str) -> Iterator[None]:
    """Turns a model's complaint into a refusal."""
    try:
        yield
    except ValidationError as error:
        # A misspelt key is both unknown and missing, and its own spelling is the better clue.
        found = min(error.errors(), key=lambda one: one["type"] != "extra_forbidden")
        context = found.get("ctx", {})
        keys = ("expected", "limit", "ge", "le", "max_length", "key")
        detail = next((str(context[key]) for key in keys if key in context), "")
        steps = (str(step + 1) if isinstance(step, int) else step for step in found["loc"])
        where = [context.get("entry") or path, *(s for s in steps if s not in ("results", "[key]"))]
        raise fault(
            ".".join(filter(None, where)),
            _FAULTS.get(found["type"], "type"),
            detail.replace("'", "").replace(" or ", ", "),
        ) from None


class Table:
    """A table of the file. Its keys are taken in any spelling, and it knows which are left."""

    def __init__(self, path: str, node: object) -> None:
        if not isinstance(node, Mapping):
            raise fault(path, "table")
        if len(node) > MOST_MOVES:  # No table may hold more than that of moves.
            raise fault(path or "TOML", "many", MOST_MOVES)
        self.path = path
        self.left: dict[str, Any] = dict(node)

    def at(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key

    def take(self, name: str, default: object = None) -> Any:  # noqa: ANN401 - whatever it held
        keys = [key for key in self.left if _bare(key) == _bare(name)]
        if len(keys) > 1:
            raise fault(self.at(name), "repeated")
        return self.left.pop(keys[0]) if keys else default

    def table(self, name: str) -> "Table":
        """Foundry takes `false` for an empty one."""
        return Table(self.at(name), self.take(name) or {})

    def by_id(self) -> Iterator[tuple[str, str, Any]]:
        """All that is left: each id, with its key as written and its value."""
        seen = set()
        for key, value in self.left.items():
            if not (name := id_of(key)) or name in seen:
                raise fault(self.at(key), "repeated" if name else "id")
            seen.add(name)
            yield name, key, value


def _bare(key: str) -> str:
    return id_of(key).replace("_", "")
