"""The yardstick: a discord.py bot whose one command rolls two dice and stores nothing."""

import os
import random
import sys

import discord

from tests.support.wire.redirect import redirect

client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def roll(interaction: discord.Interaction, dice: str) -> None:
    await interaction.response.send_message(
        f"{dice}: {random.randint(1, 6) + random.randint(1, 6)}"
    )


if __name__ == "__main__":
    redirect(int(sys.argv[1]))
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
