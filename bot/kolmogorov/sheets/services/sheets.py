"""Sheets in play: reading, exporting, retiring, and taking a level's trait."""

from bot.campaign.common.services.players import find_subject, key_of
from bot.campaign.items.services import holdings
from bot.campaign.pictures.services import album
from bot.campaign.records.services import log
from bot.core.services.words import file_name
from bot.core.views import Files, Notice
from bot.kolmogorov.common.services.roster import Roster, draft_of
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.sheets.stored import SheetEvent, SheetSubmitted, TraitTaken
from bot.kolmogorov.sheets.tables import CharacterRow, MechRow
from bot.kolmogorov.sheets.views import Details, Retirement, SheetView, TraitOffer
from rules.core.belongings import Belonging
from rules.core.refusal import Refusal
from rules.kolmogorov import creation, sheet_file
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.sheets import Mech


def show(work: Work, who: str | None, *, share: bool = False) -> SheetView:
    row = _named_or_own(work, who)
    aboard = _mech(work, row.body.aboard)
    work.effects.shared = share
    trusted = not share and (work.is_gm or row.user_id == work.caller.user.id)
    held = holdings.seen_of(work, row.reference, trusted=trusted)
    return SheetView(
        id=row.id,
        player=row.user_name,
        character=row.body,
        mech=_mech(work, row.body.mech),
        aboard=aboard.name if aboard else "",
        retired=row.retired,
        own=row.user_id == work.caller.user.id and not share,
        belongings=tuple(one.thing for one in held if not one.thing.gear),
        portrait=album.portrait(work, row.body.portrait),
        fighting=bool(Roster.load(work).party.standing),
        borrowed=row.played_by == work.caller.user.id != row.user_id and not (share or row.retired),
    )


def show_played(work: Work) -> SheetView:
    """The hussar for whom the board's other buttons would act."""
    return show(work, key_of(Roster.load(work).acting(None).reference))


def details(work: Work, character: int) -> Details:
    return Details(_dossier(work, work.fetch(CharacterRow, character)))


def submitted_details(work: Work, number: int) -> Details:
    event = log.find(work, number).event
    if not isinstance(event, SheetSubmitted):
        raise Refusal("gone")
    return Details(event.dossier)


def export(work: Work, who: str | None) -> Files:
    row = _named_or_own(work, who)
    _require_player_or_gm(work, row)
    things = holdings.piled(work, row.reference)
    things = [one for one in things if one.note or not one.gear or one.gear in row.body.gear]
    things += [Belonging(gear=key, count=0) for key in row.body.gear if key not in row.body.carried]
    data = sheet_file.write(_dossier(work, row).but(belongings=tuple(things)), work.book)
    return Files(
        "sheet-exported", {"name": row.body.name}, ((file_name(row.body.name, "json"), data),)
    )


def ask_retirement(work: Work, who: str | None) -> Retirement:
    row = _named_or_own(work, who)
    _require_retirable(work, row)
    return Retirement(_subject(row))


def retire(work: Work, character: int) -> Notice:
    """The sheet stays readable, and its archetype is free again."""
    row, roster = work.fetch(CharacterRow, character), Roster.load(work)
    _require_retirable(work, row)
    withdraw(roster, row)
    event = SheetEvent(kind="sheet_retired", name=row.body.name)
    work.announce(event, channel_id=work.require_campaign().home_id)
    return Notice("sheet-retired", {"name": row.body.name})


def withdraw(roster: Roster, row: CharacterRow) -> None:
    if row.body.mech is not None:
        scrap_mech(roster, row.body.mech)
    row.retired, row.body = True, row.body.but(aboard=None)
    if draft := draft_of(roster.work, row.user_id):
        roster.work.session.delete(draft)
    prompts.release(roster.work, row.id)


def scrap_mech(roster: Roster, mech: int) -> None:
    party = roster.party
    for pilot in party.crew(mech):
        party = party.seat(pilot, None)
    roster.save(party)
    roster.mechs[mech].retired = True


def offer_traits(work: Work, chosen: str = "") -> TraitOffer:
    row = Roster.load(work).own()
    if not creation.legal_new_traits(row.body, work.book):
        raise Refusal("no-trait-owed")
    if chosen:
        creation.take_trait(row.body, chosen, work.book)
    return TraitOffer(row.id, row.body, chosen)


def take_trait(work: Work, character: int, trait: str) -> Notice:
    row = Roster.load(work).own()
    if row.id != character:
        raise Refusal("not-yours")
    row.body = creation.take_trait(row.body, trait, work.book)
    draft = draft_of(work, row.user_id)
    if draft and not draft.body.imported:  # Or approving it later would take the trait away.
        revision = draft.body.dossier.character.but(level=row.body.level)
        if trait in creation.legal_new_traits(revision, work.book):
            revision = creation.take_trait(revision, trait, work.book)
        draft.body = draft.body.but(dossier=draft.body.dossier.but(character=revision))
    work.announce(TraitTaken(character=_subject(row), trait=trait))
    return Notice("trait-taken", {"trait": work.book.traits[trait].name})


def everybody(work: Work) -> list[CharacterRow]:
    """The party, then the retired."""
    return sorted(work.all(CharacterRow), key=lambda row: row.retired)


def _named_or_own(work: Work, who: str | None) -> CharacterRow:
    if not who:
        return Roster.load(work).own()
    rows = {_subject(row): row for row in everybody(work)}
    try:
        return rows[find_subject(who, [one for one, row in rows.items() if not row.retired])]
    except Refusal:  # Only then the retired, so that a namesake among them causes no doubt.
        return rows[find_subject(who, list(rows))]


def _dossier(work: Work, row: CharacterRow) -> Dossier:
    return Dossier(character=row.body, mech=_mech(work, row.body.mech) or Mech())


def _mech(work: Work, key: int | None) -> Mech | None:
    return None if key is None else work.fetch(MechRow, key).body


def _subject(row: CharacterRow) -> Subject:
    return Subject(kind="character", id=row.id, name=row.body.name)


def _require_player_or_gm(work: Work, row: CharacterRow) -> None:
    if row.user_id != work.caller.user.id and not work.is_gm:
        raise Refusal("not-yours")


def _require_retirable(work: Work, row: CharacterRow) -> None:
    _require_player_or_gm(work, row)
    if row.retired:
        raise Refusal("sheet-retired", name=row.body.name)
