"""Playing the server's one match through its cards."""

from sqlalchemy import select, update

from bot.core.cards.routes import Action, Route
from bot.games.common.tables import MatchRow
from tests.support.reading import controls, text


def cards(server):
    return server.channel.history(viewer=server.stranger.actor)


def board(server):
    """The newest card that is not a reminder."""
    return next(one for one in reversed(cards(server)) if not is_reminder(one))


def is_reminder(message):
    return any(one["custom_id"].endswith(":there") for one in controls(message))


async def stored_state(server):
    """Only to ask a computer for advice: every move is made through Discord."""
    [(match,)] = await server.rows(select(MatchRow.body).filter_by(id=1))
    return match.state


async def arrange(server, state):
    """Put the match in a position, and have its card posted again."""
    [(match,)] = await server.rows(select(MatchRow.body).filter_by(id=1))
    change = update(MatchRow).values(body=match.but(state=state.model_dump(mode="json")))
    await server.simulator.bot.store.database.write(lambda one: one.execute(change).close())
    await server.pyotr.choose(await server.pyotr.slash("games mine"), Action.RESUME, None, "1")


async def lobby(server, person, what):
    [button] = [c["custom_id"] for c in controls(board(server)) if c["custom_id"].endswith(what)]
    return await person.press(board(server), button)


async def start(server, *settings):
    for setting in settings:
        await server.pyotr.choose(board(server), Action.LOBBY, "set", setting)
    await lobby(server, server.pyotr, ":start")


async def make(person, shown, action):
    """Use the button or the menu that offers an action; there must be one."""
    for one in controls(shown):
        if action in [option["value"] for option in one.get("options", ())]:
            return await person.press(shown, one["custom_id"], action)
        if Route.parse(one["custom_id"]).argument.endswith(f"|{action}"):
            return await person.press(shown, one["custom_id"])
    raise AssertionError(f"{action} is not offered on: {text(shown)}")
