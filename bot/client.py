"""The Discord client: what it connects with, and what it does on starting and stopping."""

import asyncio
import hashlib
import json
import logging
from random import Random

import discord
from discord import app_commands

from bot import commands, logs
from bot.commands import posts
from bot.commands.declare import Russian
from bot.commands.dispatch import Host, Interaction, refuse
from bot.commands.door import Door
from bot.commands.reposts import Reposts
from bot.db.database import Database
from bot.delivery.alarm import Alarm
from bot.delivery.courier import Courier
from bot.delivery.steward import Steward
from bot.messages.exchange import Caller
from bot.messages.hosting import NEEDED
from bot.services import agenda
from bot.services.store import Store
from bot.shards import EVERY_SERVER, Shards

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(**dict.fromkeys(NEEDED, True))
DRAIN_SECONDS = 20


class Tree(app_commands.CommandTree[Host]):
    async def interaction_check(self, interaction: Interaction) -> bool:
        logs.interaction_id.set(interaction.id)  # For discord.py's own lines too.
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Reached before any handler runs, when a user's app still shows an older command."""
        log.warning("The interaction matches no command: %r", error)
        if interaction.type is discord.InteractionType.application_command:
            await refuse(interaction, "outdated-command")


class Kolmogorov(Host):
    def __init__(
        self,
        database_url: str,
        rng: Random | None = None,
        *,
        message_content: bool = False,
        user_rate: int = 0,
        shard_count: int | None = None,
        shards: Shards = EVERY_SERVER,
    ) -> None:
        """`rng` is for tests; dice otherwise come from the operating system.

        With no `shard_count`, Discord says how many shards there should be.
        """
        super().__init__(
            intents=discord.Intents(
                guilds=True, guild_messages=True, message_content=message_content
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,  # A longer wait is the outbox's to make.
            shard_count=shard_count,
            shard_ids=None if shards.are_all else list(shards.ids),  # type: ignore[arg-type]
        )
        self.store = Store(Database(database_url), rng, shards)
        self.courier = Courier(self, self.store.outbox)
        self.steward = Steward(self, self.store, self.courier)
        self.upkeep = Alarm(self.steward.make_round)
        self.door = Door(user_rate)
        self.reposts = Reposts()
        self.tree = Tree(self)
        for command in commands.COMMANDS:
            self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        if self.store.shards.lead:
            await self._sync_commands()
        self.courier.wake()  # For whatever an earlier run stored and did not announce.

    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await commands.route(interaction)

    async def on_ready(self) -> None:
        self.upkeep.ring()  # Before this, every thread looks archived.

    async def on_message(self, message: discord.Message) -> None:
        logs.interaction_id.set(message.id)
        with self.door.visit():
            await posts.hear(self, message)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        # A webhook's message may be a proxy's repost.
        written = edit.message.webhook_id or not edit.message.author.bot
        if self.intents.message_content and written:
            await posts.hear_change(
                self, edit.guild_id, edit.channel_id, edit.message_id, edit.message.content
            )

    async def on_raw_message_delete(self, gone: discord.RawMessageDeleteEvent) -> None:
        await posts.hear_change(self, gone.guild_id, gone.channel_id, gone.message_id, None)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        if update.data["thread_metadata"]["archived"]:
            now = discord.utils.utcnow()
            caller = Caller.nobody(update.guild_id, update.thread_id, update.parent_id, now)
            await self.steward.do(agenda.tending(caller))

    async def close(self) -> None:
        """Turn newcomers away, and let the work in hand reach Discord. The rest is stored."""
        self.door.closed = True
        self.courier.stop()
        self.upkeep.stop()
        if busy := self.door.inside | self.courier.errands:
            log.info("Finishing %s tasks before stopping", len(busy))
            _, late = await asyncio.wait(busy, timeout=DRAIN_SECONDS)
            for task in late:
                task.cancel()
        await super().close()
        await self.store.database.close()

    async def _sync_commands(self) -> None:
        """Discord allows 200 command creations a day, so a restart alone sends none."""
        translator = Russian()
        await self.tree.set_translator(translator)
        declared = self.tree.get_commands()
        payload = [await one.get_translated_payload(self.tree, translator) for one in declared]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        key = f"commands:{self.application_id}"
        # Another program may have used this application since we last did.
        registered = {one.name for one in await self.tree.fetch_commands()}
        if await self.store.recall(key) != digest or registered != {one.name for one in declared}:
            await self.tree.sync()
            await self.store.remember(key, digest)
            log.info("Synced %s commands", len(declared))
