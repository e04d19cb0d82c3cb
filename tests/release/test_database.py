"""A release's database opens with nothing lost, and its games go on. `play.py` tells the story."""

import json
import shutil
from datetime import datetime

import pytest
from pydantic_core import to_jsonable_python
from sqlalchemy import select, update

from bot.app.schema import metadata
from bot.campaign.records.views import EntryView
from bot.core.cards.drawing import draw
from bot.core.cards.entries import entry_line
from bot.core.cards.routes import Action
from bot.core.cards.speech import Speech
from bot.core.services.journal import entry_of
from bot.core.tables import JournalRow, OutboxRow
from bot.db.address import file_of, url_of
from bot.kolmogorov.house.tables import HouseRulesRow
from bot.operations.storage import restoring
from tests.release.pinned import losses, unpacked
from tests.release.server import RestoredTable
from tests.support.hosting import rows_in
from tests.support.reading import controls, everything, refused, rendered, text

CAMPAIGN = 1
"""The one that was played at length."""
NEVER_UNDONE = ("campaign_started", "rules_changed")


@pytest.fixture
def file(release, tmp_path):
    (path := tmp_path / "released.db").write_bytes(unpacked(release, "database.db"))
    return path


@pytest.fixture
async def stored(file):
    """Each table's rows as plain JSON, read with none of today's models."""
    return {
        name: [{column: plain(value) for column, value in row.items()} for row in rows]
        for name, rows in (await rows_in(url_of(file))).items()
        if name != "alembic_version"
    }


@pytest.fixture
async def database_url(database_url, file, tmp_path):
    if target := file_of(database_url):
        shutil.copy(file, target)
    else:
        await restoring.copy(file, database_url, tmp_path)
    return database_url


@pytest.fixture
async def table(server, release):
    described = json.loads((release / "server.json").read_text("utf-8"))
    return await RestoredTable(server.simulator, server.dice, described).resume()


def plain(value):
    if isinstance(value, datetime):
        return value.replace(tzinfo=None).isoformat()
    if isinstance(value, dict) and value.keys() == {"format", "body"}:
        return value["body"]
    return to_jsonable_python(value)


async def read(table, name, **equal):
    """Rows as today's models read them, and would write them back."""
    rows = await table.rows(metadata.tables[name].select().filter_by(**equal))
    return [{column: plain(value) for column, value in row._asdict().items()} for row in rows]


def test_the_database_holds_every_kind_and_a_row_in_every_table(release, stored):
    letters = [row["letter"] for row in stored["outbox"]]
    # A secret's stand-in is stored only in the letter that announces it.
    entries = [*stored["journal"], *(one["entry"] for one in letters if "entry" in one)]
    held = {f"event {one['event']['kind']}" for one in entries}
    held |= {f"letter {one['kind']}" for one in letters}
    held |= {f"prompt {row['kind']}" for row in stored["prompts"] if row["pending"]}
    assert held == set((release / "kinds.txt").read_text("utf-8").splitlines())
    assert [name for name, rows in stored.items() if not rows] == []


async def test_every_stored_value_is_read(server, stored):
    del stored["facts"]  # The bot's notes to itself, which it rewrites on starting.
    for name, rows in stored.items():
        key = metadata.tables[name].primary_key.columns.keys()
        old, new = (
            {tuple(row[column] for column in key): row for row in each}
            for each in (rows, await read(server, name))
        )
        assert list(losses(old, new, name)) == []


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_entry_is_drawn_with_its_authors_words(server, stored, language):
    [(rules,)] = await server.rows(select(HouseRulesRow.body).filter_by(campaign_id=CAMPAIGN))
    t = Speech(language, rules.book())
    events = {row["id"]: row["event"] for row in stored["journal"]}
    entries = await server.simulator.bot.store.database.read(
        lambda session: {row.id: entry_of(row) for row in session.scalars(select(JournalRow))}
    )
    assert entries.keys() == events.keys()
    for key, entry in entries.items():
        card = draw(t, EntryView(entry))
        assert card.body.strip(), entry
        assert entry_line(t, entry).startswith(f"**#{entry.number}** ")
        words = events[key].get("text", events[key].get("prompt", {}).get("text"))
        if words and isinstance(words, str) and not entry.voided_by:
            assert words in rendered(card.body), entry


