"""Reading a file that somebody has attached."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.core.commands.dispatch import download
from bot.core.file_kinds import Wanted, refuse_misplaced
from bot.core.spool import MAX_BYTES
from rules.core.refusal import Refusal


@asynccontextmanager
async def expecting(wanted: Wanted, *files: discord.Attachment) -> AsyncIterator[None]:
    """If the files are refused and one belongs to another command, that is said instead."""
    try:
        yield
    except Refusal as refusal:
        for file in files:
            # No file of ours is larger, and it is not fetched only to be named.
            if file.size <= MAX_BYTES and refusal.code != "file-unreachable":
                await asyncio.to_thread(refuse_misplaced, await download(file), wanted)
        raise
