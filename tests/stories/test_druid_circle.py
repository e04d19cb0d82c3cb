"""Druids rise through the circle, by Discord alone."""

import re

import pytest

from bot.core.cards.routes import Action
from tests.support.circle import (
    DAY,
    HOUR,
    challenge,
    enter,
    fetch_duel,
    resign,
    standing,
    study,
    take_seat,
)
from tests.support.priests import admin
from tests.support.reading import actions, control, controls, messages, offered, refused, text


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_an_initiate_challenges_a_player_and_takes_the_seat(server, language, walkover):
    """No dice can change the winner.

    Vesna has 15 hit points, and Radim's six spells do at least 2 * 4 + 4 * 3 through every save.
    He has 76, and her fists do at most 2 a round.
    """
    anna, pyotr, english = server.anna, server.pyotr, language == "en"
    joined = await enter(anna, "Vesna", hit_die=1)
    assert text(joined).count("🌲 ") == 14 + 1  # The footer explains the mark.
    assert "/priest equip" in text(joined)
    await enter(pyotr, "Radim", hit_die=8)
    await pyotr.slash("priest prepare", spell="Spike Stones", count=2)
    await pyotr.slash("priest prepare", spell="Produce Fire", count=4)
    assert ("100,000" if english else "100 000") in refused(await pyotr.slash("duel", rival="x"))
    await study(server, 4, anna, pyotr)
    assert await standing(pyotr) == (11, 300_000)
    await take_seat(anna)
    assert await standing(anna) == (12, 300_000)
    served = "3 initiates of level 1" if english else "3 послушника 1-го уровня"
    assert served in text(await anna.slash("circle show"))

    card = await challenge(pyotr, "Vesna")
    assert server.pinged(card) == [anna.id]
    assert re.search(
        "not your turn|не твой ход", refused(await anna.click(card, Action.MATCH_MOVE, "strike"))
    )
    assert re.search("Finish your duel|закончи поединок", refused(await anna.slash("circle claim")))
    assert offered(card, Action.MATCH_MOVE, "|") == ["spike_stones", "produce_fire"]
    await server.simulator.restart()
    for turn in range(11):
        if turn % 2:
            card = await anna.click(card, Action.MATCH_MOVE, "strike")
        else:
            attack = offered(card, Action.MATCH_MOVE, "|")[0]
            card = await pyotr.choose(card, Action.MATCH_MOVE, "|", attack)
        if not controls(card):
            break
        assert server.pinged(card) == [(pyotr if turn % 2 else anna).id]
        await server.env.advance_time(DAY)
    assert ("Radim is now Druid" if english else "Radim теперь Друид") in text(card)
    assert server.pinged(card) == [anna.id]
    assert [await standing(one) for one in (pyotr, anna)] == [(12, 300_000), (11, 200_000)]
    assert "Radim" not in text(await server.gm.slash("log"))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_silence_keeps_no_seat(server, language, walkover):
    anna, pyotr = server.anna, server.pyotr
    await enter(anna, "Vesna")
    await enter(pyotr, "Radim")
    await study(server, 4, anna, pyotr)
    await take_seat(anna)
    await pyotr.click(await challenge(pyotr, "Vesna"), Action.MATCH_MOVE, "strike")
    await server.env.advance_time(71 * HOUR)
    await server.simulator.restart()
    assert await standing(anna) == (12, 300_000)
    await server.env.advance_time(2 * HOUR)
    fall = "Vesna falls to 200,000 XP" if language == "en" else "Vesna остаётся с 200 000 опыта"
    *_, reminder, ended, news = server.channel.history()
    assert server.pinged(reminder) == [anna.id]
    assert re.search("you forfeit|проиграешь", text(reminder))
    assert re.search("ran out of time|не успевает", text(ended))
    assert not re.search("computer|компьютер", text(ended))
    assert fall in text(news)
    assert sorted(server.pinged(server.channel.last_message)) == sorted([anna.id, pyotr.id])
    assert await standing(pyotr) == (12, 300_000)


async def test_a_duel_waits_two_weeks_at_most_for_a_holder_who_is_away(server, walkover):
    anna, pyotr = server.anna, server.pyotr
    await enter(anna, "Vesna")
    await enter(pyotr, "Radim")
    await study(server, 4, anna, pyotr)
    await take_seat(anna)
    await anna.slash("away", days=365)
    card = await pyotr.click(await challenge(pyotr, "Vesna"), Action.MATCH_MOVE, "strike")
    assert "anna is away until" in text(card)
    await server.env.advance_time(13 * DAY)
    assert "timer does not start before" in text(await anna.slash("away", days=365))
    await server.env.advance_time(DAY + 71 * HOUR)
    assert await standing(anna) == (12, 300_000)
    await server.env.advance_time(2 * HOUR)
    assert await standing(anna) == (11, 200_000)


@pytest.mark.parametrize(("answer", "level"), [("raised", (10, 125_000)), ("now", (1, 0))])
async def test_a_novice_is_told_how_far_a_challenge_is_and_offered_a_better_start(
    server, answer, level
):
    """Patience takes four days a level, less what spills over into the next."""
    await server.anna.slash("priest create", name="Vesna", faith="druid")
    question = await server.anna.slash("circle join")
    assert re.search("about 4[34] daily trials.*about [89] trials", refused(question), re.DOTALL)
    assert "no druid in" in refused(await server.anna.slash("circle trial"))
    button = control(question, Action.CIRCLE, answer)["custom_id"]
    assert "Only its owner" in refused(
        await server.pyotr.press(await server.pyotr.slash("todo"), button)
    )
    joined = await server.anna.press(question, button)
    assert ("🐌" in text(joined)) == ("no weapon" in text(joined)) == (answer == "now")
    assert "already in" in refused(await server.anna.press(question, button))
    assert await standing(server.anna) == level


