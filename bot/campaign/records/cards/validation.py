"""Drawing all of an archive before it is let in: what cannot be shown must not be stored."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from bot.campaign.game_cards import Drawings, cards_of
from bot.campaign.items.cards import name_of
from bot.campaign.items.stored import Holding
from bot.campaign.pictures.reduction import check_copy
from bot.campaign.records.stored.archive import Archive, ArchivedEntry, ArchivedRow
from bot.campaign.records.stored.source import Source
from bot.core.cards.entries import event_card, event_line
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from bot.core.users import User
from rules.core.belongings import Belonging
from rules.core.refusal import Refusal
from rules.core.words import WORD_LIMITS, tidied


def check_source(source: Source, progress: Callable[[str, int, int], None]) -> None:
    head = source.head
    t = Speech(head.campaign.language, head.book())
    _draw(t, head)
    blank, done = head.but(**{name: [] for name in head.tables()}), 0
    keys: defaultdict[str, set[object]] = defaultdict(set)
    for table, start, rows in source.batches():
        progress("checking", done := done + len(rows), source.total)
        if not head.row_type(table).long:
            continue
        try:
            for field in chain(_repeats(table, rows, keys), head.but(**{table: rows}).faults()):
                raise Refusal("archive-damaged", field=field)
            _draw(t, blank.but(**{table: rows}))
        except Refusal as refusal:
            raise Refusal("archive-damaged", field=_after(start, refusal.values["field"])) from None


def _repeats(
    table: str, rows: list[ArchivedRow], keys: defaultdict[str, set[object]]
) -> Iterator[str]:
    """`keys` gathers those of all batches. The journal comes before whatever names its entries."""
    for at, row in enumerate(rows):
        key, of_entry = row.identity(), getattr(row, "numbered_as_entry", False)
        if (key is not None and key in keys[table]) or (of_entry and key not in keys["journal"]):
            yield f"{table}.{at}"
        keys[table].add(key)


def _after(start: int, field: object) -> str:
    """A place in a batch, as a place in its table."""
    return re.sub(r"\d+", lambda at: str(start + int(at[0])), str(field), count=1)


def check_drawable(archive: Archive) -> None:
    _draw(Speech(archive.campaign.language, archive.book()), archive)


def _draw(t: Speech, archive: Archive) -> None:
    for field, draw in (*cards_of(t).drawings(t, archive), *_drawings(t, archive)):
        try:
            draw()
        except (LookupError, AttributeError, ValueError, OverflowError, Refusal):
            raise Refusal("archive-damaged", field=field) from None


def check_name(name: str) -> None:
    if not 0 < len(name.strip()) <= WORD_LIMITS["name"]:
        raise ValueError(name)


def _drawings(t: Speech, archive: Archive) -> Drawings:
    yield "campaign.name", partial(check_name, archive.campaign.name)
    for at, scene in enumerate(archive.scenes):
        yield f"scenes.{at}.body.title", partial(check_name, scene.body.title)
    for at, clock in enumerate(archive.clocks):
        yield f"clocks.{at}.body.name", partial(check_name, clock.body.name)
    for at, held in enumerate(archive.holdings):
        yield f"holdings.{at}.body", partial(_holding, t, held.body)
    for at, npc in enumerate(archive.npcs or ()):
        yield f"npcs.{at}.body.name", partial(check_name, npc.body.name)
        yield f"npcs.{at}.body.portrait", partial(tidied, "portrait", npc.body.portrait)
    for at, picture in enumerate(archive.pictures):
        yield f"pictures.{at}.data", partial(check_copy, picture.data)
    for at, entry in enumerate(archive.journal):
        yield f"journal.{at}.event", partial(_entry, t, entry)


def _holding(t: Speech, held: Holding) -> None:
    check_name(name_of(t, Belonging(name=held.name, gear=held.gear, note=held.note.text)))


def _entry(t: Speech, row: ArchivedEntry) -> None:
    user = User(id=row.user_id, name=row.user_name)
    event_card(row.event, t, Entry(number=row.number, user=user, at=row.at, event=row.event))
    event_line(row.event, t)
