"""A new character's wait for approval, in a campaign whose GM has asked for that."""

from typing import Literal

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.views import Task
from bot.core.services.words import prose
from bot.core.views import Notice
from bot.tabletop.characters.services import party
from bot.tabletop.characters.stored import Application, CharacterEvent, SheetShown
from bot.tabletop.characters.views import DeclineForm, SentSheet
from bot.tabletop.common.services import waiting
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import CardRow
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.tabletop.sheets import Sheet


def own(work: CampaignWork) -> CardRow | None:
    rows = waiting.pending(work, Application)[::-1]
    return next((row for row in rows if row.body.user.id == work.caller.user.id), None)


def show(work: CampaignWork, who: str | None) -> SentSheet | None:
    """The caller's, if they name it or have nobody else to look at."""
    if not (row := own(work)):
        return None
    meant = fold(who) == fold(row.body.sheet.name) if who else not Roster.load(work).controlled()
    return SentSheet(row.body.sheet, row.body.declined) if meant else None


def withdraw(work: CampaignWork) -> None:
    """A player has one at a time."""
    if row := own(work):
        row.pending = False


def apply(work: CampaignWork, sheet: Sheet) -> Notice:
    home = work.require_campaign().home_id
    waiting.open_card(work, Application(user=work.caller.user, sheet=sheet), home)
    event = SheetShown(kind="character_applied", sheet=sheet, notify=work.gm_ids)
    work.announce(event, channel_id=home)
    return Notice("character-applied")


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
        rows = [row for row in waiting.pending(work, Application) if not row.body.declined]
    else:
        rows = [row for row in [own(work)] if row and row.body.declined]
    named = [(row, row.body.sheet.name) for row in rows]
    return waiting.tasks(work, "sheet" if whose == "gm" else "draft", named)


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
