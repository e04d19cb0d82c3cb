"""`kolmogorov campaign`."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.core import parts
from bot.core.cards.routes import Action
from bot.db.address import url_of
from tests.support import saga
from tests.support.files import joined
from tests.support.hosting import fails, succeeds
from tests.support.reading import text


async def test_a_campaign_leaves_in_parts_and_is_played_on_elsewhere(
    server, database_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(parts, "MAX_UNPACKED", parts._SLACK + 50_000)
    # The command line has a loop of its own, and only the main thread's may watch for signals.
    monkeypatch.setattr(asyncio.SelectorEventLoop, "add_signal_handler", lambda *_: None)
    monkeypatch.setattr(saga, "SCENE", 20)
    await saga.play(origin := url_of(tmp_path / "origin.db"), 20)

    def run(how, *words, url=database_url):
        return asyncio.to_thread(how, "campaign", *words, DATABASE_URL=url)

    assert "Дикое поле" in await run(succeeds, "list", url=origin)
    assert "no campaign 9" in await run(fails, "export", 9, url=origin)
    assert "Name a folder" in await run(fails, "export", 1, tmp_path / "mine.zip", url=origin)
    await run(succeeds, "export", saga.HOME, tmp_path / "out", url=origin)
    files = sorted((tmp_path / "out").iterdir())
    assert "exists" in await run(fails, "export", 1, tmp_path / "out", url=origin)
    assert sorted((tmp_path / "out").iterdir()) == files

    place = ["--server", server.guild.id, "--channel", server.channel.id, "--gm", server.gm.id]
    assert "Missing: 1." in await run(fails, "import", *files[1:], *place)
    assert "No such file" in await run(fails, "import", tmp_path / "none.zip", *place)
    assert "no ZIP files" in await run(fails, "import", tmp_path, *place)
    (loose := tmp_path / "campaign.jsonl").write_text("{}")
    assert "unpacked" in await run(fails, "import", loose, *place)
    (tmp_path / "out" / "._by-macos.zip").write_bytes(b"\0")
    assert "Open scenes: 1" in await run(succeeds, "import", files[-1], tmp_path / "out", *place)
    mistyped = ["--server", server.guild.id + 1, *place[2:]]
    assert f"on server {server.guild.id}." in await run(fails, "import", *files, *mistyped)
    assert "already played" in await run(fails, "import", *files, *place)

    await server.simulator.advance_to(datetime.now(UTC) + timedelta(minutes=1))
    await server.simulator.restart()
    await server.wait(1)
    await server.gm.click(server.channel.last_message, Action.REOPEN_SCENE)
    [scene] = server.channel.threads
    assert "Круг 2" in text(server.board(scene))
    old = json.loads(joined(one.read_bytes() for one in files))
    new = json.loads(server.download(await server.gm.slash("campaign export")))
    assert [one["event"]["kind"] for one in new["journal"][len(old["journal"]) :]] == [
        "campaign_imported", "scene_lost", "scene_moved",
    ]  # fmt: skip
    assert new["journal"][: len(old["journal"])] == old["journal"]
    assert all(new[name] == old[name] for name in ("posts", "prompts", "characters"))


async def test_it_leaves_and_arrives_as_the_game_that_it_was(
    freeform, database_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(asyncio.SelectorEventLoop, "add_signal_handler", lambda *_: None)
    run = partial(asyncio.to_thread, succeeds, "campaign", DATABASE_URL=database_url)
    there = freeform.guild.create_text_channel("there")
    await freeform.anna.slash("track", value="HP", amount="-4")
    await run("export", freeform.channel.id, tmp_path / "out")
    await run("import", tmp_path / "out", "--server", freeform.guild.id, "--channel", there.id)
    assert "HP 5/9" in text(await freeform.anna.at(there).slash("sheet"))
