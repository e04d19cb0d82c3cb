"""The bot's own words, as Fluent files: one folder a language."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

from rules.core.text import Language

# A message runs on until a line begins with another's name, or with a comment.
_ENTRY = re.compile(r"^(?P<name>-?[a-z][\w-]*) *=.*(?:\n(?![-a-z#]).*)*", re.MULTILINE)


class BrokenTranslation(Exception):
    """Fluent would print a placeholder and carry on; we would rather hear of it."""


def sources(language: Language) -> list[str]:
    paths = sorted(files(__name__).joinpath(language).iterdir(), key=lambda path: path.name)
    return [path.read_text(encoding="utf-8") for path in paths if path.name.endswith(".ftl")]


class _Bundle(FluentBundle):
    """It parses a message when that is first asked for. That saves 3 MB."""

    def __init__(self, language: Language) -> None:
        # Discord draws the isolating marks as boxes on some phones.
        super().__init__([language], use_isolating=False)
        self._unparsed = {
            entry["name"]: entry[0]
            for source in sources(language)
            for entry in _ENTRY.finditer(source)
        }

    def _lookup(self, entry_id: str, term: bool = False) -> Message:
        name = f"-{entry_id}" if term else entry_id
        if source := self._unparsed.get(name):
            self.add_resource(FluentParser(with_spans=False).parse(source))
            self._unparsed.pop(name, None)  # Only now, since a thread may be asking too.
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
