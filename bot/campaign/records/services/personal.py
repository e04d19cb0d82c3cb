"""The campaigns' part of `/mydata`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import inspect, select, union

from bot.campaign.codex.tables import PageRow
from bot.campaign.common.services import lookup
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import PlayerRecord, players_tables
from bot.campaign.game import GAMES
from bot.campaign.npcs.tables import NpcRow
from bot.campaign.pictures.tables import UploadRow
from bot.campaign.posts.tables import ClippingRow, PostRow
from bot.campaign.records.services import erasure
from bot.campaign.records.services.hidden import NO_SERVER
from bot.campaign.records.tables import ErasureRow
from bot.campaign.setup.stored import GmsChanged
from bot.campaign.setup.tables import CampaignRow
from bot.core.services.long_jobs import LongJob
from bot.core.tables import JournalRow, PictureRow
from bot.db.base import Base
from rules.core.refusal import Refusal

T = TypeVar("T")


def export(work: CampaignWork) -> dict[str, object]:
    rows = {table.__tablename__: _own_rows(work, table) for table in _owned()}
    return {**rows, "page_parts": _page_parts(work)}


def _own_rows(work: CampaignWork, table: type[Base]) -> Iterator[dict[str, object]]:
    own = select(table).filter_by(user_id=work.caller.user.id)
    yield from map(_columns, work.session.scalars(own.execution_options(yield_per=100)))


def _page_parts(work: CampaignWork) -> list[dict[str, object]]:
    """Their own words on pages, but no title: the page may be closed to them by now."""
    user = work.caller.user.id
    tables: list[Any] = [JournalRow, *{game.characters for game in GAMES.values()}]
    seated = (select(table.campaign_id).filter_by(user_id=user) for table in tables)
    pages = select(PageRow).where(PageRow.campaign_id.in_(union(*seated)))
    return [
        {"campaign_id": row.campaign_id, "page": row.id, "text": part.text}
        for row in work.session.scalars(pages.execution_options(yield_per=100))
        for part in (*row.body.parts, *row.body.gm_parts)
        if part.by == user
    ]


async def erase_the_past(job: LongJob) -> None:
    found = await job.scan(
        lambda work: [(one.id, one.guild_id) for one in campaigns_to_leave(work)]
    )
    for campaign_id, guild_id in found:
        there = replace(job.caller, guild_id=guild_id)  # So that it is that server that is locked.
        plan = partial(erasure.plan, progress=job.report)
        steps = await job.scan(partial(_within, campaign_id, plan)) or []
        for done, step in enumerate(steps):
            job.report("erasing", done, len(steps))
            await job.store.chore(there, partial(_within, campaign_id, step))


def erase(work: CampaignWork) -> None:
    for campaign in campaigns_to_leave(work):
        _within(campaign.id, erasure.leave, work)


def _within(campaign_id: int, service: Callable[[CampaignWork], T], work: CampaignWork) -> T | None:
    """It may have been deleted since the erasure began."""
    campaign = work.session.get(CampaignRow, campaign_id)
    if campaign is None or campaign.guild_id == NO_SERVER:
        return None
    return service(lookup.enter(work, campaign))


def campaigns_to_leave(work: CampaignWork) -> list[CampaignRow]:
    """It refuses the owner of one."""
    user, found = work.caller.user.id, set()
    tables: list[Any] = [*_owned(), ClippingRow, ErasureRow]
    for table in tables:
        own = select(table.campaign_id).filter_by(user_id=user)
        found |= set(work.session.scalars(own.distinct()))
    # A co-GM may have come and gone without doing anything.
    here = select(CampaignRow.id).filter_by(guild_id=work.caller.guild_id)
    named = select(JournalRow).where(JournalRow.campaign_id.in_(here))
    for row in work.session.scalars(named.where(JournalRow.kind.in_(("gm_added", "handed_over")))):
        if isinstance(row.event, GmsChanged) and row.event.user.id == user:
            found.add(row.campaign_id)
    near = CampaignRow.id.in_(found - {None}) | (CampaignRow.guild_id == work.caller.guild_id)
    shown = CampaignRow.guild_id != NO_SERVER
    campaigns = [
        campaign
        for campaign in work.session.scalars(select(CampaignRow).where(near, shown))
        if campaign.id in found or any(gm.id == user for gm in campaign.body.gms)
    ]
    if owned := [one.body.name for one in campaigns if one.body.gms[0].id == user]:
        raise Refusal("erase-owner", names=owned[:8])
    return campaigns


def _owned() -> list[type[PlayerRecord | PostRow | JournalRow | NpcRow | PictureRow | UploadRow]]:
    return [*players_tables(), PostRow, JournalRow, NpcRow, PictureRow, UploadRow]


def _columns(row: Base) -> dict[str, object]:
    """Not an entry's patches: they hold other people's sheets and the GM's secrets.

    Nor a picture's bytes, for which the file would have no room; nor why an entry was undone in a
    private thread, where its maker may be no longer.
    """
    private = getattr(row, "audience", "") == "thread"
    left_out = ("patches", "data", "void_reason" if private else "")
    keys = (column.key for column in inspect(type(row)).columns)
    return {key: getattr(row, key) for key in keys if key not in left_out}
