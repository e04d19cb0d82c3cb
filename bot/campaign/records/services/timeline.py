"""Entries and posts in the order of the story, read backwards only as far as they are wanted."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Select, tuple_

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.services.keeping import post_slot
from bot.campaign.posts.tables import PostRow
from bot.core.services.journal import entry_slot
from bot.core.tables import JournalRow

Row = JournalRow | PostRow
Place = tuple[int, int]
"""An entry's number and 0; or for a post, the number that it follows and its id."""

_BATCH = 25


def place(row: Row) -> Place:
    return (row.after, row.id) if isinstance(row, PostRow) else (row.number, 0)


def slot(row: Row) -> str:
    """Of the message that shows it."""
    if isinstance(row, PostRow):
        return post_slot(row.id)
    return entry_slot(row.event.shown_on or row.number)


def newest_posts(
    work: CampaignWork, posts: Select[PostRow], before: Place | None = None
) -> Iterator[PostRow]:
    return _newest(work, posts, (PostRow.after, PostRow.id), before or ())


def newest_entries(
    work: CampaignWork, entries: Select[JournalRow], before: Place | None = None
) -> Iterator[JournalRow]:
    start = (before[0] + bool(before[1]),) if before else ()
    return _newest(work, entries, (JournalRow.number,), start)


def _newest(
    work: CampaignWork, rows: Select[Any], order: tuple[Any, ...], before: tuple[int, ...]
) -> Iterator[Any]:
    rows = rows.order_by(*(column.desc() for column in order)).limit(_BATCH)
    while True:
        batch = work.session.scalars(rows.where(tuple_(*order) < before) if before else rows).all()
        yield from batch
        if len(batch) < _BATCH:
            return
        before = place(batch[-1])[: len(order)]
