"""What the bot keeps about one person, on every server: handing it over, and erasing it."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import delete, inspect, select, update

from bot.db.base import Base
from bot.db.campaigns import CampaignRow, CharacterRow, DraftRow, PostRow, PromptRow
from bot.db.columns import Document
from bot.db.engine import lock
from bot.db.ledger import JournalRow, OutboxRow, UserRow
from bot.messages.desks import Confirmation
from bot.messages.table import Presence
from bot.messages.views import Files, Notice
from bot.services.journal import entry_slot
from bot.services.minigames import personal as minigames
from bot.services.priests import personal as priests
from bot.services.roster import Roster
from bot.services.rulebooks import book_of
from bot.services.sheets import withdraw
from bot.services.voices import post_slot
from bot.services.work import Work
from rules.core.refusal import Refusal

NOBODY = {"id": 0, "name": "—"}
_OWNED = (CharacterRow, DraftRow, PostRow, JournalRow)
_WORDS = {"text", "comment", "reason", "note", "order", "personality", "history", "portrait"}


def export(work: Work) -> Callable[[], Files]:
    user = work.caller.user.id
    preferences = work.session.get(UserRow, user)
    held: dict[str, object] = {"user_id": user, "preferences": preferences and preferences.body}
    for table in _OWNED:
        rows = work.session.scalars(select(table).filter_by(user_id=user))
        held[table.__tablename__] = [_columns(row) for row in rows]
    held |= minigames.export(work)
    held |= priests.export(work)
    return partial(_as_file, held)


def _as_file(held: dict[str, object]) -> Files:
    data = json.dumps(to_jsonable_python(held), ensure_ascii=False).encode()
    return Files("own-data", files=(("kolmogorov-my-data.json", data),))


def ask_erasure(work: Work) -> Confirmation:
    _campaigns(work)
    return Confirmation("erase_data")


def erase(work: Work) -> Notice:
    """Their words, name and id go. Dice and characters' names stay: they are the table's story."""
    user, session = work.caller.user.id, work.session
    priests.erase(work)
    for campaign in _campaigns(work):
        _leave(work.in_campaign(campaign, book_of(work.session, campaign)))
    minigames.erase(work)
    session.execute(delete(JournalRow).filter_by(user_id=user, campaign_id=None))
    for table in (DraftRow, PostRow):
        session.execute(delete(table).filter_by(user_id=user))
    session.execute(delete(UserRow).filter_by(id=user))
    work.stirs = True
    return Notice("data-erased")


def _campaigns(work: Work) -> list[CampaignRow]:
    user, found = work.caller.user.id, set()
    for table in _OWNED:
        found |= set(work.session.scalars(select(table.campaign_id).filter_by(user_id=user)))
    near = CampaignRow.id.in_(found - {None}) | (CampaignRow.guild_id == work.caller.guild_id)
    campaigns = [
        campaign
        for campaign in work.session.scalars(select(CampaignRow).where(near))
        if campaign.id in found or any(gm.id == user for gm in campaign.body.gms)
    ]
    if owned := [one.body.name for one in campaigns if one.body.gms[0].id == user]:
        raise Refusal("erase-owner", names=owned[:8])
    return campaigns


def _leave(work: Work) -> None:
    campaign, user, session = work.require_campaign(), work.caller.user.id, work.session
    lock(session, campaign.guild_id)  # It may be another server's, with play going on.
    session.refresh(campaign)
    campaign.body = campaign.body.but(gms=tuple(gm for gm in campaign.body.gms if gm.id != user))
    roster = Roster.load(work)
    if playing := roster.played_by(user):
        withdraw(roster, playing)
    own = set()
    for row in work.all(CharacterRow):
        if row.user_id == user:
            own.add(row.id)
            _scrub(row, "body", user, words=True)
            row.user_id, row.user_name, row.presence = 0, str(NOBODY["name"]), Presence()
        elif row.played_by == user:
            row.presence = row.presence.but(lent_to=None)
    written = set()
    for entry in session.scalars(select(JournalRow).where(work.own_journal)):
        # A move that a GM rolled or corrected, or an order applied, still has its player's words.
        theirs = entry.user_id == user or _actor(entry.event) in own
        _scrub(entry, "event", user, words=theirs)
        written |= {entry.number} if theirs else set()
        if entry.user_id == user:
            entry.user_id, entry.user_name = 0, str(NOBODY["name"])
        if entry.confidant_id == user:
            entry.confidant_id = None
    for prompt in work.all(PromptRow):
        _scrub(prompt, "body", user, words=prompt.id in written)
    _recall_letters(work, written)
    # Patches hold old words too.
    session.execute(update(JournalRow).where(work.own_journal).values(patches=[]))
    campaign.undo_floor = work.next_number() - 1
    work.stir()


def _recall_letters(work: Work, entries: set[int]) -> None:
    """Their words that have not been posted yet now should not be."""
    session, campaign = work.session, work.require_campaign()
    posts = session.scalars(select(PostRow.id).filter_by(user_id=work.caller.user.id))
    slots = {*map(entry_slot, entries), *map(post_slot, posts)}
    for letter in session.scalars(select(OutboxRow).filter_by(campaign_id=campaign.id)):
        if letter.slot in slots:
            session.delete(letter)


def _actor(event: object) -> int | None:
    prompt = getattr(event, "prompt", None)
    play = getattr(prompt, "play", None)
    if play or getattr(event, "kind", "") == "order_applied":
        return int((play.actor if play else getattr(event, "character")).id)  # noqa: B009
    return None


def _scrub(row: Base, column: str, user: int, *, words: bool) -> None:
    def clean(node: Any, key: str = "") -> Any:  # noqa: ANN401 - any JSON
        if isinstance(node, dict):
            named = node.keys() == NOBODY.keys() and node["id"] == user
            return NOBODY if named else {name: clean(part, name) for name, part in node.items()}
        if isinstance(node, list):
            return [clean(part) for part in node if key != "notify" or part != user]
        return "" if words and key in _WORDS else node

    shape = row.__table__.columns[column].type
    assert isinstance(shape, Document)
    before = to_jsonable_python(getattr(row, column))
    if (after := clean(before)) != before:
        setattr(row, column, shape.adapter.validate_python(after))


def _columns(row: Base) -> dict[str, object]:
    """Not an entry's patches: they hold other people's sheets and the GM's secrets."""
    keys = (column.key for column in inspect(type(row)).columns if column.key != "patches")
    return {key: getattr(row, key) for key in keys}
