"""Look-ups, sheets and faiths, through Discord."""

import re

import pytest

from bot.core.cards.drawing import draw
from bot.core.cards.routes import Action
from bot.core.cards.speech import Speech
from bot.games.priests import views as messages
from rules.adnd.handbook import handbook
from rules.core.text import LANGUAGES
from rules.kolmogorov.rulebook import standard_rulebook
from tests.support.priests import FIGURES, admin
from tests.support.reading import control, controls, last, markdown, offered, refused, text
from tests.support.table import Table

both_languages = pytest.mark.parametrize("language", LANGUAGES)
WISE = "12 10 14 9 16 15"


def code_rows(card):
    blocks = re.findall(r"```\n(.*?)\n```", card, re.DOTALL)
    return [row for block in blocks for row in block.splitlines()]


@both_languages
def test_every_page_is_one_message_and_tables_fit_a_phone(language):
    book = handbook()
    pages = [
        *map(messages.TablePage, messages.TABLES),
        *map(messages.SpellPage, book.spells),
        *map(messages.SpherePage, book.spheres),
        *map(messages.DeityPage, book.deities),
        *(messages.CasterPage(f, n, 18) for f in book.faiths.values() for n in book.levels),
    ]
    for page in pages:
        [card] = draw(Speech(language, standard_rulebook()), page).pages()
        assert all(len(row) <= 30 for row in code_rows(card.body)), page


@both_languages
async def test_the_tables_show_the_figures(server):
    shown = await server.anna.slash("priest table")
    assert [row.split() for row in code_rows(markdown(shown))[1:]] == [
        [level, str(FIGURES["xp"]["cleric"][level]), str(FIGURES["xp"]["druid"][level]), dice]
        for level, dice in FIGURES["hit_dice"].items()
    ]
    slots = await server.anna.choose(shown, Action.PRIEST_TABLE, None, "slots")
    rows = [row.replace("·", "0").split()[2:] for row in code_rows(markdown(slots))[1:]]
    assert [list(map(int, row)) for row in rows] == list(FIGURES["spell_slots"].values())
    assert "3/3/2/1" in text(slots)


async def test_look_ups(server):
    ask = server.anna.slash
    assert "Cleric, level 6" in text(await ask("priest level", faith="клерик", experience="27 500"))
    caster = text(await ask("priest spells", faith="druid", experience="1.5m", wisdom=17))
    assert ("Fire Seeds" in caster, "Fire Storm" in caster) == (True, False)
    assert "Level 7 · needs Wisdom 18" in caster
    assert "one of them" in refused(await ask("priest spells", faith="druid", wisdom=17))
    assert "27.5k" in refused(await ask("priest level", faith="druid", experience="lots"))
    [suggested, *_] = await server.anna.suggest("priest spell", "name", "sties to")
    assert suggested["name"] == "Sticks to Snakes · level 4"
    spell = await ask("priest spell", name="Rase Dead", share=True)
    assert not last(spell).ephemeral
    assert "Resurrection" in text(await server.pyotr.click(spell, Action.SPHERE))
    assert "net, spear, trident" in text(await ask("priest weapons", deity="sea"))
    assert "20: walks the Plane of Air" in text(await ask("priest ranks"))


@both_languages
async def test_a_clerics_day(server, language):
    anna, dice, english = server.anna, server.dice, language == "en"
    dice.load(6)
    made = await anna.slash("priest create", name="||Iona||", faith="cleric", abilities=WISE)
    assert "||Iona||" in text(made)
    assert "6/6" in text(made)
    dice.load(3, 8)
    card = await anna.slash("priest xp", amount="2,8k")
    assert r"\|\|Iona\|\|" in last(card).content
    gained = text(card)
    assert ("+3,080 XP" if english else "+3 080 опыта") in gained
    assert "17/17" in gained
    await anna.slash("priest prepare", spell="лечение легких", count=2)
    assert "7/17" in text(await anna.slash("priest hp", change=-10))
    await server.simulator.restart()
    dice.load(5)
    assert "12/17" in text(await anna.slash("priest cast", spell="cure"))
    dice.load(7)
    assert "→ 7" in text(await anna.slash("priest cast", spell="cure", target="Pyotr"))
    assert ("rest" if english else "отдыха") in refused(
        await anna.slash("priest cast", spell="cure light")
    )
    assert "14/17" in text(await anna.slash("priest rest", days=2))
    assert len(await anna.suggest("priest cast", "spell")) == 1
    dice.load(13)
    saved = await anna.slash("priest save", against="spell", nature="mind")
    assert ("Saved" if english else "удался") in text(saved)
    dice.load(7, 4, 5)
    assert "→ 9" in text(await anna.slash("priest turn", undead="zombie"))
    assert ("mace" if english else "булава") in refused(
        await anna.slash("priest equip", item="sword")
    )
    worn = text(await anna.slash("priest equip", item="кольчуга"))
    assert ("In use: chain mail" if english else "При себе: кольчуга") in worn


async def test_a_druid(server):
    anna = server.anna
    elf = await anna.slash("priest create", name="A", faith="druid", race="elf")
    assert "human, half-elf" in refused(elf)
    plain = await anna.slash("priest create", name="A", faith="druid", abilities="9 9 9 9 12 14")
    assert "Charisma 15 or more, and yours is 14" in refused(plain)
    assert "/priest create" in refused(await anna.slash("priest sheet"))
    made = await anna.slash("priest create", name="A", faith="druid", experience="400k")
    assert "level 12, which needs a seat" in text(made)
    sheet = text(await anna.slash("priest language", language="dryad"))
    assert "the secret tongue, Dryad; 8 more" in sheet
    server.dice.load(9)
    assert "9 +2 = 11, needing 11" in text(
        await anna.slash("priest save", against="spell", nature="fire")
    )
    assert "Turn undead" in refused(await anna.slash("priest turn", undead="skeleton"))
    assert "amount:-200000" in refused(await anna.slash("circle join"))


