"""Pictures on cards: painted off the event loop, and sent as attachments."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import discord

from bot.core.cards.card import Card
from bot.core.cards.markup import shorten

# One at a time: each thread keeps its pictures' megabytes, and reads need the shared ones.
_PAINTER = ThreadPoolExecutor(1, "painter")


async def painted(card: Card) -> Card:
    """The card with its picture ready, so that building its payload takes no time."""
    if card.picture is None:
        return card
    data = await asyncio.get_running_loop().run_in_executor(_PAINTER, card.picture.paint)
    return replace(card, picture=replace(card.picture, paint=lambda: data))


def attachments(card: Card) -> list[discord.File]:
    """Every file of a card. An edit that lists these drops whatever the message had before."""
    files = []
    if card.picture:
        data, description = card.picture.paint(), shorten(card.picture.description, 1024) or None
        files.append(discord.File(io.BytesIO(data), card.picture.name, description=description))
    return files + [discord.File(io.BytesIO(data), name) for name, data in card.files]
