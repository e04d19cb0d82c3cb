"""Undoing a numbered action, with the later ones that depend on it and no others.

An entry depends on an earlier one if it changed or read a field that the earlier one changed.
Reverting all such entries, newest first, puts those fields back exactly.
"""

import zlib
from dataclasses import dataclass, field, replace

from sqlalchemy import select
from sqlalchemy.orm import undefer

from bot.db.campaigns import (
    RECORD_TABLES,
    CampaignRecord,
    CampaignRow,
    CharacterRow,
    DraftRow,
    FoeRow,
    MechRow,
    PromptRow,
    SceneRow,
)
from bot.db.ledger import JournalRow
from bot.db.patches import Fields, Patch, Undoable, columns_of, fields_of
from bot.messages.desks import UndoPreview
from bot.messages.events import DamageDealt, Undone
from bot.messages.views import Notice, ProseForm
from bot.services import dependence, prompts, reading, relanding, upkeep
from bot.services.dependence import Key
from bot.services.roster import Roster, draft_of
from bot.services.words import prose
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import creation
from rules.kolmogorov.changes import Change, Moved
from rules.kolmogorov.differences import differences
from rules.kolmogorov.party import Party

_TABLES: dict[str, type[Undoable]] = {CampaignRow.__tablename__: CampaignRow, **RECORD_TABLES}
_FINAL = (
    "campaign_started",
    "campaign_imported",
    "erased",
    "gm_added",
    "gm_removed",
    "handed_over",
    "redone",
    "rules_changed",
)


@dataclass
class Plan:
    entries: list[JournalRow]
    rows: dict[Key, Undoable | None]
    states: dict[Key, Fields | None]
    """Each record as it will be; None if it will not exist."""
    changes: tuple[Change, ...] = ()
    landing_again: list[JournalRow] = field(default_factory=list)
    leaving: tuple[str, ...] = ()

    @property
    def seal(self) -> int:
        return zlib.crc32(repr([row.number for row in self.entries]).encode()) % 10**9


def preview(work: Work, number: int) -> UndoPreview:
    plan = _plan(work, number)
    again = tuple(entry.number for entry in plan.landing_again)
    entries = reading.entries(work, plan.entries)
    return UndoPreview(entries, plan.changes, plan.seal, again, plan.leaving)


def reason_form(work: Work, number: int, seal: int) -> ProseForm:
    _plan(work, number, seal)
    return ProseForm("undo", number, seal)


def undo(work: Work, number: int, seal: int, reason: str) -> Notice:
    """It is as private as the entry that was picked, and tells nothing of other threads."""
    plan, reason = _plan(work, number, seal), prose(reason)
    own_number, first = work.next_number(), plan.entries[0]
    foes = {row.id for row in work.all(FoeRow, channel_id=first.channel_id)}
    restored = _write(work, plan)
    for entry in plan.entries:
        alike = (entry.audience, entry.channel_id) == (first.audience, first.channel_id)
        entry.voided_by = own_number
        entry.void_reason = reason if alike or first.audience == "table" else ""
    revived = _voided_by(work, first)
    for entry in revived:
        entry.voided_by, entry.void_reason = None, ""
    event = Undone(
        kind="redone" if revived else "undone",
        numbers=tuple(entry.number for entry in revived or plan.entries),
        reason=reason,
        changes=tuple(change for change in plan.changes if _foes_in(change) <= foes),
    )
    recorded = work.record(
        event,
        channel_id=first.channel_id,
        secret=first.audience == "secret",
        private=first.audience == "thread",
    )
    _redraw(work, [*plan.entries, *revived], restored)
    if not recorded.entry.secret:
        work.publish(recorded)
    for entry in plan.landing_again:
        relanding.land_again(work, entry, own_number)
    work.stir()
    return Notice("undone")


