"""`kolmogorov campaign`."""

from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from bot.cli.terminal import Ticker, complete, fail, settings
from bot.core.cards.speech import Speech
from bot.db.progress import Progress
from bot.operations import campaigns
from bot.settings import at_home
from rules.core.refusal import Refusal

app = typer.Typer(no_args_is_help=True, help="Export and import campaigns, of any size.")

T = TypeVar("T")
_T = Speech("en", None)
_LARGEST_ID = 2**63 - 1


@app.command("list")
def list_campaigns() -> None:
    """Each campaign's number, server, channel and name."""
    found = _complete(campaigns.listing(settings().database_url))
    for one in found:
        typer.echo(f"{one.id:<6}server {one.guild_id}  channel {one.channel_id}  {one.name}")
    if not found:
        typer.echo("There are no campaigns.")


@app.command()
def export(
    campaign: Annotated[int, typer.Argument(help="Its number in the list, or its channel's id.")],
    folder: Annotated[Path, typer.Argument(help="Where the files go.")] = Path(),
) -> None:
    """Save a campaign as `/campaign export` would. The bot may be running."""
    if folder.suffix.lower() in (".zip", ".json") and not at_home(folder).is_dir():
        fail(f"Name a folder instead of {folder}: an export may take several files.")
    url = settings().database_url
    known = _complete(campaigns.listing(url))
    found = next((one for one in known if campaign in (one.id, one.channel_id)), None)
    if found is None:
        fail(f"There is no campaign {campaign}. `kolmogorov campaign list` has their numbers.")
    for path in _complete(campaigns.export(url, found, at_home(folder), _ticker())):
        typer.echo(f"Saved {path}")


@app.command("import")
def import_campaign(
    files: Annotated[
        list[Path],
        typer.Argument(help="All the parts of an export, in any order, or their folder."),
    ],
    server: Annotated[int, typer.Option(min=1, max=_LARGEST_ID, help="The server's id.")],
    channel: Annotated[
        int, typer.Option(min=1, max=_LARGEST_ID, help="The id of a free text channel there.")
    ],
    gm: Annotated[
        int | None,
        typer.Option(min=1, max=_LARGEST_ID, help="Its GM's id. By default, its owner's."),
    ] = None,
) -> None:
    """Load an exported campaign into a channel, whole or not at all. Stop the bot first."""
    url, paths = settings().database_url, [part for one in files for part in _parts(at_home(one))]
    for known in _complete(campaigns.listing(url)):
        if known.channel_id == channel:
            fail(f"Campaign {known.id} is already played there, on server {known.guild_id}.")
    name, scenes = _complete(campaigns.bring_in(url, paths, server, channel, gm, _ticker()))
    typer.echo(f"Imported {name}. The bot will announce it when it starts.")
    if scenes:
        typer.echo(f"Open scenes: {scenes}. Its GM will be asked to give each a thread.")


def _parts(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # The dotted ones are what macOS leaves beside each file on a foreign disk.
    if not (found := sorted(path.glob("[!.]*.zip"))):
        fail(f"{path} has no ZIP files. If it is a part that was unpacked, zip it again.")
    return found


def _ticker() -> Progress:
    tick = Ticker()
    return lambda step, done, total: tick(_T.plain(f"working.{step}").rstrip("…"), done, total)


def _complete(job: Coroutine[Any, Any, T]) -> T:
    try:
        return complete(job)
    except Refusal as refusal:
        fail(_T.plain(f"refusal-{refusal.code}", **refusal.values).replace("**", ""))
    except OSError as error:
        fail(f"{error.filename or 'The disk'}: {error.strerror}.")
