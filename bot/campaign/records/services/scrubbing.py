"""Taking one person out of a patch."""

from collections.abc import Iterator

from bot.campaign.undo.services.dependence import table_named
from bot.db.patches import Patch, marks_of
from rules.core.model import Personal


def without(patch: Patch, names: set[str]) -> Patch:
    """A patch that still says that these fields changed, and no longer from what or to what."""
    before, after = patch["before"], patch["after"]
    if not names or before is None:
        return patch
    changed = {name: after is not None and before[name] != after[name] for name in names}
    return {
        **patch,
        "before": before | dict.fromkeys(names, False),
        "after": None if after is None else after | changed,
        "erased": True,
    }


def words_in(patch: Patch) -> set[str]:
    """Those of its fields that are declared as somebody's words, and hold any."""
    marks = marks_of(table_named(patch["table"]))
    return {
        name
        for name, held in values_in(patch).items()
        if Personal.WORDS in marks.get(name, ()) and any(held)
    }


def values_in(patch: Patch) -> dict[str, list[object]]:
    """By field, every plain value that it held before or after."""
    before, after = patch["before"] or {}, patch["after"] or {}
    return {name: [*_leaves([old, after.get(name)])] for name, old in before.items()}


def _leaves(node: object) -> Iterator[object]:
    if isinstance(node, dict | list):
        for part in node.values() if isinstance(node, dict) else node:
            yield from _leaves(part)
    else:
        yield node
