"""The client of a bot with campaigns, which also listens to their scenes' threads."""

import discord

from bot import logs
from bot.campaign.posts.commands import listening
from bot.campaign.scenes.services import schedule
from bot.core.client import FeatureClient
from bot.core.exchange import Caller


class CampaignClient(FeatureClient, listening.Listener):
    async def on_message(self, message: discord.Message) -> None:
        logs.interaction_id.set(message.id)
        with self.admission.visit():
            await listening.hear(self, message)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        # A webhook's message may be a proxy's repost.
        written = edit.message.webhook_id or not edit.message.author.bot
        if self.intents.message_content and written:
            await listening.hear_change(
                self, edit.guild_id, edit.channel_id, edit.message_id, edit.message.content
            )

    async def on_raw_message_delete(self, gone: discord.RawMessageDeleteEvent) -> None:
        await listening.hear_change(self, gone.guild_id, gone.channel_id, gone.message_id, None)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        if update.data["thread_metadata"]["archived"]:
            now = discord.utils.utcnow()
            caller = Caller.nobody(update.guild_id, update.thread_id, update.parent_id, now)
            await self.chores.do(schedule.tending(caller))
