"""A whole campaign, into an archive and out of one, and its deletion.

An import fills a hidden campaign a batch at a time, and shows it in one last transaction.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Table, func, insert, select, update

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.game import Game, game_of
from bot.campaign.npcs.tables import NpcRow
from bot.campaign.places.services import losses
from bot.campaign.places.services.moving import or_homeless
from bot.campaign.places.services.relocation import nowhere
from bot.campaign.posts.tables import PostRow
from bot.campaign.records.services import hidden
from bot.campaign.records.stored.archive import (
    ELSEWHERE,
    HOME,
    Archive,
    ArchivedEntry,
    ArchivedPost,
    ArchivedRecord,
    ArchivedRow,
)
from bot.campaign.records.stored.source import HEAD, Batch, Source, whole
from bot.campaign.scenes.services import upkeep
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.setup.services import campaigns
from bot.campaign.setup.services.gms import require_owner
from bot.campaign.setup.tables import CampaignRow
from bot.core import parts
from bot.core.exchange import Reply
from bot.core.services import lapses, long_jobs
from bot.core.services.long_jobs import LongJob
from bot.core.services.words import file_name
from bot.core.spool import Saved, numbered
from bot.core.tables import JournalRow, PictureRow
from bot.core.views import Confirmation, Notice
from bot.db.base import Base
from bot.db.progress import Progress, silent
from rules.core.refusal import Refusal

_ORDER: dict[str, tuple[Any, ...]] = {
    "journal": (JournalRow.number,),
    "posts": (PostRow.after, PostRow.id),
    "npcs": (NpcRow.spoke_at.desc().nulls_last(), NpcRow.key),
    "pictures": (PictureRow.name,),
}


def check_export(work: CampaignWork) -> None:
    or_homeless(work).require_gm()


def export(work: CampaignWork) -> Archive:
    """All of it, in memory."""
    work = or_homeless(work)
    shape, fields = work.game.records.archive, _head(work)
    tables: dict[str, list[ArchivedRow]] = {name: [] for name in shape.tables()}
    for name, row in _rows(work):
        tables[name].append(row)
    return shape.model_validate(fields | tables)


def pack(job: LongJob, work: CampaignWork) -> list[Saved]:
    work = or_homeless(work)
    head = _head(work)

    def lines() -> Iterator[tuple[str, bytes]]:
        yield HEAD, to_json(head)
        yield from ((name, to_json(row)) for name, row in _rows(work, job.report))

    files = parts.pack(
        job.spool, lines(), work.game.records.archive.tables(), head["format"], head["version"]
    )
    return numbered(file_name(head["campaign"].name, "zip"), files)


def _head(work: CampaignWork) -> dict[str, Any]:
    fields = work.game.records.archive.model_fields
    marks = {name: fields[name].default for name in ("format", "version")}
    return {**marks, "campaign": work.require_gm().body, **work.game.records.export_rules(work)}


def _rows(work: CampaignWork, progress: Progress = silent) -> Iterator[tuple[str, ArchivedRow]]:
    """Scenes stand in for threads, which mean nothing on another server."""
    campaign, session, shape = work.require_gm(), work.session, work.game.records.archive
    threads = select(SceneRow.thread_id, SceneRow.id).filter_by(campaign_id=campaign.id)
    scenes = {campaign.home_id: HOME} | dict([*session.execute(threads)])
    tables = [_table(work.game, name) for name in shape.tables()]
    counts = (select(func.count()).where(one.c.campaign_id == campaign.id) for one in tables)
    done, total = 0, sum(session.scalar(count) or 0 for count in counts)
    for name, table in zip(shape.tables(), tables, strict=True):
        kind, order = shape.row_type(name), _ORDER.get(name) or [table.c.id]
        wanted = (table.c["channel_id" if one == "scene" else one] for one in kind.model_fields)
        query = select(*wanted).filter_by(campaign_id=campaign.id).order_by(*order)
        at_once = 4 if name == "pictures" else 100
        for row in session.execute(query.execution_options(yield_per=at_once)):
            fields = row._asdict()
            if "scene" in kind.model_fields:
                fields["scene"] = scenes.get(fields.pop("channel_id"), ELSEWHERE)
            yield name, kind.of(fields)
            progress("reading", done := done + 1, total)


def check_import(work: CampaignWork) -> None:
    campaigns.require_free_channel(work)


@dataclass(frozen=True)
class _Arrival:
    game: Game
    campaign_id: int
    channels: Mapping[int, int]
    """By scene."""
    confined: bool
    """Private words stay at home only if home was a private thread, and is one again."""


def import_archive(work: CampaignWork, archive: Archive, threads: Mapping[int, int]) -> None:
    """`bring_in`, in one transaction."""
    source = whole(archive)
    arrival = _receive(work, source, threads)
    for batch in source.batches():
        _store(work, arrival, batch)
    _unveil(work, source, arrival)


async def bring_in(job: LongJob, source: Source, threads: Mapping[int, int]) -> Reply:
    """Make the archive this channel's campaign, run by the caller.

    `threads` is by open scene. One that has none waits for the GM to give it one.
    """
    try:
        arrival = await job.step(lambda work: _receive(work, source, threads))
        batches, done = source.batches(), 0
        while batch := await job.compute(partial(next, batches, None)):
            await job.step(partial(_store, arrival=arrival, batch=batch))
            job.report("storing", done := done + len(batch.rows), source.total)
        reply = await job.finish(lambda work: _unveil(work, source, arrival))
    except Exception:
        await hidden.clear_away(job)
        raise
    await hidden.clear_away(job)  # The channel may have been taken meanwhile.
    return reply


async def after_cut_import(job: LongJob) -> Reply:
    await hidden.clear_away(job)
    return await long_jobs.own_up(job)


def _receive(work: CampaignWork, source: Source, threads: Mapping[int, int]) -> _Arrival:
    campaigns.require_free_channel(work)
    campaign = hidden.make(work, source.head.campaign.but(gms=(work.caller.user,)))
    # A closed scene gets no thread, only a number that no channel has.
    channels = {
        one.id: threads.get(one.id, nowhere(campaign, one.id)) for one in source.head.scenes
    }
    channels |= {HOME: work.caller.channel_id, ELSEWHERE: nowhere(campaign)}
    first, _ = next(source.rows("journal"), (None, 0))
    confined = work.caller.in_private_thread and _is_private(first)
    return _Arrival(game_of(campaign), campaign.id, channels, confined)


def _store(work: CampaignWork, arrival: _Arrival, batch: Batch) -> None:
    table, rows = _table(arrival.game, batch.table), []
    for archived in batch.rows:
        columns = {**dict(archived), **archived.derived(), "campaign_id": arrival.campaign_id}
        if "scene" in columns:
            scene = columns.pop("scene")
            astray = scene == HOME and _is_private(archived) and not arrival.confined
            columns["channel_id"] = arrival.channels[ELSEWHERE if astray else scene]
        if "thread_id" in table.c:
            columns["thread_id"] = arrival.channels[columns["id"]]
        if "version" in table.c:
            columns["version"] = 1
        rows.append(columns)
    work.session.connection().execute(insert(table), rows)


def _unveil(work: CampaignWork, source: Source, arrival: _Arrival) -> None:
    session, shape, own = work.session, type(source.head), {"campaign_id": arrival.campaign_id}

    def highest(column: Any) -> int:  # noqa: ANN401
        return session.scalar(select(func.max(column)).filter_by(**own)) or 0

    kinds = {name: shape.row_type(name) for name in shape.tables()}
    counted = [
        _table(arrival.game, name)
        for name, kind in kinds.items()
        if issubclass(kind, ArchivedRecord) and not kind.numbered_as_entry
    ]
    campaigns.require_free_channel(work)
    place = {
        "guild_id": work.caller.guild_id,
        "channel_id": campaigns.claimable(work),
        "home_id": work.caller.channel_id,
        "last_id": max(highest(table.c.id) for table in counted),
        "undo_floor": highest(JournalRow.number),
    }
    session.execute(update(CampaignRow).filter_by(id=arrival.campaign_id).values(place))
    work.campaign, work.lapsed = session.get_one(CampaignRow, arrival.campaign_id), False
    lapses.end_here(session, work.caller, work.campaign.channel_id)
    work.game = arrival.game
    work.book = work.game.book(session, work.campaign)
    work.game.records.import_rules(work, source.head)
    threads = [arrival.channels[one.id] for one in source.head.scenes if one.open]
    for thread_id in (one for one in threads if one > 0):
        upkeep.enrol(work, thread_id)
    work.recheck_chores()
    campaigns.announce(work, "campaign_imported")
    for stand_in in (one for one in threads if one < 0):
        losses.lose(work.in_thread(stand_in))


def ask_deletion(work: CampaignWork) -> Confirmation:
    campaign = require_owner(or_homeless(work), or_admin=True)
    return Confirmation("delete_campaign", campaign.id, campaign.body.name)


def check_deletion(work: CampaignWork, campaign_id: int) -> CampaignRow:
    campaign = require_owner(or_homeless(work), or_admin=True)
    if campaign.id != campaign_id:
        raise Refusal("gone")
    return campaign


def delete_campaign(work: CampaignWork, campaign_id: int) -> Notice:
    """`take_down`, in one transaction."""
    notice = _withdraw(work, campaign_id)
    hidden.drop(work, campaign_id)
    return notice


async def take_down(job: LongJob, campaign_id: int) -> Reply:
    """Everything of it goes. The messages in Discord stay."""
    reply = await job.store.write(job.caller, lambda work: _withdraw(work, campaign_id))
    await hidden.clear_away(job)
    return reply


async def after_cut_deletion(job: LongJob) -> Reply:
    name = await hidden.clear_away(job)
    if name is None:
        return await long_jobs.own_up(job)
    return job.showing(Notice("campaign-deleted", {"name": name}))


def _withdraw(work: CampaignWork, campaign_id: int) -> Notice:
    campaign = check_deletion(work, campaign_id)
    lapses.end_here(work.session, work.caller, campaign.channel_id)
    hidden.hide(work, campaign)
    work.effects.shared = True
    return Notice("campaign-deleted", {"name": campaign.body.name})


def _table(game: Game, name: str) -> Table:
    return Base.metadata.tables[game.characters.__tablename__ if name == "characters" else name]


def _is_private(archived: ArchivedRow | None) -> bool:
    if isinstance(archived, ArchivedPost):
        return archived.body.private
    return isinstance(archived, ArchivedEntry) and archived.audience == "thread"
