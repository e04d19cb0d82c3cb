"""The GM's call for a move, as a hurried table gives it and answers it."""

import pytest

from bot.core.cards.routes import Action
from tests.support import mishaps
from tests.support.pbta import create
from tests.support.reading import actions, number, offered, refused, text


async def test_a_call_lets_nobody_into_a_private_scene(ferry):
    cabin = await ferry.open_scene("The cabin", private=True)
    call = await ferry.gm.at(cabin).slash("gm ask", character="Bo", move="read the water")

    assert "Bo is not in this private scene" in refused(call)
    assert ferry.anna.id not in ferry.pings(cabin)
    assert "The cabin" not in text(await ferry.anna.slash("todo"))


@pytest.mark.parametrize("by_gm", [False, True])
async def test_the_button_of_an_aimed_move_asks_at_whom(ferry, by_gm):
    call = await ferry.gm.slash("gm ask", character="Ada", move="lend a hand", bonus=1)
    person = ferry.gm if by_gm else ferry.pyotr
    card = await person.click(await person.slash("desk"), Action.SETTLE) if by_gm else call
    question = await person.click(card, Action.PBTA_CALL)
    assert "Choose whom" in refused(question)
    assert "To roll: Ada" in text(ferry.shown(number(call)))

    [bo] = offered(question, Action.PBTA_CALL)
    ferry.dice.load(4, 4)
    await person.choose(question, Action.PBTA_CALL, None, bo)

    made = text(ferry.shown(number(call) + 1))
    assert "10 — Success" in made
    assert "Bo: Forward 0 → +2" in made
    assert actions(ferry.shown(number(call))) == []


async def test_of_two_characters_the_one_who_is_called_on_makes_the_move(ferry):
    pyotr = ferry.pyotr
    await create(pyotr, "Rex", "lamplighter")
    await pyotr.click(await pyotr.slash("sheet", character="Ada"), Action.PLAY_AS)
    await ferry.gm.slash("gm ask", character="Rex", move="read the water")

    for options, name in (({"character": "Ada"}, "Ada"), ({}, "Rex"), ({}, "Ada")):
        assert text(await pyotr.slash("move", move="read the water", **options)).startswith(name)


async def test_the_calls_own_dice_given_to_roll_answer_it(ferry):
    await ferry.gm.slash("gm adjust", target="Bo", value="forward", amount="+1")
    call = await ferry.gm.slash("gm ask", character="Bo", move="read the water")
    for dice, options in (("2d6", {}), ("2d6+heart", {}), ("2d6+wits", {"secret": True})):
        await ferry.anna.slash("roll", dice=dice, **options)
    await ferry.pyotr.slash("roll", dice="2d6+wits")
    assert "To roll: Bo" in text(ferry.shown(number(call)))

    ferry.dice.load(4, 4)
    made = await ferry.anna.slash("roll", dice="2d6+wits")

    assert "10 — Success" in text(made)
    assert f"asked for in #{number(call)}" in text(made)
    assert "Success" not in text(await ferry.anna.slash("roll", dice="2d6+wits"))


async def test_a_roll_that_is_brought_back_takes_the_place_of_the_one_made_since(ferry):
    call = await ferry.gm.slash("gm ask", character="everybody", move="read the water")
    await ferry.anna.click(ferry.shown(number(call)), Action.PBTA_CALL)
    await ferry.pyotr.click(ferry.shown(number(call)), Action.PBTA_CALL)
    await ferry.gm.undo(number(call) + 1)
    await ferry.anna.click(ferry.shown(number(call)), Action.PBTA_CALL)

    preview = text(await ferry.gm.slash("gm undo", number=number(call) + 3))

    assert f"#{number(call) + 4}" in preview
    assert f"#{number(call) + 2}" not in preview


async def test_a_correction_in_a_private_scene_that_has_lost_its_thread_is_answered(ferry):
    cabin = await ferry.open_scene("The cabin", private=True)
    cast = await ferry.gm.at(cabin).slash("scene cast")
    await ferry.gm.at(cabin).choose(cast, Action.CAST, None, *offered(cast, Action.CAST))
    made = number(await ferry.anna.at(cabin).slash("move", move="read the water"))
    mishaps.delete(ferry, cabin)
    await ferry.env.settle()

    said = refused(await ferry.gm.slash("gm correct", number=made, bonus=1, reason="The lamp"))

    assert "there is no card" in said
    assert f"#{made} corrected" in text(await ferry.gm.slash("log"))
