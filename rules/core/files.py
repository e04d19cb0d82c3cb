"""Reading the bytes of a file as people and their editors save it."""

import codecs
import json
import re

from rules.core.refusal import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a mark, or from a Windows code page."""
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise Refusal("file-not-text") from None


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Russian words are made of high bytes; in Western ones they stand alone, as in José.
        runs = re.findall(rb"[\xc0-\xff]+", data)
        return "cp1251" if sum(map(len, runs)) > 1.5 * len(runs) else "cp1252"
    return "utf-8"


def read_json(data: bytes) -> object:
    """JSON with its keys in lower case. A line break typed inside a string is accepted."""
    text = decode(data).replace("\r\n", "\n").rstrip("\x1a\0")
    try:
        return json.loads(text, strict=False, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal("file-not-json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):  # Nested too deep, or a number thousands of digits long.
        raise Refusal("file-not-text") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for spelling, value in pairs:
        key = spelling.strip().lower().encode(errors="replace").decode()
        if key in found:
            raise Refusal("file-field", field=key[:60], fault="repeated")
        found[key] = value
    return found
