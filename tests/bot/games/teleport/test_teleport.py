"""Teleport, played through Discord."""

import asyncio
import os
import re

import pytest
from sqlalchemy import func, select

from bot.core.cards.routes import Action
from bot.core.cards.speech import Speech
from bot.core.tables import JournalRow
from bot.games.common.stored import CONFIRMED
from bot.games.teleport.cards.station import move_text
from bot.games.teleport.services import solving
from rules.kolmogorov.rulebook import standard_rulebook
from rules.teleport import Command, catalogue, solver, start
from rules.teleport.catalogue import Building
from rules.teleport.game import move
from tests.support.reading import actions, control, controls, last, markdown, refused, text
from tests.support.recordings import recorded

DAY = 24 * 3600
# The first building of seed 0, whose best score is recorded as 31.
RECORDED = Building(ladders=((6,), (7,), (5,)), par=31)
# With a ladder in every room; WIN takes one payout there and leaves.
SIMPLE = Building(ladders=((1, 2, 3, 4, 5, 6, 7),) * 3, par=85)
WIN = "8444684484224842626666666"


@pytest.fixture
def simple_buildings(monkeypatch):
    monkeypatch.setattr(catalogue, "deal", lambda *_: SIMPLE)
    monkeypatch.setattr(catalogue, "daily", lambda _: SIMPLE)


def board(server):
    return server.channel.history(viewer=server.stranger.actor)[-1]


async def press(person, shown, keys):
    """A key that loses is confirmed."""
    for key in keys:
        shown = await person.click(shown, Action.MATCH_MOVE, f"|{key}")
        for sure in (one for one in controls(shown) if CONFIRMED in one["custom_id"]):
            shown = await person.press(shown, sure["custom_id"])
    return shown


async def own(person, shown, what):
    return await person.click(shown, Action.GAME_BUTTON, what)


async def watch(person, shown):
    return await own(person, await person.click(shown, Action.MATCH_PAGE), "replay")


def display(shown):
    return re.search("```\n(.*)\n```", markdown(shown))[1]


def hinted(shown):
    [key] = [one["label"][0] for one in controls(shown) if one["style"] == 3]
    return key


async def top(person):
    return text(await person.slash("games top", game="teleport"))


@pytest.mark.parametrize(
    ("language", "figures"),
    [("en", "Charge 5 · 🔋 Payouts 8 · 🎯 Par 31"), ("ru", "Заряд 5 · 🔋 Выдач 8 · 🎯 Макс. 31")],
)
async def test_the_card_shows_the_building_and_one_message_updates(server, figures, monkeypatch):
    monkeypatch.setattr(catalogue, "deal", lambda *_: RECORDED)
    shown = await server.anna.slash("teleport")
    keypad = [[one.label for one in row.children] for row in board(server).components[:4]]
    assert [*map("".join, keypad[:3]), keypad[3][0][0]] == ["789", "456", "123", "0"]
    await server.simulator.restart()
    await press(server.anna, shown, "484")
    [card] = server.channel.history()
    assert display(card) == "2.E---8-L"
    assert figures in text(card)
    assert markdown(card).splitlines()[1:8] == [
        "👻⬛⬛⬛⬛⬛⬛⬛🚪 4",
        "🟦🟦🟦🟦🟦🪜🟦🟦",
        "👻⬛⬛⬛⬛⬛⬛⬛🚪 3",
        "🟦🟦🟦🟦🟦🟦🟦🪜",
        "🔋👻⬛⬛⬛🙂⬛⬛🚪 **2**",
        "🟦🟦🟦🟦🟦🟦🪜🟦",
        "🔋👻⬛⬛⬛⬛⬛⬛🚪 1",
    ]
    basics = await server.gm.click(card, Action.HOW_TO_PLAY)
    assert "✨ 0" in text(basics)
    assert "`Г`" in markdown(await server.gm.click(basics, Action.HOW_TO_PLAY))


