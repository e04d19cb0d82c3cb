"""The Discord client: what it connects with, and what it does on starting and stopping."""

import asyncio
import contextlib
import hashlib
import json
import logging
import sys
from datetime import datetime
from random import Random

import discord
from discord import app_commands
from discord.app_commands import AppCommand

from bot import logs
from bot.core.cards import mentions
from bot.core.commands import labels, router
from bot.core.commands.admission import Admission
from bot.core.commands.declare import Russian
from bot.core.commands.dispatch import Client, Interaction, hand_over, refuse
from bot.core.commands.lateness import Lateness
from bot.core.permissions.views import NEEDED
from bot.core.services.store import Store, UnusableDatabase
from bot.db.database import Database
from bot.delivery.alarm import Alarm
from bot.delivery.chores import ChoreRunner
from bot.delivery.courier import Courier
from bot.delivery.long_work import LongWork
from bot.delivery.troubles import edit_limit_watch
from bot.shards import EVERY_SERVER, Shards

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(**dict.fromkeys(NEEDED, True))
DRAIN_SECONDS = 20


class Tree(app_commands.CommandTree[Client]):
    async def interaction_check(self, interaction: Interaction) -> bool:
        logs.interaction_id.set(interaction.id)  # For discord.py's own lines too.
        await labels.restore_values(interaction)
        if interaction.type is not discord.InteractionType.application_command:
            return True
        return not await hand_over(interaction)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Reached before any handler runs, when a user's app still shows an older command."""
        log.warning("The interaction matches no command: %r", error)
        if interaction.type is discord.InteractionType.application_command:
            await refuse(interaction, "outdated-command")


class FeatureClient(Client):
    """It serves whichever features have been installed."""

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
            http_trace=edit_limit_watch(),
            shard_count=shard_count,
            shard_ids=None if shards.are_all else list(shards.ids),  # type: ignore[arg-type]
        )
        self.store = Store(Database(database_url), rng, shards)
        self.courier = Courier(self, self.store.outbox)
        self.chores = ChoreRunner(self, self.store, self.courier)
        self.upkeep = Alarm(self._do_chores)
        self.long_work = LongWork(self, self.store, self.courier, self.upkeep.ring)
        self.admission = Admission(user_rate)
        self.lateness = Lateness()
        self.tree = Tree(self)
        for command in router.COMMANDS:
            self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        registered = await self.tree.fetch_commands()
        if self.store.shards.lead:
            registered = await self._sync_commands(registered)
        self._learn_mentions({one.name: one.id for one in registered})
        await self.long_work.look_back()
        self.courier.wake()  # For whatever an earlier run stored and did not announce.

    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await router.route(interaction)

    async def on_ready(self) -> None:
        self.long_work.resume()
        self.upkeep.ring()

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        if isinstance(error := sys.exception(), UnusableDatabase):
            log.warning("%s must wait: %s", event_method, error)
            self.dispatch("outage")
        else:
            await super().on_error(event_method, *args, **kwargs)

    async def on_outage(self) -> None:
        """Our own event: something was left undone for want of the database."""
        self.chores.attendance.missed()
        self.upkeep.ring()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.chores.attendance.disconnected(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.chores.attendance.connected(shard_id, replayed=True)
        self.upkeep.ring()

    async def on_shard_ready(self, shard_id: int) -> None:
        self.chores.attendance.connected(shard_id, replayed=False)
        self.upkeep.ring()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.chores.attendance.left(guild.id)
        self.upkeep.ring()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if await self.chores.attendance.joined(guild.id):
            self.upkeep.ring()

    on_guild_available = on_guild_join

    async def close(self) -> None:
        """Turn newcomers away, and let the work in hand reach Discord. The rest is stored."""
        self.admission.closed = True
        self.courier.stop()
        self.upkeep.stop()
        if busy := self.admission.inside | self.courier.errands:
            log.info("Finishing %s tasks before stopping", len(busy))
            _, late = await asyncio.wait(busy, timeout=DRAIN_SECONDS)
            for task in late:
                task.cancel()
        with contextlib.suppress(UnusableDatabase):
            await self.chores.attendance.note()
        await super().close()
        await self.store.database.close()

    async def _do_chores(self) -> datetime | None:
        await self.admission.lull()
        return await self.chores.make_round()

    def _learn_mentions(self, ids: dict[str, int]) -> None:
        runnable = (
            one for one in self.tree.walk_commands() if isinstance(one, app_commands.Command)
        )
        groups = {one.qualified_name: (one.root_parent or one).name for one in runnable}
        mentions.learn({name: ids[group] for name, group in groups.items() if group in ids})

    async def _sync_commands(self, registered: list[AppCommand]) -> list[AppCommand]:
        """Discord allows 200 command creations a day, so a restart alone sends none."""
        translator = Russian()
        await self.tree.set_translator(translator)
        declared = self.tree.get_commands()
        payload = [await one.get_translated_payload(self.tree, translator) for one in declared]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        key = f"commands:{self.application_id}"
        # Another program may have used this application since we last did.
        same = {one.name for one in registered} == {one.name for one in declared}
        if await self.store.recall(key) != digest or not same:
            registered = await self.tree.sync()
            await self.store.remember(key, digest)
            log.info("Synced %s commands", len(declared))
        return registered
