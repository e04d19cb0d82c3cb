"""Which later entries depend on an earlier one, read off their patches.

An entry depends on another if it changed or read a field that the other changed. The keys of a
field such as `spent` count apart, so that a shot's Ammo does not hang on a hit to the Hull.
"""

from collections.abc import Iterator

from bot.db.campaigns import CharacterRow, FoeRow, MechRow
from bot.db.ledger import JournalRow
from bot.db.patches import Fields, Patch
from bot.services.reliance import ABLE, HAMPERED, TABLES, UNBARRED
from bot.services.work import Work
from rules.kolmogorov.terms import Track

Key = tuple[str, int]
Place = tuple[Key, str]
"""A field of a record. `*` is the record's making or deletion, and `` its mere being there."""

# Entries add to these and take from them in any order. Were they ordinary fields, undoing a hit
# would also undo the masterpost that lifted its bar.
_SETS = {"body.shaken_by", "body.cast"}
_KEYED = {"body.spent", "body.adjustments", "body.distances", "body.tended", "body.joined"}
# A level and the trait that it pays for stand or fall together.
_ONE_WITH = {"body.level": "body.traits"}
_SHEETS = {table.__tablename__: table for table in TABLES.values()}
_DISABLING = (Track.BODY, Track.HULL, Track.AMMO, Track.FUEL)


def changed(work: Work, entry: JournalRow) -> set[Place]:
    return {
        (key_of(patch), name)
        for patch in entry.patches
        for name in (*_changed(patch), *_facts(work, patch))
    }


def needed(entry: JournalRow, dirty: set[Place]) -> set[str]:
    """The fields among `dirty` on which an entry depends."""
    found = set()
    for patch in entry.patches:
        key, same = key_of(patch), (patch["before"] or {}).keys() - written(patch) - _SETS
        if patch.get("incidental") and (key, "*") in dirty:
            continue  # It only kept up to date a card that will now be gone.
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


def reverted(state: Fields, before: Fields, after: Fields) -> Fields:
    """A record without one change, whatever else has happened to it since."""
    state = dict(state)
    for name in (name for name in before if before[name] != after[name]):
        old, new, now = before[name], after[name], state[name]
        if name in _SETS:
            kept = [one for one in now if one in old or one not in new]
            state[name] = sorted(kept + [one for one in old if one not in new and one not in kept])
        elif name in _KEYED:
            keys = _differing(old, new)
            state[name] = {key: now[key] for key in now if key not in keys}
            state[name] |= {key: old[key] for key in old if key in keys}
        else:
            state[name] = old
    return state


def _changed(patch: Patch) -> Iterator[str]:
    before, after = patch["before"] or {}, patch["after"] or {}
    for name in written(patch) - _SETS:
        if name in _KEYED:
            yield from (f"{name}.{key}" for key in _differing(before[name], after[name]))
        else:
            yield _ONE_WITH.get(name, name)


def _differing(old: Fields, new: Fields) -> set[str]:
    return {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}


def _facts(work: Work, patch: Patch) -> Iterator[str]:
    names, before, after = written(patch), patch["before"] or {}, patch["after"] or {}
    if _refills(work, patch):
        yield ABLE
    bars = names & {"body.shaken_by", "body.shake_ups"}
    if any(before[name] and not after[name] for name in bars):
        yield UNBARRED
    if "body.afflictions" in names:
        yield HAMPERED


def _refills(work: Work, patch: Patch) -> bool:
    """Whether it gave back something whose lack stops a character, a mech or a foe."""
    if "body.spent" not in written(patch) or not (patch["before"] and patch["after"]):
        return False
    row = work.session.get(_SHEETS[patch["table"]], (work.require_campaign().id, patch["id"]))
    was, now = patch["before"]["body.spent"], patch["after"]["body.spent"]
    return isinstance(row, CharacterRow | MechRow | FoeRow) and any(
        was.get(track, 0) >= row.body.rating(track, work.book) > now.get(track, 0)
        for track in _DISABLING
    )
