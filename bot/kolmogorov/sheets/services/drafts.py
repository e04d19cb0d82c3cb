"""The builder: a player's draft, stored at every click."""

from collections.abc import Mapping, Sequence

from bot.core.views import Notice
from bot.kolmogorov.common.services.roster import Roster, draft_of, require_serving
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.sheets.stored import Draft
from bot.kolmogorov.sheets.tables import DraftRow
from bot.kolmogorov.sheets.views import Builder, DiscardQuestion, WordsForm
from rules.core.refusal import Refusal
from rules.kolmogorov import creation, hangar, sheet_file
from rules.kolmogorov.creation import Taken
from rules.kolmogorov.dossier import Dossier, Step, fill_at_random, with_words, without_choices
from rules.kolmogorov.rulebook import Rulebook
from rules.kolmogorov.sheets import Character
from rules.kolmogorov.terms import Stat


def create(work: Work) -> Builder:
    roster = Roster.load(work)
    if playing := roster.played_by(work.caller.user.id):
        raise Refusal("has-character", name=playing.body.name)
    row = draft_of(work, work.caller.user.id) or _new(work, Draft())
    return _page(roster, row, next(iter(row.body.dossier.unfinished(work.book)), None))


def edit(work: Work, step: Step | None = None, character: int = 0) -> Builder:
    require_serving(work, character)
    roster = Roster.load(work)
    row = draft_of(work, work.caller.user.id)
    row = row or _new(
        work, Draft(dossier=roster.dossier(roster.own()).without_withdrawn(work.book))
    )
    if step is Step.MECH and not row.body.dossier.character.gets_mech(work.book):
        raise Refusal("castaway-has-no-mech")
    return _page(roster, row, step)


def import_sheet(work: Work, data: bytes) -> Builder:
    """Put a file into the builder. It enters play like any sheet: when the GM approves it."""
    roster = Roster.load(work)
    dossier = sheet_file.read(data, work.book)
    dossier.check(roster.taken(work.caller.user.id), work.book)
    draft = Draft(dossier=dossier, imported=True)
    row = draft_of(work, work.caller.user.id)
    if row and not row.body.imported and _has_unsaved_words(roster, row):
        raise Refusal("import-over-draft")
    if row:
        replace_draft(row, draft)
    return _page(roster, row or _new(work, draft), None)


def go_to(work: Work, draft: int, step: Step | None) -> Builder:
    return _page(Roster.load(work), own_draft(work, draft), step)


def choose(
    work: Work, draft: int, version: int, step: Step, menu: str, chosen: Sequence[str]
) -> Builder:
    """Apply a menu. Only those that would act twice if sent twice must be up to date."""
    row = own_draft(work, draft, version if menu in ("fit", "strip") else None)
    roster = Roster.load(work)
    dossier, book = row.body.dossier, work.book
    if not chosen:
        raise Refusal("not-offered")
    if menu == "fit":
        dossier = dossier.but(mech=hangar.fit(dossier.mech, chosen[0], book))
    elif menu == "strip":
        dossier = dossier.but(mech=hangar.strip(dossier.mech, chosen[0]))
    elif menu == "frame":
        dossier = dossier.but(mech=hangar.choose_frame(dossier.mech, chosen[0], book))
    else:
        taken = roster.taken(row.user_id)
        dossier = dossier.but(character=_choose(dossier.character, menu, chosen, taken, book))
    _revise(row, dossier)
    return _page(roster, row, step)


def words_form(work: Work, draft: int, step: Step) -> WordsForm:
    return WordsForm(draft, own_draft(work, draft).body.dossier, step)


