"""Reading a game's file: Foundry's sheet configuration, and our moves and playbooks after it."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from rules.core.files import read_toml, version_refusal
from rules.core.refusal import Refusal
from rules.pbta import foundry, writing
from rules.pbta.content import TONES, Entry, Move, Playbook, id_of
from rules.pbta.faults import Table, fault, within
from rules.pbta.rulebook import Rulebook, Unused
from rules.pbta.writing import FORMAT, VERSION

MAX_BYTES = 2 << 20
_MOST_UNUSED, _LONGEST_PATH = 500, 200
_SHAPES: dict[str, type[Entry]] = {"moves": Move, "playbooks": Playbook}


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("pbta-file-too-large", megabytes=MAX_BYTES >> 20)


def read(data: bytes, current: Rulebook | None = None) -> Rulebook:
    """A file with a `rollFormula` is a whole game. One without is laid over the current rules."""
    check_size(len(data))
    try:
        return revised(current, read_toml(data))
    except RecursionError:
        raise Refusal("file-not-text") from None


@cache
def example() -> Rulebook:
    """The Night Ferry, a small game of our own."""
    return read(files("rules.pbta").joinpath("data", "night_ferry.toml").read_bytes())


def revised(current: Rulebook | None, tables: Mapping[str, object]) -> Rulebook:
    file = Table("", tables)
    if id_of(str(file.take("format", FORMAT))) != id_of(FORMAT) or not file.left:
        raise Refusal("pbta-other-file")
    if (version := file.take("version", VERSION)) != VERSION:
        raise version_refusal(version, VERSION)
    written = {kind: file.table(kind) for kind in _SHAPES}
    own = {name: file.take(name) for name in ("name", "stat_array", "xp_on_miss")}
    whole = Table("", file.left).take("rollFormula") is not None
    if whole:
        fields = foundry.read(file)
    elif current is None or Table("", file.left).take("character"):
        raise fault("rollFormula", "whole")
    else:
        fields = dict(current)
        for key in file.left:
            raise fault(key, "partial")
    fields |= {name: value for name, value in own.items() if value is not None}
    fields["xp_on_miss"] = _experience(fields, current if whole else None)
    for kind, table in written.items():
        old = current.entries()[kind] if current else {}
        # What the game's last file gave and this one does not is withdrawn.
        kept = {k: e.but(withdrawn=True) if whole and not e.added else e for k, e in old.items()}
        new = {
            name: _entry(kind, table.at(key), node, old.get(name), fields, whole=whole)
            for name, key, node in table.by_id()
        }
        fields[kind] = (
            new | {k: e for k, e in kept.items() if k not in new} if whole else kept | new
        )
    if whole:
        _settle(fields, {kind: set(map(id_of, table.left)) for kind, table in written.items()})
    with within(""):
        return Rulebook.model_validate(fields)


def _experience(fields: dict[str, Any], before: Rulebook | None) -> str:
    """Unless the file or the table has said otherwise, a miss marks the first `Xp` track."""
    tracks = [key for key, one in fields["attributes"].items() if one.type == "Xp"]
    declined = before and not before.xp_on_miss and _has_xp(before)
    wanted = fields.get("xp_on_miss", not declined)
    if isinstance(wanted, str):
        return id_of(wanted)
    if not isinstance(wanted, bool):
        raise fault("xp_on_miss", "type")
    if wanted and not tracks and "xp_on_miss" in fields:
        raise fault("xp_on_miss", "undefined", "Xp")
    return str(tracks[0]) if wanted and tracks else ""


def _has_xp(book: Rulebook) -> bool:
    return any(one.type == "Xp" for one in book.attributes.values())


def _entry(
    kind: str, path: str, node: object, old: Entry | None, book: dict[str, Any], *, whole: bool
) -> Entry:
    """One with a `name` replaces the old one; without, it changes only what it says."""
    fields = _lowered(path, Table(path, node).left)
    if old and "name" not in fields:
        fields = _merged(writing.entry(old), fields)
    fields["added"] = old.added if old else not whole
    if kind == "moves":
        bands = {*TONES, *(band.id for band in book["bands"])} - Move.model_fields.keys()
        fields["results"] = {key: fields.pop(key) for key in list(fields) if key in bands}
    with within(path):
        return _SHAPES[kind].model_validate(fields)


def _lowered(path: str, node: Any) -> Any:  # noqa: ANN401 - whatever the file held
    if isinstance(node, dict):
        table = Table(path, node)
        return {name: _lowered(table.at(key), value) for name, key, value in table.by_id()}
    return [_lowered(path, one) for one in node] if isinstance(node, list) else node


def _merged(was: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    deeper = (k for k in fields if isinstance(fields[k], dict) and isinstance(was.get(k), dict))
    return was | fields | {key: _merged(was[key], fields[key]) for key in deeper}


def _settle(fields: dict[str, Any], given: dict[str, set[str]]) -> None:
    """Fits to a new sheet what did not come with it."""
    book = Rulebook.model_construct(**fields)
    for kind, table in book.entries().items():
        for key in table.keys() - given[kind]:
            if any(book.lacks(table[key])):
                fields[kind][key] = table[key].but(withdrawn=True)
    notes = [
        Unused(path=one.path[:_LONGEST_PATH], why=one.why, detail=one.detail[:_LONGEST_PATH])
        for one in dict.fromkeys(fields["unused"])
    ]
    if len(notes) > _MOST_UNUSED:
        raise Refusal("pbta-other-file")
    known = set(book.playbook_names())
    for key, attribute in book.attributes.items():
        if attribute.playbook and known.isdisjoint(attribute.playbook):
            notes.append(Unused(path=key, why="playbook", detail=", ".join(attribute.playbook)))
    fields["unused"] = notes
