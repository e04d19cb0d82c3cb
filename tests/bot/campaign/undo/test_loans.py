"""One button serves a player's own character and a borrowed one. Only one roll needs the loan."""

from bot.core.cards.routes import Action
from tests.support.pbta import start_ferry
from tests.support.reading import number, text


async def lend(table, name):
    card = await table.gm.slash("gm player", character=name)
    await table.gm.choose(card, Action.LEND, None, str(table.pyotr.id))


async def taken_with(table, loan):
    return text(await table.gm.slash("gm undo", number=loan))


async def test_a_called_move_in_a_pbta_game(server):
    table = await start_ferry(server)
    await lend(table, "Bo")
    call = await table.gm.slash("gm ask", character="all", move="read the water")
    own, borrowed = [await table.pyotr.click(call, Action.PBTA_CALL) for _ in range(2)]

    preview = await taken_with(table, number(call) - 1)
    assert (f"#{number(own)} " in preview, f"#{number(borrowed)} Bo" in preview) == (False, True)


async def test_a_called_roll_when_the_borrowed_character_is_up(freeform):
    await freeform.gm.slash("turns start", who="Mira 18, Bram 5")
    await lend(freeform, "Mira")
    call = await freeform.gm.slash("gm ask", character="all", dice="d20")
    borrowed, own = [await freeform.pyotr.click(call, Action.CALLED_ROLL) for _ in range(2)]

    preview = await taken_with(freeform, number(call) - 1)
    assert (f"#{number(own)} " in preview, f"#{number(borrowed)} Mira" in preview) == (False, True)


async def test_a_gm_rolls_a_call_for_each_who_left_an_order(server):
    table = await start_ferry(server)
    call = await table.gm.slash("gm ask", character="all", move="read the water")
    for player in (table.pyotr, table.anna):
        await player.slash("away", days=3, order="Roll for me.")

    cards = [text(await table.gm.click(call, Action.PBTA_CALL)) for _ in range(2)]
    assert ("Ada" in cards[0], "Bo" in cards[1]) == (True, True)