def _redraw(work: Work, entries: list[JournalRow], restored: list[Undoable]) -> None:
    waiting = [row.submitted_as for row in restored if isinstance(row, DraftRow)]
    submissions = select(JournalRow).where(work.own_journal, JournalRow.number.in_(waiting))
    reading.refresh(work, [*entries, *work.session.scalars(submissions)])
    for prompt in (one for one in restored if isinstance(one, PromptRow) and not one.body.host):
        prompts.redraw(work, prompt)


def _foes_in(change: Change) -> set[int]:
    subject = change.foe if isinstance(change, Moved) else change.subject
    return {subject.id} if subject.kind == "foe" else set()


def _plan(work: Work, number: int, seal: int | None = None) -> Plan:
    plan = _with_dependants(work, number)
    if seal not in (None, plan.seal):
        raise Refusal("undo-changed", number=number)
    for entry in reversed(plan.entries):
        for patch in (patch for patch in entry.patches if dependence.written(patch)):
            key = dependence.key_of(patch)
            if key not in plan.rows:
                row = plan.rows[key] = _load(work, key)
                plan.states[key] = fields_of(row) if row else None
            plan.states[key] = _reverted(plan.states[key], patch)
    _require_free_threads(work, plan)
    for (name, _), state in plan.states.items():
        if state and name == CharacterRow.__tablename__:
            hits = state["body.shaken_by"]
            state["body.shaken_by"] = [hit for hit in hits if _bars(work, plan, hit)]
    foes = {row.id: row.body for row in work.all(FoeRow, retired=False)}
    before = replace(Roster.load(work).party, foes=foes)
    after = relanding.foresee(work, _party_after(work, plan), plan.landing_again)
    plan.changes = differences(before, after)
    plan.leaving = tuple(
        one.name for key, one in before.characters.items() if key not in after.characters
    )
    return plan


def _with_dependants(work: Work, number: int) -> Plan:
    campaign = work.require_gm()
    query = select(JournalRow).where(work.own_journal, JournalRow.number >= number)
    query = query.options(undefer(JournalRow.patches)).order_by(JournalRow.number)
    found = list(work.session.scalars(query))
    if not found or found[0].number != number:
        raise Refusal("no-such-entry", number=number)
    first, *later = found
    if first.voided_by:
        raise Refusal("undo-twice", number=number, by=first.voided_by)
    if _is_final(first) or number <= campaign.undo_floor:
        raise Refusal("undo-final", number=number)
    if first.kind == "undone":
        return Plan(_redoing(work, first, later), {}, {})
    plan, dirty = Plan([first], {}, {}), dependence.changed(work, first)
    # An undone entry and its undoing cancel out.
    for entry in (one for one in later if not (one.voided_by or isinstance(one.event, Undone))):
        if needed := dependence.needed(entry, dirty):
            if _is_final(entry):
                raise Refusal("undo-blocked", number=number, by=entry.number)
            plan.entries.append(entry)
            plan.landing_again += [entry] * relanding.still_stands(entry, needed)
            dirty |= dependence.changed(work, entry)
    return plan


def _redoing(work: Work, undoing: JournalRow, later: list[JournalRow]) -> list[JournalRow]:
    """An undoing with the hits that it landed again, unless play has built on it since."""
    entries, dirty = [undoing], dependence.changed(work, undoing)
    revived = _voided_by(work, undoing)
    if any(map(_is_final, revived)):
        raise Refusal("undo-final", number=undoing.number)
    for entry in later:
        changed = dependence.changed(work, entry)
        if isinstance(entry.event, DamageDealt) and entry.event.after_undo == undoing.number:
            entries.append(entry)
            dirty |= changed
        elif dependence.needed(entry, dirty) or any(
            dependence.needed(one, changed) for one in revived
        ):
            raise Refusal("redo-too-late", number=entry.number)
    return entries


def _voided_by(work: Work, undoing: JournalRow) -> list[JournalRow]:
    numbers = undoing.event.numbers if isinstance(undoing.event, Undone) else ()
    query = select(JournalRow).where(work.own_journal, JournalRow.number >= min(numbers, default=0))
    query = query.filter_by(voided_by=undoing.number).order_by(JournalRow.number)
    return list(work.session.scalars(query)) if numbers else []


