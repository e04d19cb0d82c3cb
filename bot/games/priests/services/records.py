"""Finding a server's priests and faiths, and checking whose they are."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from sqlalchemy import select

from bot.core.services.work import Work
from bot.games.common.services.channels import require_server
from bot.games.priests.tables import FaithRow, Owned, PriestRow
from rules.adnd.content import Faith
from rules.adnd.handbook import handbook
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import Text, fold

Row = TypeVar("Row", bound=Owned)


def on_server(work: Work, table: type[Row]) -> list[Row]:
    """The caller's own come first."""
    query = select(table).where(table.guild_id == require_server(work))
    order = (table.user_id != work.caller.user.id, table.id)
    return list(work.session.scalars(query.order_by(*order)))


def callers(work: Work, table: type[Row]) -> list[Row]:
    query = select(table).filter_by(guild_id=require_server(work), user_id=work.caller.user.id)
    return list(work.session.scalars(query.order_by(table.id)))


def fetch(work: Work, table: type[Row], key: int, *, anyones: bool = False) -> Row:
    """By the id in a button, which is trusted no further than this server."""
    row = work.session.get(table, key)
    if row is None or row.guild_id != work.caller.guild_id:
        raise Refusal("priest-record-gone")
    if row.user_id != work.caller.user.id and not anyones:
        raise Refusal("priest-record-not-yours", name=row.user_name)
    return row


def add(work: Work, row: Owned) -> None:
    user = work.caller.user
    row.guild_id, row.user_id, row.user_name = require_server(work), user.id, user.name
    work.session.add(row)
    work.session.flush()


def in_play(work: Work) -> PriestRow:
    rows = callers(work, PriestRow)
    if not rows:
        raise Refusal("priest-none")
    return next((row for row in rows if row.in_play), rows[-1])


def put_in_play(work: Work, chosen: PriestRow) -> None:
    for row in callers(work, PriestRow):
        row.in_play = row is chosen


def open_faiths(work: Work) -> dict[str, Faith]:
    """Those that a priest may follow here, under the keys that suggestions send."""
    rows = on_server(work, FaithRow)
    return handbook().faiths | {f"#{row.id}": row.body.founded for row in rows if row.body.founded}


def find_faith(work: Work, typed: str) -> Faith:
    faiths = open_faiths(work)
    return faiths[find(typed, {key: one.name for key, one in faiths.items()}, "faith-unknown")]


def look_up_faith(work: Work, typed: str) -> Faith:
    """For a page that changes nothing, and so may forgive a typo."""
    faiths = open_faiths(work)
    near = search.closest(typed, {key: one.name.both for key, one in faiths.items()})
    return faiths[near[0]] if len(near) == 1 and typed not in faiths else find_faith(work, typed)


def told_apart(names: Mapping[str, Text], owners: Mapping[str, Text]) -> dict[str, Text]:
    """Namesakes gain their owners' names, and if those are the same too, a number."""
    uses = Counter(spelt for name in names.values() for spelt in {*map(fold, name.both)})
    labels, seen = dict(names), Counter[tuple[str, str]]()
    for key, name in names.items():
        if any(uses[fold(spelt)] > 1 for spelt in name.both):
            seen[twin := (fold(name.en), fold(owners[key].en))] += 1
            number = f" {seen[twin]}" if seen[twin] > 1 else ""
            owner = owners[key]
            labels[key] = Text(
                en=f"{name.en} ({owner.en}{number})", ru=f"{name.ru} ({owner.ru}{number})"
            )
    return labels


def find(typed: str, names: Mapping[str, Text], refusal: str) -> str:
    """The key that a suggestion sent, or the one whose name was typed with no typo."""
    if typed in names:
        return typed
    spellings = {key: name.both for key, name in names.items()}
    return search.the_one(typed, spellings, names.__getitem__, Refusal(refusal, typed=typed))
