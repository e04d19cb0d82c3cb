"""Three friends play Rangers and the dungeon by post, from the cards alone, for two weeks.

They fly morning and evening, and delve once a day. Anna sleeps through the mornings, and once
forgets the games for two days. The GM goes away for four, and the bot restarts meanwhile.
"""

import re

from bot.core.cards.routes import Action
from tests.support.matches import is_reminder
from tests.support.newcomer import Delver, Ranger, newest
from tests.support.rangers import spare_the_map
from tests.support.reading import actions, refused, text

CLASSES = {"pyotr": "warrior", "anna": "wizard", "gm": "cleric"}
FORGOTTEN, AWAY, RESTART = (1, 2), (4, 5, 6, 7), 5
SEED = 2


async def gather(server, game, *settings):
    channel = server.guild.create_text_channel(game)
    host, *guests = people = [getattr(server, name).at(channel) for name in CLASSES]
    await host.slash(game)
    for guest in guests:
        await guest.click(newest(channel), Action.LOBBY, "join")
    for person, role in zip(people, CLASSES.values(), strict=True):
        if game == "dungeon":
            await person.choose(newest(channel), Action.LOBBY, "role", role)
    for setting in settings:
        await host.choose(newest(channel), Action.LOBBY, "set", setting)
    await host.click(newest(channel), Action.LOBBY, "start")
    kind = Delver if game == "dungeon" else Ranger
    return channel, {name: kind(person, name) for name, person in zip(CLASSES, people, strict=True)}


async def live_a_day(server, day, rangers, delvers):
    """From nine in the morning."""
    for evening, hours in ((False, 10), (True, 14)):
        for name in ["pyotr", *["gm"] * (day not in AWAY)]:
            await rangers[name].visit()
        if evening and day not in FORGOTTEN:
            await rangers["anna"].visit()
            await delvers["anna"].visit()
        for name in ["pyotr", *["gm"] * (day not in AWAY)] if evening else ():
            await delvers[name].visit()
        await server.wait(hours)


async def test_a_fortnight_with_one_asleep_one_away_and_a_restart(server, monkeypatch):
    spare_the_map(monkeypatch)
    now = server.env.now()
    await server.wait(24 + 9 - now.hour - now.minute / 60)
    server.dice.seed(SEED)
    await server.anna.slash("quiet", start=23, end=12, timezone="UTC")
    space, rangers = await gather(server, "rangers", "length=short", "goal=credits", "timer=24")
    depths, delvers = await gather(server, "dungeon")
    assert re.findall(r"\((\w+)\) \d+/", text(newest(depths)))[:3] == [*CLASSES]

    missed = {}
    for day in range(16):
        if day == AWAY[0]:
            assert "the computer plays for you" in text(await server.gm.slash("away", days=4))
        if day == RESTART:
            await server.simulator.restart()
        if day == AWAY[-1] + 1:
            for channel in (space, depths):
                page = await server.gm.at(channel).click(newest(channel), Action.MATCH_PAGE, "0")
                missed[channel.name] = refused(page)
        await live_a_day(server, day, rangers, delvers)

    assert (newest(space).created_at - now).days >= 14
    for channel, players, ending in (
        (space, rangers, "The books are closed"),
        (depths, delvers, "The guardian is slain"),
    ):
        read = "\n".join(card for player in players.values() for card in player.read)
        assert ending in text(newest(channel))
        assert Action.MATCH_MOVE not in actions(newest(channel))
        assert len(server.pinged(newest(channel))) == 2, "all but whoever ended it"
        assert set(re.findall(r"(\w+) ran out of time", read)) == {"anna"}
        reminders = [one for one in channel.history() if is_reminder(one)]
        assert {user for one in reminders for user in server.pinged(one)} == {server.anna.id}
        assert all(12 <= one.created_at.hour < 23 for one in reminders)
        assert "Computer (for gm)" in missed[channel.name]
        assert "pyotr" in missed[channel.name]

    for name in CLASSES:
        assert any(f"🔦 {name} leads" in card for card in delvers[name].read)
        assert any("Give an order" in card for card in delvers[name].read)
    assert re.search(r"You meet|rounds?\.", missed["dungeon"])
    top = text(await server.stranger.slash("games top", game="dungeon"))
    assert top.count("🥇") == 3
    winner = re.search(r"\d (\w+) wins\.", text(newest(space)))[1]
    assert f"🥇 {winner}" in text(await server.stranger.slash("games top", game="rangers"))
