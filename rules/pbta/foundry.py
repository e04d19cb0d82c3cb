"""Reading the sheet configuration of Foundry's PbtA system, as its GMs have written it."""

import re
from collections.abc import Iterator
from typing import Any

from rules.core.refusal import Refusal
from rules.core.text import Text, fold
from rules.pbta import bands
from rules.pbta.content import (
    ANY_STAT,
    LISTS,
    MOST_BOXES,
    NO_STAT,
    NOTES,
    NUMBERS,
    Attribute,
    Toggle,
    id_of,
)
from rules.pbta.faults import Table, fault, within
from rules.pbta.rulebook import Unused, dice_of

_TYPES = {fold(name): name for name in (*NUMBERS, *LISTS, *NOTES)}
_GROUPS = ("attributes", "attributesTop", "attributesLeft")
_FEATURES = (
    "rollShifting", "statShifting", "statClock", "statClocks", "statToken", "skipAttributeGrant",
)  # fmt: skip
_EDGES = {"adv": 1, "dis": -1}
_MARKED = Text(en="Marked", ru="Отмечено")
_BOXES = re.compile(r"(.*?)\s*\|\s*(\d{1,2})\s*", re.DOTALL)


def read(file: Table) -> dict[str, Any]:
    """The fields of a `Rulebook`. What is left of the file is listed in their `unused`."""
    unused: list[Unused] = []
    character = file.table("character")
    fields = {
        "formula": str(file.take("rollFormula")).strip(),
        "bands": bands.read(file.table("rollResults"), unused),
        "min_mod": file.take("minMod"),
        "max_mod": file.take("maxMod"),
        "toggle": _toggle(file.take("statToggle"), unused),
        "stats": dict(_stats(character.table("stats"), unused)),
        "attributes": _attributes(character, unused),
    }
    for name, why in (("moveTypes", "groups"), ("equipmentTypes", "equipment")):
        if character.take(name):
            unused.append(Unused.model_validate({"path": character.at(name), "why": why}))
    unused += (Unused(path=character.at(key), why="unknown") for key in character.left)
    unused += (Unused(path=name, why="feature") for name in _FEATURES if file.take(name))
    for key, node in file.left.items():
        actor = isinstance(node, dict) and (fold(key) == "npc" or _is_actor(Table(key, node)))
        unused.append(Unused(path=key, why="actor" if actor else "unknown"))
    return fields | {"unused": unused}


def _is_actor(table: Table) -> bool:
    return any(table.take(key) for key in ("baseType", "stats", "moveTypes", *_GROUPS))


def _toggle(node: object, unused: list[Unused]) -> Toggle | None:
    if not node:
        return None
    table = Table("statToggle", node if isinstance(node, dict) else {"label": node})
    label, modifier = table.take("label", True), table.take("modifier", 0)
    edge = _EDGES.get(fold(str(modifier)), 0)
    unused += (Unused(path=table.at(key), why="unknown") for key in table.left)
    with within(table.path):
        name = _MARKED if label is True else label
        return Toggle.model_validate(
            {"name": name, "amount": 0 if edge else modifier, "edge": edge}
        )


def _stats(table: Table, unused: list[Unused]) -> Iterator[tuple[str, object]]:
    for name, key, node in table.by_id():
        if name in (ANY_STAT, NO_STAT):
            raise fault(table.at(key), "reserved")
        if name in ("ask", "formula", "prompt"):  # Foundry keeps these for kinds of roll.
            unused.append(Unused(path=table.at(key), why="feature"))
        elif isinstance(node, dict) and "label" in node:
            yield name, node["label"]
            extra = (one for one in node if one != "label")
            unused += (Unused(path=table.at(f"{key}.{one}"), why="unknown") for one in extra)
        else:
            yield name, node or key


def _attributes(character: Table, unused: list[Unused]) -> dict[str, Attribute]:
    found: dict[str, Attribute] = {}
    for group in map(character.table, _GROUPS):
        for name, key, node in group.by_id():
            if name in found:
                raise fault(group.at(key), "repeated")
            table = Table(group.at(key), node if isinstance(node, dict) else {"type": node})
            if attribute := _attribute(table, key, unused):
                found[name] = attribute
    for name, label, words in _descriptions(character):
        with within(character.at("description")):
            fields = {"type": "LongText", "label": label, "words": words}
            found.setdefault(name, Attribute.model_validate(fields))
    return found


