"""The week of `test_campaign_week`, in each of the other games. None of it speaks of hussars."""

import json

import pytest

from bot.core.cards.routes import Action
from bot.core.commands import sharing
from tests.support.files import words_in
from tests.support.games import GAMES, foreign_words
from tests.support.reading import number, offered, refused, text

SAID = {
    "en": {"round": "Round", "overdue": "is overdue", "undone": "undone by"},
    "ru": {"round": "Круг", "overdue": "срок", "undone": "отменено"},
}


@pytest.mark.parametrize("language", SAID)
@pytest.mark.parametrize("key", GAMES)
async def test_campaign_week(server, key, language):
    table, said, game = server, SAID[language], GAMES[key]
    gm, pyotr, anna, gleb, vera = table.gm, table.pyotr, table.anna, *map(table.join, ("g", "v"))
    began, earlier = table.env.now(), len(table.env.backend.transcript)

    # Monday: two play at once. Then the GM asks to see sheets, and the last two wait on the desk.
    await gm.slash("campaign start", name="Соляной тракт", pace=48, **dict(game.start))
    await gm.slash("help")
    await pyotr.submit(
        await pyotr.click(await pyotr.slash("help"), Action.SHEET_FORM), **game.boxes("Пётр")
    )
    await anna.create(**game.boxes("Анна"))
    await gm.slash("campaign edit", approval=True)
    for player, name in ((gleb, "Глеб"), (vera, "Вера")):
        await player.create(**game.boxes(name))
        await gm.click(await gm.click(await gm.slash("desk"), Action.ENTRY), Action.ADMIT)
    await gm.slash("clock new", name="Буря", size=4)

    # Two scenes at once, two players in each.
    mast, cellar = await table.open_scene("Мачта"), await table.open_scene("Подвал", private=True)
    for scene, part in ((mast, slice(2)), (cellar, slice(2, 4))):
        cast = await gm.at(scene).slash("scene cast")
        await gm.at(scene).choose(cast, Action.CAST, None, *offered(cast, Action.CAST)[part])
    pyotr, anna, gleb, vera = pyotr.at(mast), anna.at(mast), gleb.at(cellar), vera.at(cellar)

    # Tuesday: everybody posts but Vera.
    await table.wait(20)
    owed = await game.take_risk(table, gm.at(mast), pyotr, "Пётр", "Ныряю за мачту.")
    await anna.slash("say", text="Прикрываю!")
    await gleb.say("Зажигаю фонарь.")
    assert gm.id not in table.pings(mast)  # Pyotr has yet to answer.

    # The GM hurts the wrong character, and takes it back.
    mistake = await gm.at(mast).slash("gm adjust", target="Анна", value=game.track, amount="-2")
    assert game.whole not in text(await anna.slash("sheet"))
    await game.settle(pyotr, owed)
    await gm.undo(number(mistake), "Не в неё")
    assert table.pings(mast).count(gm.id) == 1
    assert said["undone"] in text(mistake)
    assert game.whole in text(await anna.slash("sheet"))
    await gm.submit(
        await gm.click(await gm.slash("desk"), Action.MASTERPOST_FORM, "desk1"), text="Тихо."
    )

    # Wednesday: a restart at hour 40. Vera alone is nudged, once; then the GM hears of it.
    pinged = len(table.pings(cellar))
    await table.wait(20)
    await table.simulator.restart()
    await table.wait(7)
    assert table.pings(cellar)[pinged:] == [vera.id]
    await table.wait(2)
    assert table.pings(cellar)[pinged:] == [vera.id, gm.id]

    # Thursday: a fight at the mast. Vera has vanished, so Gleb plays her.
    await table.wait(15)
    await game.fight(table, gm.at(mast), pyotr, anna)
    await table.wait(9)
    desk = await gm.slash("desk")
    assert said["overdue"] in refused(desk)
    await gm.choose(await gm.click(desk, Action.PLAYER), Action.LEND, None, str(gleb.id))
    await gleb.slash("say", speaker="Вера", text="Переводит дух.")
    assert table.pinged(await gm.at(cellar).slash("gm masterpost", text="Выход.")) == [gleb.id]
    await gm.at(cellar).slash("scene close")

    # Friday: loot, and a name to remember.
    await table.wait(24)
    await gm.at(mast).slash("gm masterpost", text="Привал.")
    assert "Привал." in refused(await pyotr.slash("recap"))
    assert f"{said['round']} 3" in text(table.board(mast))
    await gm.slash("item give", name="Соль", to="Анна", count=3)
    assert "Соль" in refused(await anna.slash("item list"))
    await gm.slash("codex add", title="Паромщик", text="Берёт дорого.")
    assert "Берёт дорого." in refused(await anna.slash("codex show", title="Паромщик"))
    await gm.at(mast).slash("scene close", text="Конец недели.")

    # Saturday: looking back, and a few slips.
    await table.wait(24)
    assert "Прикрываю" in refused(await table.anna.slash("search", words="прикрываю"))
    assert "Мачта" in refused(await table.anna.slash("campaign story"))
    for command in ("campaign info", "help", "log", "todo", "attack", "character retire"):
        assert (await table.anna.slash(command)).response.ephemeral
    for dice in ("", "2d6+nothing", "2d6 +* 3"):
        assert (await table.anna.slash("roll", dice=f"{dice}?")).response.ephemeral

    # Sunday: the archive. Gleb leaves for good, and the campaign moves house.
    await table.wait(24)
    assert (table.env.now() - began).days == 6
    book = await table.anna.slash("chronicle")
    story = table.download(book, ".md").decode()
    told = ["Ныряю за мачту.", "Прикрываю!", "Тихо.", "Привал.", "Конец недели."]
    assert sorted(told, key=story.index) == told
    assert not any(words in story for words in ("Подвал", "Не в неё"))
    await gleb.at(table.channel).erase()
    assert str(gleb.id) not in await table.stored()
    exported = await gm.slash("campaign export")
    archive = json.loads(table.download(exported))
    assert [one["retired"] for one in archive["characters"]] == [False, False, True, False]
    there = table.guild.create_text_channel("there")
    await gm.at(there).slash("campaign import", file=table.attachments(exported)[0])
    assert game.whole in text(await anna.at(there).slash("sheet"))

    files = [
        *table.attachments(book),
        *table.attachments(await gm.slash("chronicle", format="epub")),
    ]
    sent = json.dumps(table.env.backend.transcript[earlier:], ensure_ascii=False, default=str)
    shown = " ".join([sent, *(words_in(data) for _, data in files)])
    assert all(words in sent for words in ("Соляной тракт", "Берёт дорого", said["overdue"]))
    assert foreign_words(key, shown) == set()


@pytest.mark.parametrize("key", GAMES)
async def test_nor_do_the_commands_that_apply(server, key):
    def described(node, path):
        parts = [one for one in node.get("options", ()) if one["type"] in (1, 2)]
        within = [pair for part in parts for pair in described(part, f"{path} {part['name']}")]
        yield from within
        if within or (not parts and key in (sharing.games_with(path) or [key])):
            yield path, json.dumps(node | {"options": []} if parts else node, ensure_ascii=False)

    registered = server.env.backend.commands[None].values()
    found = dict(pair for one in registered for pair in described(one, f"/{one['name']}"))
    found["/campaign start"] = found["/campaign start"].replace("Kolmogorov World", "")  # A choice.
    assert {"/sheet", "/gm adjust", "/scene open"} <= found.keys()
    words = {path: foreign_words(key, one) for path, one in found.items()}
    assert {path: one for path, one in words.items() if one} == {}