@pytest.mark.parametrize(
    ("language", "keys", "why"),
    [
        ("en", "4444", "You were in room 3 and the guard was in room 3"),
        ("en", "0", "from room 7 costs 7 charge, and you had 5"),
        ("en", "6", "A win needs more than 5"),
        ("ru", "4444", "Ты в комнате 3, страж — в комнате 3"),
        ("ru", "0", "нужен заряд 7, а у тебя только 5"),
        ("ru", "6", "нужно больше пяти"),
    ],
)
async def test_a_loser_is_told_why(server, keys, why):
    ended = await press(server.anna, await server.anna.slash("teleport"), keys)
    assert why in text(ended)
    assert Action.MATCH_MOVE not in actions(ended)


@pytest.mark.parametrize(("difficulty", "pars"), list(catalogue.PARS.items()))
async def test_a_game_is_dealt_at_the_chosen_difficulty(server, difficulty, pars):
    shown = await server.anna.slash("teleport", difficulty=difficulty.value)
    assert int(re.search(r"Par (\d+)", text(shown))[1]) in pars


async def test_people_play_their_own_games_side_by_side(server):
    hers, his = await server.anna.slash("teleport"), await server.pyotr.slash("teleport")
    assert "somebody else's" in refused(await press(server.pyotr, hers, "4"))
    assert "somebody else's" in refused(await own(server.pyotr, hers, "hint"))
    assert "1 move" in text(await press(server.anna, hers, "4"))
    assert "2 moves" in text(await press(server.pyotr, his, "55"))


async def test_a_doubled_or_ignored_click_makes_no_move(server):
    shown = await server.anna.slash("teleport")
    left = control(shown, Action.MATCH_MOVE, "|4")["custom_id"]
    await server.anna.press(shown, left)
    assert "moved on" in refused(await server.anna.press(shown, left))
    down = control(board(server), Action.MATCH_MOVE, "|2")
    assert down["disabled"]
    assert "lowest floor" in refused(await server.anna.press(shown, down["custom_id"]))
    assert "1 move" in text(board(server))


async def test_a_move_whose_reply_fails_still_reaches_the_channel(server):
    shown = await server.anna.slash("teleport")
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await press(server.anna, shown, "4")
    assert len(server.channel.history()) == 2
    assert "2 moves" in text(await press(server.anna, board(server), "5"))


@pytest.mark.usefixtures("simple_buildings")
async def test_anybody_presses_in_coop_and_the_win_is_not_ranked(server):
    shown = await server.anna.slash("teleport", mode="coop")
    assert "no seat" in refused(await server.gm.click(shown, Action.RESIGN_QUESTION))
    shown = await press(server.gm, await press(server.pyotr, shown, WIN[:3]), WIN[3:])
    assert "have won" in text(shown)
    assert "Nobody has" in await top(server.anna)


@pytest.mark.usefixtures("simple_buildings")
async def test_a_win_is_ranked_until_its_player_watches_the_best_line(table):
    async def entries():
        return await table.rows(select(func.count(JournalRow.id)))

    def result():
        return next(one for one in table.scene.history() if one.id == last(won).id)

    before = await entries()
    won = await press(table.anna, await table.anna.slash("teleport"), WIN)
    assert "anna\n-# 1 win in 1 game · best score 15" in await top(table.anna)
    assert await entries() == before
    assert "somebody else's" in refused(await watch(table.pyotr, won))
    assert "assisted" not in text(result())
    page = await watch(table.anna, won)
    assert "assisted" in text(result())
    assert "Nobody has" in await top(table.anna)
    for _ in range(9):  # Eight payouts, and the way out.
        page = await table.anna.click(page, Action.MATCH_PAGE, ":3")
    assert "out with 85 charge" in refused(page)


