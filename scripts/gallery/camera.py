"""Photographing cards as a phone shows them, in simcord's preview."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Sequence

import discord
from playwright.async_api import async_playwright

from bot.core.cards.card import Card
from bot.delivery import payloads
from bot.demo.simulator import Simulator
from bot.demo.window import open_window
from rules.core.text import Language
from scripts.browser import QUIET

WIDTH = 390
_AT_ONCE = 10


async def photographs(
    simulator: Simulator, language: Language, cards: Sequence[Card]
) -> AsyncIterator[bytes]:
    """Of each card's last page, which has its buttons."""
    env = simulator.env
    guild = env.create_guild("Gallery")
    viewer = guild.add_member(env.create_user("Viewer"))
    async with async_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=path, args=QUIET)
        page = await browser.new_page(viewport={"width": WIDTH, "height": 3000})
        page.set_default_timeout(120_000)
        for start in range(0, len(cards), _AT_ONCE):
            channel = guild.create_text_channel(f"cards-{start}")
            await env.settle()
            target = simulator.bot.get_channel(channel.id)
            assert isinstance(target, discord.TextChannel)
            for card in cards[start : start + _AT_ONCE]:
                await target.send(**payloads.message(card.pages()[-1]))
            window = await open_window(
                env, channel, viewer, language, framed_by="'none'", turn=asyncio.Lock()
            )
            await page.goto(window.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            for message in await page.locator("article.channel-message").all():
                yield await message.screenshot()
            await window.close()
