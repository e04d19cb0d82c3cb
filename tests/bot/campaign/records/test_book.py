"""The chronicle as a book: its volumes, and EPUB."""

import re
from io import BytesIO
from random import Random
from xml.etree import ElementTree
from zipfile import ZIP_STORED, ZipFile

from PIL import Image

from bot.campaign.records.cards import volumes
from bot.core.cards.routes import Action
from bot.delivery import responder
from tests.support.files import members, words_in
from tests.support.pictures import (
    BLUE,
    GREEN,
    RED,
    colour_of,
    colours_in,
    encoded,
    page_of,
    picture,
)
from tests.support.reading import controls, everything, messages, text
from tests.support.rounds import masterpost, send

OPF = {"": "http://www.idpf.org/2007/opf"}


def noisy(colour):
    image = Image.frombytes("RGB", (100, 100), Random(1).randbytes(30_000))
    image.paste(colour, (0, 0, 32, 32))
    return "noise.png", encoded(image)


def headings(page):
    return [
        re.sub("<.*?>", "", one) for one in re.findall(r'<section id="c\d+"><h2>(.*?)</h2>', page)
    ]


async def test_volumes_hold_everything_once_and_split_only_a_chapter_that_none_could_hold(
    table, monkeypatch
):
    monkeypatch.setattr(volumes, "ROOM", 24_000)
    monkeypatch.setattr(responder, "MAX_BYTES", 30_000)
    await table.anna.slash("character portrait", image=picture(BLUE))
    for at in range(8):
        await table.anna.slash("say", text=f"Post{at} " + "слово " * 300)
    ford = table.anna.at(await table.open_scene("Ford"))
    for at, colour in ((8, RED), (9, GREEN)):
        await ford.slash("say", text=f"Post{at} ", image=noisy(colour))
    await table.gm.slash("codex add", title="Ferryman", text="Dear.")

    sent = await table.pyotr.slash("chronicle", whole=True)
    pages = [data.decode() for _, data in table.attachments(sent, ".html")]
    assert [name for name, _ in table.attachments(sent, ".html")][-1].endswith(
        f"Field-{len(pages)}-of-{len(pages)}.html"
    )
    chapters = [headings(page) for page in pages]
    assert chapters[0][-1] == "Relay 14"
    assert chapters[1] == ["Relay 14 (continued)"]
    assert chapters[2][0] == "Ford"
    assert chapters[-1][-2:] == ["Codex", "The cast"]
    assert [colours_in(page) for page in pages[:3]] == [[BLUE], [BLUE], [BLUE, RED, GREEN]]
    assert f"Volume 2 of {len(pages)}" in pages[1]
    assert "goes on in volume 3" in pages[1]
    for ending in (".html", ".md"):
        story = b"".join(data for _, data in table.attachments(sent, ending)).decode()
        assert re.findall(r"Post(\d)", story) == [*"0123456789"]
    assert all(sum(file.size for file in one.attachments) <= 30_000 for one in messages(sent))
    assert "Files sent" in text(sent)


async def test_an_epub_is_well_formed_and_holds_what_it_lists_and_no_secret(table):
    await table.anna.slash("character portrait", image=picture(BLUE))
    await table.anna.slash("say", text="<b>Look</b> \x07& ||**see**||\nit", image=picture(RED))
    await table.gm.slash("codex add", title="A & B", text="Dear.", gm_text="A spy.")
    await table.gm.slash("gm note", text="A trap.")
    data = table.download(await table.pyotr.slash("chronicle", whole=True, format="epub"))

    first = ZipFile(BytesIO(data)).infolist()[0]
    assert (first.filename, first.compress_type) == ("mimetype", ZIP_STORED)
    files = {name.removeprefix("book/"): one for name, one in members(data).items()}
    package = ElementTree.fromstring(files["book.opf"])
    listed = {one.get("id"): one.get("href") for one in package.iterfind("manifest/item", OPF)}
    assert files.keys() - listed.values() == {"mimetype", "META-INF/container.xml", "book.opf"}
    spine = [listed[one.get("idref")] for one in package.iterfind("spine/itemref", OPF)]
    sheets = [ElementTree.fromstring(files[name]) for name in spine]
    links = [one.get("href") or one.get("src") for sheet in sheets for one in sheet.iter()]
    assert set(filter(None, links)) <= set(listed.values())
    words = "".join(one for sheet in sheets for one in sheet.itertext())
    assert re.search("Contents.*Relay 14.*<b>Look</b> & see.*A & B.*Dear.*The cast", words, re.S)
    assert not re.search("spy|trap", words)
    assert sorted(colour_of(files[one]) for one in files if ".webp" in one) == [BLUE, RED]
    for_gm = await table.gm.slash("chronicle", whole=True, format="epub", edition="gm")
    assert b"A spy." in b"".join(members(table.download(for_gm)).values())


async def test_a_book_opens_with_its_story_and_only_the_gm_has_the_paperwork(table):
    await table.anna.slash("character portrait", image=picture(BLUE))
    await table.anna.slash("away", days=3)
    await table.anna.slash("back")
    await table.anna.slash("say", text="Look.")
    paperwork = ["approved", "have changed", "is away", "is back"]

    players = await page_of(table, table.pyotr, whole=True)
    assert headings(players) == ["Relay 14", "The cast"]
    assert [one for one in paperwork if one in players] == []
    gms = await page_of(table, table.gm, whole=True, edition="gm")
    assert headings(gms) == ["Relay 14", "Setting up", "The cast"]
    assert [one for one in paperwork if one in gms] == paperwork


async def test_a_book_tells_the_picks_that_were_made_and_offers_none(table):
    table.dice.load(3, 3, 4, 4)
    card = await table.pyotr.slash("move", move="avoid_danger", text="I duck.")
    call = await table.gm.slash("gm ask", character="everybody", move="avoid_danger")
    [annas] = [one for one in controls(call) if "Anna" in one["label"]]
    await table.anna.press(call, annas["custom_id"])
    assert everything(table.scene).count("Left to pick") == 2
    assert not re.search("Left to pick|Get grazed|Lose something", await table.chronicle())

    await table.pyotr.click(card, Action.PICK, "grazed")
    assert "Get grazed" in await table.chronicle()


async def test_a_long_line_of_code_wraps_on_a_phone(table):
    await table.anna.slash("say", text=f"```\n{'beep ' * 40}\n```")
    page = await page_of(table, table.anna)
    epub = table.download(await table.anna.slash("chronicle", format="epub"))
    for book in (page, words_in(epub)):
        assert "<pre>" in book
        assert re.search(r"pre \{[^}]*pre-wrap", book)


async def test_nor_does_it_offer_those_of_a_dodge_on_a_masterpost(table):
    await table.gm.slash("foe add", foe="sentry")
    await send(table, text="It opens fire.")
    card = masterpost(table)
    [dodge] = [one for one in controls(card) if "label" in one]
    table.dice.load(4, 4)
    await table.anna.press(card, dodge["custom_id"])
    assert "Left to pick" in text(masterpost(table))
    book = await table.chronicle()
    assert "success at a cost" in book
    assert "Left to pick" not in book
