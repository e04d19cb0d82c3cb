"""Whose turn it is.

Like who is awaited, it is worked out each time: a character's post ends their turn, and posts make
no entries. So a post that is deleted, or marked as table talk, gives the turn back.
"""

import zlib
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import select

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.tables import PostRow
from bot.campaign.scenes.stored.board import Place, Turn
from bot.campaign.scenes.tables import SceneRow
from bot.core.tables import JournalRow
from bot.freeform.turns.stored import Standpoint, TurnOrder
from bot.tabletop.common.services import waiting
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import CardRow, SheetRow
from rules.core.text import fold


class _Act(NamedTuple):
    position: tuple[int, int]
    at: datetime
    character: int
    author: int = 0
    """Of an ordinary message, which speaks for whichever of their characters is up."""
    by_gm: bool = False
    """A skip, which counts even before their turn."""


def order_in(work: CampaignWork, channel_id: int) -> CardRow | None:
    rows = waiting.pending(work, TurnOrder)
    return next((row for row in reversed(rows) if row.channel_id == channel_id), None)


def turn_in(work: CampaignWork, scene: SceneRow) -> Turn | None:
    card = order_in(work, scene.thread_id)
    return turn_of(Roster.load(work), scene, card.body) if card else None


def key_of(place: Place) -> int | str:
    return place.character or fold(place.name)


def turn_of(roster: Roster, scene: SceneRow, body: TurnOrder) -> Turn:
    stood, rows, now = body.stood, roster.characters, roster.work.caller.at
    if stood.round != scene.body.since:  # A masterpost has begun the order again.
        began = max(stood.began, scene.body.began)
        stood = Standpoint(round=0, number=max(stood.number, scene.body.since), began=began)
    order = _order(roster, scene, body.places)
    gone, began = {key_of(one) for one in stood.gone}, stood.began

    def waiting_at(moment: datetime, acting: int = 0) -> list[Place]:
        absent = {key for key, row in rows.items() if key != acting and _absent(row, moment, now)}
        return [one for one in order if key_of(one) not in gone | absent]

    for act in _acts(roster.work, scene, stood.number):
        up = next(iter(waiting_at(act.at, act.character)), None)
        row = rows.get(up.character) if up else None
        if up and row and (act.character == row.id or act.author == row.played_by):
            gone |= {key_of(one) for one in order[: order.index(up) + 1]}
            began = act.at
        elif act.by_gm:
            gone.add(act.character)
    up_now = _leading(waiting_at(now))
    seal = zlib.crc32(repr((body.number, scene.body.since, [*map(key_of, up_now)])).encode())
    done = tuple(one for one in order if key_of(one) in gone)
    return Turn(order=order, gone=done, up=up_now, began=began, seal=seal % 10**9)


def _order(roster: Roster, scene: SceneRow, places: tuple[Place, ...]) -> tuple[Place, ...]:
    """Under their present names. Whoever has come into the cast without a place goes last."""
    cast = {one.id: one.name for one in roster.everybody if one.id in scene.body.cast}
    listed = [
        one.but(name=cast.pop(one.character, one.name))
        for one in places
        if not one.character or one.character in cast
    ]
    return (*listed, *(Place(name=name, character=key) for key, name in cast.items()))


def _leading(places: list[Place]) -> tuple[Place, ...]:
    """The GM's who stand together take one turn."""
    theirs = tuple(takewhile(lambda one: not one.character, places))
    return theirs or tuple(places[:1])


def _absent(row: SheetRow, moment: datetime, now: datetime) -> bool:
    """Coming back does not take the turn from those who went meanwhile."""
    presence = row.presence
    ran_out = presence.away_until if presence.away_until and presence.away_until <= now else None
    back = presence.returned or ran_out
    return presence.is_absent(now) or bool(back and moment < back)


def _acts(work: CampaignWork, scene: SceneRow, since: int) -> list[_Act]:
    here = {"campaign_id": scene.campaign_id, "channel_id": scene.thread_id}
    posts = select(PostRow).filter_by(**here).where(PostRow.after >= since)
    skips = select(JournalRow.number, JournalRow.at, JournalRow.character_id)
    skips = skips.filter_by(**here, voided_by=None).where(JournalRow.number > since)
    acts = [
        _Act(
            (row.after, row.id), row.body.at, row.character_id, row.user_id * (not row.body.voiced)
        )
        for row in work.session.scalars(posts)
        if row.character_id and not row.body.chatter
    ]
    acts += [
        _Act((number, 0), at, character, by_gm=True)
        for number, at, character in work.session.execute(skips)
        if character
    ]
    return sorted(acts)
