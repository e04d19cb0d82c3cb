"""Pointing discord.py at the stand-in, so that it can reach nothing else."""

import discord
from discord.gateway import DiscordWebSocket
from yarl import URL


def redirect(port, assign=setattr):
    assign(discord.http.Route, "BASE", f"http://127.0.0.1:{port}")
    assign(DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"ws://127.0.0.1:{port}/gateway"))