def _descriptions(character: Table) -> Iterator[tuple[str, object, object]]:
    """Foundry's further boxes for prose."""
    node = character.take("description") or {}
    table = Table(character.at("description"), {node: {}} if isinstance(node, str) else node)
    for name, key, fields in table.by_id():
        one = Table(table.at(key), fields)
        yield name, one.take("label", key), one.take("value", "")


def _attribute(table: Table, key: str, unused: list[Unused]) -> Attribute | None:
    written = str(table.take("type", ""))
    if not (kind := _TYPES.get(fold(written))):
        unused.append(Unused(path=table.path, why="type", detail=written))
        return None
    label, beside = table.take("label"), table.take("checkboxLabel")
    fields = {
        "type": kind,
        "label": label or beside or key[:1].upper() + key[1:],
        "description": table.take("description") or (label and beside) or "",
    }
    table.take("position")  # A card has one column.
    if (playbook := table.take("playbook")) is True:
        unused.append(Unused(path=table.path, why="playbook"))
    elif playbook:
        fields["playbook"] = playbook
    if kind in NOTES:
        fields["words"] = words = table.take("default", "")
        if kind == "Roll" and words and not _is_dice(str(words)):
            fields["words"] = ""
            unused.append(Unused(path=table.at("default"), why="field"))
    elif kind in LISTS:
        fields |= _list(table, kind, unused)
    else:
        fields |= _number(table, kind, unused)
    unused += (Unused(path=table.at(key), why="field") for key, on in table.left.items() if on)
    with within(table.path):
        return Attribute.model_validate(fields)


def _is_dice(formula: str) -> bool:
    try:
        dice_of(formula)
    except Refusal:
        return False
    return True


def _number(table: Table, kind: str, unused: list[Unused]) -> dict[str, object]:
    default = table.take("default") or 0
    if kind == "Checkbox":
        return {"default": int(fold(str(default)) in ("true", "1")), "min": 0, "max": 1}
    if kind == "Track":
        below, above = table.table("negative"), table.table("positive")
        ends = {"min": f"-{below.take('max', 3)}", "max": above.take("max", 5)}
        unused += (Unused(path=end.path, why="field") for end in (below, above) if end.left)
        return {"default": default, **ends}
    least = table.take("min", None if kind == "Number" else 0)
    return {"default": default, "min": least, "max": table.take("max") or None}


def _list(table: Table, kind: str, unused: list[Unused]) -> dict[str, object]:
    node, path = table.take("options") or [], table.at("options")
    if not isinstance(node, list | dict):
        raise fault(path, "type")
    if len(node) > MOST_BOXES:
        raise fault(path, "many", MOST_BOXES)
    options: dict[str, object] = {}
    default, place = str(table.take("default", 0)) if kind == "ListOne" else "", 0
    for key, option in node.items() if isinstance(node, dict) else enumerate(node):
        one = Table(path, option if _has_label(option) else {"label": option})
        label, boxes = one.take("label"), one.take("boxes", 1)
        if isinstance(label, str) and (several := _BOXES.fullmatch(label)):
            label, boxes = several.groups()
        unused += (Unused(path=one.at(extra), why="field") for extra in one.left)
        if label == "[Text]":
            unused.append(Unused(path=path, why="blank"))
            continue
        # By its words and not its place, so that a tick stays put when the list is edited.
        words = label.get("en", label.get("ru")) if isinstance(label, dict) else label
        name = id_of(key if isinstance(key, str) else str(words).partition("(")[0])
        name = name if name and name not in options else f"{name[:30]}_{len(options)}".lstrip("_")
        place = len(options) if str(key) == default else place
        options[name] = {"name": label, "boxes": boxes if kind == "ListMany" else 1}
    if condition := kind == "ListMany" and bool(table.take("condition")):
        unused.append(Unused(path=table.path, why="condition"))
    return {"options": options, "default": place, "condition": condition}


def _has_label(option: object) -> bool:
    return isinstance(option, dict) and "label" in map(fold, option)
