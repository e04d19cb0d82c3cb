"""Undoing a numbered action, with the later ones that depend on it and no others.

An entry depends on an earlier one if it changed or read a field that the earlier one changed.
Reverting all such entries, newest first, puts those fields back exactly.
"""

from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import undefer

from bot.campaign.codex.services import namesakes
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CampaignRecord
from bot.campaign.desks.services import leave
from bot.campaign.records.services import reading
from bot.campaign.scenes.services import upkeep
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.undo.services import dependence
from bot.campaign.undo.services.dependence import Place, table_named
from bot.campaign.undo.services.plan import Plan, load
from bot.campaign.undo.stored import Undone
from bot.campaign.undo.views import UndoPreview
from bot.core.services.words import prose
from bot.core.tables import JournalRow
from bot.core.views import Notice, ProseForm
from bot.db.patches import Fields, Patch, Undoable, columns_of, fields_of
from rules.core.refusal import Refusal

MOST_DEPENDANTS = 300
"""Nobody could look over more, and every other writer would wait while they were undone."""
_AT_ONCE = 200


def preview(work: CampaignWork, number: int) -> UndoPreview:
    plan = _plan(work, number)
    again = tuple(entry.number for entry in plan.landing_again)
    entries = reading.entries(work, plan.entries)
    return UndoPreview(entries, plan.changes, plan.seal, again, plan.leaving)


def reason_form(work: CampaignWork, number: int, seal: int) -> ProseForm:
    _plan(work, number, seal)
    return ProseForm("undo", number, seal)


def undo(work: CampaignWork, number: int, seal: int, reason: str) -> Notice:
    """It is as private as the entry that was picked, and tells nothing of other threads."""
    plan, reason = _plan(work, number, seal), prose(reason)
    own_number, first = work.next_number(), plan.entries[0]
    absences = leave.absences(work)
    restored = _write(work, plan)
    for entry in plan.entries:
        alike = (entry.audience, entry.channel_id) == (first.audience, first.channel_id)
        entry.voided_by = own_number
        entry.void_reason = reason if alike or first.audience == "table" else ""
    revived = _voided_by(work, first)
    for entry in revived:
        entry.voided_by, entry.void_reason = None, ""
    namesakes.follow_undoing(work, plan.entries, revived)
    event = Undone(
        kind="redone" if revived else "undone",
        numbers=tuple(entry.number for entry in revived or plan.entries),
        reason=reason,
        changes=plan.told,
    )
    recorded = work.record(
        event,
        channel_id=first.channel_id,
        secret=first.audience == "secret",
        private=first.audience == "thread",
    )
    reading.refresh(work, [*plan.entries, *revived])
    if not recorded.entry.secret:
        work.publish(recorded)
    work.game.journal.after_undo(work, plan, restored, own_number)
    leave.follow_undoing(work, absences)
    work.recheck_chores()
    return Notice("undone")


def _plan(work: CampaignWork, number: int, seal: int | None = None) -> Plan:
    plan = _with_dependants(work, number)
    if seal not in (None, plan.seal):
        raise Refusal("undo-changed", number=number)
    for entry in reversed(plan.entries):
        for patch in (patch for patch in entry.patches if dependence.written(patch)):
            key = dependence.key_of(patch)
            if key not in plan.rows:
                row = plan.rows[key] = load(work, key)
                plan.states[key] = fields_of(row) if row else None
            plan.states[key] = _reverted(plan.states[key], patch)
    _require_free_threads(work, plan)
    _require_free_names(work, plan)
    work.game.journal.foresee(work, plan)
    return plan


def _with_dependants(work: CampaignWork, number: int) -> Plan:
    campaign = work.require_gm()
    first = _entry(work, number)
    if first is None:
        raise Refusal("no-such-entry", number=number)
    if first.voided_by:
        raise Refusal("undo-twice", number=number, by=first.voided_by)
    if number <= campaign.undo_floor:
        raise Refusal("undo-final", number=number, why="imported")
    if _is_final(first):
        why = first.kind if first.event.is_final else "erased"
        raise Refusal("undo-final", number=number, why=why)
    if first.kind == "undone":
        return Plan(_redoing(work, first), {}, {})
    plan, dirty = Plan([first], {}, {}), dependence.changed(work, first)
    for entry in _touching(work, number, dirty):
        if needed := dependence.needed(entry, dirty):
            if _is_final(entry):
                raise Refusal("undo-blocked", number=number, by=entry.number)
            if len(plan.entries) > MOST_DEPENDANTS:
                raise Refusal("undo-too-deep", number=number, limit=MOST_DEPENDANTS)
            plan.entries.append(entry)
            plan.needs[entry.number] = needed
            dirty |= dependence.changed(work, entry)
    return plan


