"""Which later entries depend on an earlier one, read off their patches.

An entry depends on another if it changed or read a field that the other changed. A field that holds
several values says on its model how they count: see `Undoes`.
"""

from collections.abc import Iterator
from functools import cache

from bot.campaign.common.services.work import CampaignWork
from bot.core.tables import TABLES, JournalRow
from bot.db.patches import Fields, Patch, Undoable, marks_of
from rules.core.model import OneWith, Undoes

Key = tuple[str, int]
Place = tuple[Key, str]
"""A field of a record. `*` is the record's making or deletion, and `` its mere being there."""


def changed(work: CampaignWork, entry: JournalRow) -> set[Place]:
    return {
        (key_of(patch), name)
        for patch in entry.patches
        for name in (*_changed(patch), *work.game.journal.facts(work, patch))
    }


def needed(entry: JournalRow, dirty: set[Place]) -> set[str]:
    """The fields among `dirty` on which an entry depends."""
    found = set()
    for patch in entry.patches:
        key, same = key_of(patch), (patch["before"] or {}).keys() - written(patch)
        if patch.get("incidental") and (key, "*") in dirty:
            continue  # It only kept up to date a card that will now be gone.
        same -= _marked(patch["table"], Undoes.AS_SET)
        used = {*_changed(patch), *same, *patch.get("read", ())}
        found |= {
            name
            for place, name in dirty
            if place == key and (name == "*" or used & {"*", name, name.rpartition(".")[0]})
        }
    return found


def key_of(patch: Patch) -> Key:
    return patch["table"], patch["id"]


def written(patch: Patch) -> set[str]:
    before, after = patch["before"], patch["after"]
    if before is None or after is None:
        return {"*"}
    return {name for name in before if before[name] != after[name]}


def reverted(state: Fields, patch: Patch) -> Fields:
    """A record without one change, whatever else has happened to it since."""
    state, before, after = dict(state), patch["before"] or {}, patch["after"] or {}
    for name in written(patch):
        old, new, now = before[name], after[name], state[name]
        if name in _marked(patch["table"], Undoes.AS_SET):
            kept = [one for one in now if one in old or one not in new]
            state[name] = sorted(kept + [one for one in old if one not in new and one not in kept])
        elif name in _marked(patch["table"], Undoes.BY_KEY):
            keys = _differing(old, new)
            # In place, since a sheet lists them in this order.
            both = now | {key: old[key] for key in old if key in keys}
            state[name] = {key: both[key] for key in both if key in old or key not in keys}
        else:
            state[name] = old
    return state


def table_named(name: str) -> type[Undoable]:
    table = TABLES[name]
    assert issubclass(table, Undoable)
    return table


def _changed(patch: Patch) -> Iterator[str]:
    table, before, after = patch["table"], patch["before"] or {}, patch["after"] or {}
    for name in written(patch) - _marked(table, Undoes.AS_SET):
        if name in _marked(table, Undoes.BY_KEY):
            yield from (f"{name}.{key}" for key in _differing(before[name], after[name]))
        else:
            marks = marks_of(table_named(table)).get(name, ())
            yield next((f"body.{one.field}" for one in marks if isinstance(one, OneWith)), name)


@cache
def _marked(table: str, mark: Undoes) -> frozenset[str]:
    return frozenset(name for name, marks in marks_of(table_named(table)).items() if mark in marks)


def _differing(old: Fields, new: Fields) -> set[str]:
    return {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}
