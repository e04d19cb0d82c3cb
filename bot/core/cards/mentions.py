"""A command that the bot's own words name becomes one that can be tapped.

Discord takes only a command's English name in a mention, and shows it as it is written.
"""

import re
from collections.abc import Mapping

MENTION = re.compile(r"(?<!\\)<(/[a-z -]+):\d+>")
_NAMED = re.compile(r"`/([a-z -]+)`")

_IDS: dict[str, int] = {}


def learn(ids: Mapping[str, int]) -> None:
    """By each command's whole name. A subcommand has its group's id."""
    _IDS.clear()
    _IDS.update(ids)


def tappable(sentence: str) -> str:
    def mention(found: re.Match[str]) -> str:
        return f"</{found[1]}:{_IDS[found[1]]}>" if found[1] in _IDS else found[0]

    return _NAMED.sub(mention, sentence) if "`/" in sentence else sentence
