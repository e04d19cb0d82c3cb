"""Discord's own markup, made readable where there is no Discord."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from bot.core.cards.kit import DIE
from bot.core.cards.markup import escape
from bot.core.cards.mentions import MENTION
from bot.core.cards.speech import Speech

_CODE = re.compile(
    r"(?<!\\)<(?:t:(?P<seconds>-?\d{1,13})(?::(?P<style>\w))?|a?:(?P<emoji>\w+):\d+"
    r"|(?P<sign>@&|@|#)!?(?P<id>\d+))>"
)
_UNKNOWN = {"@": "person", "@&": "role", "#": "channel"}
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def mentions(markup: str) -> set[str]:
    """Each as its sign and its id, such as `@17`."""
    return {found["sign"] + found["id"] for found in _CODE.finditer(markup) if found["sign"]}


def readable(t: Speech, markup: str, names: Mapping[str, str]) -> str:
    def spell(found: re.Match[str]) -> str:
        if sign := found["sign"]:
            name = names.get(sign + found["id"]) or t.plain(f"unknown.{_UNKNOWN[sign]}")
            return sign[0].replace("#", "\\#") + escape(name)
        return escape(f":{found['emoji']}:") if found["emoji"] else _date(found)

    markup = DIE.sub(r"`\1`", MENTION.sub(r"`\1`", markup))
    markup = re.sub(r"^-# ", "", _CODE.sub(spell, markup), flags=re.MULTILINE)
    markup = re.sub(r"^##? ", "### ", markup, flags=re.MULTILINE)  # The larger ones are chapters'.
    # In Discord a quote or a list ends with its last marked line.
    return re.sub(r"^([>-]) .*\n(?!\1 )", "\\g<0>\n", markup, flags=re.MULTILINE)


def _date(found: re.Match[str]) -> str:
    try:
        at = _EPOCH + timedelta(seconds=int(found["seconds"]))
    except OverflowError:
        return escape(found[0])
    return f"{at:%Y-%m-%d}" if found["style"] in ("d", "D") else f"{at:%Y-%m-%d %H:%M} UTC"