async def test_the_prayer_book(server):
    anna = server.anna
    await anna.slash("priest create", name="A", faith="cleric", abilities=WISE, experience="3000")
    book = await anna.choose(await anna.slash("priest prepare"), Action.PRAYERS, None, "2")
    add = control(book, Action.PREPARE, "add:0")["custom_id"]
    book = await anna.choose(book, Action.PREPARE, "add:0", "aid")
    assert "Level 2: Aid · 2 slots free" in text(book)
    assert "has changed" in refused(await anna.press(book, add, "aid"))
    assert "Only its owner" in refused(await server.pyotr.press(book, add, "aid"))
    book = await anna.choose(book, Action.PREPARE, "forget", "aid")
    assert "Level 2: 3 slots free" in text(book)
    assert "free" not in text(await anna.click(book, Action.PREPARE, "fill:2"))


async def test_several_priests_and_servers(server):
    anna = server.anna
    for name in ("Iona", "Thekla"):
        await anna.slash("priest create", name=name, faith="cleric")
    assert "already have" in refused(await anna.slash("priest create", name="iona", faith="druid"))
    assert not controls(await server.pyotr.slash("priest sheet", name="iona"))
    await anna.click(await anna.slash("priest sheet", name="iona"), Action.PRIEST_SHEET, "play")
    question = await anna.slash("priest delete")
    delete = control(question, Action.DELETE_PRIEST)["custom_id"]
    elsewhere = Table(server.simulator, server.dice)
    await server.env.settle()
    abroad = elsewhere.join("anna", anna.actor.user)
    assert "is gone" in refused(await abroad.press(await abroad.slash("priest table"), delete))
    assert "Iona is deleted" in text(await anna.click(question, Action.DELETE_PRIEST))
    assert "Thekla" in text(await anna.slash("priest sheet"))


async def test_a_roll_outlives_a_failed_reply(server):
    await server.anna.slash("priest create", name="A", faith="cleric")
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    server.dice.load(20)
    await server.anna.slash("priest save", against="breath")
    assert "d20: 20" in text(server.channel.last_message)


@both_languages
async def test_a_faith_is_built_followed_and_deleted(server, language):
    anna, pyotr, english = server.anna, server.pyotr, language == "en"

    async def write(card, part, **words):
        card = await anna.click(card, Action.FAITH_PART, part)
        return await anna.submit(await anna.click(card, Action.FAITH_FORM), **words)

    card = await anna.slash("faith create", name="Voivode", deity="war")
    assert ("Spheres" if english else "Сферы") in refused(
        await anna.click(card, Action.FOUND_FAITH)
    )
    assert "luck 3" in refused(await write(card, "requirements", text="luck 3"))
    card = await write(card, "requirements", text="Strength>13")
    card = await anna.choose(card, Action.FAITH_PICK, "races", "dwarf")
    card = await anna.click(card, Action.FAITH_PART, "weapons")
    weapons = control(card, Action.FAITH_PICK, "weapons")["options"]
    ticked = {one["value"] for one in weapons if one["default"]}
    assert ticked == set(FIGURES["deity_weapons"]["War"])
    card = await anna.choose(card, Action.FAITH_PICK, "armour", "none")
    card = await anna.click(card, Action.FAITH_PART, "spheres")
    everything = offered(card, Action.FAITH_PICK, "major")
    card = await anna.choose(card, Action.FAITH_PICK, "major", *everything)
    card = await anna.choose(card, Action.FAITH_PICK, "minor", "healing")
    card = await write(card, "powers", text="Rages\n\nRoars")
    card = await anna.choose(card, Action.FAITH_PICK, "powers", "turning")
    card = await write(card, "ethos", name="Voivode", text="Stands in the front rank.")
    assert re.search(
        "No faith here|Здесь нет веры",
        refused(await pyotr.slash("priest create", name="P", faith="voivode")),
    )
    found = control(card, Action.FOUND_FAITH)["custom_id"]
    founded = await anna.click(card, Action.FOUND_FAITH)
    assert text(last(founded)).count("⚠") == 3  # Three powers, war, and more spells than a cleric.
    assert not last(founded).ephemeral
    assert re.search("is founded|уже основана", refused(await anna.press(card, found)))
    assert "Voivode" in text(await pyotr.slash("faith show"))

    assert "14" in refused(
        await pyotr.slash("priest create", name="P", faith="voivode", abilities=WISE)
    )
    await pyotr.slash(
        "priest create", name="P", faith="voivode", abilities="14 9 9 9 18 9", experience="2.7m"
    )
    assert re.search(
        "above level 3|выше 3-го", refused(await pyotr.slash("priest prepare", spell="Heal"))
    )
    book = await pyotr.slash("priest prepare", spell="Call Lightning")
    assert (
        len(offered(book, Action.PREPARE, "add:0") + offered(book, Action.PREPARE, "add:25")) == 30
    )
    await pyotr.click(book, Action.PREPARE, "fill:3")
    for command in ("faith edit", "faith delete"):
        assert "anna" in refused(await pyotr.slash(command, faith="voivode"))
    elder = await admin(server)
    await elder.click(await elder.slash("faith delete", faith="voivode"), Action.DELETE_FAITH)
    assert "Voivode" not in text(await pyotr.slash("faith show"))
    assert "Roars" in text(await pyotr.slash("priest sheet"))
