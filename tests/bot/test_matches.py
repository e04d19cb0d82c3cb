"""What every minigame shares, played through Discord on a toy game."""

import io

import pytest
from PIL import Image

from bot.cards.routes import Action
from tests.support import race
from tests.support.reading import actions, control, refused, text

HOUR = 3600


@pytest.fixture(autouse=True)
def _toy_game(monkeypatch):
    race.register(monkeypatch)


def card(server):
    """The newest card that everybody sees."""
    return server.channel.history(viewer=server.stranger.actor)[-1]


async def lobby(server, person, what):
    [button] = [c for c in _ids(card(server)) if c.endswith(f":{what}")]
    return await person.press(card(server), button)


def _ids(message):
    return [one.custom_id for row in message.components for one in row.children]


async def begin(server, *settings, guests=("anna",), computers=0):
    await server.pyotr.slash("race")
    for guest in guests:
        await lobby(server, getattr(server, guest), "join")
    for _ in range(computers):
        await lobby(server, server.pyotr, "add")
    for setting in settings:
        await server.pyotr.choose(card(server), Action.LOBBY, "set", setting)
    await lobby(server, server.pyotr, "start")


async def move(server, person, action):
    return await person.choose(card(server), Action.MATCH_MOVE, None, action)


async def resign(server, person):
    question = await person.click(card(server), Action.RESIGN_QUESTION)
    return await person.click(question, Action.RESIGN)


async def test_a_match_runs_from_its_lobby_to_its_result_across_a_restart(server):
    await begin(server, "finish=4")
    await move(server, server.pyotr, "run")
    await server.simulator.restart()
    await move(server, server.anna, "walk")
    await move(server, server.pyotr, "run")
    assert "pyotr is at 4\nanna is at 1" in text(card(server))
    assert not actions(card(server))


async def test_the_next_player_is_pinged_once_and_the_old_card_loses_its_buttons(server):
    await begin(server)
    first = card(server)
    await move(server, server.pyotr, "run")
    history = server.channel.history()
    assert [server.pinged(message) for message in history] == [[], [server.anna.id]]
    assert history[0].id == first.id
    assert not actions(history[0])


async def test_a_redrawn_card_has_only_its_new_picture(server):
    await begin(server, guests=(), computers=1)
    await move(server, server.pyotr, "run")
    [board] = server.channel.history()
    assert "pyotr: run\nComputer 1: walk" in text(board)
    assert Image.open(io.BytesIO(server.download(board))).width == 4
    assert board.embeds[0].image.url


async def test_moves_on_a_private_page_reach_the_channel_with_the_next_card(server):
    await begin(server)
    shop = await server.pyotr.click(card(server), Action.MATCH_PAGE)
    buy = control(shop, Action.MATCH_MOVE, "buy")["custom_id"]
    bought = await server.pyotr.press(shop, buy)
    assert "Boots: 1" in refused(bought)
    assert "moved on" in refused(await server.pyotr.press(shop, buy))
    assert "Boots: 0" in refused(await server.anna.click(card(server), Action.MATCH_PAGE))
    assert "else's" in refused(await server.gm.click(card(server), Action.MATCH_PAGE))
    await move(server, server.pyotr, "walk")
    assert "pyotr: buy\npyotr: walk" in text(card(server))


async def test_the_computer_plays_a_late_turn_and_keeps_the_seat_after_two(server):
    await begin(server, "timer=24")
    await server.env.advance_time(23 * HOUR)
    await server.simulator.restart()
    assert "pyotr is at 0" in text(card(server))
    await server.env.advance_time(2 * HOUR)
    assert "pyotr ran out of time, so" in text(card(server))
    assert server.pinged(card(server)) == [server.anna.id]
    await move(server, server.anna, "walk")
    await server.env.advance_time(25 * HOUR)
    assert "keeps the seat" in text(card(server))
    await move(server, server.anna, "walk")
    assert "pyotr is at 3\nanna is at 2" in text(card(server))
    assert "Take my seat back" in refused(await move(server, server.pyotr, "run"))

    await server.env.advance_time(30 * 24 * HOUR)
    assert "anna is at 2" in text(card(server)), "nobody was waiting for her"
    await server.pyotr.click(card(server), Action.COME_BACK)
    await move(server, server.anna, "walk")
    assert server.pinged(card(server)) == [server.pyotr.id]


async def test_the_computer_takes_a_resigned_seat_and_the_last_person_ends_the_match(server):
    await begin(server)
    await resign(server, server.pyotr)
    assert "the computer takes the seat" in text(card(server))
    assert "pyotr is at 1" in text(card(server))
    assert server.pinged(card(server)) == [server.anna.id]
    await resign(server, server.anna)
    assert "the match is over" in text(card(server))
    assert not actions(card(server))
