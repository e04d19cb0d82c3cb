"""The client of a bot with campaigns, which also listens to their scenes' threads."""

from functools import cached_property, partial

import discord

from bot import logs
from bot.campaign.places.commands import lookout
from bot.campaign.posts.commands import listening
from bot.campaign.posts.commands.attachments import pictures_of
from bot.campaign.scenes.commands.sounding import Depths
from bot.core.client import FeatureClient
from bot.delivery.alarm import Alarm


class CampaignClient(FeatureClient, listening.Listener):
    @cached_property
    def depths(self) -> Depths:
        return Depths()

    @cached_property
    def roll_call(self) -> Alarm:
        return Alarm(partial(lookout.count_homes, self))

    async def setup_hook(self) -> None:
        self.chores.look_at = partial(lookout.look_at, self)
        self.courier.on_change = partial(lookout.changed, self)
        await super().setup_hook()

    async def on_return(self) -> None:
        """Our own event: an absence has been made up for, as one is at every start."""
        self.roll_call.ring()

    async def close(self) -> None:
        self.roll_call.stop()
        await super().close()

    async def on_message(self, message: discord.Message) -> None:
        logs.interaction_id.set(message.id)
        with self.admission.visit():
            await listening.hear(self, message)
            await self.depths.hear(self, message)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        # A webhook's message may be a proxy's repost.
        written = edit.message.webhook_id or not edit.message.author.bot
        if self.intents.message_content and written:
            await listening.hear_change(
                self,
                edit.guild_id,
                edit.channel_id,
                edit.message_id,
                edit.message.content,
                pictures_of(self, edit.message),
            )

    async def on_raw_message_delete(self, gone: discord.RawMessageDeleteEvent) -> None:
        await listening.hear_change(self, gone.guild_id, gone.channel_id, gone.message_id, None)

    async def on_raw_bulk_message_delete(self, gone: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in sorted(gone.message_ids):
            await listening.hear_change(self, gone.guild_id, gone.channel_id, message_id, None)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        await lookout.changed(self, update.guild_id, update.thread_id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        if thread.is_private():  # The bot may have been let back in.
            await lookout.changed(self, thread.guild.id, thread.id)

    async def on_raw_thread_delete(self, gone: discord.RawThreadDeleteEvent) -> None:
        if self.get_channel(gone.parent_id) is None:  # The channel first: nobody is told there.
            await lookout.deleted(self, gone.guild_id, gone.parent_id)
        await lookout.deleted(self, gone.guild_id, gone.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await lookout.deleted(self, channel.guild.id, channel.id)
