"""Making and editing a character through one form."""

import zlib
from collections.abc import Mapping

from bot.campaign.common.services.players import last_chosen, the_only
from bot.campaign.common.services.work import CampaignWork
from bot.core.views import Notice, View
from bot.tabletop.characters.services import applications, party
from bot.tabletop.characters.stored import SheetEdited, SheetShown
from bot.tabletop.characters.views import SheetForm, SheetView, WhichToEdit
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.services.sheets import sheets_of
from bot.tabletop.common.tables import SheetRow
from rules.core.reference import Reference
from rules.core.refusal import Refusal
from rules.tabletop import words
from rules.tabletop.sheets import Sheet


def new(work: CampaignWork) -> SheetForm:
    """It begins from the sheet that the caller has sent to the GM, if any."""
    party.require_room(Roster.load(work), work.caller.user.id)
    if sent := applications.own(work):
        return SheetForm(sent.body.sheet, seal=sent.id)
    return SheetForm(sheets_of(work).blank(work))


def edit_own(work: CampaignWork) -> SheetForm | WhichToEdit:
    own = [row.reference for row in Roster.load(work).all_of(work.caller.user.id)]
    if sent := applications.own(work):
        own.append(Reference(kind="character", id=0, name=sent.body.sheet.name))
    if len(own) > 1:
        return WhichToEdit(own, sent.id if sent else 0)
    return form(work, own[0].id if own else 0)


def form(work: CampaignWork, character: int, sent: int = 0) -> SheetForm:
    """`sent` is the entry of a sheet that is not approved yet, or of the GM's note on it."""
    if not character:
        if sent:
            applications.require_editable(work, sent)
        return new(work)
    row = party.in_charge_of(work, character)
    return SheetForm(row.body, row.id, _seal(row.body))


def write(work: CampaignWork, character: int, seal: int, typed: Mapping[str, str]) -> View | None:
    if not character:
        return _create(work, seal, typed)
    row = party.in_charge_of(work, character)
    if seal != _seal(row.body):  # The form would put back what play has changed meanwhile.
        raise Refusal("sheet-changed")
    return revise(work, row, _filled(work, row.body, typed))


def revise(work: CampaignWork, row: SheetRow, sheet: Sheet) -> SheetView:
    """The table hears of a new name or new numbers, but not of other words."""
    roster, before = Roster.load(work), row.body
    if sheet.name != before.name:
        party.require_free_name(roster, sheet.name, row.id)
    if sheet != before:
        row.body = sheet
        changes = sheets_of(work).differences(work, row.reference, before, sheet)
        event = SheetEdited(character=row.reference, changes=changes)
        recorded = work.record(event, channel_id=work.require_campaign().home_id)
        if changes or sheet.name != before.name:
            work.publish(recorded)
    return party.view_of(roster, row)


def check_portrait(work: CampaignWork) -> None:
    _portrayed(work)


def set_portrait(work: CampaignWork, link: str) -> SheetView:
    row = _portrayed(work)
    return revise(work, row, row.body.but(portrait=link))


def _portrayed(work: CampaignWork) -> SheetRow:
    """Of several, the only one who has none; or else the one whom the caller has chosen."""
    roster = Roster.load(work)
    own = roster.all_of(roster.own().user_id)
    faceless = [row for row in own if not row.body.portrait]
    return the_only(faceless if len(faceless) == 1 else last_chosen(own))


def _create(work: CampaignWork, seal: int, typed: Mapping[str, str]) -> View | None:
    campaign, begun = work.require_campaign(), new(work)
    if seal != begun.seal:  # It would replace a sheet that the form did not show, or add a twin.
        raise Refusal("sheet-sent-since" if begun.seal else "sheet-settled-since")
    sheet = _filled(work, begun.sheet, typed, new=True)
    replaced = {"old": begun.sheet.name, "number": seal} if seal else {}
    party.require_free_name(Roster.load(work), sheet.name)
    applications.supersede(work)
    if campaign.body.approval and not work.is_gm:
        return applications.apply(work, sheet, replaced)
    row = party.enlist(work, work.caller.user, sheet)
    work.announce(SheetShown(kind="character_joined", sheet=sheet), channel_id=campaign.home_id)
    if replaced:
        return Notice("character-joined-instead", replaced | {"name": sheet.name})
    at_home = work.caller.channel_id == campaign.home_id
    view = party.view_of(Roster.load(work), row)
    return None if at_home and view.chosen is None else view  # It offers the choice of several.


def _filled(
    work: CampaignWork, sheet: Sheet, typed: Mapping[str, str], *, new: bool = False
) -> Sheet:
    return sheets_of(work).filled(work, words.worded(sheet, typed), typed, new=new)


def _seal(sheet: Sheet) -> int:
    return zlib.crc32(sheet.model_dump_json().encode()) % 10**9
