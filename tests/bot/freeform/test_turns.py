"""A turn order, which the board and the nudges follow."""

import re

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import control, number, refused, text


def up(table):
    return re.findall(r"▶️ (\w+)(?= →|$)", text(table.board()), re.MULTILINE)


def order(table):
    [line] = [one for one in text(table.board()).splitlines() if "→" in one]
    return line.replace("▶️ ", "").split(" → ")


@pytest.fixture
async def fight(freeform):
    await freeform.gm.slash("turns start", who="Mira 18, Goblins 12, Ogre 11, Bram 5")
    return freeform


async def test_initiative_is_given_or_rolled(freeform):
    freeform.dice.load(10, 3, 4, 9, 9)
    await freeform.gm.slash("turns start", who="Goblins: 11, Ogre +2; Wolf 2d4 ")
    # The ogre has 10 + 2, the wolf 3 + 4, Bram 9, and Mira 9 + 4 by her saved roll.
    assert order(freeform) == ["Mira", "Ogre", "Goblins", "Bram", "Wolf"]


async def test_a_full_list_without_numbers_is_the_order(freeform):
    await freeform.gm.slash("turns start", who="bram, Goblins, mira")
    assert order(freeform) == ["Bram", "Goblins", "Mira"]
    twice = await freeform.gm.slash("turns start", who="Goblin 1, Goblin 2")
    assert "listed twice" in refused(twice)


async def test_a_round_goes_one_at_a_time_and_each_is_pinged_once(fight):
    gm, anna, pyotr = fight.gm, fight.anna, fight.pyotr
    pinged = len(fight.pings(fight.scene)) - 1
    assert up(fight) == ["Mira"]
    assert "Bram · yet to go" in text(fight.board())
    assert "owe nothing" in text(await pyotr.slash("todo"))
    await pyotr.slash("say", text="Look out!")
    assert "not your turn" in refused(await pyotr.slash("turns next"))
    assert up(fight) == ["Mira"]

    await anna.slash("say", text="I loose an arrow.")
    assert up(fight) == ["Goblins", "Ogre"]
    await fight.simulator.restart()
    await gm.say("It strikes home.")
    await gm.click(await gm.slash("desk"), Action.END_TURN)
    assert up(fight) == ["Bram"]
    await pyotr.say("I charge.")
    assert up(fight) == []
    assert fight.pings(fight.scene)[pinged:] == [anna.id, gm.id, pyotr.id, gm.id]

    await gm.slash("gm masterpost", text="They regroup.")
    assert up(fight) == ["Mira"]
    await gm.slash("turns end")
    assert text(fight.board()).count("· awaited") == 2


async def test_whoever_is_up_has_a_whole_rounds_time_and_alone_is_nudged(fight):
    await fight.wait(30)
    await fight.anna.slash("turns next")
    await fight.gm.slash("turns next")
    pinged = len(fight.pings(fight.scene))
    await fight.wait(35)
    assert fight.pings(fight.scene)[pinged:] == []
    await fight.wait(2)
    assert fight.pings(fight.scene)[pinged:] == [fight.pyotr.id]
    await fight.wait(12)
    assert fight.pings(fight.scene)[pinged:] == [fight.pyotr.id, fight.gm.id]


async def test_a_second_click_ends_no_second_turn_and_an_undoing_gives_it_back(fight):
    button = control(fight.board(), Action.END_TURN)["custom_id"]
    ended = await fight.gm.press(fight.board(), button)
    assert "is over" in refused(await fight.gm.press(fight.board(), button))
    await fight.gm.undo(number(ended))
    assert up(fight) == ["Mira"]


async def test_a_deleted_post_gives_the_turn_back(fight):
    message = await fight.anna.say("I wait.")
    assert up(fight) == ["Goblins", "Ogre"]
    await fight.anna.actor.delete(message)
    await fight.wait(1)
    assert up(fight) == ["Mira"]


async def test_the_absent_are_passed_over_and_coming_back_turns_nothing_back(freeform):
    await freeform.gm.slash("turns start", who="Mira 18, Bram 9, Goblins 2")
    await freeform.anna.slash("away", days=3)
    assert up(freeform) == ["Bram"]
    await freeform.pyotr.say("I hold the door.")
    await freeform.wait(1)
    await freeform.anna.slash("back")
    assert up(freeform) == ["Goblins"]


async def test_lending_a_character_who_has_gone_turns_nothing_back(fight):
    await fight.pyotr.say("Out of turn.")
    await fight.anna.say("In turn.")
    await fight.wait(1)
    card = await fight.gm.slash("gm player", character="Mira")
    await fight.gm.choose(card, Action.LEND, None, str(fight.pyotr.id))
    assert up(fight) == ["Goblins", "Ogre"]
    assert "Mira · posted" in text(fight.board())


async def test_a_skip_ends_a_turn(fight):
    await fight.gm.click(
        await fight.gm.slash("gm player", character="Mira"), Action.MEASURE, "skipped"
    )
    assert up(fight) == ["Goblins", "Ogre"]


async def test_newcomers_and_the_fallen_leave_the_turn_where_it_is(fight):
    gm = fight.gm
    await fight.anna.say("I shoot.")
    await gm.slash("turns add", who="Shaman 20, Wolf 7")
    await fight.stranger.create(name="Pip")
    await gm.slash("turns remove", who="ogre")
    assert order(fight) == ["Shaman", "Mira", "Goblins", "Wolf", "Bram", "Pip"]
    assert up(fight) == ["Goblins", "Wolf"]
    assert "GM" in refused(await fight.anna.slash("turns remove", who="Wolf"))


async def test_a_fight_goes_on_after_an_import(fight):
    await fight.anna.slash("say", text="I shoot.")
    [file] = fight.attachments(await fight.gm.slash("campaign export"))
    there = fight.guild.create_text_channel("there")
    await fight.gm.at(there).slash("campaign import", file=file)
    [fight.scene] = there.threads
    assert up(fight) == ["Goblins", "Ogre"]
