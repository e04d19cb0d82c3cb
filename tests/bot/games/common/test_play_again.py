"""The button on a finished match that opens a lobby like the last."""

import re

import discord
import pytest

from bot.core.cards.routes import Action
from tests.support.matches import board, cards, lobby, start
from tests.support.race import resign
from tests.support.rangers import spare_the_map
from tests.support.reading import actions, refused, text
from tests.support.table import Person


@pytest.fixture
async def result(server, monkeypatch):
    spare_the_map(monkeypatch)
    await server.pyotr.slash("rangers")
    await server.anna.choose(board(server), Action.LOBBY, "join:role", "violet")
    await lobby(server, server.pyotr, ":add")
    await start(server, "length=short", "goal=quests", "timer=12")
    assert Action.LOBBY not in actions(board(server))
    for person in (server.pyotr, server.anna):
        await resign(server, person)
    return board(server)


def seated(server):
    return re.findall(r"^(\w[\w ]*) · \W+(\w+)$", text(board(server)), re.MULTILINE)


async def test_it_keeps_the_settings_the_computers_and_ones_colour_across_a_restart(server, result):
    await server.simulator.restart()
    await server.anna.click(result, Action.LOBBY, "again")
    assert seated(server) == [("anna", "violet"), ("Computer 1", "yellow")]
    for words in ("Length: short", "finish most quests", "12 hours", "anna hosts"):
        assert words in text(board(server))
    assert Action.MATCH_PAGE in actions(cards(server)[-2]), "the result keeps its pages"
    await lobby(server, server.anna, ":start")
    assert "round 1 of 15" in text(board(server))


async def test_a_second_tap_points_to_the_lobby_until_that_closes(server, result):
    await server.anna.click(result, Action.LOBBY, "again")
    opened = board(server)
    for person in (server.anna, server.pyotr):
        assert f"/{opened.id}" in refused(await person.click(result, Action.LOBBY, "again"))
    assert board(server).id == opened.id
    await lobby(server, server.anna, ":leave")
    await server.pyotr.click(result, Action.LOBBY, "again")
    assert seated(server)[0] == ("pyotr", "red")


async def test_it_is_refused_where_games_are_switched_off(server, result):
    managers = server.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    admin = server.guild.add_member(server.env.create_user("admin"), roles=[managers])
    await server.env.settle()
    await Person(server, admin, server.channel).slash("games forbid")
    assert "switched games off" in refused(await server.anna.click(result, Action.LOBBY, "again"))


async def test_an_onlooker_gets_a_seat_and_an_erased_match_opens_nothing(server, result):
    for person in (server.pyotr, server.anna):
        if person is server.anna:
            await server.gm.click(result, Action.LOBBY, "again")
            assert seated(server) == [("Computer 1", "yellow"), ("gm", "red")]
        await person.click(await person.slash("mydata erase"), Action.ERASE_DATA)
    assert "not on this server" in refused(await server.anna.click(result, Action.LOBBY, "again"))


async def test_a_delver_keeps_all_their_heroes(server):
    await server.pyotr.slash("dungeon")
    await lobby(server, server.pyotr, ":more")
    await server.pyotr.choose(board(server), Action.LOBBY, "join:role", "wizard")
    await start(server, "size=long")
    await resign(server, server.pyotr)
    await lobby(server, server.pyotr, ":again")
    assert re.findall(r"pyotr · (\w+)", text(board(server))) == ["warrior", "wizard"]
    assert "Long: five zones" in text(board(server))
