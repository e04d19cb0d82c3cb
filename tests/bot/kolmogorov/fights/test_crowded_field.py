"""A field with many on it is still read at a glance."""

from io import BytesIO

import pytest
from PIL import Image

from bot.core.cards.routes import Action
from bot.kolmogorov.fights.cards.field_picture import initials
from tests.support.fights import adjust, todo
from tests.support.reading import control, everything, last, refused, text
from tests.support.sheets import zoe


@pytest.fixture
async def gm(table):
    await table.gm.slash("foe add", foe="sentry", name="Guard", count=3)
    return table.gm


async def test_foes_of_one_make_share_their_small_print(table, gm):
    await adjust(table, "Guard 2", "body", "-1")
    listed = "🔻 Guard 1 · Body 2/2\n🔻 Guard 2 · Body 1/2\n🔻 Guard 3 · Body 2/2\n-# human-sized"
    field = refused(await table.anna.slash("field"))
    assert listed in text(table.board())
    assert listed in field
    assert field.count("near: Пётр, Anna") == 1


async def test_a_large_party_is_not_listed_where_it_stands_together(table, gm):
    await table.enlist(table.stranger, zoe())
    for name in ("boris", "gleb"):
        newcomer = table.join(name)
        draft = await newcomer.click(await newcomer.slash("character create"), Action.RANDOM)
        await newcomer.click(draft, Action.SUBMIT)
        await gm.click(table.channel.last_message, Action.APPROVE)
    await gm.slash("foe move", foe="Guard 3", distance="far", characters="Anna")
    field = refused(await table.anna.slash("field"))
    assert "near: everybody\n🔻 Guard 3" in field
    assert "far: Anna · near: the rest" in field


@pytest.mark.parametrize("word", ["all", "все", None])
async def test_all_foes_move_at_a_word_and_the_summary_leaves_nobody_out(table, gm, word):
    word = word or (await gm.suggest("foe move", "foe"))[0]["value"]
    card = await gm.slash("foe move", foe=word, distance="far", characters="everybody")
    assert "All foes → far · Пётр, Anna" in text(card)
    assert "Guard" not in text(card)
    assert last(card).content.endswith("**far**\u00a0· Пётр, Anna")


async def test_a_wreck_is_called_one(table, gm):
    await table.anna.slash("move", move="board_mech")
    assert "Wrecked" not in text(table.board())
    await adjust(table, "Kettle", "hull", "-3")
    assert "Wrecked" in text(table.board())
    assert "Wrecked" in refused(await table.pyotr.slash("field"))


async def test_attacks_that_await_one_hussar_are_told_apart(table, gm):
    for foe in ("Guard 1", "Guard 3"):
        await gm.slash("foe attack", foe=foe, targets="Anna")
    menu = control(await gm.slash("gm player", character="Anna"), Action.SETTLE)
    for shown in (await todo(table.anna), str(menu["options"]).replace("\\xa0", " ")):
        assert "under attack · Guard 1" in shown
        assert "under attack · Guard 3" in shown


async def test_plain_dice_are_said_once(table):
    await table.gm.slash("foe make", name="Bandit", size="human", body=4, weapons="3d6")
    assert refused(await table.gm.slash("field")).count("3d6") == 1


def test_no_token_is_a_rank_or_a_bare_number():
    names = ["Поручик Ростов", "Поручик Ромашов", "Зубова", "X", "X", "Unit 7"]
    assert initials(names) == ["Ро", "Рм", "Зу", "X", "X2", "Un"]


async def test_a_name_that_several_share_means_those_who_still_fight(table, gm):
    await adjust(table, "Guard 1", "body", "-2")
    asked = refused(await table.pyotr.slash("attack", target="guard"))
    assert "Guard 2, Guard 3" in asked
    assert "Guard 1" not in asked
    await adjust(table, "Guard 3", "body", "-2")
    assert "out of the fight" in refused(await table.pyotr.slash("attack", target="guard 3"))
    assert "→ Guard 2" in text(await table.pyotr.slash("attack", target="guard"))


async def test_so_does_a_name_in_a_post(table):
    await table.gm.slash("foe add", foe="sentry", name="Часовой", count=2)
    await adjust(table, "Часовой 1", "body", "-2")
    await table.pyotr.slash("say", text="Огонь! [[атакую часового]]")
    assert "→ Часовой 2" in everything(table.scene)


async def test_foes_that_move_without_the_rest_are_named(table, gm):
    card = text(await gm.slash("foe move", foe="Guard 1, Guard 2", distance="far"))
    assert "Guard 1, Guard 2 → far" in card
    assert "All foes" not in card


@pytest.mark.parametrize("word", ["плен", "пленный", "prisoner"])
async def test_a_prisoner_is_found_and_taken_by_that_word(table, gm, word):
    assert "taken prisoner" in refused(await table.anna.slash("rules", query=word))
    await gm.slash("gm condition", target="Guard 2", condition=word)
    assert "🏳️ Guard 2" in refused(await gm.slash("field"))


async def test_the_picture_gives_prisoners_the_lines_that_their_names_need(table, gm):
    heights = []
    for name in ("Ли", "Ротмистр Аполлинария Зубова-Тверская"):
        await gm.slash("foe add", foe="sentry", name=name)
        await gm.slash("gm condition", target=name, condition="prisoner")
        picture = table.download(await gm.slash("field"), ".png")
        heights.append(Image.open(BytesIO(picture)).height)
    assert heights[0] < heights[1]
