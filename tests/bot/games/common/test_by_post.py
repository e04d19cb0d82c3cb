"""Nobody loses a match by being asleep or away, and results are true. On the toy game."""

import json
import re
from datetime import timedelta

import pytest
from sqlalchemy import JSON, select, type_coerce, update

from bot.core.cards.routes import Action
from bot.games.common.tables import MatchRow
from tests.support import race
from tests.support.matches import board, cards, is_reminder, lobby
from tests.support.race import begin, move, resign
from tests.support.reading import actions, control, markdown, number, refused, text


@pytest.fixture(autouse=True)
def _toy_game(monkeypatch):
    race.register(monkeypatch)


def reminders(server):
    return [one for one in cards(server) if is_reminder(one)]


def hours_left(server, shown):
    moment = int(re.search(r"<t:(\d+):R>", markdown(shown))[1])
    return round((moment - server.env.now().timestamp()) / 3600)


async def sleep(server, person, start, end):
    """Quiet hours, counted from now, which is first brought to a full hour."""
    now = server.env.now()
    await server.env.advance_time(3600 - now.minute * 60 - now.second)
    start, end = ((server.env.now() + timedelta(hours=one)).hour for one in (start, end))
    await person.slash("quiet", start=start, end=end, timezone="UTC")


async def test_one_reminder_comes_with_a_quarter_of_the_turn_left_even_across_a_restart(server):
    await begin(server)
    await server.wait(35)
    assert not reminders(server)
    await server.simulator.restart()
    await server.wait(2)
    await server.simulator.restart()
    await server.wait(10)
    [reminder] = reminders(server)
    assert server.pinged(reminder) == [server.pyotr.id]
    assert hours_left(server, reminder) == 1
    await server.pyotr.click(reminder, Action.RESUME)
    assert hours_left(server, cards(server)[-1]) == 1, "the card comes back, and buys no time"
    await move(server, server.pyotr, "run")
    await server.wait(37)
    assert server.pinged(cards(server)[-1]) == [server.anna.id]
    assert is_reminder(cards(server)[-1])


@pytest.mark.parametrize(("wakes", "ends"), [(9, 12), (11, 14), (20, 23)])
async def test_a_reminder_waits_for_the_morning_and_the_turn_for_the_reminder(server, wakes, ends):
    await sleep(server, server.pyotr, 1, wakes)
    await begin(server, "timer=12")
    assert hours_left(server, board(server)) == ends
    await server.wait(wakes - 0.1)
    assert not reminders(server)
    await server.wait(0.2)
    assert len(reminders(server)) == 1
    await server.wait(ends - wakes - 0.2)
    assert "ran out" not in text(board(server))
    await server.wait(0.2)
    assert "ran out" in text(board(server))


async def test_moving_ones_quiet_hours_gains_a_day_at_most(server):
    await sleep(server, server.pyotr, 0, 20)
    await begin(server, "timer=12")
    for _ in range(2):
        await server.wait(15.5)
        await sleep(server, server.pyotr, 0, 20)
    await server.wait(3.9)
    assert "ran out" not in text(board(server))
    await server.wait(0.2)
    assert "ran out" in text(board(server))


async def test_whoever_misses_a_turn_is_told_and_a_computers_win_is_not_theirs(server):
    await begin(server, "finish=4", "timer=12")
    for why in ("pyotr missed a turn", "the computer has the seat of pyotr"):
        await server.wait(13)
        assert server.pinged(board(server)) == [server.pyotr.id, server.anna.id]
        assert why in board(server).content
        assert "anna to play" in board(server).content
        assert markdown(board(server)).startswith("⏰ pyotr"), "what happened comes first"
        await move(server, server.anna, "walk")
    await move(server, server.anna, "walk")
    end = board(server)
    assert "Computer (for pyotr) is at 4" in text(end)
    assert "pyotr was not in the seat at the end, so the win is not theirs" in text(end)
    assert server.pinged(end) == [server.pyotr.id]
    assert "The match is over" in end.content
    leaders = text(await server.pyotr.slash("games top", game="race"))
    assert "pyotr: no win yet in 1 game" in leaders
    assert "🥇" not in leaders


