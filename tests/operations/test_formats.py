"""A database of each format upgrades, and its games go on."""

import shutil

import pytest

from bot.app.schema import metadata
from bot.core.cards.routes import Action
from bot.db.address import file_of, url_of
from bot.operations.storage import restoring, revisions
from tests.fixtures.populate import fixture_of
from tests.support.hosting import POPULATED, contents, kolmogorov, rows_in
from tests.support.wire.server import Channel, is_private, until, words


def test_the_newest_fixture_has_a_row_in_every_table(tmp_path):
    """If it fails, play the new table in `tests/fixtures/populate.py`, and run that."""
    held = contents(url_of(shutil.copy(POPULATED, tmp_path)))
    assert [name for name in metadata.tables if not held.get(name)] == []
    assert "is sound" in kolmogorov("db", "restore", POPULATED, "--dry-run").output


@pytest.mark.parametrize("revision", [one.id for one in revisions.known()])
async def test_each_format_upgrades_and_plays_on(revision, database_url, wire, bot, tmp_path):
    held = await rows_in(url_of(shutil.copy(fixture_of(revision), tmp_path)))
    if file := file_of(database_url):
        shutil.copy(fixture_of(revision), file)
    else:
        await restoring.copy(tmp_path / fixture_of(revision).name, database_url, tmp_path)
    campaign, [scene], [priest] = held["campaigns"][0], held["scenes"], held["priests"]
    home = Channel(campaign["channel_id"], campaign["guild_id"])
    thread = Channel(scene["thread_id"], home.guild_id, home)
    arcade = Channel(held["matches"][0]["channel_id"], home.guild_id)
    wire.channels.update({one.id: one for one in (home, thread, arcade)})
    entries = [row for row in held["journal"] if row["campaign_id"] == campaign["id"]]
    move = next(row for row in reversed(entries) if "avoid_danger" in str(row["event"]))
    pyotr, gm = move["user_id"], entries[0]["user_id"]
    await bot.start()

    await until(lambda: any("never posted" in words(one) for one in thread.messages.values()))
    rolled = await wire.slash(thread, pyotr, "roll", dice="d6")
    assert words(rolled).endswith(f"#{len(entries) + 1}")
    card = await wire.slash(thread, pyotr, "log", number=move["number"])
    await wire.click(card, pyotr, Action.PICK, "grazed")
    assert "Breath 1/2" in words(await wire.slash(thread, pyotr, "sheet"))
    assert not is_private(await wire.slash(thread, pyotr, "move", move="Bivouac"))
    assert "Бандит" in words(await wire.slash(thread, gm, "field"))
    assert "Radim" in words(await wire.slash(arcade, priest["user_id"], "priest sheet"))
    for command in ("desk", "log", "chronicle", "campaign export", "games mine"):
        await wire.slash(thread, gm, command)
    assert await bot.stop() == 0
    assert "ERROR" not in bot.log
