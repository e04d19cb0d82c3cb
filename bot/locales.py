"""The bot's own words. Each feature's folder has them as Fluent files, `en.ftl` and `ru.ftl`."""

import re
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from babel import Locale
from babel.plural import PluralRule
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import CurrentEnvironment, Message, ResolverEnvironment
from fluent.runtime.types import FluentInt
from fluent.syntax import FluentParser

from rules.core.text import Language

# A message or a term runs to the next line that begins with a name or a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
# Unicode's rules for whole numbers. Babel has them among 7 MB of other data, which it would keep.
_PLURALS = {
    "en": {"one": "n = 1"},
    "ru": {
        "one": "n % 10 = 1 and n % 100 != 11",
        "few": "n % 10 = 2..4 and n % 100 != 12..14",
        "many": "n % 10 = 0,5..9 or n % 100 = 11..14",
    },
}


class BrokenTranslation(Exception):
    """Fluent would print a placeholder and carry on; we would rather hear of it."""


def sources(language: Language) -> list[str]:
    paths = sorted(Path(__file__).parent.rglob(f"{language}.ftl"))
    return [path.read_text(encoding="utf-8") for path in paths]


class _Locale(Locale):
    @property
    def plural_form(self) -> PluralRule:
        return PluralRule(_PLURALS[self.language])


class _Number(FluentInt):
    def format(self, locale: Locale) -> str:
        """Entry #1000 is not #1,000."""
        return str(int(self))


def grouped(language: Language, number: int) -> str:
    """With its thousands apart. A message asks for this as `GROUPED($number)`."""
    return f"{number:,}".replace(",", "\u00a0" if language == "ru" else ",").replace("-", "−")


class _Bundle(FluentBundle):
    """It parses a message on first use, and keeps no syntax tree: those would take 6 MB."""

    def __init__(self, language: Language) -> None:
        functions: dict[str, Any] = {"GROUPED": partial(grouped, language)}
        # Discord draws the isolating marks as boxes on some phones.
        super().__init__([language], functions, use_isolating=False)
        self._sources = {
            entry[1]: entry[0] for source in sources(language) for entry in _ENTRY.finditer(source)
        }

    def _get_babel_locale(self) -> Locale:
        return _Locale(self.locales[0])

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
    arguments = {
        variable: _Number(int(value)) if isinstance(value, int) else value
        for variable, value in (values or {}).items()
    }
    # The bundle's own `format_pattern` would turn these numbers back into Babel's.
    errors: list[Exception] = []
    text = pattern(ResolverEnvironment(bundle, errors, current=CurrentEnvironment(arguments)))
    if errors:
        raise BrokenTranslation(f"{language} {key}: {errors}")
    return str(text)
