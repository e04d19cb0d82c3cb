"""What `/mydata` hands over and erases of the minigames."""

import json

from sqlalchemy import select

from bot.core.cards.routes import Action
from bot.db.base import Base
from bot.games.common.tables import MatchRow
from tests.support.matches import board as card
from tests.support.matches import lobby
from tests.support.reading import actions, refused, text


async def open_rangers(server, *, start=True):
    await server.anna.slash("rangers")
    await lobby(server, server.pyotr, ":join")
    if start:
        await lobby(server, server.anna, ":start")


async def resign(person, shown):
    await person.click(await person.click(shown, Action.RESIGN_QUESTION), Action.RESIGN)


async def walk_out(person, **options):
    asked = await person.click(await person.slash("teleport", **options), Action.MATCH_MOVE, "|6")
    await person.click(asked, Action.MATCH_MOVE, "sure|6")


async def erase(person):
    return await person.click(await person.slash("mydata erase"), Action.ERASE_DATA)


async def stored(server, *queries):
    """The rows as text; by default, those of every table."""
    queries = queries or map(select, Base.metadata.sorted_tables)
    return repr([await server.rows(query) for query in queries])


async def assert_no_trace(server, person, name):
    everything = await stored(server)
    assert str(person.id) not in everything
    assert name not in everything


async def test_the_export_has_ones_own_games_and_no_secret_of_a_match(server):
    await open_rangers(server)
    await walk_out(server.anna, mode="daily")
    await walk_out(server.pyotr)
    file = server.download(await server.anna.slash("mydata export")).decode()
    held = json.loads(file)
    rangers, daily = held["matches"]
    assert (rangers["game"], rangers["phase"], rangers["host"]) == ("rangers", "playing", True)
    assert [seat["role"] for seat in rangers["seats"]] == ["red"]
    assert [(one["match_id"], one["score"]) for one in held["results"]] == [(daily["id"], 5)]
    [attempt], [result] = held["teleport_dailies"], held["results"]
    assert result["at"].startswith(attempt["day"])
    seeds = (await stored(server, select(MatchRow.seed))).split("'")[1::2]
    assert len(seeds) == 3
    for secret in (*seeds, "piles", "ladders", "pyotr", str(server.pyotr.id)):
        assert secret not in file


async def test_erasing_deletes_the_games_played_alone_and_nobody_elses(server):
    await walk_out(server.anna, mode="daily")
    await walk_out(server.pyotr, mode="daily")
    unfinished = await server.anna.slash("teleport")
    assert "erased" in refused(await erase(server.anna))
    await assert_no_trace(server, server.anna, "anna")
    assert "That match" in refused(await server.anna.click(unfinished, Action.MATCH_MOVE, "|4"))
    assert "pyotr" in text(await server.pyotr.slash("games top", game="teleport"))
    assert "1 move" in refused(await server.pyotr.slash("teleport", mode="daily"))


async def test_the_others_play_on_without_someone_who_erases(server):
    await open_rangers(server)
    await erase(server.anna)
    assert "the computer takes the seat" in text(card(server))
    assert "pyotr to play" in text(card(server))
    assert "anna" not in text(card(server))
    await assert_no_trace(server, server.anna, "anna")
    await resign(server.pyotr, card(server))
    assert text(await server.pyotr.slash("games top", game="rangers")).count("1 game") == 1


async def test_erasing_hands_over_a_lobby_and_reaches_ended_matches_and_unsent_cards(server):
    await open_rangers(server)
    await resign(server.anna, card(server))
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=99)
    question = await server.pyotr.click(card(server), Action.RESIGN_QUESTION)
    server.env.inject_error("POST", "/webhooks/*", status=404, code=10015)
    await server.pyotr.click(question, Action.RESIGN)
    await open_rangers(server, start=False)
    await erase(server.anna)
    await assert_no_trace(server, server.anna, "anna")
    assert "MatchLetter" in await stored(server)
    await lobby(server, server.pyotr, ":add")
    await lobby(server, server.pyotr, ":start")
    assert Action.MATCH_MOVE in actions(card(server))
