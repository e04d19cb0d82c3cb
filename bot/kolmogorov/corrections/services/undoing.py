"""What an undoing means for hussars, mechs and foes, and when it is not allowed."""

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import select

from bot.campaign.common.tables import CampaignRecord
from bot.campaign.records.services import reading
from bot.campaign.scenes.stored.events import Masterpost, SceneClosed
from bot.campaign.undo.services.dependence import written
from bot.campaign.undo.services.plan import Plan, load
from bot.core.tables import JournalRow
from bot.db.patches import Fields, Patch, Undoable, columns_of, fields_of
from bot.kolmogorov.common.services.roster import Roster, draft_of
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.services import relanding
from bot.kolmogorov.corrections.services.reliance import ABLE, HAMPERED, RAISED, TABLES, UNBARRED
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.prompts import HitPrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.tables import CharacterRow, DraftRow, MechRow
from rules.core.refusal import Refusal
from rules.kolmogorov import creation
from rules.kolmogorov.changes import Change, Moved, Shaken
from rules.kolmogorov.differences import differences
from rules.kolmogorov.party import Party
from rules.kolmogorov.terms import Track

_SHEETS = {table.__tablename__: table for table in TABLES.values()}
_DISABLING = (Track.BODY, Track.HULL, Track.AMMO, Track.FUEL)
_RECENT_HITS = 100  # More than a round has. `_bars` sifts out those that bar no longer.


def foresee(work: Work, plan: Plan) -> None:
    for entry in (one for one in plan.entries if isinstance(one.event, Masterpost | SceneClosed)):
        _bar_again(work, plan, entry)
    for key, state in plan.states.items():
        if state and key[0] == CharacterRow.__tablename__:
            hits = state["body.shaken_by"]
            state["body.shaken_by"] = [hit for hit in hits if _bars(work, plan, hit)]
        elif state and key[0] == DraftRow.__tablename__ and not plan.rows[key]:
            another = draft_of(work, state["user_id"])
            if another and plan.states.get((key[0], another.id), another):
                plan.states[key] = None  # Its player has begun another.
    plan.landing_again = [
        entry
        for entry in plan.entries
        if entry.number in plan.needs and relanding.still_stands(entry, plan.needs[entry.number])
    ]
    foes = {row.id: row.body for row in work.all(FoeRow, retired=False)}
    before = replace(Roster.load(work).party, foes=foes)
    after = relanding.foresee(work, _party_after(work, plan), plan.landing_again)
    plan.changes = changes = differences(before, after)
    here = {row.id for row in work.all(FoeRow, channel_id=plan.entries[0].channel_id)}
    plan.told = tuple(change for change in changes if _foes_in(change) <= here)
    plan.leaving = tuple(
        one.name for key, one in before.characters.items() if key not in after.characters
    )


def follow(work: Work, plan: Plan, restored: list[Undoable], number: int) -> None:
    """Redraw the cards that wait again, and land the hits that still stand."""
    waiting = [row.submitted_as for row in restored if isinstance(row, DraftRow)]
    submissions = select(JournalRow).where(work.own_journal, JournalRow.number.in_(waiting))
    reading.refresh(work, list(work.session.scalars(submissions)))
    for prompt in (one for one in restored if isinstance(one, PromptRow) and not one.body.host):
        prompts.redraw(work, prompt)
    for entry in plan.landing_again:
        relanding.land_again(work, entry, number)


def _foes_in(change: Change) -> set[int]:
    subject = change.foe if isinstance(change, Moved) else change.subject
    return {subject.id} if subject.kind == "foe" else set()


def _party_after(work: Work, plan: Plan) -> Party:
    """The party as the plan would leave it, which must still be a legal one."""
    columns: dict[type[Undoable], dict[int, Fields]] = {CharacterRow: {}, MechRow: {}, FoeRow: {}}
    for table, found in columns.items():
        assert issubclass(table, CampaignRecord)
        states = {row.id: fields_of(row) for row in work.all(table, retired=False)}
        planned = {
            key: one for (name, key), one in plan.states.items() if name == table.__tablename__
        }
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


def _bar_again(work: Work, plan: Plan, end: JournalRow) -> None:
    """A round's end also kept off the bars of hits that a later undoing has brought back."""
    hits = work.own(PromptRow).filter_by(kind="hit", channel_id=end.channel_id)
    hits = hits.order_by(PromptRow.id.desc()).limit(_RECENT_HITS)
    for row in work.session.scalars(hits):
        assert isinstance(row.body, HitPrompt)
        for shaken in (one for one in row.body.hit.changes if isinstance(one, Shaken)):
            key = CharacterRow.__tablename__, shaken.subject.id
            victim = load(work, key)
            if key not in plan.states and isinstance(victim, CharacterRow) and not victim.retired:
                plan.rows[key], plan.states[key] = victim, fields_of(victim)
            if state := plan.states.get(key):
                state["body.shaken_by"] = sorted({*state["body.shaken_by"], row.id})


def _bars(work: Work, plan: Plan, hit: int) -> bool:
    """An undoing brings back no bar whose hit is undone, or that a masterpost would have lifted."""
    key = PromptRow.__tablename__, hit
    row = load(work, key)
    if not isinstance(row, PromptRow) or plan.states.get(key, row) is None:
        return bool(plan.states.get(key))
    undoing = [entry.number for entry in plan.entries]
    return not relanding.was_freed(work, hit, row.channel_id, undoing)


def facts(work: Work, patch: Patch) -> Iterator[str]:
    names, before, after = written(patch), patch["before"] or {}, patch["after"] or {}
    if _refills(work, patch):
        yield from (ABLE, RAISED)
    bars = names & {"body.shaken_by", "body.shake_ups"}
    if any(before[name] and not after[name] for name in bars):
        yield UNBARRED
    if "body.afflictions" in names:
        yield HAMPERED
    if "body.build" in names:  # Whatever read a rating read these.
        yield "body.adjustments"


def _refills(work: Work, patch: Patch) -> bool:
    """Whether it gave back something whose lack stops a character, a mech or a foe."""
    if "body.spent" not in written(patch) or not (patch["before"] and patch["after"]):
        return False
    row = work.session.get(_SHEETS[patch["table"]], (work.require_campaign().id, patch["id"]))
    was, now = patch["before"]["body.spent"], patch["after"]["body.spent"]
    return isinstance(row, CharacterRow | MechRow | FoeRow) and any(
        was.get(track, 0) >= row.body.rating(track, work.book) > now.get(track, 0)
        for track in _DISABLING
    )
