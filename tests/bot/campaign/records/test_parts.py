"""An export in parts, and its import."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from sqlalchemy import select

from bot.campaign.records.services import archive
from bot.campaign.records.stored import source
from bot.campaign.setup.tables import CampaignRow
from bot.core import parts
from bot.core.personal.services import mydata
from tests.support.files import joined, members, zipped
from tests.support.pictures import picture
from tests.support.reading import everything, refused, text


@pytest.fixture
def small(monkeypatch):
    """Parts of a few rows, read two rows at a time."""
    monkeypatch.setattr(parts, "_SLACK", 500)
    monkeypatch.setattr(parts, "MAX_UNPACKED", 3500)
    monkeypatch.setattr(source, "_BATCH_ROWS", 2)


async def exported(table):
    await table.anna.slash("say", text="Look.", image=picture())
    await table.pyotr.slash("move", move="persuade", text="Let us cross.")
    await table.gm.slash("codex add", title="Ferryman", text="Dear.", gm_text="A spy.")
    return table.attachments(await table.gm.slash("campaign export"))


async def importing(gm, files):
    names = ["file", "second", "third", "fourth", "fifth"]
    return await gm.slash("campaign import", **dict(zip(names, files, strict=False)))


async def campaigns(table):
    return len(await table.rows(select(CampaignRow.id)))


async def test_parts_come_in_any_order_and_the_missing_are_named(table, small):
    files = await exported(table)
    count = len(files)
    assert [name for name, _ in files] == [
        f"The-Wild-Field-{at + 1}-of-{count}.zip" for at in range(count)
    ]
    first, second, *rest = files
    gm = table.gm.at(table.guild.create_text_channel("free"))
    assert "Still missing: 1, 2." in refused(await importing(gm, rest[::-1]))
    assert "Still missing: 2." in refused(await importing(gm, [first, first]))
    await table.simulator.restart()
    assert "Still missing: 1, 3" in refused(await importing(gm, [second]))
    assert (await campaigns(table), gm.channel.threads) == (1, [])

    await importing(gm, [first, *rest])
    again = json.loads(table.download(await gm.slash("campaign export")))
    assert again["journal"].pop()["event"]["kind"] == "campaign_imported"
    assert again == json.loads(joined(data for _, data in files))
    assert all(again[name] for name in ("pictures", "pages", "prompts", "posts"))

    other = table.attachments(await table.gm.slash("campaign export"))
    gm = table.gm.at(table.guild.create_text_channel("third"))
    assert "different exports" in refused(await importing(gm, [first, other[1]]))


def changed(name, change):
    return lambda data: zipped(members(data) | {name: change(members(data)[name])})


def last_row(change):
    def edit(data):
        *rows, last = data.splitlines()
        return b"\n".join([*rows, json.dumps(change(json.loads(last))).encode()])

    return edit


def bomb(data):
    with ZipFile(file := BytesIO(data), "a", compression=8, compresslevel=1) as packed:
        packed.writestr("padding", bytes(parts.MAX_UNPACKED))
    return file.getvalue()


async def test_a_damaged_part_changes_nothing_and_says_why(table, monkeypatch):
    monkeypatch.setattr(source, "_BATCH_ROWS", 2)
    monkeypatch.setattr(parts, "MAX_UNPACKED", 1 << 20)
    [(_, data)] = await exported(table)
    last = len(members(data)["journal.jsonl"].splitlines()) - 1
    gm = table.gm.at(table.guild.create_text_channel("free"))
    for damage, why in [
        (lambda data: data[:-40], "“c.zip” is cut short"),
        (lambda data: data[:200] + bytes(20) + data[220:], "cut short"),
        (lambda _: zipped({"notes.txt": "Hello"}), "not a campaign's file"),
        (bomb, "more than 1 MB"),
        (changed("part.json", lambda old: old.replace(b'"version": 1', b'"version": 2')), "newer"),
        (changed("journal.jsonl", lambda old: old.partition(b"\n")[2]), "at journal"),
        (changed("journal.jsonl", last_row(lambda row: row | {"number": 1})), f"journal.{last}"),
        (
            changed("journal.jsonl", last_row(lambda row: row | {"at": "noon"})),
            f"journal.{last}.at",
        ),
        (changed("prompts.jsonl", last_row(lambda row: row | {"id": 99})), "prompts.0"),
        (changed("posts.jsonl", last_row(lambda row: row | {"scene": 77})), "at posts"),
        (changed("characters.jsonl", lambda old: old[:-9]), "characters.1"),
    ]:
        assert why in refused(await importing(gm, [("c.zip", damage(data))]))
    assert (await campaigns(table), gm.channel.threads) == (1, [])

    # As a browser unpacks it, and an editor on Windows saves it.
    saved = {
        f"The-Wild-Field/{name}": b"\xef\xbb\xbf" + one.replace(b"\n", b"\r\n")
        for name, one in members(data).items()
    }
    await importing(gm, [("c.zip", zipped(saved | {"__MACOSX/._part.json": b"\0"}))])
    assert "The Wild Field" in text(await gm.slash("campaign info"))


async def test_an_import_is_unseen_until_it_is_whole_and_gives_way(table, monkeypatch):
    files, free = await exported(table), table.guild.create_text_channel("free")
    before, unveil = await table.stored(), archive._unveil

    def overtaken(work, *rest):
        archive.campaigns.start(work, "Quicker", None, 48)
        unveil(work, *rest)

    monkeypatch.setattr(archive, "_unveil", overtaken)
    assert "already played here" in refused(await importing(table.gm.at(free), files))
    assert await campaigns(table) == 1
    assert (await table.stored()).count("Let us cross") == before.count("Let us cross")
    assert "Wild Field" not in everything(free)


async def test_ones_own_data_comes_in_parts_when_it_must(table, small, monkeypatch):
    for _ in range(2):
        await table.pyotr.slash("say", text="Слово. " * 100)
    whole = await table.pyotr.slash("mydata export")
    monkeypatch.setattr(mydata, "MAX_BYTES", 1000)
    in_parts = await table.pyotr.slash("mydata export")
    assert len(table.attachments(in_parts, ".zip")) > 1
    assert json.loads(table.download(in_parts)) == json.loads(table.download(whole, ".json"))


async def test_a_stray_part_of_another_export_is_named_and_costs_no_others(table, small):
    first, *rest = await exported(table)
    other = table.attachments(await table.gm.slash("campaign export"))
    gm = table.gm.at(table.guild.create_text_channel("free"))
    assert "another export" not in refused(await importing(gm, [first]))
    assert "another export" in refused(await importing(gm, [other[1]]))
    await importing(gm, rest)
    assert await campaigns(table) == 2

    gm = table.gm.at(table.guild.create_text_channel("third"))
    assert "Still missing: 2, 3" in refused(await importing(gm, [other[0]]))


async def test_an_export_that_was_unpacked_or_packed_again_imports_or_says_how(table):
    [(name, data)] = await exported(table)
    inside = members(data)
    folders = {f"{folder}/{one}": inside[one] for folder in "12" for one in inside}
    gm = table.gm.at(table.guild.create_text_channel("free"))
    for file in [
        ("part.json", inside["part.json"]),
        ("campaign.jsonl", inside["campaign.jsonl"]),
        ("Archive.zip", zipped({name: data})),
        ("Archive.zip", zipped(folders)),
        ("Field.RAR", b"Rar!\x1a\x07\x01\x00" + bytes(range(256))),
    ]:
        assert "a ZIP file of its own" in refused(await importing(gm, [file])), file[0]

    by_powershell = zipped({f"Field\\{one}": inside[one] for one in inside})
    await importing(gm, [("Field (1).zip", by_powershell)])
    assert await campaigns(table) == 2