async def test_a_duel_cannot_be_hidden_from_the_holder(server, walkover):
    anna, pyotr = server.anna, server.pyotr
    await enter(anna, "Vesna")
    await enter(pyotr, "Radim")
    await study(server, 4, anna, pyotr)
    await take_seat(anna)
    lurking = pyotr.at(server.thread("den", members=[pyotr]))
    assert "private thread" in refused(await lurking.slash("duel", rival="Vesna"))
    await challenge(pyotr, "Vesna")
    await lurking.click(await fetch_duel(lurking), Action.MATCH_MOVE, "strike")
    answered = await anna.click(await fetch_duel(anna), Action.MATCH_MOVE, "strike")
    assert "Vesna strikes" in text(answered)


@pytest.mark.parametrize("how", ["stalls", "resigns", "is beaten"])
async def test_a_challenger_who_loses_to_an_elder_falls(server, how):
    anna = server.anna
    await enter(anna, "Vesna", hit_die=1)
    await study(server, 5, anna)
    card = await challenge(anna)
    assert "duel" in refused(await anna.slash("duel", rival="anybody"))
    if how == "stalls":
        await server.env.advance_time(73 * HOUR)
    elif how == "resigns":
        await resign(anna, card)
    else:
        while controls(card):
            card = await anna.click(card, Action.MATCH_MOVE, "strike")
    assert "keeps the seat" in text(server.channel.last_message)
    assert await standing(anna) == (11, 200_000)


@pytest.mark.parametrize("language", ["ru"])
async def test_from_initiate_to_hierophant(server, walkover):
    anna = server.anna
    await enter(anna, "Весна")
    for level, days in ((12, 4), (13, 8), (14, 8), (15, 8)):
        await study(server, days, anna)
        await take_seat(anna)
        assert (await standing(anna))[0] == level
    assert "9 друидов" in text(await anna.slash("circle show"))
    await study(server, 8, anna)
    [heir] = await anna.suggest("circle handover", "successor")
    done = await anna.slash("circle handover", successor=heir["value"])
    assert f"{heir['name']} теперь Великий Друид" in text(done)
    assert await standing(anna) == (16, 3_500_000)
    await study(server, 8, anna)
    assert "план земли" in text(await anna.slash("priest sheet"))


async def test_one_trial_a_day_and_no_other_source_of_experience(server):
    anna = server.anna
    joined = await anna.slash("circle join")  # One command is enough to begin.
    assert "joins the circle" in text(messages(joined)[-1])
    trial = await anna.slash("circle trial")
    daring = control(trial, Action.TRIAL, "daring")["custom_id"]
    await anna.click(trial, Action.TRIAL, "patience")
    assert "today's trial" in refused(await anna.press(trial, daring))
    await server.env.advance_time(DAY)
    assert "has passed" in refused(await anna.press(trial, daring))
    assert "/circle trial" in refused(await anna.slash("priest xp", amount="1m"))
    assert "/circle leave" in refused(await anna.slash("priest delete"))
    assert await standing(anna) == (10, 125_000 + 75_000 // 4)
    await anna.click(await anna.slash("circle leave"), Action.CIRCLE, "leave")
    assert "+1,000 XP" in text(await anna.slash("priest xp", amount="1k"))


async def test_a_channel_is_a_region_and_an_admin_can_close_it(server):
    anna, fens = server.anna, server.guild.create_text_channel("fens")
    await anna.slash("circle join")
    assert "No circle meets" in text(await server.pyotr.at(fens).slash("circle show"))
    assert "belongs to" in refused(await anna.at(fens).slash("circle trial"))
    assert Action.TRIAL in actions(await anna.at(server.thread("glade")).slash("circle trial"))
    assert "already in the circle" in refused(await anna.at(fens).slash("circle join"))
    await (await admin(server)).slash("games forbid")
    for command in ("circle trial", "circle show", "circle claim"):
        assert "switched games off" in refused(await anna.slash(command))
    assert "switched games off" in refused(await server.pyotr.slash("circle join"))


async def test_how_to_play_leads_to_the_seats_and_the_duels(server):
    anna = server.anna
    basics = await anna.click(await anna.slash("circle show"), Action.CIRCLE, "rules")
    assert "trials and duels are ours" in text(basics)
    assert "nine Druids" in text(await anna.click(basics, Action.CIRCLE, "rules:seats"))
    assert "72 hours" in text(await anna.click(basics, Action.HOW_TO_PLAY))


async def test_an_initiate_is_told_when_they_can_duel_and_when_the_next_trial_comes(server):
    anna = server.anna
    await anna.slash("circle join")
    assert re.search("level 12\n(🌲 [^🌲\n]+){9}\n", refused(await anna.slash("circle show")))
    assert "duel for a seat once you have 300,000 XP" in refused(await anna.slash("duel"))
    done = await anna.click(await anna.slash("circle trial"), Action.TRIAL, "patience")
    assert "✅ It is done" in text(done)
    assert "Insight 1/3 ●○○" in text(done)
    midnight = server.env.now().replace(hour=0, minute=0, second=0, microsecond=0)
    for command in ("circle trial", "circle show"):
        assert f"<t:{int(midnight.timestamp()) + DAY}:R>" in refused(await anna.slash(command))