async def test_following_the_hints_makes_par_and_is_assisted(server, monkeypatch):
    monkeypatch.setattr(catalogue, "deal", lambda *_: RECORDED)
    shown = await server.anna.slash("teleport")
    while Action.MATCH_MOVE in actions(shown):
        shown = await own(server.anna, shown, "hint")
        assert "leave with 31" in text(shown)
        shown = await press(server.anna, shown, hinted(shown))
    assert display(shown) == "31."
    assert "That is par" in text(shown)
    assert "assisted" in text(shown)
    assert "Nobody has" in await top(server.anna)


async def test_a_hint_admits_that_the_game_is_lost(server):
    """The only ladder of this building's first floor is in room 1, behind the guard."""
    shown = await server.anna.slash("teleport", seed="0.2982301")
    shown = await own(server.anna, shown, "hint")
    assert "leave alive with 5" in text(shown)
    assert "cannot be won" in text(shown)
    # Teleport behind the guard and wait for it: every key that is left wakes it next door.
    shown = await own(server.anna, await press(server.anna, shown, "4405"), "hint")
    assert "No line leads out" in text(shown)


async def test_a_seeds_card_comes_before_the_solver_answers_and_then_gains_its_par(
    server, monkeypatch
):
    async def solve(position):
        meanwhile.append(text(board(server)))
        return solver.solve(position)

    meanwhile = []
    monkeypatch.setattr(solving, "solve", solve)
    await server.anna.slash("teleport", seed="0")
    assert "Par is being worked out" in meanwhile[0]
    [card] = server.channel.history()
    assert "Par 31" in text(card)
    assert "1 move" in text(await press(server.anna, card, "4"))


async def test_a_late_redrawing_never_covers_a_newer_position(server):
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001)
    await press(server.anna, await server.anna.slash("teleport", seed="0"), "4")
    await server.env.advance_time(120)
    assert "1 move" in text(board(server))


async def test_a_seed_gives_the_calculators_games_in_turn(server):
    ended = await press(server.anna, await server.anna.slash("teleport", seed="0"), "6")
    assert "Par 31" in text(ended)
    new = control(ended, Action.GAME_BUTTON, "new")["custom_id"]
    await server.anna.press(ended, new)
    assert "already been started" in refused(await server.anna.press(ended, new))
    assert display(board(server)) == "1.----LL8"
    again = await own(server.anna, await press(server.anna, board(server), "6"), "again")
    assert display(last(again)) == "1.----LL8"


@pytest.mark.parametrize(
    ("language", "options", "words"),
    [
        ("en", {"seed": "banana"}, "not a calculator's seed"),
        ("en", {"seed": "0.0015054"}, "never finishes"),
        ("ru", {"seed": "0,0015054"}, "никогда не достроит"),
        ("en", {"seed": "1", "difficulty": "hard"}, "Leave one"),
        ("ru", {"mode": "daily", "seed": "1"}, "у всех одинаковое"),
    ],
)
async def test_bad_options_are_refused(server, options, words):
    assert words in refused(await server.anna.slash("teleport", **options))


async def test_starting_a_game_does_not_use_the_solver(server, monkeypatch):
    monkeypatch.delattr(solving, "solve")
    for mode in ("solo", "coop", "daily"):
        assert "Par" in text(await server.anna.slash("teleport", mode=mode))


async def test_a_hint_survives_the_death_of_the_solvers_process(server):
    shown = await server.anna.slash("teleport")
    with pytest.raises(solving.BrokenProcessPool):
        await asyncio.wrap_future(solving._pool().submit(os._exit, 1))
    assert "You can still leave" in text(await own(server.anna, shown, "hint"))


async def test_resigning_is_a_loss(server):
    question = await server.anna.click(await server.anna.slash("teleport"), Action.RESIGN_QUESTION)
    await server.anna.click(question, Action.RESIGN)
    assert "anna has resigned" in text(board(server))
    assert "anna: no win yet in 1 game" in await top(server.anna)
    assert not actions(server.channel.history(viewer=server.stranger.actor)[0])