async def test_each_setting_has_its_own_table(server):
    for settings, winner in ((["finish=4"], server.pyotr), ([], server.anna)):
        await begin(server, *settings)
        while Action.MATCH_MOVE in actions(board(server)):
            mover = server.anna if server.anna.id in server.pinged(board(server)) else server.pyotr
            await move(server, mover, "run" if mover is winner else "walk")
    leaders = text(await server.gm.slash("games top", game="race"))
    assert "Finish at 4\n🥇 pyotr\n-# 1 win in 1 game · best score 4\nFinish" in leaders
    assert leaders.endswith("Finish at 10\n🥇 anna\n-# 1 win in 1 game · best score 10")


async def test_the_computer_stands_in_during_an_absence_and_the_seat_comes_back_by_itself(server):
    await begin(server)
    chat = server.guild.create_text_channel("chat")
    told = refused(await server.pyotr.at(chat).slash("away", days=5))
    assert "the computer plays for you" in told
    assert "No campaign has been told" in told
    assert "pyotr is away until" in text(board(server))
    assert server.pinged(board(server)) == [server.anna.id]
    await move(server, server.anna, "run")
    assert "Computer (for pyotr) is at 2" in text(board(server))
    assert "computer holds your seat" in refused(await server.pyotr.slash("todo"))
    await server.simulator.restart()
    await server.wait(5 * 24 + 1)
    assert "pyotr is back" in text(board(server))
    assert hours_left(server, board(server)) == 47, "he now waits for Anna"
    await move(server, server.anna, "run")
    assert server.pinged(board(server)) == [server.pyotr.id]
    missed = refused(await server.pyotr.click(board(server), Action.MATCH_PAGE, "missed:0"))
    assert missed.split("\n")[1:] == [*("▸ Computer (for pyotr)", "walk", "▸ anna", "run") * 2]


async def test_a_match_whose_people_are_all_away_waits_and_back_ends_an_absence(table):
    for person in (table.pyotr, table.anna):
        person.channel = table.channel
    await begin(table, computers=1)
    await table.anna.slash("away", days=9)
    assert "Anna is away until" in text(cards(table)[-1]), "the campaign is told as well"
    assert "your seat is kept" in text(await table.pyotr.slash("away", days=9))
    await table.wait(8 * 24)
    assert not reminders(table)
    await table.anna.slash("back")
    [match] = [one for one in cards(table) if Action.MATCH_MOVE in actions(one)]
    assert "Computer (for pyotr) is at 1\nanna is at 0" in text(match)
    assert "not marked as away" in refused(await table.anna.slash("back"))


async def test_an_absence_is_exported_and_erased(server):
    await server.anna.slash("away", days=3)
    held = json.loads(server.download(await server.anna.slash("mydata export")))
    assert [one["guild_id"] for one in held["away_from_matches"]] == [server.guild.id]
    await server.anna.erase()
    assert str(server.anna.id) not in await server.stored()
    assert "not marked as away" in refused(await server.anna.slash("back"))


async def test_todo_lists_the_matches_that_wait_and_posts_a_card_where_it_belongs(server):
    chat = server.guild.create_text_channel("chat")
    await server.pyotr.at(chat).slash("teleport")
    await begin(server)
    assert "You owe nothing" in refused(await server.anna.slash("todo"))
    await move(server, server.pyotr, "run")
    assert "You owe nothing" in refused(await server.pyotr.slash("todo"))
    todo, before = await server.anna.at(chat).slash("todo"), board(server)
    assert "Race: your turn\n-# pyotr" in refused(todo)
    assert f"/{server.channel.id}/{before.id})" in markdown(todo)
    assert hours_left(server, todo) == 48
    assert "Posted in" in refused(await server.anna.at(chat).click(todo, Action.RESUME))
    assert board(server).id != before.id
    await resign(server, server.anna)
    assert "You owe nothing" in refused(await server.anna.slash("todo"))


