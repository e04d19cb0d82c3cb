"""Writing a game as a file that reads back as the same game."""

from typing import Any

import tomlkit

from rules.core.text import LANGUAGES
from rules.pbta.content import LISTS, NOTES, Attribute, Entry
from rules.pbta.rulebook import Rulebook, offered

FORMAT, VERSION = "kolmogorov-pbta", 1
_EDGES = {1: "adv", -1: "dis"}


def write(book: Rulebook, preface: str = "") -> bytes:
    whole = book.model_dump(mode="json")
    toggle = book.toggle and {
        "label": whole["toggle"]["name"],
        "modifier": _EDGES.get(book.toggle.edge, book.toggle.amount),
    }
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "name": whole["name"] if book.name.en else None,
        "rollFormula": book.formula,
        "minMod": book.min_mod,
        "maxMod": book.max_mod,
        "stat_array": whole["stat_array"] or None,
        "xp_on_miss": book.xp_on_miss or False,
        "statToggle": toggle,
        "rollResults": {
            band.id: {"range": band.span, "label": band.name.model_dump()} for band in book.bands
        },
        "character": {
            "stats": whole["stats"],
            "attributes": {key: _attribute(one) for key, one in book.attributes.items()},
        },
    }
    document = tomlkit.document()
    for line in preface.splitlines():
        document.add(tomlkit.comment(line))
    document.update(_written(fields))
    for kind, table in book.entries().items():
        # A withdrawn one may name what is gone, and is kept only if another still names it.
        named = {key for one in offered(book.playbooks).values() for key in one.moves}
        named |= {key for one in offered(book.moves).values() for key in one.playbook}
        kept = {
            key: _stub(one) if any(book.lacks(one)) else entry(one)
            for key, one in table.items()
            if not one.withdrawn or key in named
        }
        if kept:
            document[kind] = _written(kept)
    return tomlkit.dumps(document).encode()


def entry(one: Entry) -> dict[str, Any]:
    fields = one.model_dump(mode="json", exclude_defaults=True, exclude={"added"})
    results: dict[str, Any] = fields.pop("results", {})
    return fields | results


def _stub(one: Entry) -> dict[str, Any]:
    return one.model_dump(include={"name", "text", "withdrawn"})


def _attribute(one: Attribute) -> dict[str, Any]:
    fields = one.model_dump(mode="json", exclude_defaults=True)
    if one.type in NOTES:
        fields["default"] = fields.pop("words", None)
    elif one.type in LISTS:
        lines = fields.get("options", {})
        fields["options"] = {key: {"label": box.pop("name"), **box} for key, box in lines.items()}
        fields["default"] = [*lines][one.default] if one.default else None
    elif one.type == "Track":
        fields["negative"] = {"max": -fields.pop("min")}
        fields["positive"] = {"max": fields.pop("max")}
    elif one.type == "Checkbox":
        del fields["min"], fields["max"]
        fields["default"] = bool(one.default)
    elif one.type != "Number" and not one.min:
        fields.pop("min", None)
    return fields


def _written(node: Any, *, inline: bool = False) -> Any:  # noqa: ANN401 - JSON
    if isinstance(node, list):
        array = tomlkit.array()
        array.extend(_written(one, inline=True) for one in node)
        return array
    if not isinstance(node, dict):
        return node
    if node.keys() == set(LANGUAGES):
        if node["en"] == node["ru"]:
            return node["en"]
        inline = True
    fields = {key: _written(one, inline=inline) for key, one in node.items() if one is not None}
    if not inline:
        return fields
    table = tomlkit.inline_table()
    table.update(fields)
    return table