@pytest.mark.parametrize(
    ("language", "translated"),
    [
        ("en", ("Melee attack", "Round 2", "whisper", "Spheres", "Hit points", "Teleport")),
        ("ru", ("Атаковать врукопашную", "Круг 2", "Шёпот", "Сферы", "Хиты", "Телепорт")),
    ],
    ids=["en", "ru"],
)
async def test_every_waiting_letter_is_delivered(table, language, translated):
    reword = update(OutboxRow).values(language=language)
    await table.simulator.bot.store.database.write(lambda session: session.execute(reword).rowcount)
    await table.wait(1 / 60)
    assert await read(table, "outbox") == []
    shown = everything(table.named("Cellar")) + everything(table.named("temple"))
    typed = ("Is anybody there?", "never posted", "Be kind.", "Vesna", "Warden")
    assert [words for words in (*typed, *translated) if words not in shown] == []
    assert "I pocket the key." not in shown


async def test_every_entry_is_undone_to_what_the_release_noted(table, stored):
    """Newest first, so that each must leave its records exactly as it found them."""
    journal = [row for row in stored["journal"] if row["campaign_id"] == CAMPAIGN]
    skipped = (*NEVER_UNDONE, "undone", "redone")
    for entry in sorted(journal, key=lambda row: -row["number"]):
        if entry["voided_by"] or entry["kind"] in skipped:
            continue
        await table.gm.undo(entry["number"])
        for patch in entry["patches"]:
            if patch["table"] == "drafts" and await has_another_draft(table, patch):
                continue
            owner = {} if patch["table"] == "campaigns" else {"campaign_id": CAMPAIGN}
            rows = await read(table, patch["table"], id=patch["id"], **owner)
            found = [by_field(row) for row in rows]
            expected = [] if patch["before"] is None else [patch["before"]]
            assert list(losses(expected, found, f"#{entry['number']} {patch['table']}")) == []
    now = await read(table, "journal", campaign_id=CAMPAIGN)
    assert {row["kind"] for row in now if not row["voided_by"]} == set(skipped)


async def has_another_draft(table, patch):
    """An old draft is not brought back over the one that its player has now."""
    owner = (patch["before"] or {}).get("user_id")
    drafts = await read(table, "drafts", campaign_id=CAMPAIGN)
    if owner is None:
        return patch["id"] not in {row["id"] for row in drafts}
    return any(row["user_id"] == owner and row["id"] != patch["id"] for row in drafts)


def by_field(row):
    """As patches name them: `body.level`."""
    bodies = ((column, body) for column, body in row.items() if isinstance(body, dict))
    return row | {f"{column}.{name}": one for column, body in bodies for name, one in body.items()}


async def test_an_old_attack_is_finished_by_its_button_and_undone_with_what_followed(table):
    before = refused(await table.gm.slash("field"))
    card = await table.card("attack")
    table.dice.load(2, 2, 2)
    assert "Body 4 → 2/4" in text(await table.pyotr.click(card, Action.PICK, "spend_ammo"))
    assert "Body 2/4" in refused(await table.gm.slash("field"))
    await table.gm.undo(int(controls(card)[0]["custom_id"].split(":")[2]))
    assert refused(await table.gm.slash("field")) == before


async def test_the_other_old_buttons_act(table):
    gm, anna = table.gm, table.anna
    table.dice.load(3, 3)  # Two wounds, which her Armour of 4 stops.
    assert "No harm done" in text(await anna.click(await table.card("threat"), Action.PICK, "take"))
    table.dice.load(6, 5)
    assert "2d6 6 5" in text(await anna.click(await table.card("request"), Action.ANSWER_CALL))
    table.dice.load(5, 6)
    assert "2d6 5 6" in text(await gm.click(await table.card("leave"), Action.LEAVE, "yes"))
    await gm.click(await table.card("sheet"), Action.APPROVE)
    assert "Вася" in text(await gm.slash("sheet"))
    assert "The GM's desk" in text(await gm.click(await table.card("board"), Action.DESK))


async def test_each_old_match_takes_its_next_move(table, stored):
    for game in ("teleport", "rangers", "dungeon"):
        card = await table.card(game)
        [match] = (row for row in stored["matches"] if row["channel_id"] == table.named(game).id)
        move, *_ = (
            one
            for one in controls(card)
            if one["custom_id"].startswith("k1:play:") and not one.get("disabled")
        )
        values = [option["value"] for option in move.get("options", ())]
        for player in (table.pyotr, table.anna):  # Whichever of them is to move.
            await player.press(card, move["custom_id"], *values[:1])
        [now] = await read(table, "matches", id=match["id"])
        assert now["body"]["moves"] > match["body"]["moves"], game
