"""What moderators, admins and the network do to a table."""

import contextlib
from unittest.mock import patch

from simcord.backend import serializers

from bot.db.address import UnusableDatabase
from bot.delivery.alarm import RETRY_SECONDS
from tests.support.strictness import set_archived


def delete(table, channel):
    """A channel's threads go with it, and Discord says nothing of them."""
    backend = table.env.backend
    for thread in channel.threads:
        del backend.channels[thread.id], backend.messages[thread.id]
        backend.get_guild(table.guild.id).thread_ids.remove(thread.id)
    backend.delete_channel(channel.id)


def close(table, thread, *, locked=False):
    set_archived(table.env.backend, thread.id, True, locked=locked)


def reopen(table, thread):
    set_archived(table.env.backend, thread.id, False, locked=False)


def members(table, thread):
    return set(table.env.backend.get_channel(thread.id).thread_members) - {table.bot_id}


def delete_webhooks(table):
    for key in list(table.env.backend.webhooks):
        table.env.backend.delete_webhook(key)


def forum(table, *tags, needs_tag=False):
    """Each tag is a name and whether it is for moderators only."""
    made, backend = table.guild.create_forum_channel("forum"), table.env.backend
    vars(backend.get_channel(made.id))["needs_tag"] = needs_tag
    listed = [
        {"id": str(backend.snowflake()), "name": name, "moderated": moderated}
        | dict.fromkeys(("emoji_id", "emoji_name"))
        for name, moderated in tags
    ]
    backend.edit_channel(made.id, {"available_tags": listed})
    return made


@contextlib.asynccontextmanager
async def down(table):
    """The bot is stopped, hears of nothing that happens meanwhile, and is then started."""
    env, bot = table.env, table.simulator.bot
    await env.settle()
    await table.simulator.sign_off()
    bot.upkeep.stop()
    bot.courier.stop()
    env.backend.subscribers.remove(env._gateway_feed)
    yield
    await table.simulator.restart(cleanly=False)
    await env.settle()


@contextlib.asynccontextmanager
async def database_down(table, *, readable=False, waited_for=True):
    """It is `readable` when only its disk is full."""
    env, backend = table.env, type(table.simulator.bot.store.database._backend)
    await env.settle()
    with contextlib.ExitStack() as patches:
        for name in ("write",) if readable else ("write", "read", "scan"):
            patches.enter_context(patch.object(backend, name, side_effect=ConnectionRefusedError))
        yield
        await env.settle()
    # simcord keeps whatever an event raised, also if the bot has dealt with it.
    env._errors[:] = [one for one in env._errors if not isinstance(one, UnusableDatabase)]
    await env.advance_time(RETRY_SECONDS if waited_for else 0)


async def leap(table, days):
    """Much quicker than waiting, since the bot sleeps through it."""
    async with down(table):
        await table.wait(24 * days)


def kick(table):
    """Returns what invites the bot again."""
    backend = table.env.backend
    guild = backend.guilds.pop(table.guild.id)
    backend.emit("GUILD_DELETE", {"id": str(guild.id)})

    def invite():
        backend.guilds[guild.id] = guild
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))

    return invite
