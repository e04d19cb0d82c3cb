"""The bot's own words. Each feature's folder has them as Fluent files, `en.ftl` and `ru.ftl`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

from rules.core.text import Language

# A message or a term runs to the next line that begins with a name or a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)


class BrokenTranslation(Exception):
    """Fluent would print a placeholder and carry on; we would rather hear of it."""


def sources(language: Language) -> list[str]:
    paths = sorted(Path(__file__).parent.rglob(f"{language}.ftl"))
    return [path.read_text(encoding="utf-8") for path in paths]


class _Bundle(FluentBundle):
    """It parses a message on first use, and keeps no syntax tree: those would take 6 MB."""

    def __init__(self, language: Language) -> None:
        # Discord draws the isolating marks as boxes on some phones.
        super().__init__([language], use_isolating=False)
        self._sources = {
            entry[1]: entry[0] for source in sources(language) for entry in _ENTRY.finditer(source)
        }

    def _lookup(self, entry_id: str, term: bool = False) -> Message:
        name = f"-{entry_id}" if term else entry_id
        if name not in self._compiled and name in self._sources:
            entry: Any = FluentParser(with_spans=False).parse_entry(self._sources[name])
            self._compiled[name] = self._compiler(entry)
        return super()._lookup(entry_id, term)


_bundle = cache(_Bundle)


def translate(language: Language, key: str, values: Mapping[str, str | int] | None = None) -> str:
    """Format a message, or as `message.attribute` one of its attributes."""
    name, _, attribute = key.partition(".")
    bundle = _bundle(language)
    try:
        message = bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
    except KeyError:
        pattern = None
    if pattern is None:
        raise BrokenTranslation(f"{language} has no {key}")
    # Entry #1000 is not #1,000.
    arguments = {
        variable: fluent_number(int(value), useGrouping=False) if isinstance(value, int) else value
        for variable, value in (values or {}).items()
    }
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise BrokenTranslation(f"{language} {key}: {errors}")
    return str(text)
