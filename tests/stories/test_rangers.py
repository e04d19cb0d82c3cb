"""Games of Rangers, from `/rangers` to the leaderboard."""

import io
import re
from random import Random

import pytest
from PIL import Image

from bot.core.cards.routes import Action
from bot.core.cards.speech import Speech
from rules.kolmogorov.rulebook import standard_rulebook
from rules.rangers import GAME
from rules.rangers.state import State
from tests.support.matches import board, cards, lobby, make, start, stored_state
from tests.support.rangers import spare_the_map
from tests.support.reading import actions, control, last, refused, text

HOUR = 3600


async def peek(server):
    return State.model_validate(await stored_state(server))


async def take_turn(server, person):
    """As the computer would play it. Returns the kinds of action that it took."""
    seat, shop, verbs = (await peek(server)).seat, None, set()
    began = (await peek(server)).round
    while GAME.to_move(state := await peek(server)) == (seat,) and state.round == began:
        action = GAME.choose(state, seat, Random(0))
        verbs.add(verb := action.partition(":")[0])
        if verb in ("buy", "sell"):
            shop = shop or await person.click(board(server), Action.MATCH_PAGE, "shop")
            shop = await make(person, shop, action)
        else:
            await make(person, board(server), action)
    return verbs


async def test_three_rangers_free_the_galaxy_across_a_restart(server, monkeypatch):
    people = [server.pyotr, server.anna, server.gm]
    await server.pyotr.slash("rangers")
    await server.anna.choose(board(server), Action.LOBBY, "join:role", "violet")
    await lobby(server, server.gm, ":join")
    await start(server, "length=short")
    assert "🟣2 anna" in text(board(server))
    assert Image.open(io.BytesIO(server.download(board(server)))).width == 1000
    spare_the_map(monkeypatch)

    verbs, turns, first_cards = set(), 0, len(cards(server))
    while not (state := await peek(server)).ending:
        mover = people[state.seat]
        if turns:
            assert server.pinged(board(server)) == [mover.id]
            assert len(cards(server)) == first_cards + turns
        if turns == 20:
            await server.simulator.restart()
        verbs |= await take_turn(server, mover)
        turns += 1

    assert turns > 20
    assert verbs >= {"fly", "accept", "buy", "sell", "fight", "avoid", "end"}
    result = text(board(server))
    assert "The galaxy is free!" in result
    glory = {name: int(n) for name, n in re.findall(r"\d (\w+) · glory (\d+)", result)}
    winner = re.search(r"\d (\w+) wins\.", result)[1]
    assert len(glory) == 3
    assert glory[winner] == max(glory.values())
    assert Action.MATCH_MOVE not in actions(board(server))
    assert f"🥇 {winner}" in text(await server.stranger.slash("games top", game="rangers"))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_one_person_plays_a_computer_and_ends_a_turn_from_the_shop(server, language):
    t, pyotr = Speech(language, standard_rulebook()).plain, server.pyotr
    await pyotr.slash("rangers")
    await lobby(server, pyotr, ":add")
    await start(server, "rules=classic", "goal=quests", "wins=3")
    assert t("rangers.round", round=1, last=30) in text(board(server))
    stay = control(board(server), Action.GAME_BUTTON, "shop")["custom_id"]
    assert "/rangers" in refused(await server.anna.press(board(server), stay))
    shop = await pyotr.press(board(server), stay)
    assert control(board(server), Action.MATCH_MOVE, "end"), "the shop may be dismissed"
    assert "/games mine" in refused(await pyotr.press(board(server), stay))
    assert "→" in refused(last(shop))
    await make(pyotr, shop, "end")
    assert t("rangers.round", round=2, last=30) in text(board(server))
    assert t("match.computer", number=1) + ":" in text(board(server))
    assert [card for card in cards(server) if actions(card)] == cards(server)[-1:]


async def test_a_late_turn_spends_nothing_but_a_computer_that_keeps_the_seat_shops(
    server, monkeypatch
):
    spare_the_map(monkeypatch)
    server.dice.seed(1)
    await server.pyotr.slash("rangers")
    await lobby(server, server.anna, ":join")
    await start(server, "length=short", "timer=12")
    late, other = ([server.pyotr, server.anna][seat] for seat in (await peek(server)).order)

    async def ship():
        return refused(await late.click(board(server), Action.MATCH_PAGE, "ship"))

    before = await ship()
    await server.wait(13)
    assert "ran out of time" in text(board(server))
    assert await ship() == before
    await take_turn(server, other)
    await server.wait(13)
    assert "buys" in refused(await late.click(board(server), Action.MATCH_PAGE, "log"))


async def test_the_computer_plays_for_a_ranger_who_is_late_or_leaves(server):
    people = [server.pyotr, server.anna]
    await server.pyotr.slash("rangers")
    await lobby(server, server.anna, ":join")
    await start(server, "timer=12")
    late, other = (people[seat] for seat in (await peek(server)).order)
    await server.env.advance_time(13 * HOUR)
    assert "ran out of time" in text(board(server))
    assert set(server.pinged(board(server))) == {late.id, other.id}
    await late.click(await late.click(board(server), Action.RESIGN_QUESTION), Action.RESIGN)
    await take_turn(server, other)
    assert "round 2 of 50" in text(board(server))
    assert people[(await peek(server)).seat] is other
