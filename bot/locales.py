"""The bot's own words. Each feature's folder has them as Fluent files, `en.ftl` and `ru.ftl`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

from rules.core.text import Language


class BrokenTranslation(Exception):
    """Fluent would print a placeholder and carry on; we would rather hear of it."""


def sources(language: Language) -> list[str]:
    paths = sorted(Path(__file__).parent.rglob(f"{language}.ftl"))
    return [path.read_text(encoding="utf-8") for path in paths]


@cache
def _bundle(language: Language) -> FluentBundle:
    # Discord draws the isolating marks as boxes on some phones.
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language):
        bundle.add_resource(FluentParser(with_spans=False).parse(source))
    return bundle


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
