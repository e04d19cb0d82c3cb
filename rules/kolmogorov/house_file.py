"""House rules as a TOML file that a GM edits by hand."""

import json
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, get_args

import tomlkit
from pydantic import ValidationError
from tomlkit.items import InlineTable

from rules.core.files import read_toml, version_refusal
from rules.core.refusal import Refusal
from rules.core.text import LANGUAGES, Language, Text
from rules.kolmogorov import house
from rules.kolmogorov.content import Entry, Pick
from rules.kolmogorov.house import KINDS, HouseRules
from rules.kolmogorov.rulebook import Rulebook, standard_rulebook
from rules.kolmogorov.terms import Origin

FORMAT, VERSION = "kolmogorov-rules", 1
MAX_BYTES = 1024 * 1024

_TEXTS = ("name", "text", "summary", "label")
_UNWRITTEN = {"id", "origin", "section", "aliases"}
_FAULTS = {
    "missing": "missing",
    "union_tag_not_found": "effect",
    "union_tag_invalid": "choice",
    "extra_forbidden": "unknown",
    "literal_error": "choice",
    "enum": "choice",
    "string_pattern_mismatch": "id",
    "greater_than_equal": "low",
    "less_than_equal": "high",
    "too_long": "many",
    "too_short": "few",
    **{own: own for own in ("length", "system", "results", "picks", "no_target", "undefined")},
}


def write(book: Rulebook, language: Language, preface: str = "") -> bytes:
    """All that can be changed, in one language; a house rule that has two keeps both."""
    document = tomlkit.document()
    for line in preface.splitlines():
        document.add(tomlkit.comment(line))
    document.update(format=FORMAT, version=VERSION)
    parts = [tomlkit.dumps(document)]  # As one document, they would take 3 MB.
    for kind in KINDS:
        for key, entry in getattr(book, kind).items():
            fields = entry.model_dump(mode="json", exclude=_UNWRITTEN, exclude_defaults=True)
            table = tomlkit.table(is_super_table=True)
            table[key] = _written(fields, None if entry.origin is Origin.HOUSE_RULE else language)
            parts.append(tomlkit.dumps({kind: table}))
    return "\n".join(parts).encode()


def read(data: bytes, current: HouseRules) -> HouseRules:
    """The current rules with a file's entries laid over them."""
    check_size(len(data))
    try:
        tables = _lowered(read_toml(data))
    except RecursionError:
        raise Refusal("file-not-text") from None
    if tables.pop("format", FORMAT) != FORMAT:
        raise Refusal("rules-other-file")
    if (version := tables.pop("version", VERSION)) != VERSION:
        raise version_refusal(version, VERSION)
    if not tables:
        raise Refusal("rules-other-file")
    return revised(current, tables)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("rules-too-large", limit=house.MAX_ENTRIES)


def revised(current: HouseRules, tables: Mapping[str, object]) -> HouseRules:
    """An entry with a `name` replaces the old one; without, it changes only what it says."""
    rules, before = current, current.book()
    for kind, table in tables.items():
        if kind not in KINDS or not isinstance(table, dict):
            raise Refusal("rules-table", table=kind, tables=list(KINDS))
        if len(table) > house.MAX_ENTRIES:
            raise Refusal("rules-too-large", limit=house.MAX_ENTRIES)
        for key, fields in table.items():
            rules = rules.with_entry(
                kind, _entry(kind, key, fields, getattr(before, kind).get(key))
            )
    if sum(len(table) for _, table in rules) > house.MAX_ENTRIES:
        raise Refusal("rules-too-large", limit=house.MAX_ENTRIES)
    try:
        house.check(rules.book(), before)
    except ValidationError as error:
        raise _refusal(error, "") from None
    return rules


def fingerprint(kind: str, key: str, fields: object) -> str:
    """Of an entry as a file has it."""
    written = json.dumps(fields, sort_keys=True, default=str)
    return f"{kind}.{key} {sha256(written.encode()).hexdigest()[:16]}"


@cache
def _superseded() -> frozenset[str]:
    listed = files("rules.kolmogorov").joinpath("data", "superseded.txt")
    return frozenset(listed.read_text(encoding="utf-8").splitlines())