def write_words(work: Work, draft: int, step: Step, words: Mapping[str, str]) -> Builder:
    row = own_draft(work, draft)
    dossier = row.body.dossier
    if step is Step.MECH:
        _revise(row, dossier.but(mech=with_words(dossier.mech, name=words.get("name", ""))))
        return _page(Roster.load(work), row, step)
    fields = {key: words.get(key, "") for key in ("name", "personality", "history")}
    character = with_words(dossier.character, **fields)
    warning = ""
    try:
        character = with_words(character, portrait=words.get("portrait", ""))
    except Refusal as refusal:  # A bad link must not cost the player their pages of history.
        warning = refusal.code
    _revise(row, dossier.but(character=character))
    after = next(iter(row.body.dossier.unfinished(work.book)), None)
    return _page(Roster.load(work), row, step if warning else after, warning)


def randomise(work: Work, draft: int, version: int) -> Builder:
    """Fill in what is open; if nothing is, draw a new character under the same words."""
    row, roster = own_draft(work, draft, version), Roster.load(work)
    dossier = row.body.dossier
    if not dossier.unfinished(work.book) and not row.body.imported and not _revises(roster, row):
        dossier = without_choices(dossier, work.book)
    taken = roster.taken(row.user_id)
    names = {one.name for one in roster.subjects("character", "mech")}
    _revise(row, fill_at_random(dossier, taken, work.book, work.rng, work.table_language, names))
    return _page(roster, row, None)


def ask_discard(work: Work, draft: int) -> DiscardQuestion:
    return DiscardQuestion(own_draft(work, draft).id)


def discard(work: Work, draft: int) -> Notice:
    work.session.delete(own_draft(work, draft))
    return Notice("draft-discarded")


def own_draft(work: Work, key: int, version: int | None = None) -> DraftRow:
    row = work.fetch(DraftRow, key)
    if row.user_id != work.caller.user.id:
        raise Refusal("not-yours")
    if version not in (None, row.version):
        raise Refusal("draft-changed")
    return row


def replace_draft(row: DraftRow, draft: Draft) -> None:
    """A change withdraws a submission: the GM must approve what they read."""
    withdrawn = row.body.withdrawn or row.submitted_as is not None
    row.body, row.submitted_as = draft.but(withdrawn=withdrawn), None


def _choose(
    character: Character, menu: str, chosen: Sequence[str], taken: Taken, book: Rulebook
) -> Character:
    match menu.split("="):
        case ["primary"]:
            return creation.choose_primary(character, chosen[0], taken, book)
        case ["secondary"]:
            return creation.choose_secondary(character, chosen[0], taken, book)
        case ["score", score] if chosen[0] in list(Stat):
            return creation.choose_stat(character, int(score), Stat(chosen[0]))
        case ["core"]:
            return creation.choose_core_traits(character, chosen, book)
        case ["free"]:
            return creation.choose_free_traits(character, chosen, book)
        case ["item", slot]:
            return creation.choose_item(character, int(slot), chosen[0], book)
    raise Refusal("not-offered")


def _new(work: Work, draft: Draft) -> DraftRow:
    user = work.caller.user
    return work.add(DraftRow(user_id=user.id, user_name=user.name, body=draft))


def _revise(row: DraftRow, dossier: Dossier) -> None:
    if dossier != row.body.dossier:
        replace_draft(row, row.body.but(dossier=dossier))


def _revises(roster: Roster, row: DraftRow) -> bool:
    return roster.played_by(row.user_id) is not None


def _has_unsaved_words(roster: Roster, row: DraftRow) -> bool:
    playing, book = roster.played_by(row.user_id), roster.work.book
    saved = roster.dossier(playing) if playing else Dossier()
    return without_choices(row.body.dossier, book) != without_choices(saved, book)


def _page(roster: Roster, row: DraftRow, step: Step | None, warning: str = "") -> Builder:
    roster.work.session.flush()  # For the id and the version that its buttons carry.
    dossier = row.body.dossier
    return Builder(
        draft=row.id,
        version=row.version,
        dossier=dossier,
        taken=roster.taken(row.user_id),
        step=step if step in dossier.steps(roster.work.book) else None,
        revision=_revises(roster, row),
        imported=row.body.imported,
        submitted=row.submitted_as is not None,
        note=row.body.note,
        warning=warning,
        withdrawn=row.body.withdrawn,
    )
