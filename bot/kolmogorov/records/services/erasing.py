"""Taking a person out of drafts, prompts and mechs."""

from bot.campaign.records.services.scrubbing import values_in, words_in
from bot.campaign.records.stored.traces import Traces
from bot.core.tables import JournalRow
from bot.db.patches import Patch
from bot.kolmogorov.common.services.roster import Roster, draft_of
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.services.sheets import withdraw
from bot.kolmogorov.sheets.stored import SheetEvent, SheetSubmitted
from bot.kolmogorov.sheets.tables import CharacterRow, DraftRow


def trace(traces: Traces, entry: JournalRow) -> None:
    """A GM's notes on sheets, and every draft that was ever theirs and that a patch may name."""
    event, drafts = entry.event, _drafts(traces)
    if entry.number in traces.entries and isinstance(event, SheetEvent) and event.note:
        traces.copied.add(event.note)
    if entry.user_id == traces.user_id and isinstance(event, SheetSubmitted):
        drafts.add(event.draft)
    for patch in (one for one in entry.patches if one["table"] == DraftRow.__tablename__):
        if (patch["before"] or {}).get("user_id") == traces.user_id:
            drafts.add(patch["id"])


def trace_records(work: Work, traces: Traces) -> None:
    _drafts(traces).update(row.id for row in work.all(DraftRow, user_id=traces.user_id))


def scrub(work: Work, traces: Traces) -> None:
    for draft in (row for row in work.all(DraftRow) if row.body.note in traces.copied):
        draft.body = draft.body.but(note="")


def retire(work: Work, character: int | None) -> None:
    user, roster = work.caller.user.id, Roster.load(work)
    if character:
        withdraw(roster, roster.characters[character])
    if draft := draft_of(work, user):
        work.session.delete(draft)
    for row in work.all(CharacterRow, user_id=user):
        work.relies_on(row, "body.aboard")  # Or an undoing could put them back into a mech.


def held(patch: Patch, traces: Traces) -> set[str]:
    table, key = patch["table"], patch["id"]
    if table == DraftRow.__tablename__:
        values = values_in(patch)
        private = {"body.dossier", "user_name"} if key in _drafts(traces) else set()
        copies = {name for name in values if traces.copied & {*values[name]}}
        return (private & values.keys()) | copies
    if table != PromptRow.__tablename__:
        return set()
    found = words_in(patch) if key in traces.entries else set()
    sides = ((side or {}).get("body.sequels") for side in (patch["before"], patch["after"]))
    sequels = (one for side in sides if isinstance(side, list) for one in side)
    if any(one.get("portrait") and one["number"] in traces.entries for one in sequels):
        found.add("body.sequels")
    return found


def _drafts(traces: Traces) -> set[int]:
    return traces.records.setdefault(DraftRow.__tablename__, set())
