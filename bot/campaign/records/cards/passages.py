"""A chronicle's chapters as passages of Markdown, from which each kind of file is made."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from bot.campaign.codex.cards.pages import standing
from bot.campaign.codex.stored import Heading, Page
from bot.campaign.common.stored import Signed
from bot.campaign.game_cards import cards_of
from bot.campaign.posts.stored import Post
from bot.campaign.records.cards.transcript import mentions, readable
from bot.campaign.records.views import Chapter, Chronicle
from bot.campaign.scenes.stored.events import SceneOpened
from bot.core.cards.card import Colour
from bot.core.cards.entries import entry_card
from bot.core.cards.markup import dotted
from bot.core.cards.prose import prose
from bot.core.cards.speech import Speech
from bot.core.events import Entry


@dataclass(frozen=True)
class Passage:
    kind: str
    author: str
    at: datetime | None
    markdown: str
    note: str = ""
    pictures: tuple[str, ...] = ()
    portrait: str = ""

    @property
    def when(self) -> str:
        return f"{self.at:%Y-%m-%d %H:%M}" if self.at else ""


class Section(NamedTuple):
    title: str
    passages: Iterable[Passage]


def unnamed(view: Chronicle) -> set[str]:
    """The mentions in it whose names the campaign does not hold."""
    told = (one for chapter in view.chapters for one in chapter.told)
    words = (one.text if isinstance(one, Post) else one.words for one in told)
    return {found for one in words for found in mentions(one)} - view.names.keys()


def story(t: Speech, view: Chronicle, chapter: Chapter) -> Section:
    title = chapter.title or t.plain("chronicle.setup" if chapter.setup else "chronicle.interlude")
    return Section(title, (passage for one in chapter.told for passage in _passages(t, view, one)))


def codex(t: Speech, view: Chronicle) -> Section:
    return Section(t.plain("codex"), (one for page in view.codex for one in _page(t, view, *page)))


def cast(t: Speech, view: Chronicle) -> Section:
    members = []
    for player, one in view.cast:
        about = f"{cards_of(t).calling(t, one)} ({player})"
        members.append(Passage("member", one.name, None, "", about, portrait=one.portrait))
    return Section(t.plain("chronicle.cast"), members)


def edition(t: Speech, view: Chronicle) -> str:
    shown = "chronicle.private" if view.private else "chronicle.players"
    return t.plain("chronicle.gm" if view.for_gm else shown)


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


def _passages(t: Speech, view: Chronicle, told: Entry | Post) -> list[Passage]:
    passages = [passage := _post(t, told) if isinstance(told, Post) else _entry(t, told)]
    undone = told.words if isinstance(told, Entry) and told.voided_by else None
    for note, words in (("undone-words", undone), ("original", told.original)):
        if view.for_gm and words:
            aside = replace(passage, kind="card secret", markdown=prose(words), pictures=())
            passages.append(replace(aside, note=t.plain(note)))
    told_in_words = (passage for passage in passages if passage.markdown or passage.pictures)
    return [replace(one, markdown=readable(t, one.markdown, view.names)) for one in told_in_words]


def _entry(t: Speech, entry: Entry) -> Passage:
    card, event = entry_card(t, entry.but(event=entry.event.retold())), entry.event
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