async def test_a_private_game_is_resigned_on_its_own_card(server):
    shown = await daily(server.anna)
    question = await server.anna.click(shown, Action.RESIGN_QUESTION)
    back = await press(server.anna, await server.anna.click(question, Action.RESUME), "5")
    await server.anna.click(await server.anna.click(back, Action.RESIGN_QUESTION), Action.RESIGN)
    [card] = server.channel.history(viewer=server.anna.actor)
    assert "anna has resigned" in text(card)
    assert Action.MATCH_MOVE not in actions(card)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_kind_of_move_in_the_recordings_has_its_own_words(language):
    """Random play seldom reaches a vault. There are nine kinds of move, and four endings."""
    t, sentences = Speech(language, standard_rulebook()), set()
    for game in recorded("games.jsonl"):
        position = start(game["ladders"])
        for step in game["steps"]:
            position, moved = move(position, Command(step["command"]))
            sentences.add(
                " ".join(re.sub(r"\d+|заряд\w*", "", move_text(t, moved, position)).split())
            )
    assert len(sentences) >= 13


async def daily(person, keys=""):
    return await press(person, await person.slash("teleport", mode="daily"), keys)


async def test_the_daily_building_is_private_the_same_for_all_and_new_each_day(server):
    hers, his = await daily(server.anna), await daily(server.pyotr)
    assert markdown(hers) == markdown(his)
    await press(server.anna, hers, "5")
    assert "1 move" in refused(await daily(server.anna))
    assert not server.channel.history(viewer=server.stranger.actor)
    await server.env.advance_time(DAY)
    assert markdown(await daily(server.pyotr)) != markdown(his)


@pytest.mark.usefixtures("simple_buildings")
async def test_the_daily_building_has_one_ranked_attempt(server):
    await daily(server.anna, "6")
    ended = await daily(server.anna)
    assert display(ended) == "5."
    practice = await press(server.anna, await own(server.anna, ended, "again"), WIN)
    assert "unranked" in refused(practice)
    await daily(server.gm, "82" + WIN)
    await daily(server.pyotr, WIN)
    standings = text(await own(server.anna, practice, "standings"))
    assert f"🥇 pyotr · ⚡ 15 · {len(WIN)} moves\n🥈 gm" in standings
    assert "anna" not in standings
    await press(server.anna, await server.anna.slash("teleport", difficulty="hard"), WIN)
    leaders = await top(server.gm)
    assert re.search(
        "The daily building\n🥇 gm\n.*\n🥇 pyotr\n.*\nDifficulty: hard\n🥇 anna", leaders
    )

    elsewhere = server.env.create_guild()
    channel = elsewhere.create_text_channel("games")
    anna = elsewhere.add_member(server.anna.actor.user)
    await server.env.settle()
    assert "another server" in refused(await anna.slash(channel, "teleport", mode="daily"))


@pytest.mark.usefixtures("simple_buildings")
async def test_a_streak_grows_by_the_day_and_the_shared_result_spoils_nothing(server):
    await watch(server.anna, await daily(server.anna, WIN))
    await server.env.advance_time(DAY)
    won = await daily(server.anna, WIN)
    await own(server.anna, won, "share")
    assert "just shared" in refused(await own(server.anna, won, "share"))
    [shared] = server.channel.history(viewer=server.stranger.actor)
    assert f"15 of a possible 85.\n{len(WIN)} moves · 🔥 2 days in a row" in text(shared)
    assert not re.search("[🪜👻`]", text(shared))

    await server.env.advance_time(DAY)
    asked = await server.anna.click(await daily(server.anna), Action.MATCH_PAGE, "hint")
    shown = await own(server.anna, asked, "hint")
    standings = await own(server.anna, await press(server.anna, shown, WIN), "standings")
    assert "without a hint: 0. Your longest run: 2" in text(standings)
