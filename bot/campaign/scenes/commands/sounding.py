"""Noticing that a scene's board has gone up the thread, so that it can be brought down."""

from collections import OrderedDict

import discord

from bot.campaign.scenes.services import upkeep
from bot.core.cards.routes import Action, Route
from bot.core.commands.dispatch import Client
from bot.core.exchange import Caller

DEEPEST = 8
"""Messages under a board, of any kind and from anybody."""
_THREADS = 10_000
_POST_BUTTON = str(Route(Action.SAY_FORM))


class Depths:
    """It is not stored: after a restart a board sinks twice as deep, once."""

    def __init__(self) -> None:
        self._under: OrderedDict[int, int] = OrderedDict()

    async def hear(self, client: Client, message: discord.Message) -> None:
        thread = message.channel
        if not isinstance(thread, discord.Thread) or message.flags.ephemeral:
            return
        depth = self._under.pop(thread.id, 0) + 1
        if _is_board(client, message):
            return
        if depth < DEEPEST:
            self._under[thread.id] = depth
            if len(self._under) > _THREADS:
                self._under.popitem(last=False)
            return
        caller = Caller.nobody(thread.guild.id, thread.id, thread.parent_id, message.created_at)
        await _bury(client, caller)


async def look_for_board(client: Client, caller: Caller, newest: list[discord.Message]) -> None:
    """Among a thread's last messages, some of which were written while the bot was not there."""
    if not any(_is_board(client, one) for one in newest[:DEEPEST]):
        await _bury(client, caller)


async def _bury(client: Client, caller: Caller) -> None:
    if await client.store.query(caller, upkeep.has_board):
        await client.store.chore(caller, upkeep.bury_board)
        client.upkeep.ring()


def _is_board(client: Client, message: discord.Message) -> bool:
    if message.author != client.user:
        return False
    rows = (row.children for row in message.components if isinstance(row, discord.ActionRow))
    return any(one.custom_id == _POST_BUTTON for row in rows for one in row)
