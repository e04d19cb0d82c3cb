"""Teleport for somebody who has not read the manual."""

import re

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, controls, offered, refused, text


def warned(shown):
    return [one["label"][0] for one in controls(shown) if one.get("emoji", {}).get("name") == "⚠️"]


async def button(person, shown, label):
    [found] = [one for one in controls(shown) if re.fullmatch(label, one.get("label", ""))]
    return await person.press(shown, found["custom_id"])


@pytest.mark.parametrize("mode", ["solo", "daily"])
async def test_a_key_that_loses_at_once_is_marked_and_asks_first(server, mode):
    anna = server.anna
    shown = await anna.slash("teleport", mode=mode)
    assert warned(shown) == ["6", "0"]
    for key, why in (("0", "costs 7 charge, and you have 5"), ("6", "leave with 5 charge")) * 2:
        shown = await anna.click(shown, Action.MATCH_MOVE, f"|{key}")
        assert why in text(shown)
    sure = control(shown, Action.MATCH_MOVE, "sure|6")["custom_id"]
    for _ in range(3):
        shown = await anna.click(shown, Action.MATCH_MOVE, "|4")
    assert "3 moves" in text(shown)
    assert warned(shown) == ["4", "5"], "in room 4 the jump can be paid for, and the guard is in 3"
    assert "moved on" in refused(await anna.press(shown, sure))
    shown = await anna.click(shown, Action.MATCH_MOVE, "|5")
    await server.simulator.restart()
    assert "Caught!" in text(await button(anna, shown, "Do it and lose"))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_lessons_are_passed_by_doing_what_their_cards_say(server):
    anna = server.anna
    shown = await button(anna, await server.pyotr.slash("teleport"), "Lessons|Уроки")
    for onward in ("Next lesson|Следующий урок",) * 2 + ("Play for real|Играть всерьёз",):
        for _ in range(10):
            if Action.MATCH_MOVE in actions(shown):
                key = re.search(r"🎓 .*?[⏳⬆⬇⬅➡✨]\S* (\d)", refused(shown))[1]
                assert key not in warned(shown)
                shown = await anna.click(shown, Action.MATCH_MOVE, f"|{key}")
        assert re.search("Lesson learnt|Урок пройден", refused(shown))
        shown = await button(anna, shown, onward)
    assert "🎯" in text(server.channel.last_message)
    assert "anna" not in text(await anna.slash("games top", game="teleport"))


async def test_a_lesson_starts_over_and_games_mine_tells_games_apart(server):
    anna = server.anna
    assert "Leave out" in refused(await anna.slash("teleport", mode="lessons", seed="1"))
    shown = await anna.click(await anna.slash("teleport", mode="lessons"), Action.MATCH_MOVE, "|6")
    assert "left the lesson's plan" in text(shown)
    assert "Goal:" in text(await button(anna, shown, "Start over"))
    await anna.slash("teleport", difficulty="hard")
    await anna.click(await anna.slash("teleport", difficulty="hard"), Action.MATCH_MOVE, "|4")
    mine = await anna.slash("games mine")
    assert len(offered(mine, Action.RESUME)) == 3
    assert re.findall(r"-# (hard|lesson 1).* · (1 move|no move yet)", text(mine)) == [
        ("hard", "1 move"),
        ("hard", "no move yet"),
        ("lesson 1", "no move yet"),
    ]


async def test_a_hint_asks_before_it_spends_the_days_ranked_attempt(server):
    anna = server.anna
    shown = await anna.slash("teleport", mode="daily")
    assert "calculator's own display" in text(shown)
    asked = await anna.click(shown, Action.MATCH_PAGE, "hint")
    assert "ends your streak" in refused(asked)
    shown = await button(anna, asked, "Play on")
    assert "unranked" not in refused(shown)
    shown = await button(anna, await anna.click(shown, Action.MATCH_PAGE, "hint"), "Show the hint")
    assert "You can still leave" in refused(shown)
    shown = await anna.click(shown, Action.MATCH_MOVE, "|4")
    assert "You can still leave" in refused(await button(anna, shown, "Hint")), "it asks only once"
