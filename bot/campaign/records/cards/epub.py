"""A volume as an EPUB 3 book."""

import re
import zlib
from collections.abc import Iterator
from datetime import UTC, datetime
from html import escape
from typing import IO
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from bot.campaign.game_cards import cards_of
from bot.campaign.records.cards.page import Page, style
from bot.campaign.records.cards.passages import Passage
from bot.campaign.records.cards.volumes import Leaf, Run, Volume
from bot.core.copies import Copy

_SHEET = 200_000  # Bytes. Reading apps lay out a whole file at once.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_XHTML = "application/xhtml+xml"
_CONTAINER = (
    '<?xml version="1.0"?>'
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book/book.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>"
)


class Epub(Page):
    def leaf(self, passage: Passage) -> Leaf:
        """Packed by itself it takes more room than it will among others."""
        face, copies = self.portraits.get(passage.portrait), [*map(self.unshown, passage.pictures)]
        text = _xml(self.article(passage, face, copies))
        needs = (*filter(None, [face]), *(one.name for one in copies if one))
        return Leaf(text, len(zlib.compress(text, 1)) + len(text) // 100, needs)

    def weight_of(self, name: str) -> int:
        return super().weight_of(name) * 3 // 4 + 500

    def face(self, name: str) -> str:
        return f'<img class="face" src="{name}" alt=""/>'

    def address(self, copy: Copy) -> str:
        return copy.name

    def date(self, day: str) -> str:
        """Its contents may hold nothing but links."""
        return ""

    def write(self, file: IO[bytes], volume: Volume) -> None:
        with ZipFile(file, "w", ZIP_DEFLATED) as book:
            book.writestr("mimetype", "application/epub+zip", ZIP_STORED)
            book.writestr("META-INF/container.xml", _CONTAINER)
            book.writestr("book/style.css", style("epub.css"))
            for name in volume.needs:
                book.writestr(f"book/{name}", self.copy(name).data, ZIP_STORED)
            sheets = []
            for name, body in self._sheets(volume):
                book.writestr(f"book/{name}.xhtml", self._document(volume, body))
                sheets.append(name)
            book.writestr("book/book.opf", _xml(self._package(volume, sheets)))

    def _sheets(self, volume: Volume) -> Iterator[tuple[str, bytes]]:
        yield "title", _xml(self.header(volume))
        contents = self.contents(volume, "c{}-0.xhtml")
        yield "contents", _xml(f'<nav epub:type="toc">{contents}</nav>')
        for at, run in enumerate(volume.runs):
            yield from ((f"c{at}-{place}", body) for place, body in enumerate(_bodies(run)))
        if footer := self.footer(volume):
            yield "next", _xml(footer)

    def _document(self, volume: Volume, body: bytes) -> bytes:
        language = self.t.language
        head = (
            '<?xml version="1.0" encoding="utf-8"?><!DOCTYPE html>'
            '<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"'
            f' lang="{language}" xml:lang="{language}"><head>'
            f"<title>{escape(self.title(volume))}</title>"
            '<meta name="viewport" content="width=device-width, initial-scale=1"/>'
            '<link rel="stylesheet" href="style.css"/></head><body>'
        )
        return _xml(head) + body + b"</body></html>"

    def _package(self, volume: Volume, sheets: list[str]) -> str:
        items = [("style.css", "text/css"), *((name, "image/webp") for name in volume.needs)]
        listed = [
            f'<item id="f{at}" href="{name}" media-type="{kind}"/>'
            for at, (name, kind) in enumerate(items)
        ]
        for name in sheets:
            role = ' properties="nav"' if name == "contents" else ""
            listed.append(f'<item id="{name}" href="{name}.xhtml" media-type="{_XHTML}"{role}/>')
        spine = "".join(f'<itemref idref="{name}"/>' for name in sheets)
        return (
            '<?xml version="1.0" encoding="utf-8"?>'
            '<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">'
            '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">'
            f'<dc:identifier id="id">{uuid4().urn}</dc:identifier>'
            f"<dc:title>{escape(self.title(volume))}</dc:title>"
            f"<dc:creator>{escape(cards_of(self.t).title or self.view.campaign)}</dc:creator>"
            f"<dc:language>{self.t.language}</dc:language>"
            f'<meta property="dcterms:modified">{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}</meta>'
            f"</metadata><manifest>{''.join(listed)}</manifest><spine>{spine}</spine></package>"
        )


def _bodies(run: Run) -> Iterator[bytes]:
    body = bytearray(_xml(f"<h2>{escape(run.title)}</h2>"))
    for leaf in run.leaves:
        if len(body) > _SHEET:
            yield bytes(body)
            body.clear()
        body += leaf.text
    yield bytes(body)


def _xml(markup: str) -> bytes:
    return _NOT_XML.sub("", markup).encode()
