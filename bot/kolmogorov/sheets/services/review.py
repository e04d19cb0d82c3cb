"""A sheet's way from the builder into play: submitted, then approved or returned."""

from bot.campaign.items.services import holdings
from bot.campaign.scenes.services import rounds
from bot.core.services.words import prose
from bot.core.views import Notice, ProseForm
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.sheets.services.drafts import own_draft
from bot.kolmogorov.sheets.services.sheets import scrap_mech
from bot.kolmogorov.sheets.stored import SheetEvent, SheetSubmitted
from bot.kolmogorov.sheets.tables import CharacterRow, DraftRow, MechRow
from rules.core.refusal import Refusal
from rules.kolmogorov import creation
from rules.kolmogorov.dossier import Dossier, revised


def submit(work: Work, draft: int, version: int) -> Notice:
    """Send a draft to the GM. New words alone need no approval, and apply at once."""
    row, roster = own_draft(work, draft, version), Roster.load(work)
    if row.submitted_as:
        raise Refusal("no-character", state="submitted")
    campaign, book, dossier = work.require_campaign(), work.book, row.body.dossier
    dossier.check(roster.taken(row.user_id), book)
    if not dossier.mech.name:  # Cards and suggestions need something to call it.
        name = work.rng.choice(list(book.mech_names.values())).text[work.table_language]
        dossier = dossier.but(mech=dossier.mech.but(name=name))
    row.body = row.body.but(dossier=dossier, note="", withdrawn=False)
    playing = roster.played_by(row.user_id)
    current = roster.dossier(playing) if playing else None
    if current and not row.body.imported and current.choices(book) == dossier.choices(book):
        enlist(roster, row)
        work.record(SheetEvent(kind="sheet_reworded", name=dossier.character.name))
        return Notice("sheet-saved")
    number = work.next_number()
    row.submitted_as = number
    event = SheetSubmitted(
        draft=row.id,
        dossier=_outcome(roster, row),
        imported=row.body.imported,
        replaces=current,
        notify=tuple(gm.id for gm in campaign.body.gms),
    )
    work.announce(event, channel_id=campaign.home_id)
    return Notice("sheet-sent")


def approve(work: Work, draft: int, number: int) -> None:
    row, roster = _submission(work, draft, number), Roster.load(work)
    character = row.body.dossier.character
    try:
        creation.check_archetypes(character, roster.taken(row.user_id), work.book)
    except Refusal as refusal:
        raise Refusal("approve-clash", name=character.name, clash=refusal.code) from None
    enlist(roster, row)
    _rule(work, SheetEvent(kind="sheet_approved", name=character.name, notify=(row.user_id,)))


def return_form(work: Work, draft: int, number: int) -> ProseForm:
    row = _submission(work, draft, number)
    return ProseForm("return", draft, number, about=row.body.dossier.character.name)


def send_back(work: Work, draft: int, number: int, note: str) -> None:
    row = _submission(work, draft, number)
    row.body, row.submitted_as = row.body.but(note=prose(note)), None
    name = row.body.dossier.character.name
    _rule(
        work,
        SheetEvent(kind="sheet_returned", name=name, note=row.body.note, notify=(row.user_id,)),
    )


def _submission(work: Work, draft: int, number: int) -> DraftRow:
    work.require_gm()
    row = work.fetch(DraftRow, draft)
    if row.submitted_as != number:
        raise Refusal("submission-changed")
    return row


def _rule(work: Work, verdict: SheetEvent) -> None:
    work.effects.removes_buttons = True
    work.announce(verdict, channel_id=work.require_campaign().home_id)


def _outcome(roster: Roster, draft: DraftRow) -> Dossier:
    """The sheet as it would stand if the draft were approved now."""
    playing = roster.played_by(draft.user_id)
    if playing is None:
        return draft.body.dossier
    return revised(roster.dossier(playing), draft.body.dossier, whole=draft.body.imported)


def enlist(roster: Roster, draft: DraftRow) -> CharacterRow:
    work, dossier = roster.work, _outcome(roster, draft)
    character, row = dossier.character, roster.played_by(draft.user_id)
    needs_mech = character.gets_mech(work.book)
    if needs_mech and character.mech is not None:
        roster.mechs[character.mech].body = dossier.mech
    elif needs_mech:
        character = character.but(mech=work.add(MechRow(body=dossier.mech)).id)
    if row is None:
        row = work.add(CharacterRow(user_id=draft.user_id, user_name="", body=character))
        rounds.join_open_scenes(work, row.id)
    row.user_name, row.body = draft.user_name, character
    if not needs_mech and character.mech is not None:
        scrap_mech(roster, character.mech)
        row.body = row.body.but(mech=None)
    if dossier.belongings is not None:
        holdings.restock(work, row.reference, dossier.belongings, draft.user_id)
    work.session.delete(draft)
    return row