def _is_final(entry: JournalRow) -> bool:
    return entry.kind in _FINAL or any(patch.get("erased") for patch in entry.patches)


def _require_free_threads(work: Work, plan: Plan) -> None:
    """A scene cannot come back to a thread that another has taken."""
    for key, state in plan.states.items():
        if key[0] == SceneRow.__tablename__ and state and not plan.rows[key]:
            taken = select(SceneRow.id).filter_by(thread_id=state["thread_id"])
            if work.session.scalar(taken):
                raise Refusal("undo-thread-taken")


def _reverted(state: Fields | None, patch: Patch) -> Fields | None:
    before, after = patch["before"], patch["after"]
    if before is None or after is None:
        return before
    # Drafts are edited without entries. One that has moved on since is its player's to keep.
    # They are compared as models, since an older patch lacks the fields added after it.
    if state is None or (
        patch["table"] == DraftRow.__tablename__
        and columns_of(DraftRow, state | after) != columns_of(DraftRow, state)
    ):
        return state
    return dependence.reverted(state, before, after)


def _party_after(work: Work, plan: Plan) -> Party:
    """The party as the plan would leave it, which must still be a legal one."""
    columns: dict[type[Undoable], dict[int, Fields]] = {CharacterRow: {}, MechRow: {}, FoeRow: {}}
    for table, found in columns.items():
        assert issubclass(table, CampaignRecord)
        states = {row.id: fields_of(row) for row in work.all(table, retired=False)}
        planned = {key: one for (name, key), one in plan.states.items() if _TABLES[name] is table}
        found |= {
            key: columns_of(table, state)
            for key, state in (states | planned).items()
            if state and not state["retired"]
        }
    characters = {key: row["body"] for key, row in columns[CharacterRow].items()}
    mechs = {key: row["body"] for key, row in columns[MechRow].items()}
    players = {row["user_id"] for row in columns[CharacterRow].values()}
    pairs = [(one.primary, one.secondary) for one in characters.values()]
    clash = len(players) < len(characters) or any(
        primary not in creation.legal_primaries(pairs[:place], work.book)
        or (second, primary) in pairs
        for place, (primary, second) in enumerate(pairs)
    )
    if clash or any(one.aboard not in (None, *mechs) for one in characters.values()):
        raise Refusal("undo-clash")
    foes = {key: row["body"] for key, row in columns[FoeRow].items()}
    return Party(work.book, characters, mechs, foes)


def _write(work: Work, plan: Plan) -> list[Undoable]:
    """Returns the records that exist afterwards."""
    restored = []
    for (name, key), state in plan.states.items():
        row, table = plan.rows[name, key], _TABLES[name]
        if state is None:
            if row:
                work.session.delete(row)
            continue
        columns = columns_of(table, state)
        if row is None:
            if table is DraftRow and draft_of(work, columns["user_id"]):
                continue  # Its player has begun another.
            row = table(campaign_id=work.require_campaign().id, id=key, **columns)
            work.session.add(row)
        for column, value in columns.items():
            setattr(row, column, value)
        if isinstance(row, SceneRow):
            upkeep.enrol(work, row.thread_id)
        restored.append(row)
    return restored


def _bars(work: Work, plan: Plan, hit: int) -> bool:
    """An undoing brings back no bar whose hit is undone, or that a masterpost would have lifted."""
    key = PromptRow.__tablename__, hit
    row = _load(work, key)
    if not isinstance(row, PromptRow) or plan.states.get(key, row) is None:
        return bool(plan.states.get(key))
    undoing = [entry.number for entry in plan.entries]
    return not relanding.was_freed(work, hit, row.channel_id, undoing)


def _load(work: Work, key: Key) -> Undoable | None:
    campaign = work.require_campaign()
    if key[0] == CampaignRow.__tablename__:
        return campaign
    return work.session.get(RECORD_TABLES[key[0]], (campaign.id, key[1]))
