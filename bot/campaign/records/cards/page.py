"""A volume as one HTML page that needs nothing from outside it."""

import re
from base64 import b64encode
from html import escape
from importlib.resources import files
from typing import IO

from markdown_it import MarkdownIt

from bot.campaign.game_cards import cards_of
from bot.campaign.records.cards.passages import Passage
from bot.campaign.records.cards.volumes import Binding, Leaf, Volume
from bot.core.copies import SPOILER, Copy

# With no HTML and no pictures, nothing that a player wrote can act, or call out of the page.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("strikethrough")
_MARKDOWN.disable(["image", "link", "autolink", "reference", "entity"])
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
# A spoiler's marks are told from escaped ones before the Markdown is read, and veiled after it.
_VEIL = "\ue000"
_MARK = re.compile(r"\\.|```.*?```|`[^`\n]+`|(\|\|)", re.DOTALL)
_SPOILER = re.compile(f"{_VEIL}(.+?){_VEIL}", re.DOTALL)


class Page(Binding):
    """Its markup is also well-formed XML, for the EPUB."""

    def leaf(self, passage: Passage) -> Leaf:
        face = self.portraits.get(passage.portrait)
        text = self.article(passage, face, [*map(self.unshown, passage.pictures)]).encode()
        return Leaf(text, len(text), (face,) if face else ())

    def write(self, file: IO[bytes], volume: Volume) -> None:
        file.write(
            f'<!doctype html><html lang="{self.t.language}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            f"<title>{escape(self.title(volume))}</title><style>{style('chronicle.css')}".encode()
        )
        for name in volume.needs:  # As a rule, a portrait is held once however often it speaks.
            address = self.address(self.copy(name))
            file.write(f".{_face(name)} {{ background-image: url({address}); }}".encode())
        contents = self.contents(volume, "#c{}")
        file.write(
            f'</style>{self.header(volume)}<nav id="contents">{contents}</nav><main>'.encode()
        )
        for at, run in enumerate(volume.runs):
            heading = f'<h2><a href="#contents">{escape(run.title)}</a></h2>'
            file.write(f'<section id="c{at}">{heading}'.encode())
            file.writelines(leaf.text for leaf in run.leaves)
            file.write(b"</section>")
        file.write(f"</main>{self.footer(volume)}</html>\n".encode())

    def title(self, volume: Volume) -> str:
        return " · ".join([self.view.campaign, *self.subtitles(volume)[:-1]])

    def header(self, volume: Volume) -> str:
        under = "".join(f"<p>{escape(one)}</p>" for one in self.subtitles(volume))
        game, name = escape(cards_of(self.t).title), escape(self.view.campaign)
        return f"<header><p>{game}</p><h1>{name}</h1>{under}</header>"

    def contents(self, volume: Volume, link: str) -> str:
        lines = (
            f'<li><a href="{link.format(at)}">{escape(run.title)}</a>{self.date(run.date)}</li>'
            for at, run in enumerate(volume.runs)
        )
        return f"<h2>{escape(self.t.plain('chronicle.contents'))}</h2><ol>{''.join(lines)}</ol>"

    def date(self, day: str) -> str:
        return f"<small>{day}</small>"

    def footer(self, volume: Volume) -> str:
        return f"<footer>{escape(line)}</footer>" if (line := self.last_line(volume)) else ""

    def article(self, passage: Passage, face: str | None, copies: list[Copy | None]) -> str:
        body = _rendered(passage.markdown) + "".join(map(self._figure, copies))
        facts = " · ".join(filter(None, (passage.when, escape(passage.note))))
        portrait = self.face(face) if face else ""
        by = f"<b>{portrait}{escape(passage.author)}</b> <small>{facts}</small>"
        heading = "" if passage.kind == "figure" else f'<p class="by">{by}</p>'
        return f'<article class="{passage.kind}">{heading}{body}</article>'

    def face(self, name: str) -> str:
        return f'<i class="face {_face(name)}"></i>'

    def address(self, copy: Copy) -> str:
        return f"data:image/webp;base64,{b64encode(copy.data).decode()}"

    def _figure(self, copy: Copy | None) -> str:
        t = self.t
        if copy is None:
            return f'<p class="missing">{escape(t.plain("chronicle.no-picture"))}</p>'
        told = escape(copy.description or t.plain("chronicle.picture"))
        image = f'<img src="{self.address(copy)}" alt="{told}"/>'
        if copy.name.startswith(SPOILER):
            label = escape(t.plain("chronicle.spoiler"))
            return f"<details><summary>{label}</summary>{image}</details>"
        return image


def style(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _face(name: str) -> str:
    return f"face{name.partition('.')[0]}"


def _rendered(markdown: str) -> str:
    markdown = markdown.replace(_VEIL, "")
    if "||" not in markdown:
        return str(_MARKDOWN.render(markdown))
    marked = _MARK.sub(lambda one: _VEIL if one[1] else one[0], markdown)
    return _SPOILER.sub(lambda found: _veiled(found[1]), _MARKDOWN.render(marked))


def _veiled(markup: str) -> str:
    """Each run of text is veiled by itself, so a spoiler may span tags and paragraphs."""
    runs = re.split(r"(<[^>]+>)", markup)
    veil = '<span class="spoiler" tabindex="0">{}</span>'
    return "".join(veil.format(run) if run.strip() and run[0] != "<" else run for run in runs)
