"""Shorthand for fights through Discord. The hussars' numbers are in `tests.support.sheets`."""

from bot.core.cards.routes import Action, Route
from tests.support.reading import controls, last, refused
from tests.support.sheets import ANNA, PYOTR

SHIELD_BEARER = {**ANNA, "traits": ["iron_nerve", "human_shield", "student_of_hearts"]}
ORATOR = {**ANNA, "traits": ["iron_nerve", "steady_the_ranks", "burning_word"]}
TEST_PILOT = {**PYOTR, "secondary": "cosmonaut", "traits": [*PYOTR["traits"][:2], "test_pilot"]}


async def mount_up(table, foe="picket"):
    """Each in their own mech, near a foe. A picket's autocannon is 2d6 with Piercing 1."""
    for pilot in (table.pyotr, table.anna):
        await pilot.slash("move", move="board_mech")
    await table.gm.slash("foe add", foe=foe)
    return table


async def roll(person, faces, command="move", /, **options):
    person.table.dice.load(*faces)
    return await person.slash(command, **options)


async def pick(person, card, option, *faces):
    person.table.dice.load(*faces)
    return await person.click(now(person.table, card), Action.PICK, option)


async def dodge(person, card, *faces):
    person.table.dice.load(*faces)
    return await person.click(now(person.table, card), Action.ANSWER_CALL, "avoid_danger")


async def adjust(table, target, value, amount):
    return await table.gm.slash("gm adjust", target=target, value=value, amount=amount, reason="So")


async def house(table, rules):
    return await table.gm.slash("house upload", file=("rules.toml", rules.encode()))


async def todo(person):
    return refused(await person.slash("todo"))


def now(table, card):
    """A card in the scene, as it is drawn now."""
    [message] = [one for one in table.scene.history() if one.id == last(card).id]
    return message


def picks(card):
    routes = (Route.parse(one["custom_id"]) for one in controls(card))
    return [route.argument for route in routes if route.action is Action.PICK]
