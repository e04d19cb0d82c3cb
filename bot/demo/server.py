"""The demo's page: who you are, where you are, the clock, and a restart button."""

import asyncio
import contextlib
import secrets
import tempfile
import webbrowser
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path

import simcord
import typer
from aiohttp import web

from bot.demo.seed import Server, seed
from bot.demo.simulator import Simulator, simulate
from bot.demo.window import open_window
from bot.locales import translate
from rules.core.text import Language

_LABELS = ("member", "channel", "skip", "restart", "hint", "stopped")


class Demo:
    def __init__(self, simulator: Simulator, server: Server, language: Language) -> None:
        self.origin = ""
        self._simulator = simulator
        self._env = simulator.env
        self._server = server
        self._language = language
        self._member = server.members[0]
        self._channel = server.opening
        self._preview: simcord.Preview | None = None
        self._skipped = timedelta()
        self._turn = asyncio.Lock()

    async def page(self, _: web.Request) -> web.Response:
        html = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
        return web.Response(text=html, content_type="text/html")

    async def state(self, _: web.Request) -> web.Response:
        channels = {
            str(one.id): f"↳ {one.name}" if one.is_thread else f"# {one.name}"
            for one in self._channels()
        }
        return web.json_response(
            {
                "url": self._preview.url if self._preview else None,
                "now": self._env.now().isoformat(),
                "language": self._language,
                "labels": {key: translate(self._language, f"demo-bar.{key}") for key in _LABELS},
                "members": {str(one.id): one.name for one in self._server.members},
                "member": str(self._member.id),
                "channels": channels,
                "channel": str(self._channel.id),
            }
        )

    async def change(self, request: web.Request) -> web.Response:
        asked = await request.post()
        async with self._turn:
            members = (one for one in self._server.members if str(one.id) == asked.get("member"))
            channels = (one for one in self._channels() if str(one.id) == asked.get("channel"))
            self._member = next(members, self._member)
            self._channel = next(channels, self._channel)
            if "language" in asked:
                self._language = "ru" if asked["language"] == "ru" else "en"
                self._simulator.languages = dict.fromkeys(self._simulator.languages, self._language)
            if "skip" in asked:
                self._skipped += timedelta(days=1)
                await self._catch_up()
            if "restart" in asked:
                await self._simulator.restart()
            await self.show()
        return await self.state(request)

    async def show(self) -> None:
        """simcord allows one preview, of one channel, so each change opens another."""
        closing, self._preview = self._preview, None  # The page may ask for its address meanwhile.
        if closing:
            await closing.close()
        self._simulator.describe_commands_in(self._language)
        self._preview = await open_window(
            self._env,
            self._channel,
            self._member,
            self._language,
            framed_by=self.origin,
            turn=self._turn,
        )

    async def keep_time(self) -> None:
        """simcord's clock stands still unless it is moved."""
        while True:
            await asyncio.sleep(1)
            async with self._turn:
                calls = len(self._env.http_requests)
                await self._catch_up()
                if self._preview and len(self._env.http_requests) != calls:
                    await self._preview.refresh()

    async def _catch_up(self) -> None:
        await self._simulator.advance_to(datetime.now(UTC) + self._skipped)

    def _channels(self) -> list[simcord.ChannelHandle]:
        parents = (one for one in self._server.guild.channels.values() if not one.is_thread)
        return [one for parent in parents for one in (parent, *parent.threads)]


async def serve(language: Language, port: int, *, browser: bool) -> None:
    async with contextlib.AsyncExitStack() as stack:
        # The simulated server is new each time, so the database is too.
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        simulator = await stack.enter_async_context(
            simulate(f"sqlite:///{Path(folder, 'demo.db')}", message_content=True)
        )
        await simulator.advance_to(datetime.now(UTC))
        await simulator.draw_dice()
        demo = Demo(simulator, await seed(simulator, language), language)
        # Any page in the same browser can reach loopback, but cannot guess this path.
        base = f"/{secrets.token_urlsafe(9)}/"
        app = web.Application()
        app.router.add_get(base, demo.page)
        app.router.add_get(f"{base}state", demo.state)
        app.router.add_post(f"{base}state", demo.change)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", port).start()
        demo.origin = f"http://127.0.0.1:{runner.addresses[0][1]}"
        await demo.show()
        typer.echo(translate(language, "demo-ready", {"url": demo.origin + base}))
        if browser:
            await asyncio.to_thread(webbrowser.open, demo.origin + base)
        await demo.keep_time()
