from random import SystemRandom

import pytest

from bot.app.client import Kolmogorov
from bot.core.cards.routes import Action
from tests.support.reading import messages, number, offered, refused, text

HOSTILE = "@everyone `tick` ||spoiler|| [link](https://example.com) **bold** <@&1> \\ _x_"


@pytest.mark.parametrize("typed", ["2к6+1", "2Д6 + 1", "2 d 6+1", "2в6\u00a0+1"])
async def test_the_card_shows_the_normal_form_and_its_number(server, typed):
    server.dice.load(3, 5)
    card = await server.pyotr.slash("roll", dice=typed)
    assert text(card) == "pyotr\n🎲 2d6+1 = 9\n3 5 + 1\n#1"
    assert not card.ephemeral


async def test_a_stat_comes_from_the_sheet_with_its_traits(table):
    table.dice.load(1, 2)
    card = text(await table.anna.slash("roll", dice="2d6+свирепо держусь", comment="из последних"))
    assert "2d6+Fierce = 5" in card
    assert "держусь из последних" in card


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("banana", "no dice"), ("1d0", "1 to 1000 sides"), ("9999999d9", "1 to 100 dice"),
     ("2d6+deft", "no campaign"), ("x" * 6000, "300 characters")],
)  # fmt: skip
async def test_a_bad_roll_is_refused_privately_and_rolls_nothing(server, typed, cause):
    assert cause in refused(await server.pyotr.slash("roll", dice=typed))
    assert number(await server.pyotr.slash("roll", dice="d6")) == 1


async def test_a_comment_is_shown_as_typed_and_pings_nobody(server):
    card = await server.pyotr.slash("roll", dice=f"d6 {HOSTILE}")
    assert HOSTILE in text(card)
    assert server.pinged(card) == []


async def test_damage(server):
    server.dice.load(4, 6, 1, 4)
    card = text(await server.pyotr.slash("damage", dice=4, armour=2, piercing=1))
    assert card.splitlines() == [
        "pyotr",
        "💥 Damage 4d6: 3 wounds",
        "4🎯 6⚡ 1 4🎯",
        "-# Armour 2, less Piercing 1, stops 1 of 4",
        "⚡ Critical hit",
        "🎯 Penetrations: 2",
        "#1",
    ]
    for bad in ({"dice": 0}, {"dice": 10**9}, {"dice": 1, "armour": -1}):
        assert "from" in refused(await server.pyotr.slash("damage", **bad))


@pytest.mark.parametrize("language", ["ru"])
async def test_russian_plurals(server):
    for dice, words in ((1, "1 повреждение"), (3, "3 повреждения"), (11, "11 повреждений")):
        server.dice.load(*[2] * dice)
        assert words in text(await server.pyotr.slash("damage", dice=dice))


async def test_numbers_run_by_campaign_and_by_channel_outside_one(table):
    elsewhere = table.pyotr.at(table.guild.create_text_channel("chat"))
    in_scene = number(await table.pyotr.slash("roll", dice="d6"))
    assert number(await elsewhere.slash("roll", dice="d6")) == 1
    assert number(await table.anna.at(table.channel).slash("roll", dice="d6")) == in_scene + 1
    assert "#1" in text(await table.pyotr.actor.user.slash("roll", dice="d6"))  # A direct message.


async def test_a_deleted_roll_stays_in_the_log(table):
    table.dice.load(1, 1)
    miss = await table.pyotr.slash("roll", dice="2d6")
    first = number(miss)
    table.env.backend.delete_message(table.scene.id, miss.response.id)
    table.dice.load(6, 6)
    await table.pyotr.slash("roll", dice="2d6")
    log = text(await table.gm.slash("log", player=table.pyotr))
    assert f"#{first} 2d6 = 2" in log
    assert f"#{first + 1} 2d6 = 12" in log
    assert "2d6 = 2" in text(await table.anna.slash("log", number=first))


async def test_the_log_turns_pages(server):
    for _ in range(12):
        await server.pyotr.slash("roll", dice="d6")
    page = await server.pyotr.slash("log")
    assert offered(page, Action.ENTRY) == [str(n) for n in range(12, 2, -1)]
    older = await server.pyotr.press(page, "k1:log:3:0:")
    assert offered(older, Action.ENTRY) == ["2", "1"]
    assert number(await server.pyotr.choose(older, Action.ENTRY, None, "2")) == 2


async def test_a_secret_roll_is_for_its_author_and_the_gm(table):
    table.dice.load(987)
    own, notice = messages(await table.pyotr.slash("roll", dice="d1000 poison", secret=True))
    assert own.ephemeral
    assert "987" in text(own)
    assert not notice.ephemeral
    for seen in (
        notice,
        await table.anna.click(notice, Action.ENTRY),
        await table.anna.slash("log"),
        await table.anna.slash("log", number=number(notice)),
    ):
        assert "= 987" not in text(seen)
        assert "poison" not in text(seen)
    assert "= 987" in refused(await table.gm.click(notice, Action.ENTRY))


async def test_a_gms_secret_roll_is_not_even_announced(table):
    assert "secret" in refused(await table.gm.slash("roll", dice="d6", secret=True))


async def test_a_private_thread_stays_out_of_the_public_log(table):
    den = table.thread("den", members=[table.pyotr, table.gm])
    await table.pyotr.at(den).slash("roll", dice="d6 treason")
    assert "treason" not in text(await table.anna.slash("log"))
    assert "treason" in text(await table.gm.slash("log"))


async def test_dice_come_from_the_operating_system(database_url):
    assert isinstance(Kolmogorov(database_url).store._rng, SystemRandom)
