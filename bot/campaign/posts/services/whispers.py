"""Whispers between a GM and a player, and the GMs' notes."""

from sqlalchemy import select

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.stored import Noted, Whispered
from bot.campaign.records.services import log
from bot.campaign.records.views import EntryView
from bot.core.services.words import prose
from bot.core.tables import JournalRow
from bot.core.users import NOBODY, User
from bot.core.views import Notice, ProseForm
from rules.core.refusal import Refusal

_RECENT = 1000  # Entries, which is months of play.


def whisper(work: CampaignWork, who: str | None, text: str) -> EntryView:
    """From a GM to a character's player, or from a player to the GMs."""
    roster, to = Players.load(work), None
    if work.is_gm and not who:
        raise Refusal("whisper-to-whom")
    if who and not work.is_gm:
        raise Refusal("whisper-to-gm")
    if who:
        row = roster.called(who)
        to = row.presence.lent_to or User(id=row.user_id, name=row.user_name)
    else:
        roster.usual()
    return _send(work, to, text)


def reply_form(work: CampaignWork, number: int) -> ProseForm:
    _other_party(work, number)
    return ProseForm("whisper", number)


def reply(work: CampaignWork, number: int, text: str) -> EntryView:
    return _send(work, _other_party(work, number), text, number)


def unanswered(work: CampaignWork) -> list[JournalRow]:
    """The players' whispers to which no GM has replied, oldest first."""
    recent = select(JournalRow).where(work.own_journal).filter_by(kind="whispered", voided_by=None)
    recent = recent.where(JournalRow.number > work.next_number() - _RECENT)
    waiting: list[JournalRow] = []
    for row in work.session.scalars(recent.order_by(JournalRow.number)):
        assert isinstance(row.event, Whispered)
        if row.event.to and row.event.answers is None:
            waiting = [one for one in waiting if one.user_id != row.event.to.id]
        elif row.event.to:
            waiting = [one for one in waiting if one.number != row.event.answers]
        elif row.user_id and not row.event.heard:
            waiting.append(row)
    return waiting


def mark_heard(work: CampaignWork, number: int) -> Notice:
    work.require_gm()
    for row in (row for row in unanswered(work) if row.number == number):
        row.event = row.event.but(heard=True)
    return Notice("whisper-heard")


def note(work: CampaignWork, text: str) -> EntryView:
    work.require_gm()
    return EntryView(work.record(Noted(text=prose(text)), secret=True).entry)


def _other_party(work: CampaignWork, number: int) -> User | None:
    entry = log.find(work, number)
    if not isinstance(entry.event, Whispered):
        raise Refusal("gone")
    other = (entry.event.to or entry.user) if work.is_gm else None
    if other == NOBODY:
        raise Refusal("whisper-erased")
    return other


def _send(work: CampaignWork, to: User | None, text: str, answers: int = 0) -> EntryView:
    """The table sees that a whisper passed; its button shows the words to those concerned."""
    event = Whispered(
        to=to, text=prose(text), answers=answers, notify=(to.id,) if to else work.gm_ids
    )
    where = work.require_campaign().home_id if work.kept_out(event.notify, work.here) else None
    recorded = work.record(event, channel_id=where, secret=True, confidant_id=to.id if to else None)
    work.publish(recorded)
    return EntryView(recorded.entry)
