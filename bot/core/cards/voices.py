"""A post in a character's voice. Only here does a player's Markdown count: it is all theirs."""

import re

from bot.core.cards.card import Card
from bot.core.cards.markup import bold, lines, split
from bot.core.letters import Voice

_PART = 1980  # A message holds 2,000, less the marks that close and reopen a spoiler.
_FENCES = re.compile(r"\\.|```|\|\||\*\*|~~", re.DOTALL)


def speech_parts(text: str) -> list[str]:
    """A post as messages. A spoiler or other span that crosses a cut is closed and reopened."""
    pieces, parts, opened = split(text, _PART), [], list[str]()
    for place, piece in enumerate(pieces):
        reopening = "".join(opened)
        for mark in (mark for mark in _FENCES.findall(piece) if not mark.startswith("\\")):
            if mark in opened and (mark == "```" or "```" not in opened):
                opened.remove(mark)
            elif "```" not in opened:
                opened.append(mark)
        # One that never closes was no span.
        opened = [mark for mark in opened if any(mark in later for later in pieces[place + 1 :])]
        parts.append(reopening + piece + "".join(reversed(opened)))
    return parts


def plain_post_card(post: Voice, words: str) -> Card:
    """For when no webhook will carry it."""
    return Card(lines(bold(post.speaker), words))
