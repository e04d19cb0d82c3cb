"""Reading the bytes of a file as people and their editors save it."""

import json
import re
import tomllib
from math import inf
from typing import Any

from charset_normalizer import from_bytes

from rules.core.refusal import Refusal

# No Western code page: beside Windows-1251 it would take a lone «Аня» for its own.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251"]
_FENCE = re.compile(r"\A[ \t]*```\w*(?=\n)|(?<=\n)```\s*\Z")
_BEFORE_VALUE = re.compile(r"^[^\S\n]*+(?:[\w.-]++[^\S\n]*+=[^\S\n]*)?", re.MULTILINE)


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a mark, or from Windows-1251."""
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise Refusal("file-not-text") from None


def encoding_of(data: bytes) -> str:
    # JSON and TOML look like noise to a judge of prose, so no reading is thrown out for that; and
    # letters that are valid UTF-8 are never an accident, however odd it finds them.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    best = max(
        readings, key=lambda one: one.encoding == "utf_8" and one.multi_byte_usage, default=None
    )
    return best.encoding if best and best.encoding != "utf_8" else "utf_8_sig"


def read_json(data: bytes) -> object:
    """JSON with its keys in lower case. A line break typed inside a string is accepted."""
    text = decode(data).replace("\r\n", "\n").rstrip("\x1a\0")
    try:
        return json.loads(text, strict=False, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal("file-not-json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):  # Nested too deep, or a number thousands of digits long.
        raise Refusal("file-not-text") from None


def read_toml(data: bytes) -> dict[str, Any]:
    """It may have been copied from a web page, with its fence and its no-break spaces."""
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")
    text = _BEFORE_VALUE.sub(lambda found: found[0].replace("\xa0", " "), _FENCE.sub("", text))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        raise Refusal("rules-not-toml", line=int(line[1]) if line else 0) from None
    except (RecursionError, ValueError):
        raise Refusal("file-not-text") from None


def version_refusal(found: object, ours: int) -> Refusal:
    """For a `version` that cannot be read. Only a greater whole number is a later release's."""
    if type(found) is int and found > ours:
        return Refusal("file-newer")
    return Refusal("file-version", version=ours)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for spelling, value in pairs:
        key = spelling.strip().lower().encode(errors="replace").decode()
        if key in found:
            raise Refusal("file-field", field=key[:60], fault="repeated")
        found[key] = value
    return found