@pytest.mark.parametrize("gone", ["silent", "away"])
async def test_the_guests_start_a_lobby_whose_host_has_gone(server, gone):
    await server.pyotr.slash("race")
    await server.wait(2)
    await lobby(server, server.anna, ":join")
    await server.wait(21)
    assert "Only the host" in refused(await lobby(server, server.anna, ":start"))
    await (server.wait(2) if gone == "silent" else server.pyotr.slash("away", days=2))
    assert "Only the host" in refused(await lobby(server, server.gm, ":start"))
    assert "you can start the match" in refused(await server.anna.slash("todo"))
    await lobby(server, server.anna, ":start")
    if gone == "silent":
        assert server.pinged(board(server)) == [server.pyotr.id]
        assert "pyotr is at 0" in text(board(server))
        await server.wait(49)
    assert "Computer (for pyotr) is at 1" in text(board(server))
    await server.pyotr.click(board(server), Action.COME_BACK)
    await move(server, server.anna, "run")
    assert server.pinged(board(server)) == [server.pyotr.id]


async def test_a_turn_that_was_running_at_an_upgrade_is_reminded_of_and_ends_on_time(server):
    await begin(server)
    [(stored,)] = await server.rows(select(type_coerce(MatchRow.body, JSON)))
    del stored["body"]["timer"]
    end = server.env.now() + timedelta(hours=48)
    as_released = update(MatchRow).values(body=type_coerce(stored, JSON), deadline=end)
    await server.simulator.bot.store.database.write(lambda one: one.execute(as_released).close())
    await server.simulator.restart()
    await server.wait(35)
    assert not reminders(server)
    await server.wait(2)
    [reminder] = reminders(server)
    assert hours_left(server, reminder) == 11
    await server.wait(11.1)
    assert "ran out" in text(board(server))


async def test_undoing_away_or_back_does_so_in_matches_too(table):
    async def is_stood_in():
        return "the computer has your seat" in refused(await table.anna.slash("games mine"))

    for person in (table.pyotr, table.anna):
        person.channel = table.channel
    await begin(table)
    await table.anna.slash("away", days=9)
    away = number(cards(table)[-1])
    await table.anna.slash("back")
    assert not await is_stood_in()
    await table.gm.undo(away + 1)
    assert await is_stood_in()
    await table.gm.undo(away)
    assert not await is_stood_in()
    assert "not marked as away" in refused(await table.anna.slash("back"))


async def test_undoing_away_spares_a_later_absence_from_matches(table):
    for person in (table.pyotr, table.anna):
        person.channel = table.channel
    await begin(table)
    await table.anna.slash("away", days=2)
    away = number(cards(table)[-1])
    await table.anna.at(table.guild.create_text_channel("chat")).slash("away", days=9)
    await table.gm.undo(away)
    assert "the computer has your seat" in refused(await table.anna.slash("games mine"))


async def test_friends_join_from_the_same_card_and_a_double_tap_is_told_the_truth(server):
    await server.pyotr.slash("race")
    shown = board(server)
    join = control(shown, Action.LOBBY, "join")["custom_id"]
    await server.anna.press(shown, join)
    assert "already have your place" in refused(await server.anna.press(shown, join))
    await server.gm.press(shown, join)
    assert "Seats taken: 3" in text(board(server))
    await lobby(server, server.pyotr, ":start")
    shown = board(server)
    run = control(shown, Action.MATCH_MOVE)["custom_id"]
    await server.pyotr.press(shown, run, "run")
    assert "the first tap counted" in refused(await server.pyotr.press(shown, run, "run"))
