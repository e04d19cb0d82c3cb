"""What every minigame shares, played through Discord on a toy game."""

import io
import threading

import discord
import pytest
from PIL import Image

from bot.core.cards.routes import Action
from tests.support import race
from tests.support.matches import board as card
from tests.support.matches import lobby
from tests.support.race import begin, move, resign
from tests.support.reading import actions, control, last, offered, refused, text
from tests.support.table import Person

HOUR = 3600


@pytest.fixture(autouse=True)
def _toy_game(monkeypatch):
    race.register(monkeypatch)


async def test_a_match_runs_from_its_lobby_to_its_result_across_a_restart(server):
    await begin(server, "finish=4")
    await move(server, server.pyotr, "run")
    await server.simulator.restart()
    await move(server, server.anna, "walk")
    await move(server, server.pyotr, "run")
    assert "pyotr is at 4\nanna is at 1" in text(card(server))
    assert actions(card(server)) == [Action.MATCH_PAGE], "only the last moves are on offer"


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


async def test_pictures_are_painted_off_the_event_loop(server, monkeypatch):
    threads, paint = [], race.paint
    monkeypatch.setattr(race, "paint", lambda n: threads.append(threading.get_ident()) or paint(n))
    await begin(server)  # An edit,
    await move(server, server.pyotr, "run")  # a reply,
    await server.env.advance_time(49 * HOUR)  # and a post by the courier.
    assert len(threads) == 3
    assert threading.get_ident() not in threads


async def test_moves_on_a_private_page_reach_the_channel_with_the_next_card(server):
    await begin(server)
    shop = await server.pyotr.click(card(server), Action.MATCH_PAGE, "shop")
    buy = control(shop, Action.MATCH_MOVE, "buy")["custom_id"]
    bought = await server.pyotr.press(shop, buy)
    assert "Boots: 1" in refused(bought)
    assert "moved on" in refused(await server.pyotr.press(shop, buy))
    assert "Boots: 0" in refused(await server.anna.click(card(server), Action.MATCH_PAGE, "shop"))
    assert "else's" in refused(await server.gm.click(card(server), Action.MATCH_PAGE, "shop"))
    await move(server, server.pyotr, "walk")
    assert "pyotr: buy\npyotr: walk" in text(card(server))


async def test_the_computer_plays_a_late_turn_and_keeps_the_seat_after_two(server):
    await begin(server, "timer=24")
    await server.env.advance_time(23 * HOUR)
    await server.simulator.restart()
    assert "pyotr is at 0" in text(card(server))
    await server.env.advance_time(2 * HOUR)
    assert "pyotr ran out of time, so" in text(card(server))
    assert server.pinged(card(server)) == [server.pyotr.id, server.anna.id]
    await move(server, server.anna, "walk")
    await server.env.advance_time(25 * HOUR)
    assert "keeps the seat" in text(card(server))
    await move(server, server.anna, "walk")
    assert "Computer (for pyotr) is at 3\nanna is at 2" in text(card(server))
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
    assert "Computer (for pyotr) is at 1" in text(card(server))
    assert server.pinged(card(server)) == [server.anna.id]
    await resign(server, server.anna)
    assert "the match is over" in text(card(server))
    assert Action.MATCH_MOVE not in actions(card(server))


async def test_the_lobby_keeps_seats_roles_and_settings_to_their_owners(server):
    await server.pyotr.slash("race")
    assert "at least 2 seats" in refused(await lobby(server, server.pyotr, "start"))
    assert "already have" in refused(await lobby(server, server.pyotr, "join"))
    await server.anna.choose(card(server), Action.LOBBY, "role", "blue")
    await server.pyotr.choose(card(server), Action.LOBBY, "role", "green")
    assert offered(card(server), Action.LOBBY, "role") == ["red"]
    for what in ("start", "add"):
        assert "Only the host, pyotr" in refused(await lobby(server, server.anna, what))
    add = control(card(server), Action.LOBBY, "add")["custom_id"]
    await server.pyotr.press(card(server), add)
    assert "lobby changed" in refused(await server.pyotr.press(card(server), add))
    assert "pyotr · green\nanna · blue\nComputer 1 · red" in text(card(server))
    assert "All 3 seats" in refused(await lobby(server, server.gm, "join"))
    settings = control(card(server), Action.LOBBY, "set")["custom_id"]
    assert "no longer" in refused(await server.pyotr.press(card(server), settings, "finish=1"))

    await lobby(server, server.pyotr, "leave")
    await lobby(server, server.anna, "remove")
    assert "Seats taken: 1 of 3" in text(card(server))
    await lobby(server, server.anna, "leave")
    assert "lobby is closed" in text(card(server))


