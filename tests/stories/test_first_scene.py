"""From an empty channel to a GM's ruling, with restarts on the way, in both languages."""

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, number, refused, text

SAID = {
    "en": {
        "unarmed": "Unarmed",
        "approved": "Пётр is approved",
        "partial": "8 — success at a cost",
        "working": "2d6 3 2 · +2 Deft · +1 Sure-footed",
        "grazed": "Пётр: Breath 2 → 1/2",
        "hull": "Самовар: Hull 3 → 1/3",
        "critical": "Critical hit",
        "barred": "cannot make moves until the next masterpost",
        "freed": "Free to move again: Пётр",
        "sheet": ["Explorer-marauder", "Breath 0/2", "Body 3/3", "Hull 1/3", "Aboard “Самовар”"],
        "breather": "Breath 0 → 2/2",
        "closed": "scene is closed",
    },
    "ru": {
        "unarmed": "Без оружия",
        "approved": "Лист принят: Пётр",
        "partial": "8 — успех с осложнением",
        "working": "2d6 3 2 · +2 Ловко · +1 за «Верный шаг»",
        "grazed": "Пётр: Дыхание 2 → 1/2",
        "hull": "Самовар: Прочность 3 → 1/3",
        "critical": "Критическое попадание",
        "barred": "ходы недоступны до следующего мастерпоста",
        "freed": "Снова можно ходить: Пётр",
        "sheet": ["Исследователь-мародёр", "Дыхание 0/2", "Тело 3/3", "Прочность 1/3", "В палаше"],
        "breather": "Дыхание 0 → 2/2",
        "closed": "сцена закрыта",
    },
}


async def build_pyotr(table, invitation, said):
    pyotr = table.pyotr
    page = await pyotr.click(invitation, Action.CREATE)
    page = await pyotr.choose(page, Action.CHOOSE, "primary", "explorer")
    page = await pyotr.choose(page, Action.CHOOSE, "secondary", "marauder")
    page = await pyotr.click(page, Action.STEP, "stats")
    for score, stat in (("=2", "deft"), ("=-1", "polite"), ("=0", "fierce")):
        page = await pyotr.choose(page, Action.CHOOSE, score, stat)

    await table.simulator.restart()

    page = await pyotr.slash("character create")  # It opens where he left off.
    page = await pyotr.choose(page, Action.CHOOSE, "core", "sure_footed", "field_notes")
    page = await pyotr.choose(page, Action.CHOOSE, "free", "flea_market")
    page = await pyotr.click(page, Action.STEP, "items")
    page = await pyotr.choose(page, Action.CHOOSE, "item=0", "vest")
    page = await pyotr.choose(page, Action.CHOOSE, "item=1", "automatic_rifle")
    page = await pyotr.click(page, Action.STEP, "mech")
    for system in ("heavy_armour", "jump_jets", "extra_ammo", "twin_machine_gun"):
        assert said["unarmed"] in text(page)
        page = await pyotr.choose(page, Action.CHOOSE, "fit", system)
    assert said["unarmed"] not in text(page)
    page = await pyotr.submit(await pyotr.click(page, Action.WORDS_FORM), name="Самовар")
    page = await pyotr.click(page, Action.STEP, "words")
    form = await pyotr.click(page, Action.WORDS_FORM)

    await table.simulator.restart()

    page = await pyotr.submit(form, name="Пётр", personality="Спокоен, пока не дошло до обеда.")
    return await pyotr.click(page, Action.SUBMIT)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_first_scene(server, language):
    table, said = server, SAID[language]
    gm, pyotr, anna = table.gm, table.pyotr, table.anna

    invitation = await gm.slash("campaign start", name="Дикое Поле")
    submission = await build_pyotr(table, invitation, said)
    assert table.pinged(submission) == [gm.id]
    assert said["approved"] in text(await gm.click(submission, Action.APPROVE))

    page = await anna.click(await anna.slash("character create"), Action.RANDOM)
    await gm.click(await anna.click(page, Action.SUBMIT), Action.APPROVE)

    scene = await table.open_scene("Ретранслятор", text="Мачта цела.", party="mounted")
    assert table.pinged(scene.history()[0]) == [pyotr.id, anna.id]
    gm, pyotr = gm.at(scene), pyotr.at(scene)

    table.dice.load(3, 2)
    dodge = await pyotr.slash("move", move="avoid_danger", text="Ныряю за мачту.")
    for words in ("Ныряю за мачту.", said["partial"], said["working"]):
        assert words in text(dodge)

    await table.simulator.restart()

    assert said["grazed"] in text(await pyotr.click(dodge, Action.PICK, "grazed"))
    answer = await gm.submit(await gm.click(dodge, Action.ANSWER_FORM), text="Мачта падает.")
    assert table.pinged(answer) == [pyotr.id]

    # 2 + 1 + 1 wounds, less Armour 1: one takes his last Breath, and two the Hull.
    table.dice.load(6, 5, 3)
    hit = await gm.slash("gm damage", target="петр", dice=3)
    assert said["hull"] in text(hit)
    assert said["critical"] in text(hit)
    assert said["barred"] in refused(await pyotr.slash("move", move="breather"))

    await table.simulator.restart()

    table.dice.load(5, 5)
    shake_up = await pyotr.click(hit, Action.ANSWER_CALL)
    assert f"#{number(hit) + 1}" in text(shake_up)
    assert not actions(hit)
    assert said["barred"] in refused(await pyotr.slash("move", move="breather"))
    post = await gm.submit(await gm.slash("gm masterpost"), text="Дым рассеивается.")
    assert said["freed"] in text(post)

    await table.simulator.restart()

    sheet = text(await pyotr.slash("sheet"))
    assert all(words in sheet for words in said["sheet"]), sheet
    assert said["breather"] in text(await pyotr.slash("move", move="breather"))
    await gm.slash("scene close")
    assert said["closed"] in refused(await pyotr.slash("move", move="rest"))
    log = text(await gm.slash("log"))
    assert all(f"#{entry} " in log for entry in range(number(dodge), number(post) + 3))
