"""Taking a campaign out of the database as files, and bringing one in, with no Discord."""

import shutil
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import discord
from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.app import features  # noqa: F401 - it installs them
from bot.campaign.game import archive_of
from bot.campaign.records.cards.validation import check_source
from bot.campaign.records.services import archive
from bot.campaign.records.services.hidden import NO_SERVER
from bot.campaign.records.stored.source import source_of
from bot.campaign.setup.tables import CampaignRow
from bot.core.exchange import Caller
from bot.core.parts import check_file
from bot.core.services.long_jobs import LongJob
from bot.core.services.store import Store
from bot.core.spool import Saved
from bot.core.users import User
from bot.core.views import Refused
from bot.db.address import UnusableDatabase
from bot.db.claims import claimed
from bot.db.database import Database
from bot.db.progress import Progress
from bot.operations.storage import migrate, writability
from rules.core.refusal import Refusal


class Listed(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    name: str
    owner: User


async def listing(url: str) -> list[Listed]:
    def read(session: Session) -> list[Listed]:
        shown = select(CampaignRow).where(CampaignRow.guild_id != NO_SERVER)
        return [
            Listed(one.id, one.guild_id, one.channel_id, one.body.name, one.body.gms[0])
            for one in session.scalars(shown.order_by(CampaignRow.id))
        ]

    async with _store(url) as store:
        return await store.database.read(read)


async def export(url: str, campaign: Listed, folder: Path, progress: Progress) -> list[Path]:
    """As its owner would. The bot may be running."""
    async with _store(url) as store:
        caller = _caller(campaign.guild_id, campaign.channel_id, campaign.owner)
        job = LongJob(store, caller, "export", watch=progress)
        with job.spool, job.stopping():
            return await job.compute(
                partial(_save, await job.scan(partial(archive.pack, job)), folder)
            )


async def bring_in(
    url: str,
    files: Sequence[Path],
    guild_id: int,
    channel_id: int,
    gm: int | None,
    progress: Progress,
) -> tuple[str, int]:
    """Returns its name, and how many of its scenes wait for a thread."""
    await writability.require(url)
    async with _store(url) as store, claimed(url), AsyncExitStack() as stack:
        opened = [stack.enter_context(one.open("rb")) for one in files]
        for path, file in zip(files, opened, strict=True):
            check_file(path.name, file)
        source = source_of(opened, archive_of)
        gms = source.head.campaign.gms
        owner = (
            gms[0]
            if gm is None
            else next((one for one in gms if one.id == gm), User(id=gm, name="GM"))
        )
        job = LongJob(store, _caller(guild_id, channel_id, owner), "import", watch=progress)
        await store.query(job.caller, archive.check_import)
        with job.stopping():
            await job.compute(partial(check_source, source, job.report))
        await job.begin()
        reply = await job.run(partial(archive.bring_in, source=source, threads={}))
    if isinstance(reply.view, Refused):
        raise Refusal(reply.view.code, **reply.view.values)
    return source.head.campaign.name, sum(scene.open for scene in source.head.scenes)


@asynccontextmanager
async def _store(url: str) -> AsyncIterator[Store]:
    if await migrate.pending(url):
        raise UnusableDatabase("The database is not up to date. Run `kolmogorov db upgrade` first.")
    database = Database(url)
    try:
        yield Store(database)
    finally:
        await database.close()


def _caller(guild_id: int, channel_id: int, user: User) -> Caller:
    now = datetime.now(UTC)
    nobody = Caller.nobody(guild_id, channel_id, None, now)
    return replace(nobody, interaction_id=discord.utils.time_snowflake(now), user=user)


def _save(files: list[Saved], folder: Path) -> list[Path]:
    """All or none, over nothing, and for their owner alone: they hold the GM's secrets."""
    made: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, file in files:
            (path := folder / name).touch(0o600, exist_ok=False)
            made.append(path)
            file.seek(0)
            with path.open("wb") as copy:
                shutil.copyfileobj(file, copy)
    except OSError:
        for path in made:
            path.unlink()
        raise
    return made
