"""A new character's wait for approval, in a campaign whose GM has asked for that."""

from dataclasses import replace
from typing import Any, Literal

from sqlalchemy import select

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.views import Task
from bot.campaign.records.services import log, reading
from bot.campaign.records.views import EntryView
from bot.campaign.undo.services.plan import Plan
from bot.core.events import Entry
from bot.core.services.words import prose
from bot.core.tables import JournalRow
from bot.core.views import Notice, Suggestion
from bot.db.patches import incidentally
from bot.tabletop.characters.services import party
from bot.tabletop.characters.stored import Application, CharacterEvent, SheetShown
from bot.tabletop.characters.views import DeclineForm, SentSheet
from bot.tabletop.common.services import waiting
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import CardRow
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.tabletop.sheets import Sheet

_NEW_SHEETS = ("character_applied", "character_joined")
_WITH_BUTTONS = ("character_applied", "character_declined")


def own(work: CampaignWork) -> CardRow | None:
    rows = waiting.pending(work, Application)[::-1]
    return next((row for row in rows if row.body.user.id == work.caller.user.id), None)


def show(work: CampaignWork, who: str | None) -> SentSheet | EntryView | None:
    """The caller's, if they name it or have nobody else to look at. A GM may name anybody's."""
    row, roster = own(work), Roster.load(work)
    if row and (_is_named(row, who) if who else not roster.controlled()):
        return _sent(row)
    if not who or any(fold(who) == fold(one.name) for one in roster.everybody):
        return None
    named = (row for row in _for_gm(work) if _is_named(row, who))
    return next((log.show(work, row.id) for row in named), None)


def suggest(work: CampaignWork, typed: str) -> list[Suggestion]:
    names = {row.body.sheet.name for row in (own(work), *_for_gm(work)) if row}
    found = search.ranked(typed, {name: [name] for name in sorted(names)})
    return [Suggestion(name, "character", {"name": name}) for name in found]


def supersede(work: CampaignWork) -> None:
    """A player has one at a time, so the next goes if an undoing makes an earlier one wait."""
    if row := own(work):
        row.pending = False
        redraw(work, row)
    work.session.flush()
    with incidentally(work.session):  # It stays if an earlier one was never sent at all.
        for earlier in work.all(CardRow, kind="application"):
            if earlier.body.user.id == work.caller.user.id:
                work.relies_on(earlier, "pending")


def require_one_each(work: CampaignWork, plan: Plan) -> None:
    """A sheet that was sent while another stood undone could not rely on that one."""
    before = {row.id: row.body.user.id for row in waiting.pending(work, Application)}
    senders = dict(before)
    for (table, key), state in plan.states.items():
        if table == CardRow.__tablename__:
            senders.pop(key, None)
            if state and state["kind"] == "application" and state["pending"]:
                senders[key] = state["body.user"]["id"]
    stands = JournalRow.voided_by.is_(None) | (JournalRow.voided_by == plan.entries[0].number)
    sheets = select(JournalRow).where(work.own_journal, stands, JournalRow.kind.in_(_NEW_SHEETS))
    for number, sender in senders.items():
        since = sheets.where(JournalRow.number > number).filter_by(user_id=sender)
        for later in work.session.scalars(since):
            if later not in plan.entries and (later.voided_by or number not in before):
                rival = number if later.voided_by else later.number
                raise Refusal("sheet-undo-rival", number=rival)


def apply(work: CampaignWork, sheet: Sheet, replaced: dict[str, Any]) -> Notice | SentSheet:
    home = work.require_campaign().home_id
    row = waiting.open_card(work, Application(user=work.caller.user, sheet=sheet), home)
    event = SheetShown(kind="character_applied", sheet=sheet, notify=work.gm_ids)
    work.announce(event, channel_id=home)
    if work.here != home:
        return replace(_sent(row), replaced=replaced)
    return Notice("character-resent" if replaced else "character-applied", replaced)


def require_editable(work: CampaignWork, number: int) -> None:
    _still_own(work, number, Refusal("sheet-not-editor"), Refusal("sheet-not-editable"))


