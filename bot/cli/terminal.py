"""What every subcommand shares: settings, stopping when told, progress, and one-line failures."""

import asyncio
import contextlib
import logging
import signal
import sys
import time
from collections.abc import Coroutine
from typing import Any, NoReturn, TypeVar

import discord
import typer

from bot import logs
from bot.db.address import UnusableDatabase
from bot.settings import BadSettings, Settings, load_settings

T = TypeVar("T")


class Ticker:
    """Shows progress once the work has proved long: in place on a terminal, else line by line."""

    QUIET_SECONDS = 1.0

    def __init__(self) -> None:
        self._due = time.monotonic() + self.QUIET_SECONDS
        self._shown = False

    def __call__(self, step: str, done: int, total: int) -> None:
        # A step of unknown length reports only its start, so that is never skipped once it is late.
        if time.monotonic() < self._due and not (done == 0 and self._shown):
            return
        line = f"{step}: {100 * done // total}%" if done else f"{step}..."
        live = sys.stderr.isatty()
        typer.echo(f"{line:<60}\r" if live else line, nl=not live, err=True)
        self._due = time.monotonic() + (0.1 if live else 5 * self.QUIET_SECONDS)
        self._shown = True


def settings() -> Settings:
    try:
        return load_settings()
    except BadSettings as error:
        fail(*error.args)


def start_logging(level: str, *secrets: str) -> None:
    logs.start(level, secrets)
    # The bot has no voice, so the libraries for it are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def complete(job: Coroutine[Any, Any, T]) -> T:
    """Run a job that has failed if it is interrupted."""
    try:
        return _run(job)
    except (KeyboardInterrupt, asyncio.CancelledError):
        fail("Stopped before the end.")


def until_stopped(job: Coroutine[Any, Any, None]) -> None:
    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        _run(job)


def crash(error: Exception) -> NoReturn:
    """The interpreter's own traceback would not be searched for secrets."""
    logging.getLogger("bot").critical("The bot has stopped", exc_info=error)
    raise typer.Exit(1)


def fail(*lines: str) -> NoReturn:
    typer.echo("\n".join(lines), err=True)
    raise typer.Exit(1)


def _run(job: Coroutine[Any, Any, T]) -> T:
    """A service manager's SIGTERM unwinds the job as Ctrl+C does."""

    async def stoppable() -> T:
        task = asyncio.ensure_future(job)
        if sys.platform != "win32":
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        return await task

    try:
        return asyncio.run(stoppable())
    except (UnusableDatabase, BadSettings) as error:
        fail(*error.args)