def _entry(work: CampaignWork, number: int) -> JournalRow | None:
    query = select(JournalRow).where(work.own_journal).filter_by(number=number)
    return work.session.scalar(query.options(undefer(JournalRow.patches)))


def _touching(work: CampaignWork, number: int, dirty: set[Place]) -> Iterator[JournalRow]:
    """The later entries with a patch of any record in `dirty`, which may grow meanwhile.

    Of the others only the patches are read. An undone entry and its undoing cancel out.
    """
    later = select(JournalRow.number, JournalRow.patches).where(work.own_journal)
    later = later.where(
        JournalRow.voided_by.is_(None), JournalRow.kind.not_in(("undone", "redone"))
    )
    later, keys = later.order_by(JournalRow.number).limit(_AT_ONCE), {key for key, _ in dirty}
    while keys and (batch := work.session.execute(later.where(JournalRow.number > number)).all()):
        for number, patches in batch:
            if not keys.isdisjoint(map(dependence.key_of, patches)):
                yield from filter(None, [_entry(work, number)])
                keys = {key for key, _ in dirty}


def _later(work: CampaignWork, number: int) -> Iterator[JournalRow]:
    later = select(JournalRow).where(work.own_journal).options(undefer(JournalRow.patches))
    later = later.order_by(JournalRow.number).limit(_AT_ONCE)
    while batch := work.session.scalars(later.where(JournalRow.number > number)).all():
        yield from batch
        number = batch[-1].number


def _redoing(work: CampaignWork, undoing: JournalRow) -> list[JournalRow]:
    """An undoing with the hits that it landed again, unless play has built on it since."""
    entries, dirty = [undoing], dependence.changed(work, undoing)
    revived = _voided_by(work, undoing)
    if any(map(_is_final, revived)):
        raise Refusal("undo-final", number=undoing.number, why="erased")
    for entry in _later(work, undoing.number):
        changed = dependence.changed(work, entry)
        if entry.event.repeated_after == undoing.number:
            entries.append(entry)
            dirty |= changed
        elif dependence.needed(entry, dirty) or any(
            dependence.needed(one, changed) for one in revived
        ):
            raise Refusal("redo-too-late", number=entry.number)
    return entries


def _voided_by(work: CampaignWork, undoing: JournalRow) -> list[JournalRow]:
    numbers = undoing.event.numbers if isinstance(undoing.event, Undone) else ()
    query = select(JournalRow).where(work.own_journal, JournalRow.number >= min(numbers, default=0))
    query = query.filter_by(voided_by=undoing.number).order_by(JournalRow.number)
    return list(work.session.scalars(query)) if numbers else []


def _is_final(entry: JournalRow) -> bool:
    return entry.event.is_final or any(patch.get("erased") for patch in entry.patches)


def _require_free_threads(work: CampaignWork, plan: Plan) -> None:
    """A scene cannot come back to a thread that another has taken."""
    for key, state in plan.states.items():
        if key[0] == SceneRow.__tablename__ and state and not plan.rows[key]:
            taken = select(SceneRow.id).filter_by(thread_id=state["thread_id"])
            if work.session.scalar(taken):
                raise Refusal("undo-thread-taken")


def _require_free_names(work: CampaignWork, plan: Plan) -> None:
    for (name, key), state in plan.states.items():
        table = table_named(name)
        if state and issubclass(table, CampaignRecord) and table.unique_by:
            rivals = work.all(table, **{column: state[column] for column in table.unique_by})
            if any(row.id != key and (name, row.id) not in plan.states for row in rivals):
                raise Refusal("undo-name-taken")


def _reverted(state: Fields | None, patch: Patch) -> Fields | None:
    before, after = patch["before"], patch["after"]
    if before is None or after is None:
        return before
    table = table_named(patch["table"])
    # They are compared as models, since an older patch lacks the fields added after it.
    if state is None or (
        getattr(table, "edited_freely", False)
        and columns_of(table, state | after) != columns_of(table, state)
    ):
        return state
    return dependence.reverted(state, patch)


def _write(work: CampaignWork, plan: Plan) -> list[Undoable]:
    """Returns the records that exist afterwards."""
    for key, row in plan.rows.items():
        if row and plan.states[key] is None:
            work.session.delete(row)
    work.session.flush()  # One that comes back may need a unique place that these held.
    restored = []
    for (name, number), state in plan.states.items():
        if state is None:
            continue
        row, table = plan.rows[name, number], table_named(name)
        columns = columns_of(table, state)
        if row is None:
            row = table(campaign_id=work.require_campaign().id, id=number, **columns)
            work.session.add(row)
        for column, value in columns.items():
            setattr(row, column, value)
        if isinstance(row, SceneRow):
            upkeep.enrol(work, row.thread_id)
        restored.append(row)
    return restored