def withdraw(work: CampaignWork, number: int) -> Notice:
    row = _still_own(work, number, Refusal("sheet-not-sender"), Refusal("sheet-not-waiting"))
    if number != row.id:  # It answers the GM's note.
        work.relies_on(row, "body.declined")
    row.pending, work.effects.removes_buttons = False, True
    event = CharacterEvent(kind="character_withdrawn", name=row.body.sheet.name)
    work.announce(event, channel_id=work.require_campaign().home_id)
    redraw(work, row)
    return Notice("character-withdrawn")


def as_they_stand(work: CampaignWork, entries: list[Entry]) -> list[Entry]:
    about = [one for one in entries if one.event.kind in _WITH_BUTTONS]
    rows = waiting.pending(work, Application) if about else []
    over = {one.number for one in about if not any(_is_latest(one, row) for row in rows)}
    return [one.but(overtaken=True) if one.number in over else one for one in entries]


def _is_latest(entry: Entry, row: CardRow) -> bool:
    """Whether it is the last word on that sheet: its sending, or else the GM's note."""
    if entry.event.kind == "character_applied":
        return entry.number == row.id and not row.body.declined
    return entry.number > row.id and row.body.user.id in entry.event.notify


def redraw(work: CampaignWork, row: CardRow) -> None:
    """With the GM's note on it, if any."""
    waiting.redraw(work, row.id)
    if row.body.declined:
        later = select(JournalRow).where(work.own_journal, JournalRow.number > row.id)
        later = later.filter_by(kind="character_declined", voided_by=None)
        notes = work.session.scalars(later.order_by(JournalRow.number))
        reading.refresh(work, [one for one in notes if row.body.user.id in one.event.notify][:1])


def admit(work: CampaignWork, number: int) -> None:
    row = _awaiting(work, number)
    row.pending = False
    party.enlist(work, row.body.user, row.body.sheet)
    _rule(work, row, CharacterEvent(kind="character_admitted", name=row.body.sheet.name))


def decline_form(work: CampaignWork, number: int) -> DeclineForm:
    return DeclineForm(number, _awaiting(work, number).body.sheet.name)


def decline(work: CampaignWork, number: int, text: str) -> None:
    row = _awaiting(work, number)
    row.body = row.body.but(declined=True)
    name = row.body.sheet.name
    _rule(work, row, CharacterEvent(kind="character_declined", name=name, text=prose(text)))


def tasks(work: CampaignWork, whose: Literal["gm", "player"]) -> list[Task]:
    if whose == "gm":
        rows = _undecided(work)
    else:
        rows = [row for row in [own(work)] if row and row.body.declined]
    named = [(row, row.body.sheet.name) for row in rows]
    return waiting.tasks(work, "sheet" if whose == "gm" else "draft", named)


def _undecided(work: CampaignWork) -> list[CardRow]:
    return [row for row in waiting.pending(work, Application) if not row.body.declined]


def _for_gm(work: CampaignWork) -> list[CardRow]:
    return _undecided(work) if work.is_gm else []


def _is_named(row: CardRow, who: str) -> bool:
    return fold(who) == fold(row.body.sheet.name)


def _sent(row: CardRow) -> SentSheet:
    return SentSheet(row.body.sheet, row.body.declined, row.id)


def _still_own(work: CampaignWork, number: int, foreign: Refusal, over: Refusal) -> CardRow:
    row = _meant_by(work, number)
    if row.body.user.id != work.caller.user.id:
        raise foreign
    if not row.pending:
        raise over
    return row


def _meant_by(work: CampaignWork, number: int) -> CardRow:
    """The entry that sent a sheet; or a GM's note, which is on its player's last before it."""
    event = log.find(work, number).event
    if event.kind == "character_declined":
        rows = work.all(CardRow, kind="application")
        theirs = (row.id for row in rows if row.id < number and row.body.user.id in event.notify)
        number = max(theirs, default=0)
    return waiting.fetch(work, number, Application)


def _awaiting(work: CampaignWork, number: int) -> CardRow:
    work.require_gm()
    row = waiting.fetch(work, number, Application)
    if row.body.declined or not row.pending:
        raise Refusal("sheet-ruled-on")
    work.relies_on(row, "pending", "body.declined")
    return row


def _rule(work: CampaignWork, row: CardRow, verdict: CharacterEvent) -> None:
    work.effects.removes_buttons = True
    home = work.require_campaign().home_id
    work.announce(verdict.but(notify=(row.body.user.id,)), channel_id=home)
    waiting.redraw(work, row.id)
