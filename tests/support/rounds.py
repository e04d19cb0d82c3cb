"""Shorthand for the GM's sheet for a round."""

from bot.core.cards.routes import Action
from tests.support.reading import text


async def sheet(table):
    return await table.gm.click(table.board(), Action.ROUND)


async def send(table, shown=None, then="send", **boxes):
    """A move's box is given as `n12`."""
    form = await table.gm.click(shown or await sheet(table), Action.ROUND_FORM, then)
    return await table.gm.submit(form, **{key.lstrip("n"): one for key, one in boxes.items()})


async def react(person, reaction):
    return await person.choose(await person.slash("sheet"), Action.REACTION, None, reaction)


def masterpost(table):
    return next(one for one in reversed(table.scene.history()) if "Masterpost ·" in text(one))


def boxes(form):
    return {
        one["component"]["custom_id"]: one for one in form.modal["components"] if "label" in one
    }


def options(form, key):
    return {one["label"]: [one["value"]] for one in boxes(form)[key]["component"]["options"]}
