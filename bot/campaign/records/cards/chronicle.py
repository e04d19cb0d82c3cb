"""A campaign's story as a book: its chapters, then the codex and the cast."""

from collections.abc import Callable, Sequence
from typing import IO

from bot.campaign.records.cards import passages
from bot.campaign.records.cards.epub import Epub
from bot.campaign.records.cards.markdown import Markdown
from bot.campaign.records.cards.page import Page
from bot.campaign.records.cards.passages import Passage, Section
from bot.campaign.records.cards.volumes import Binder, Binding
from bot.campaign.records.views import Chronicle
from bot.core.cards.speech import Speech
from bot.core.spool import Saved, Spool

__all__ = ["BINDINGS", "Passage", "as_html", "as_markdown", "bind"]

BINDINGS: dict[str, type[Binding]] = {"html": Page, "epub": Epub, "md": Markdown}
"""By the endings of their files."""


def bind(
    t: Speech,
    view: Chronicle,
    endings: Sequence[str],
    spool: Spool,
    progress: Callable[[str, int, int], None] = lambda *_: None,
) -> list[list[IO[bytes]]]:
    """For each kind of file, its volumes."""
    binders = [Binder(BINDINGS[ending](t, view), spool) for ending in endings]
    done, total = 0, sum(len(chapter.told) for chapter in view.chapters)

    def add(section: Section, among: list[Binder]) -> None:
        nonlocal done
        for passage in section.passages:
            progress("binding", done := done + 1, total)
            for binder in among:
                binder.add(passage)
        for binder in among:
            binder.end_chapter(section.title)

    for chapter in view.chapters:
        add(passages.story(t, view, chapter), binders)
    if view.codex:
        add(passages.codex(t, view), binders)
    if view.cast:
        add(passages.cast(t, view), [one for one in binders if one.binding.has_cast_at_back])
    return [[*binder.files()] for binder in binders]


def as_html(t: Speech, view: Chronicle) -> str:
    return _as_text(t, view, "html")


def as_markdown(t: Speech, view: Chronicle) -> str:
    return _as_text(t, view, "md")


def _as_text(t: Speech, view: Chronicle, ending: str) -> str:
    [volumes] = bind(t, view, [ending], Spool(on_disk=False))
    return "\n".join(Saved("", one).read().decode() for one in volumes)