async def test_one_person_may_hold_several_seats_if_the_game_allows(server, monkeypatch):
    monkeypatch.setattr(race.Race, "seats_per_player", 3)
    await server.pyotr.slash("race")
    await lobby(server, server.pyotr, "more")
    await lobby(server, server.anna, "join")
    taken = await server.anna.choose(card(server), Action.LOBBY, "seat", "0")
    assert "somebody else's" in refused(taken)
    await server.anna.choose(card(server), Action.LOBBY, "seat", "2")
    await lobby(server, server.pyotr, "start")
    await move(server, server.pyotr, "run")
    await move(server, server.pyotr, "walk")
    assert "pyotr is at 2\npyotr is at 1" in text(card(server))


@pytest.mark.parametrize(("language", "words"), [("en", "not your turn"), ("ru", "не твой ход")])
async def test_only_the_player_to_move_moves(server, words):
    await begin(server)
    assert words in refused(await move(server, server.anna, "run"))
    assert "/race" in refused(await move(server, server.gm, "run"))


@pytest.mark.parametrize("language", ["ru"])
async def test_the_card_stays_in_the_hosts_language(server):
    server.simulator.languages[server.anna.id] = "en"
    await begin(server)
    await move(server, server.pyotr, "run")
    await move(server, server.anna, "run")
    assert "Время на ход истекает" in text(card(server))


async def test_the_leaderboard_counts_wins_and_belongs_to_its_server(server):
    for first, second in (("run", "walk"), ("run", "run"), ("walk", "run")):
        await begin(server, "finish=4")
        for person, action in [(server.pyotr, first), (server.anna, second)] * 2:
            if Action.MATCH_MOVE in actions(card(server)):
                await move(server, person, action)
    leaders = text(await server.gm.slash("games top", game="race"))
    assert "🥇 pyotr\n-# 2 wins in 3 games · best score 4\n🥈 anna\n-# 1 win in 3" in leaders

    other = server.env.create_guild()
    channel, visitor = other.create_text_channel("games"), other.add_member(server.pyotr.actor.user)
    await server.env.settle()
    empty = await visitor.slash(channel, "games top", game="race")
    assert "Nobody has" in text(empty)
    await begin(server)
    foreign = control(card(server), Action.MATCH_MOVE)["custom_id"]
    assert "not on this server" in refused(
        await Person(server, visitor, channel).press(empty, foreign, "run")
    )


@pytest.fixture
async def admin(server):
    role = server.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    actor = server.guild.add_member(server.env.create_user("admin"), roles=[role])
    await server.env.settle()
    return Person(server, actor, server.channel)


async def test_an_admin_says_where_games_are_allowed(server, admin):
    arcade = server.guild.create_text_channel("arcade")
    assert "Manage Server" in refused(await server.anna.slash("games forbid"))
    await admin.slash("games forbid", everywhere=True)
    await admin.slash("games allow", channel=arcade)
    assert f"only in <#{arcade.id}>" in refused(await server.anna.slash("games channels"))
    for channel in (server.channel, server.thread("aside")):
        assert "switched games off" in refused(await server.anna.at(channel).slash("race"))
    inside = server.thread("match", parent=arcade)
    assert "Seats taken" in text(await server.anna.at(inside).slash("race"))


async def test_a_match_in_a_forbidden_channel_waits_for_its_host_to_move_it(server, admin):
    arcade = server.guild.create_text_channel("arcade")
    await begin(server)
    await admin.slash("games forbid")
    assert "switched games off" in refused(await move(server, server.pyotr, "run"))
    await server.env.advance_time(200 * HOUR)

    async def resume(person):
        mine = await person.at(arcade).slash("games mine")
        return await person.choose(mine, Action.RESUME, None, *offered(mine, Action.RESUME))

    assert "ask pyotr to move it" in refused(await resume(server.anna))
    assert "pyotr is at 0" in text(last(await resume(server.pyotr)))
    await server.env.advance_time(49 * HOUR)
    assert "pyotr ran out of time" in text(arcade.last_message)
