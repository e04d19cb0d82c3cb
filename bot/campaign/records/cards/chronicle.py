"""A campaign's story as Markdown, and as one HTML page that needs nothing from outside it."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from importlib.resources import files

from markdown_it import MarkdownIt

from bot.campaign.codex.cards.pages import standing
from bot.campaign.codex.stored import Heading, Page
from bot.campaign.common.stored import Signed
from bot.campaign.game_cards import GAME_CARDS
from bot.campaign.posts.stored import Post
from bot.campaign.records.cards.figures import Figures
from bot.campaign.records.cards.transcript import mentions, readable
from bot.campaign.records.views import Chronicle
from bot.campaign.scenes.stored.events import SceneOpened
from bot.core.cards.card import Colour
from bot.core.cards.entries import entry_card
from bot.core.cards.markup import dotted, escape
from bot.core.cards.prose import prose
from bot.core.cards.speech import Speech
from bot.core.events import Entry

# With no HTML and no pictures, nothing that a player wrote can act, or call out of the page.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("strikethrough")
_MARKDOWN.disable(["image", "link", "autolink", "reference", "entity"])
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
# A spoiler's marks are told from escaped ones before the Markdown is read, and veiled after it.
_VEIL = "\ue000"
_MARK = re.compile(r"\\.|```.*?```|`[^`\n]+`|(\|\|)", re.DOTALL)
_SPOILER = re.compile(f"{_VEIL}(.+?){_VEIL}", re.DOTALL)


@dataclass(frozen=True)
class Passage:
    kind: str
    author: str
    at: datetime | None
    markdown: str
    note: str = ""
    pictures: tuple[str, ...] = ()
    portrait: str = ""


def unnamed(view: Chronicle) -> set[str]:
    """The mentions in it whose names the campaign does not hold."""
    told = (one for chapter in view.chapters for one in chapter.told)
    words = (one.text if isinstance(one, Post) else one.words for one in told)
    return {found for one in words for found in mentions(one)} - view.names.keys()


def as_markdown(t: Speech, view: Chronicle) -> str:
    parts = [f"# {escape(view.campaign)}", f"*{_edition(t, view)}*"]
    parts += [
        f"- **{escape(one.name)}**, {escape(_about(t, view, at))}"
        for at, (_, one) in enumerate(view.cast)
    ]
    for title, passages in _sections(t, view):
        parts.append(f"## {escape(title)}")
        for passage in passages:
            facts = " · ".join(filter(None, (_when(passage), escape(passage.note))))
            parts += [
                f"**{escape(passage.author)}** · {facts}",
                re.sub(r"(?<=\S)\n(?=\S)", "  \n", passage.markdown),
                *(f"*🖼️ {t('chronicle.picture')}*" for _ in passage.pictures),
            ]
    # An entity would be decoded by whatever shows the file.
    return re.sub(r"&(?=#?\w+;)", r"\\&", "\n\n".join(filter(None, parts))) + "\n"


def as_html(t: Speech, view: Chronicle) -> str:
    e, figures = html.escape, Figures(t, view.pictures)
    cast = "".join(
        f"<li><b>{figures.portrait(one.portrait)}{e(one.name)}</b>"
        f"<span>{e(_about(t, view, at))}</span></li>"
        for at, (_, one) in enumerate(view.cast)
    )
    contents, chapters = [], []
    for at, (heading, passages) in enumerate(_sections(t, view)):
        title, articles = e(heading), "".join(_article(one, figures) for one in passages)
        contents.append(f'<li><a href="#c{at}">{title}</a></li>')
        chapters.append(f'<section id="c{at}"><h2>{title}</h2>{articles}</section>')
    nav = f"<nav><ol>{''.join(contents)}</ol></nav>" if len(contents) > 1 else ""
    style = files(__package__).joinpath("chronicle.css").read_text(encoding="utf-8")
    return (
        f'<!doctype html><html lang="{t.language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<title>{e(view.campaign)}</title><style>{style}{figures.style}</style>"
        f"<header><p>{e(GAME_CARDS.get().title)}</p><h1>{e(view.campaign)}</h1>"
        f'<p>{e(_edition(t, view))}</p></header><ul class="cast">{cast}</ul>{nav}'
        f"<main>{''.join(chapters)}</main></html>\n"
    )


def _sections(t: Speech, view: Chronicle) -> Iterator[tuple[str, list[Passage]]]:
    for chapter in view.chapters:
        yield chapter.title or t.plain("chronicle.interlude"), _passages(t, view, chapter.told)
    if view.codex:
        yield t.plain("codex"), [one for page in view.codex for one in _page(t, view, *page)]


def _page(t: Speech, view: Chronicle, head: Heading, page: Page) -> Iterator[Passage]:
    def words(parts: tuple[Signed, ...]) -> str:
        return readable(t, "\n\n".join(prose(one.text) for one in parts), view.names)

    note = dotted(standing(t, head), t.plain("secret") if head.secret else "")
    kind, pictures = "card secret" if head.secret else "card", (page.image,) if page.image else ()
    yield Passage(kind, head.title, None, words(page.parts), note, pictures)
    if any(page.gm_parts):
        yield Passage(
            "card secret", head.title, None, words(page.gm_parts), t.plain("codex.for-gms")
        )


def _when(passage: Passage) -> str:
    return f"{passage.at:%Y-%m-%d %H:%M}" if passage.at else ""


def _passages(t: Speech, view: Chronicle, told: list[Entry | Post]) -> list[Passage]:
    passages = []
    for one in told:
        passages.append(passage := _post(t, one) if isinstance(one, Post) else _entry(t, one))
        undone = one.words if isinstance(one, Entry) and one.voided_by else None
        for note, words in (("undone-words", undone), ("original", one.original)):
            if view.for_gm and words:
                aside = replace(passage, kind="card secret", markdown=prose(words), pictures=())
                passages.append(replace(aside, note=t.plain(note)))
    told_in_words = (passage for passage in passages if passage.markdown or passage.pictures)
    return [replace(one, markdown=readable(t, one.markdown, view.names)) for one in told_in_words]


def _entry(t: Speech, entry: Entry) -> Passage:
    card, event = entry_card(t, entry), entry.event
    narrated = event.voice == "gm" or isinstance(event, SceneOpened)
    body = card.body
    if isinstance(event, SceneOpened) and not entry.voided_by:
        body = prose(event.text, titles=True)  # Its title heads the chapter.
    kind = "gm" if narrated and not entry.voided_by else f"card {Colour(card.colour).name.lower()}"
    return Passage(
        f"{kind} secret" if entry.secret else kind,
        card.author,
        entry.at,
        body,
        _number(t, entry) if isinstance(event, SceneOpened) else card.footer,
        (event.picture,) if event.picture else (),
    )


def _number(t: Speech, entry: Entry) -> str:
    return dotted(f"#{entry.number}", "" if entry.original is None else t.plain("edited"))


def _post(t: Speech, post: Post) -> Passage:
    answered = post.answers.speaker if post.answers else ""
    note = dotted(answered and f"↩ {answered}", t.plain("chronicle.edited") if post.edited else "")
    text = prose(post.text)
    return Passage("voice", post.speaker, post.at, text, note, post.images, post.portrait)


def _article(passage: Passage, figures: Figures) -> str:
    marked = _MARK.sub(lambda one: _VEIL if one[1] else one[0], passage.markdown.replace(_VEIL, ""))
    body = _SPOILER.sub(lambda found: _veiled(found[1]), _MARKDOWN.render(marked))
    body += "".join(map(figures.picture, passage.pictures))
    facts = " · ".join(filter(None, (_when(passage), html.escape(passage.note))))
    return (
        f'<article class="{passage.kind}"><p class="by">'
        f"<b>{figures.portrait(passage.portrait)}{html.escape(passage.author)}</b>"
        f"<small>{facts}</small></p>{body}</article>"
    )


def _veiled(markup: str) -> str:
    """Each run of text is veiled by itself, so a spoiler may span tags and paragraphs."""
    runs = re.split(r"(<[^>]+>)", markup)
    veil = '<span class="spoiler" tabindex="0">{}</span>'
    return "".join(veil.format(run) if run.strip() and run[0] != "<" else run for run in runs)


def _edition(t: Speech, view: Chronicle) -> str:
    shown = "chronicle.private" if view.private else "chronicle.players"
    return t.plain("chronicle.gm" if view.for_gm else shown)


def _about(t: Speech, view: Chronicle, place: int) -> str:
    player, character = view.cast[place]
    return f"{GAME_CARDS.get().calling(t, character)} ({player})"
