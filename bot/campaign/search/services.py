"""Searching what the caller may see, newest first.

The database sifts the stored text by a pattern, and only what passes is read and checked. There is
no index to keep in step with edits, imports and erasures, and no second copy of anybody's words.
"""

from collections.abc import Callable, Iterator, Mapping
from heapq import merge
from itertools import islice
from typing import Any

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Text, cast, extract, or_, select

from bot.campaign.codex.services import reading as codex
from bot.campaign.codex.tables import NoteRow, PageRow
from bot.campaign.common.services import links
from bot.campaign.common.services.players import ever_played
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.tables import PostRow
from bot.campaign.records.services import log, reading, timeline
from bot.campaign.records.services.timeline import Place, Row
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.search.query import Query
from bot.campaign.search.views import Found, FoundPage, Results
from bot.core.tables import JournalRow
from rules.core import text as texts

PAGE = 6
_PAGES_SHOWN = 5
_NAMING = ("name", "title", "speaker")
_BY_ID = ("move", "weapon", "gear")

Sight = Callable[[Row], bool]


def search(work: CampaignWork, typed: str, before: Place | None = None) -> Results:
    query, start = Query.read(typed), before or (work.next_number(), 0)
    seen = _sight(work)
    streams = _posts(work, query, start, seen), _entries(work, query, start, seen)
    rows = list(islice(merge(*streams, key=timeline.place, reverse=True), PAGE + 1))
    shown = rows[:PAGE]
    link = links.to_slots(work, [(timeline.slot(row), row.channel_id) for row in shown])
    found = [
        Found(
            row.body if isinstance(row, PostRow) else reading.entry(work, row),
            link[timeline.slot(row)],
        )
        for row in shown
    ]
    pages = [] if before or not query.words else _pages(work, query)
    return Results(query, pages, found, timeline.place(shown[-1]) if rows[PAGE:] else None)


def _sight(work: CampaignWork) -> Sight:
    """A private scene's cast can search it from anywhere, also once its thread is gone."""
    played = ever_played(work)
    private = (scene for scene in work.all(SceneRow) if scene.body.private)
    threads = {scene.thread_id for scene in private if played.intersection(scene.body.cast)}
    return lambda row: (
        log.may_see(work, row) or (log.audience(row) == "thread" and row.channel_id in threads)
    )


def _posts(work: CampaignWork, query: Query, before: Place, seen: Sight) -> Iterator[Row]:
    posts = select(PostRow).filter_by(campaign_id=work.require_campaign().id)
    if query.month:
        posts = posts.where(cast(PostRow.body, Text).contains(f"-{query.month:02}-"))
    for row in timeline.newest_posts(work, posts.where(*_sieve(query, PostRow.body)), before):
        post = row.body
        told = not post.chatter and query.month in (None, post.at.month) and seen(row)
        if told and query.is_in(post.text, post.speaker):
            yield row


def _entries(work: CampaignWork, query: Query, before: Place, seen: Sight) -> Iterator[Row]:
    entries = select(JournalRow).where(work.own_journal).filter_by(voided_by=None)
    if query.month:
        entries = entries.where(extract("month", JournalRow.at) == query.month)
    known, stored = work.game.journal.vocabulary(work), cast(JournalRow.event, Text)
    for word, spelled in zip(query.words, _sieve(query, stored), strict=True):
        ids = [key for key, name in known.items() if word.place_in(" ".join(name.both)) is not None]
        entries = entries.where(or_(spelled, *(stored.contains(f'"{key}"') for key in ids)))
    for row in timeline.newest_entries(work, entries, before):
        event = row.event
        told = event.told == "story" and seen(row)
        if told and query.is_in(event.words, *_names_in(event, known)):
            yield row


def _pages(work: CampaignWork, query: Query) -> list[FoundPage]:
    """Those with the words in their titles come first."""
    visible, found = {one.id: one for one in codex.visible(work)}, []
    titled = [key for key, one in visible.items() if query.is_in(one.head.title)]
    for table in (PageRow, NoteRow):
        whole = cast(table.head, Text) + cast(table.body, Text)
        sifted = (
            work.own(table).with_only_columns(table.id, table.body).where(*_sieve(query, whole))
        )
        for key, body in work.session.execute(sifted):
            text = body.text(for_gm=work.is_gm)
            if key in visible and query.is_in(text, visible[key].head.title):
                found.append(FoundPage(visible[key], text))
    found.sort(key=lambda one: (one.listed.id not in titled, -one.listed.id))
    return found[:_PAGES_SHOWN]


def _sieve(query: Query, stored: Any) -> list[ColumnElement[bool]]:  # noqa: ANN401
    return [cast(stored, Text).regexp_match(one.pattern) for one in query.words]


def _names_in(value: object, known: Mapping[str, texts.Text], field: str = "") -> Iterator[str]:
    """Of the characters, moves, things and scenes that an event is about."""
    value = known.get(value, "") if isinstance(value, str) and field in _BY_ID else value
    if isinstance(value, texts.Text):
        yield from value.both if field in (*_NAMING, *_BY_ID) else ()
    elif isinstance(value, str) and field in _NAMING:
        yield value
    elif isinstance(value, BaseModel):
        for name, part in value:
            yield from _names_in(part, known, name)
    elif isinstance(value, tuple):
        for part in value:
            yield from _names_in(part, known)
