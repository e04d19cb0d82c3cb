"""Telling what a file is, so that one given to the wrong command can be sent to the right one.

It is asked only about a file that has been refused, so it never turns a good one away.
"""

import re
from io import BytesIO
from typing import Literal

from bot.core.parts import Part
from rules.core.files import decode, read_toml
from rules.core.refusal import Refusal

Wanted = Literal["campaign", "sheet", "npcs", "house", "pbta", "picture"]

_SYNTAX = {"campaign": "json", "sheet": "json", "npcs": "json", "house": "toml", "pbta": "toml"}
_PACKED = {"kolmogorov-campaign": "campaign", "kolmogorov-my-data": "own_data"}
_SIGNATURES = {
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP",
    "document": rb"%PDF|(?i:<!doctype html)|PK.{28}mimetypeapplication/epub",
}
# By their marks and not by parsing, so that one that is damaged or cut short is still known.
_JSON, _KEY = r"\A\s*\{.*", r"^[ \t]*"
_FORMAT = _KEY + r"""format[ \t]*=[ \t]*["']kolmogorov-"""
_MARKS = (
    ("unpacked", r'\A\s*\{\s*"format"\s*:\s*"kolmogorov-campaign"[^{}]*"parts"'),
    ("campaign", _JSON + r'"format"\s*:\s*"kolmogorov-campaign"'),
    ("sheet", _JSON + r'"format"\s*:\s*"kolmogorov-sheet"'),
    ("own_data", r'\A\s*\{\s*"user_id"\s*:\s*\d+\s*,\s*"preferences"'),
    ("npcs", _JSON + r'"(?:tuppers|members)"\s*:\s*\['),
    ("json", r'\A\s*(?:\{\s*["}]|\[\s*\{)'),
    ("house", _FORMAT + "rules"),
    ("pbta", _FORMAT + "pbta"),
    ("pbta", _KEY + r"(?:rollFormula[ \t]*=|\[(?:playbooks|rollResults|character)\.)"),
    ("house", _KEY + r"\[(?:traits|items|systems|weapons|afflictions|hazards|foes)\."),
    ("moves", _KEY + r"\[moves\."),
)
_HEAD = 1 << 18


def refuse_misplaced(data: bytes, wanted: Wanted) -> None:
    found, syntax = kind_of(data), _SYNTAX.get(wanted)
    if found not in (None, wanted, syntax) and (found, syntax) != ("moves", "toml"):
        raise Refusal("file-misplaced", found=found, wanted=wanted) from None


def kind_of(data: bytes) -> str | None:
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return kind
    try:
        if data.startswith(b"PK"):
            return _PACKED.get(Part(BytesIO(data)).label.format)
        text = decode(data)[:_HEAD].replace("\r", "\n")
        for kind, mark in _MARKS:
            if re.search(mark, text, re.DOTALL | re.MULTILINE | re.IGNORECASE):
                return kind
        return "toml" if len(data) < _HEAD and read_toml(data) else None
    except Refusal:
        return None
