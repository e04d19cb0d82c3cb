"""What druids do in the circle, through Discord."""

import re

from bot.core.cards.routes import Action
from tests.support.reading import control, controls, offered, text

HOUR, DAY = 3600, 86_400


async def enter(person, name, *, hit_die=5):
    """A druid of level 11 with 18 in everything, no weapon and no spells."""
    person.table.dice.load(*[hit_die] * 9)
    await person.slash(
        "priest create", name=name, faith="druid", abilities="18 18 18 18 18 18", experience="200k"
    )
    return await person.slash("circle join")


async def study(server, days, *people):
    """Patience earns a quarter of level 11 a day, and an eighth of a higher level."""
    for _ in range(days):
        await server.env.advance_time(DAY)
        for person in people:
            done = await person.click(await person.slash("circle trial"), Action.TRIAL, "patience")
    return done


async def challenge(person, rival=None):
    circle = await person.slash("circle show")
    options = control(circle, Action.CIRCLE, "challenge")["options"]
    chosen = next(one for one in reversed(options) if rival in (None, one["label"]))
    return await person.choose(circle, Action.CIRCLE, "challenge", chosen["value"])


async def fetch_duel(person):
    matches = await person.slash("games mine")
    return await person.choose(matches, Action.RESUME, None, *offered(matches, Action.RESUME))


async def resign(person, card):
    return await person.click(await person.click(card, Action.RESIGN_QUESTION), Action.RESIGN)


async def standing(person):
    """The level and the experience on their sheet."""
    sheet = text(await person.slash("priest sheet"))
    level = re.search(r"level (\d+)|(\d+)-й уровень", sheet)
    experience = re.search(r"(?:Experience|Опыт): ([\d, ]+)", sheet)[1]
    return int(level[1] or level[2]), int(re.sub(r"\D", "", experience))


async def take_seat(person):
    circle = await person.slash("circle show")
    if any("claim" in one["custom_id"] for one in controls(circle)):
        return await person.slash("circle claim")
    return await person.click(await challenge(person), Action.MATCH_MOVE, "strike")
