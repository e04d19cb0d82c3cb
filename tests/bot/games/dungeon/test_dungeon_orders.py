"""Several players who answer one card, on screens that lag behind it."""

import pytest

from bot.core.cards.routes import Action
from rules.dungeon import encounters as e
from tests.support.dungeon import Game
from tests.support.matches import arrange, board, cards, lobby, make, start, stored_state
from tests.support.reading import actions, control, refused, text


@pytest.fixture
async def wolves(server):
    """Pyotr's warrior, Anna's burglar and the GM's cleric have met them."""
    await server.pyotr.slash("dungeon")
    for person in (server.anna, server.gm):
        await lobby(server, person, ":join")
    await start(server)
    game = Game(e.Monsters(monster="wolf", count=15)).by_post(0, 1, 2)
    for hero in range(4):
        game.set(hero, health=300)
    await arrange(server, game.state)
    await make(server.pyotr, board(server), "go:B1")
    return server


def tap(server, ending):
    """As the card is now, for later."""
    card = board(server)
    custom_id = control(card, Action.MATCH_MOVE, ending)["custom_id"]
    return lambda person, *values: person.press(card, custom_id, *values)


async def test_orders_on_one_card_all_count_but_not_twice_or_in_a_later_round(wolves):
    attack, flee, cast = (tap(wolves, one) for one in ("|attack", "|retreat", "|spells"))
    await attack(wolves.pyotr)
    await wolves.simulator.restart()
    await flee(wolves.anna)
    assert "pyotr — attack; anna — fall back" in text(board(wolves))
    before = await stored_state(wolves)
    assert "the first tap counted" in refused(await flee(wolves.anna))
    assert await stored_state(wolves) == before

    await cast(wolves.gm, "cast:bless")
    fought = await stored_state(wolves)
    assert fought["fight"]["rounds"] == 1
    for person in (wolves.pyotr, wolves.anna, wolves.gm):
        assert "moved on" in refused(await flee(person))
    assert await stored_state(wolves) == fought


async def test_a_vote_on_a_lagging_card_counts_and_none_outlives_the_fight(wolves):
    flee = tap(wolves, "|retreat")
    await flee(wolves.anna)
    await flee(wolves.gm)
    assert "the party backs away" in text(board(wolves))
    await make(wolves.pyotr, board(wolves), "go:B1")
    assert "moved on" in refused(await flee(wolves.pyotr))


async def test_an_order_on_a_replaced_message_leaves_the_live_card_last(wolves):
    attack = tap(wolves, "|attack")
    await wolves.gm.choose(await wolves.gm.slash("games mine"), Action.RESUME, None, "1")
    await make(wolves.gm, board(wolves), "attack")
    await attack(wolves.anna)
    assert "anna — attack" in text(board(wolves))
    assert sum(Action.MATCH_MOVE in actions(one) for one in cards(wolves)) == 1


async def test_an_order_can_be_changed_until_the_round_is_fought(wolves):
    await make(wolves.gm, board(wolves), "attack")
    assert "already given" in refused(await make(wolves.gm, board(wolves), "attack"))
    await make(wolves.gm, board(wolves), "cast:bless")
    assert "gm — Bless\n⏳ Give an order for your own hero: pyotr, anna" in text(board(wolves))
    await make(wolves.pyotr, board(wolves), "attack")
    assert "not an order for your" in refused(await make(wolves.pyotr, board(wolves), "cast:bless"))
    await make(wolves.anna, board(wolves), "attack")
    assert (await stored_state(wolves))["fight"]["blessing"] > 0


async def test_a_cleric_who_has_ordered_may_still_turn_the_undead(wolves):
    await arrange(
        wolves, Game(e.Monsters(monster="skeleton", count=4)).by_post(0, 1, 2).enter().state
    )
    for order in ("attack", "turn"):
        await make(wolves.gm, board(wolves), order)
    assert "gm — turn undead" in text(board(wolves))


async def test_friends_who_pick_a_class_at_once_both_get_it(server):
    await server.pyotr.slash("dungeon")
    card = board(server)
    menu = control(card, Action.LOBBY, "join:role")["custom_id"]
    await server.anna.press(card, menu, "druid")
    await server.gm.press(card, menu, "wizard")
    await start(server, "hirelings=no")
    heroes = (await stored_state(server))["heroes"]
    assert [hero["calling_id"] for hero in heroes] == ["warrior", "druid", "wizard"]