def _entry(kind: str, key: str, fields: object, old: Entry | None) -> Entry:
    if fingerprint(kind, key, fields) in _superseded():
        standard: Entry = getattr(standard_rulebook(), kind)[key]
        return standard
    shape: type[Entry] = get_args(HouseRules.model_fields[kind].annotation)[1]
    if not isinstance(fields, dict):
        raise Refusal("rules-entry", entry=f"{kind}.{key}", field="", fault="type", detail="")
    was = old.model_dump(mode="json") if old else {}
    whole = "name" in fields or not old
    found = {name: was[name] for name in _UNWRITTEN & was.keys()} | _merged(
        fields, was, patch=not whole
    )
    if "name" in found:
        found.setdefault("text", found["name"])
    if issubclass(shape, Pick) and "summary" not in found and _is_text(found.get("text")):
        found["summary"] = {
            one: " ".join(words.split())[:100] for one, words in found["text"].items()
        }
    try:
        return shape.model_validate(found | {"id": key, "origin": Origin.HOUSE_RULE})
    except ValidationError as error:
        raise _refusal(error, f"{kind}.{key}") from None


def _merged(fields: dict[str, Any], was: dict[str, Any], *, patch: bool) -> dict[str, Any]:
    found = dict(was) if patch else {}
    for name, value in fields.items():
        old = was.get(name)
        if name in _TEXTS and (isinstance(value, str) or _is_text(value)):
            found[name] = _text(value, old)
        elif isinstance(value, dict):
            found[name] = _merged(value, old if isinstance(old, dict) else {}, patch=patch)
        else:
            found[name] = value
    return found


def _text(value: str | dict[str, str], old: object) -> object:
    """One language serves for both. Words that are left as they were keep their translation."""
    versions = {
        one: words.strip()
        for one, words in (value.items() if isinstance(value, dict) else [("", value)])
    }
    if len(versions) > 1:
        return versions
    [words] = versions.values()
    return old if isinstance(old, dict) and words in old.values() else Text.same(words).model_dump()


def _is_text(value: object) -> bool:
    return (
        isinstance(value, dict)
        and bool(value)
        and all(one in LANGUAGES and isinstance(words, str) for one, words in value.items())
    )


def _lowered(node: Any, name: str = "") -> Any:  # noqa: ANN401 - whatever the file held
    """Only what people read keeps its capitals."""
    if isinstance(node, dict):
        lowered = {key.strip().lower(): value for key, value in node.items()}
        for key in (key for key in node if lowered[key.strip().lower()] is not node[key]):
            raise Refusal("file-field", field=key[:60], fault="repeated")
        return {key: _lowered(value, key) for key, value in lowered.items()}
    if isinstance(node, list):
        return [_lowered(value, name) for value in node]
    if isinstance(node, str) and name not in (*_TEXTS, *LANGUAGES, "aliases"):
        return node.strip().lower()
    return node


def _refusal(error: ValidationError, entry: str) -> Refusal:
    # A misspelt key is both unknown and missing, and its own spelling is the better clue.
    fault = min(error.errors(), key=lambda one: one["type"] != "extra_forbidden")
    context, where = fault.get("ctx", {}), fault["loc"]
    if "expected" in context:  # Each member of a union reports its own choices.
        members = [
            one
            for one in error.errors()
            if one["input"] == fault["input"] and "expected" in one.get("ctx", {})
        ]
        context = {"expected": ", ".join(one["ctx"]["expected"] for one in members)}
    keys = ("expected", "expected_tags", "limit", "ge", "le", "max_length", "key")
    detail = next((str(context[key]) for key in keys if key in context), "")
    path = (
        str(part + 1) if isinstance(part, int) else part for part in where if "[" not in str(part)
    )
    return Refusal(
        "rules-entry",
        entry=context.get("entry") or entry,
        field=".".join(path),
        fault=_FAULTS.get(fault["type"], "type"),
        detail=detail.replace("'", "").replace(" or ", ", "),
    )


def _written(node: Any, language: Language | None) -> Any:  # noqa: ANN401 - an entry as JSON
    if _is_text(node):
        alike = len(set(node.values())) == 1
        return node[language or LANGUAGES[0]] if language or alike else _inline(node)
    if isinstance(node, dict):
        return {key: _written(value, language) for key, value in node.items()}
    if isinstance(node, list):
        array = tomlkit.array()
        array.extend(_inline(one) if isinstance(one, dict) else one for one in node)
        return array
    return node


def _inline(fields: dict[str, object]) -> InlineTable:
    table = tomlkit.inline_table()
    table.update(fields)
    return table
