"""Taking a person out of drafts, prompts and mechs."""

from collections.abc import Callable

from bot.campaign.records.services.scrubbing import Traces, values_in, words_in
from bot.core.tables import JournalRow
from bot.db.patches import Patch
from bot.kolmogorov.common.services.roster import Roster, draft_of
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.services.sheets import withdraw
from bot.kolmogorov.sheets.stored import SheetEvent, SheetSubmitted
from bot.kolmogorov.sheets.tables import CharacterRow, DraftRow


def scrub(work: Work, traces: Traces, entries: list[JournalRow]) -> Callable[[Patch], set[str]]:
    own = (one.event for one in entries if one.number in traces.entries)
    notes = {event.note for event in own if isinstance(event, SheetEvent)} - {""}
    drafts = _drafts(work, traces, entries)
    for prompt in work.all(PromptRow):
        prompt.body = traces.scrub(prompt.body)
    for draft in (row for row in work.all(DraftRow) if row.body.note in notes):
        draft.body = draft.body.but(note="")
    return lambda patch: _held(patch, traces, drafts, notes)


def retire(work: Work, character: int | None) -> None:
    user, roster = work.caller.user.id, Roster.load(work)
    if character:
        withdraw(roster, roster.characters[character])
    if draft := draft_of(work, user):
        work.session.delete(draft)
    for row in work.all(CharacterRow, user_id=user):
        work.relies_on(row, "body.aboard")  # Or an undoing could put them back into a mech.


def _held(patch: Patch, traces: Traces, drafts: set[int], notes: set[str]) -> set[str]:
    table, key, values = patch["table"], patch["id"], values_in(patch)
    if table == DraftRow.__tablename__:
        private = {"body.dossier", "user_name"} if key in drafts else set()
        return (private & values.keys()) | {name for name in values if notes & {*values[name]}}
    if table != PromptRow.__tablename__:
        return set()
    found = words_in(patch) if key in traces.entries else set()
    copies = ((side or {}).get("body.sequels") for side in (patch["before"], patch["after"]))
    sequels = (one for side in copies if isinstance(side, list) for one in side)
    if any(one.get("portrait") and one["number"] in traces.entries for one in sequels):
        found.add("body.sequels")
    return found


def _drafts(work: Work, traces: Traces, entries: list[JournalRow]) -> set[int]:
    """Every draft that was ever theirs and that a patch may name."""
    own = (one for one in entries if one.user_id == traces.user_id)
    found = {one.event.draft for one in own if isinstance(one.event, SheetSubmitted)}
    found |= {row.id for row in work.all(DraftRow, user_id=traces.user_id)}
    return found | {
        patch["id"]
        for entry in entries
        for patch in entry.patches
        if patch["table"] == DraftRow.__tablename__
        and (patch["before"] or {}).get("user_id") == traces.user_id
    }
