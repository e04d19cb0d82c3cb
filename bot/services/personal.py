"""What the bot keeps about one person, on every server: handing it over, and erasing it."""

import json
from collections.abc import Callable
from functools import partial

from pydantic_core import to_jsonable_python
from sqlalchemy import delete, inspect, select

from bot.db.base import Base
from bot.db.campaigns import CampaignRow, CharacterRow, DraftRow, PostRow
from bot.db.ledger import JournalRow, OutboxRow, UserRow
from bot.messages.desks import Confirmation
from bot.messages.events import GmsChanged
from bot.messages.letters import EntryLetter
from bot.messages.views import Files, Notice
from bot.services import erasure, scrubbing
from bot.services.minigames import personal as minigames
from bot.services.priests import personal as priests
from bot.services.rulebooks import book_of
from bot.services.work import Work
from rules.core.refusal import Refusal

NOBODY = scrubbing.NOBODY.model_dump()
_OWNED = (CharacterRow, DraftRow, PostRow, JournalRow)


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
        erasure.leave(work.in_campaign(campaign, book_of(work.session, campaign)))
    minigames.erase(work)
    session.execute(delete(JournalRow).filter_by(user_id=user, campaign_id=None))
    for row in list(session.scalars(select(OutboxRow).filter_by(campaign_id=None))):
        if isinstance(row.letter, EntryLetter) and row.letter.entry.user.id == user:
            session.delete(row)
    session.execute(delete(UserRow).filter_by(id=user))
    work.stirs = True
    return Notice("data-erased")


def _campaigns(work: Work) -> list[CampaignRow]:
    user, found = work.caller.user.id, set()
    for table in _OWNED:
        found |= set(work.session.scalars(select(table.campaign_id).filter_by(user_id=user)))
    # A co-GM may have come and gone without doing anything.
    here = select(CampaignRow.id).filter_by(guild_id=work.caller.guild_id)
    named = select(JournalRow).where(JournalRow.campaign_id.in_(here))
    for row in work.session.scalars(named.where(JournalRow.kind.in_(("gm_added", "handed_over")))):
        if isinstance(row.event, GmsChanged) and row.event.user.id == user:
            found.add(row.campaign_id)
    near = CampaignRow.id.in_(found - {None}) | (CampaignRow.guild_id == work.caller.guild_id)
    campaigns = [
        campaign
        for campaign in work.session.scalars(select(CampaignRow).where(near))
        if campaign.id in found or any(gm.id == user for gm in campaign.body.gms)
    ]
    if owned := [one.body.name for one in campaigns if one.body.gms[0].id == user]:
        raise Refusal("erase-owner", names=owned[:8])
    return campaigns


def _columns(row: Base) -> dict[str, object]:
    """Not an entry's patches: they hold other people's sheets and the GM's secrets."""
    keys = (column.key for column in inspect(type(row)).columns if column.key != "patches")
    return {key: getattr(row, key) for key in keys}
