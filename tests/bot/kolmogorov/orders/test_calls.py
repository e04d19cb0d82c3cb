"""One roll, or one halt, from several hussars on one card."""

import json

from bot.core.cards.routes import Action, Route
from tests.support.fights import adjust, house, mount_up, now, roll, todo
from tests.support.reading import (
    actions,
    controls,
    everything,
    messages,
    number,
    offered,
    refused,
    text,
)
from tests.support.sheets import zoe
from tests.support.table import Table


def own(card, name, action):
    """The id of the control that bears a hussar's name."""
    [found] = [
        one["custom_id"]
        for one in controls(card)
        if Route.parse(one["custom_id"]).action is action
        and one.get("label", one.get("placeholder")).startswith(name)
    ]
    return found


async def tap(person, card, name, action, *values, dice=()):
    person.table.dice.load(*dice)
    card = now(person.table, card)
    return await person.press(card, own(card, name, action), *values)


def cards(table):
    return len([one for one in table.scene.history() if one.id != table.board().id])


async def sheet(table, name):
    return text(await table.gm.slash("sheet", character=name))


async def test_everybody_is_asked_once_and_the_rolls_picks_and_luck_stay_on_that_card(table):
    card = await table.gm.slash(
        "gm ask", character="everybody", move="avoid_danger", penalty=1, text="The mast falls."
    )
    posted = cards(table)
    assert table.pinged(card) == [table.pyotr.id, table.anna.id]
    assert "Avoid danger" in await todo(table.anna)
    button = own(card, "Пётр", Action.ANSWER_CALL)
    assert "another player's" in refused(await table.anna.press(card, button))

    await tap(table.pyotr, card, "Пётр", Action.ANSWER_CALL, dice=(2, 4))  # +2 Deft, +1, -1.
    assert "already been rolled" in refused(await table.pyotr.press(card, button))
    assert "Пётр · ⚠️ 8" in text(now(table, card))
    owed = text(table.board()).rpartition("to answer ")[2].split()[0]
    assert f"⏳ Anna · {owed}" in text(now(table, card))
    await tap(table.anna, card, "Anna", Action.ANSWER_CALL, dice=(1, 2))
    assert "Anna · ❌ 2" in text(now(table, card))
    assert "another player's" in refused(await tap(table.anna, card, "Пётр", Action.PICK, "grazed"))
    await tap(table.pyotr, card, "Пётр", Action.PICK, "grazed")
    await tap(table.anna, card, "Anna", Action.LUCK)
    shown = text(now(table, card))
    assert all(one in shown for one in ("The mast falls.", "Breath 2 → 1/2", "Anna · ✅ 10+"))
    assert cards(table) == posted

    menu = own(now(table, card), "GM", Action.ANSWER_FORM)
    form = await table.gm.press(card, menu, str(number(card) + 3))
    assert "Пётр: Avoid danger" in text(await table.gm.submit(form, text="It misses you."))
    assert (await table.chronicle()).count("8 — success at a cost") == 1


async def test_each_roll_is_undone_and_corrected_alone_and_the_call_with_them_all(table):
    card = await table.gm.slash("gm ask", character="Anna, Пётр", stat="deft")
    first = number(card) + 3  # After the call, and its two requests.
    await tap(table.pyotr, card, "Пётр", Action.ANSWER_CALL, dice=(1, 1))
    await tap(table.anna, card, "Anna", Action.ANSWER_CALL, dice=(3, 3))
    await table.gm.slash("gm correct", number=first + 1, bonus=1, reason="Her boots")
    await table.gm.undo(first)
    shown = text(now(table, card))
    assert all(one in shown for one in ("⏳ Пётр", "Anna · ⚠️ 7", "corrected"))
    await tap(table.pyotr, card, "Пётр", Action.ANSWER_CALL, dice=(6, 6))
    assert "Пётр · ✅ 14" in text(now(table, card))

    await table.gm.undo(number(card))
    assert not actions(now(table, card))
    assert "Anna" not in text(now(table, card))
    assert "✅" not in text(await table.gm.slash("desk"))


async def test_words_and_blows_get_a_card_of_their_own_and_a_line_on_the_gathering(table):
    await mount_up(table)
    card = await table.gm.slash("gm ask", character="все", move="ram")
    await roll(table.anna, (5, 5, 1), move="ram", text="Tally-ho!", target="picket")
    rammed = await tap(table.pyotr, card, "Пётр", Action.ANSWER_CALL, dice=(1, 1, 2))
    shown = text(now(table, card))
    assert all(one in shown for one in ("Anna · ✅ 12", "Пётр · ❌ 2"))
    assert f"The rest is on card #{number(rammed)}" in shown
    assert "Tally-ho" not in shown
    assert "Tally-ho" in everything(table.scene)
    assert not actions(now(table, card))


async def test_a_pick_that_fells_its_maker_calls_for_the_next_roll_there(table):
    await adjust(table, "Пётр", "breath", "0")
    await adjust(table, "Пётр", "body", "1")
    card = await table.gm.slash("gm ask", character="*", move="avoid_danger")
    await tap(table.pyotr, card, "Пётр", Action.ANSWER_CALL, dice=(2, 2))
    await tap(table.pyotr, card, "Пётр", Action.PICK, "grazed")
    faced = await tap(table.pyotr, card, "Пётр", Action.ANSWER_CALL, dice=(6, 6))
    assert "Body 0 → 1/3" in text(messages(faced)[-1])
    assert "must roll" not in text(now(table, card))


