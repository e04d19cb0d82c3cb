"""The `kolmogorov` command."""

import asyncio
import contextlib
import importlib.util
import logging
import re
import signal
import sys
from collections.abc import Coroutine
from enum import StrEnum
from typing import Annotated, Any, NoReturn

import aiohttp
import discord
import typer
from pydantic import ValidationError

from bot.client import Kolmogorov
from bot.db import migrate
from bot.db.engine import UnusableDatabase
from bot.settings import Settings, load_settings

# Typer's own tracebacks print local variables, and the token is one.
app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
db = typer.Typer(no_args_is_help=True)
app.add_typer(db, name="db", help="Look after the database.")

_TOKEN_HELP = "Copy it from the Bot page of your application in Discord's Developer Portal."


class DemoLanguage(StrEnum):
    EN = "en"
    RU = "ru"


@app.callback()
def kolmogorov() -> None:
    """A Discord bot for tabletop games played by post."""


@app.command()
def run() -> None:
    """Run on Discord, creating or upgrading the database first."""
    settings = _settings()
    token = settings.discord_token.get_secret_value()
    if not token:
        _fail(f"DISCORD_TOKEN is not set, in the environment or in .env. {_TOKEN_HELP}")
    if not re.fullmatch(r"[!-~]+", token):  # It could not even be sent in a header.
        _fail(f"DISCORD_TOKEN has spaces or letters that no token has. {_TOKEN_HELP}")
    _start_logging(logging.INFO)
    try:
        _run(_serve(settings))
    except discord.LoginFailure:
        _fail(f"Discord rejected DISCORD_TOKEN. {_TOKEN_HELP}")
    except discord.PrivilegedIntentsRequired:
        _fail("MESSAGE_CONTENT needs the Message Content intent: turn it on at the Bot page too.")
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        _fail(f"Cannot reach Discord: {' '.join(str(error).split())[:200] or type(error).__name__}")


@app.command()
def demo(
    language: Annotated[DemoLanguage, typer.Option(help="The table's language.")] = DemoLanguage.EN,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Try the bot in a browser, on a simulated server. It needs no token."""
    if importlib.util.find_spec("simcord") is None:
        _fail("The demo needs the `demo` extra: install this package again with [demo].")
    from bot.demo.server import serve  # Imported late: simcord is optional.

    _start_logging(logging.WARNING)
    try:
        _run(serve("ru" if language is DemoLanguage.RU else "en", port, browser=browser))
    except OSError as error:
        _fail(f"The demo cannot start: {error.strerror}.")


@db.command()
def upgrade() -> None:
    """Create the database, or apply the migrations that it lacks."""

    async def report() -> None:
        applied = await migrate.upgrade(_settings().database_url)
        typer.echo(f"Applied: {', '.join(applied)}." if applied else "The database is up to date.")

    _run(report())


@db.command()
def status() -> None:
    """Say which migrations the database lacks."""

    async def report() -> None:
        missing = await migrate.pending(_settings().database_url)
        typer.echo(f"To apply: {', '.join(missing)}." if missing else "The database is up to date.")

    _run(report())


def main() -> None:
    app(prog_name="kolmogorov")


async def _serve(settings: Settings) -> None:
    await migrate.upgrade(settings.database_url)
    async with Kolmogorov(
        settings.database_url, message_content=settings.message_content
    ) as client:
        await client.login(settings.discord_token.get_secret_value())
        typer.echo(f"Invite the bot to a server: {client.invite_link}")
        await client.connect()


def _run(job: Coroutine[Any, Any, None]) -> None:
    """Run until done or told to stop. A service manager's SIGTERM unwinds as Ctrl+C does."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(job)
        if sys.platform != "win32":
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    try:
        with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(stoppable())
    except UnusableDatabase as error:
        _fail(str(error))


def _settings() -> Settings:
    try:
        return load_settings()
    except ValidationError as error:  # Its own message would repeat the values, token and all.
        fault = error.errors()[0]
        _fail(f"{str(fault['loc'][0]).upper()}: {fault['msg']}.")


def _start_logging(level: int) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    for name in ("bot", "discord.gateway"):
        logging.getLogger(name).setLevel(level)
    # The bot has no voice, so the libraries for it are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _fail(line: str) -> NoReturn:
    typer.echo(line, err=True)
    raise typer.Exit(1)
