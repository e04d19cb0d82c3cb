"""A message's own text. It is all that a notification shows, or an app with link previews off."""

import re

from bot.core.cards.card import Card
from bot.core.cards.markup import bold, dotted, escape, lines, split_spans
from bot.core.cards.prose import veiled

_GIST_LENGTH = 160
_HEADING = re.compile(r"^(?:#{1,3} |(?=(?:💥 )?\*\*[^*\n]+\*\*$))(.+)", re.MULTILINE)
_LINE = re.compile(r"^(?!> |-# )(?:- )?(.+)", re.MULTILINE)
# Outside an embed, a typed mention would read as a ping, and a link would grow a preview.
_LIVE = re.compile(r"(?<!\\)(?=<@)|(?<![(<])https?://\S+")


def words(card: Card) -> str:
    pings = " ".join(f"<@{user}>" for user in card.notify)
    if card.shown == "text":
        footer = card.footer and f"-# {_as_text(card.footer)}"
        return lines(
            pings, _inert(lines(card.author and bold(_as_text(card.author)), card.body, footer))
        )
    if card.shown == "embed" and not (pings or card.gist):
        return ""
    gist = _inert(_shortened(card.gist or gist_of(card)))
    return f"{pings} {gist}" if pings else gist and f"-# {gist}"


def gist_of(card: Card) -> str:
    """Its author, its headings and its bold lines; or with none of those, its first line."""
    body = veiled(card.body)  # A notification would show a spoiler in the clear.
    said = _HEADING.findall(body) or _LINE.findall(body)[:1]
    return dotted(_as_text(card.author), *said)


def _as_text(label: str) -> str:
    """An author or a footer has no markup, even if it was joined as markup is."""
    return escape(str(label))


def _shortened(gist: str) -> str:
    first, *rest = split_spans(gist, _GIST_LENGTH)
    return f"{first}…" if rest else first


def _inert(markup: str) -> str:
    return _LIVE.sub(lambda found: f"<{found[0]}>" if found[0] else "\\", markup)