async def test_in_a_private_scene_everybody_is_its_cast_and_nobody_else_hears(table):
    await table.enlist(table.stranger, zoe())
    aside = await table.open_scene("Aside", private=True)
    gm = table.gm.at(aside)
    cast = await gm.slash("scene cast")
    await gm.choose(cast, Action.CAST, None, *offered(cast, Action.CAST)[1:])
    card = await gm.slash("gm ask", character="everybody", stat="deft", text="A trapdoor!")
    assert table.pinged(card) == [table.anna.id, table.stranger.id]
    await table.anna.at(aside).press(card, own(card, "Anna", Action.ANSWER_CALL))
    await gm.slash("gm rest", length="rest", text="A cellar.")
    assert "Самовар" not in text(await gm.slash("gm travel", km=40))
    await gm.slash("gm adjust", target="all", value="breath", amount="-1", reason="Dust")
    assert "Пётр" not in everything(aside)
    seen = text(await table.pyotr.slash("log")) + await table.chronicle(table.pyotr, whole=True)
    assert [one for one in ("trapdoor", "cellar", "40 km", "Dust", "party:") if one in seen] == []


async def test_a_gathering_moves_to_another_server_and_outlives_an_erasure(table):
    card = await table.gm.slash("gm ask", character="everybody", move="avoid_danger")
    await roll(table.pyotr, (2, 2), move="avoid_danger", text="I duck, swearing.")
    await table.gm.slash("gm rest", length="breather")
    await table.gm.slash("gm travel", km=90)
    exported = table.download(await table.gm.slash("campaign export"))
    await table.pyotr.erase()
    assert "swearing" not in await table.stored()
    await tap(table.anna, card, "Anna", Action.ANSWER_CALL, dice=(1, 1))
    assert "Anna · ❌ 2" in text(now(table, card))

    abroad = Table(table.simulator, table.dice)
    gm, anna = (abroad.join("", one.actor.user) for one in (table.gm, table.anna))
    await gm.slash("campaign import", file=("campaign.json", exported))
    again = json.loads(abroad.download(await gm.slash("campaign export")))
    assert again["prompts"] == json.loads(exported)["prompts"]
    request = await anna.click(await anna.slash("todo"), Action.ENTRY)
    table.dice.load(6, 6)
    shown = text(await anna.click(request, Action.ANSWER_CALL))
    assert all(one in shown for one in ("Anna · ✅ 12", "Пётр · ⚠️ 7"))


async def test_a_rest_for_all_is_one_card_ticks_a_clock_once_and_costs_nobody_a_move(table):
    await table.gm.slash("campaign edit", free_moves=False)
    await table.gm.slash("clock new", name="Dawn", size=4, on_rest=True)
    table.dice.load(2, 2, 2, 2)  # Four wounds, less his vest: Breath 0 and Body 2.
    hit = await table.gm.slash("gm damage", target="Пётр", dice=4)
    posted = cards(table)
    breather = await table.gm.slash("gm rest", length="breather")
    assert "Пётр: Breath 0 → 2/2\nAnna: nothing to regain" in text(breather)
    rest = await table.gm.slash("gm rest", length="rest", text="A barn.")
    assert "Пётр: Body 2 → 3/3" in text(rest)
    assert (cards(table), actions(rest)) == (posted + 2, [])
    assert "1/4" in text(table.board())
    assert "Rest" not in text(await table.gm.slash("desk"))

    # Had it been Anna who was hit, she has since rested too.
    await table.gm.slash("gm correct", number=number(hit), target="Anna", reason="Wrong hussar")
    assert "Breath 4/4" in await sheet(table, "Anna")
    await table.gm.undo(number(rest))
    assert "0/4" in text(table.board())
    assert "leave" not in text(await roll(table.anna, (5, 5), move="persuade"))


async def test_the_dying_rest_only_if_they_are_named(table):
    await adjust(table, "Anna", "body", "0")
    reply = await table.gm.slash("gm rest", length="rest")
    assert "Left out, being at Body 0: Anna" in text(reply)
    await adjust(table, "Пётр", "body", "0")
    assert "Everybody here is at Body 0" in refused(await table.gm.slash("gm rest", length="rest"))
    named = await table.gm.slash("gm rest", length="rest", character="Anna")
    assert "Anna: Body 0 → 3/3" in text(named)


async def test_a_halt_follows_house_rules(table):
    rules = '[moves.breather.full]\neffects = [{ do = "shift", track = "breath", amount = 1 }]'
    await house(table, rules)
    await adjust(table, "Anna", "breath", "0")
    assert "Anna: Breath 0 → 1/4" in text(await table.gm.slash("gm rest", length="breather"))


async def test_a_bad_list_asks_nobody(table):
    posted = cards(table)
    assert "Hanna" in refused(await table.gm.slash("gm ask", character="Anna, Hanna", stat="deft"))
    assert cards(table) == posted
    alone = await table.gm.slash("gm ask", character="Anna, Anna", stat="deft")
    assert "Anna: " in text(alone)
