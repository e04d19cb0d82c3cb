"""A week of play by post: a GM and four players, on the virtual clock."""

import json

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import control, everything, number, offered, refused, text
from tests.support.sheets import ANNA, PYOTR

SAID = {
    "en": {"round": "Round", "overdue": "is overdue", "undone": "undone by", "body": "Body 3/3"},
    "ru": {"round": "Круг", "overdue": "срок", "undone": "отменено", "body": "Тело 3/3"},
}


@pytest.mark.parametrize("language", SAID)
async def test_campaign_week(server, language):
    table, said = server, SAID[language]
    gm, pyotr, anna, gleb, vera = table.gm, table.pyotr, table.anna, *map(table.join, ("g", "v"))
    began = table.env.now()

    # Monday: recruiting. The last two sheets wait on the desk.
    await gm.slash("campaign start", name="Дикое Поле", pace=48)
    await table.enlist(pyotr, PYOTR)
    await table.enlist(anna, ANNA)
    for player in (gleb, vera):
        page = await player.click(await player.slash("character create"), Action.RANDOM)
        await player.click(page, Action.SUBMIT)
        await gm.click(await gm.click(await gm.slash("desk"), Action.ENTRY), Action.APPROVE)
    await gm.slash("clock new", name="Орда", size=4, on_rest=True)

    # Two scenes at once, two players in each.
    mast, cellar = await table.open_scene("Мачта"), await table.open_scene("Подвал", private=True)
    for scene, part in ((mast, slice(2)), (cellar, slice(2, 4))):
        cast = await gm.at(scene).slash("scene cast")
        await gm.at(scene).choose(cast, Action.CAST, None, *offered(cast, Action.CAST)[part])
    pyotr, anna, gleb, vera = pyotr.at(mast), anna.at(mast), gleb.at(cellar), vera.at(cellar)

    # Tuesday: everybody posts but Vera.
    await table.wait(20)
    table.dice.load(3, 2)
    dodge = await pyotr.slash("move", move="avoid_danger", text="Ныряю за мачту.")
    await anna.slash("say", text="Прикрываю!")
    await gleb.say("Зажигаю фонарь.")
    assert gm.id not in table.pings(mast)  # Pyotr has yet to pick.

    # The GM answers from the desk, hits the wrong hussar, and takes it back.
    await gm.submit(await gm.click(await gm.slash("desk"), Action.ANSWER_FORM), text="Осколки.")
    table.dice.load(6, 6, 5)
    mistake = await gm.at(mast).slash("gm damage", target="Anna", dice=3)
    await pyotr.click(dodge, Action.PICK, "grazed")
    await gm.undo(number(mistake), "Не в неё")
    assert table.pings(mast).count(gm.id) == 1
    assert said["undone"] in text(mistake)
    assert said["body"] in text(await anna.slash("sheet"))
    assert "1/2" in text(table.board(mast))
    await gm.submit(await gm.click(await gm.slash("desk"), Action.MASTERPOST_FORM), text="Тихо.")

    # Wednesday: a restart at hour 40. Vera alone is nudged, once; then the GM hears of it.
    pinged = len(table.pings(cellar))
    await table.wait(20)
    await table.simulator.restart()
    await table.wait(7)
    assert table.pings(cellar)[pinged:] == [vera.id]
    await table.wait(2)
    assert table.pings(cellar)[pinged:] == [vera.id, gm.id]

    # Thursday: she has vanished, so Gleb plays her.
    await table.wait(24)
    for player in (pyotr, anna):
        await player.say("Ждём.")
    desk = await gm.slash("desk")
    assert said["overdue"] in refused(desk)
    await gm.choose(await gm.click(desk, Action.PLAYER), Action.LEND, None, str(gleb.id))
    lent = (await gleb.suggest("move", "character"))[-1]["value"]
    await gleb.slash("move", move="breather", character=lent, text="Переводит дух.")
    assert table.pinged(await gm.at(cellar).slash("gm masterpost", text="Выход.")) == [gleb.id]
    await gm.at(cellar).slash("scene close")

    # Friday: rest, and the enemy does not.
    await table.wait(24)
    await gm.at(mast).slash("gm masterpost", text="Привал.")
    assert "Привал." in refused(await pyotr.slash("recap"))
    for player in (pyotr, anna):
        await player.slash("move", move="rest")
    assert f"{said['round']} 3" in text(table.board(mast))
    assert "2/2" in text(table.board(mast))
    assert "Орда ▰▱▱▱" in text(table.board(mast))
    await gm.at(mast).slash("scene close", text="Конец недели.")

    # Saturday: a level, found again through /todo.
    await table.wait(24)
    await gm.slash("gm level")
    offer = await table.pyotr.click(await table.pyotr.slash("todo"), Action.OFFER_TRAITS)
    offer = await table.pyotr.choose(offer, Action.OFFER_TRAITS, None, "tracker")
    await table.pyotr.press(offer, control(offer, Action.TAKE_TRAIT)["custom_id"])
    assert "⭐" in everything(table.channel)

    # Sunday: the archive.
    await table.wait(24)
    assert (table.env.now() - began).days == 6
    story = table.download(await table.anna.slash("chronicle"), ".md").decode()
    told = ["Ныряю за мачту.", "Прикрываю!", "Осколки.", "Тихо.", "Привал.", "Конец недели."]
    assert sorted(told, key=story.index) == told
    assert not any(words in story for words in ("Подвал", "Не в неё"))
    archive = json.loads(table.download(await gm.slash("campaign export")))
    assert [one["body"]["level"] for one in archive["characters"]] == [2] * 4
    assert archive["characters"][0]["body"]["traits"][-1] == "tracker"
