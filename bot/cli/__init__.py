"""The `kolmogorov` command."""

import importlib.metadata
import importlib.util
import re
from enum import StrEnum
from typing import Annotated

import discord
import typer

from bot import logs
from bot.cli import campaigns, database, terminal
from bot.cli.terminal import Ticker, fail
from bot.delivery.courier import UNDELIVERED
from bot.operations.doctor import examine
from bot.operations.portal import INTENT_OFF
from bot.operations.serving import serve
from bot.settings import TOKEN_HELP, token_fault

# Typer's own tracebacks print local variables, and the token is one.
app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
app.add_typer(database.app, name="db")
app.add_typer(campaigns.app, name="campaign")

_REJECTED = f"Discord rejected DISCORD_TOKEN. {TOKEN_HELP}"
_CLOSE_CODES = {
    4004: _REJECTED,
    4010: "Discord rejected the shards. Check SHARD_COUNT and SHARD_IDS.",
    4011: "The bot is on too many servers for its shards. Raise SHARD_COUNT, or leave it unset.",
}


class DemoLanguage(StrEnum):
    EN = "en"
    RU = "ru"


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"kolmogorov {importlib.metadata.version('kolmogorov-bot')}")
        raise typer.Exit


def _channel_id(typed: str) -> int:
    """A link can be copied without Discord's Developer Mode, and an id cannot."""
    found = re.fullmatch(r"(?:https://\S+/channels/\d+/|<#)?(\d{1,19})(?:/\d*|>)?", typed.strip())
    if not found:
        raise typer.BadParameter("Give the channel's id or link: right-click it, and Copy Link.")
    return int(found[1])


@app.callback()
def kolmogorov(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A Discord bot for tabletop games played by post."""


@app.command()
def run() -> None:
    """Run on Discord, creating or upgrading the database first."""
    settings = terminal.settings()
    if fault := token_fault(settings):
        fail(fault)
    token = settings.discord_token.get_secret_value()
    terminal.start_logging(settings.log_level, token)
    try:
        terminal.until_stopped(serve(settings, typer.echo, Ticker()))
    except discord.LoginFailure:
        fail(_REJECTED)
    except discord.PrivilegedIntentsRequired:
        fail(INTENT_OFF)
    except discord.ConnectionClosed as error:
        fail(_CLOSE_CODES.get(error.code, f"Discord closed the connection with code {error.code}."))
    except (*UNDELIVERED, discord.GatewayNotFound) as error:
        reason = logs.redact(" ".join(str(error).split()), [token])[:200]
        fail(f"Cannot reach Discord: {reason or type(error).__name__}")
    except typer.Exit:
        raise
    except Exception as error:  # noqa: BLE001
        terminal.crash(error)


@app.command()
def doctor(
    online: Annotated[
        bool, typer.Option("--online", help="Also check the token and the Developer Portal.")
    ] = False,
    channel: Annotated[
        int | None,
        typer.Option(
            parser=_channel_id,
            metavar="ID",
            help="Try a thread, a card, a file, an edit, a pin and a webhook post in this channel, "
            "and clean up. It implies --online.",
        ),
    ] = None,
) -> None:
    """Check the settings, the install and the database, and say how to mend each fault."""

    async def report() -> int:
        faults = 0
        asking = online or channel is not None
        async for finding in examine(Ticker(), online=asking, channel=channel):
            typer.echo(f"{finding.level:<6}{finding.text}")
            faults += finding.level == "fault"
        return faults

    terminal.start_logging("error")
    if faults := terminal.complete(report()):
        fail(f"Faults to mend: {faults}.")


@app.command()
def demo(
    language: Annotated[DemoLanguage, typer.Option(help="The table's language.")] = DemoLanguage.EN,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Try the bot in a browser, on a simulated server. It needs no token."""
    if importlib.util.find_spec("simcord") is None:
        fail("The demo needs the `demo` extra: install this package again with [demo].")
    from bot.demo import server  # Imported late: simcord is optional.

    terminal.start_logging("warning")
    try:
        terminal.until_stopped(
            server.serve("ru" if language is DemoLanguage.RU else "en", port, browser=browser)
        )
    except OSError as error:
        fail(f"The demo cannot start: {error.strerror or error}.")


def main() -> None:
    app(prog_name="kolmogorov")
