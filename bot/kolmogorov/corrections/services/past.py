"""The stretch of the journal that follows an entry, as steps that the rules can take again."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from sqlalchemy import select
from sqlalchemy.orm import undefer

from bot.campaign.scenes.stored.events import Masterpost, SceneClosed, SceneOpened
from bot.campaign.undo.stored import Undone
from bot.core.tables import JournalRow
from bot.db.patches import Fields
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.services.reliance import TABLES
from bot.kolmogorov.corrections.stored import Corrected
from bot.kolmogorov.fights.stored import FieldChanged
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.moves.stored.events import Adjusted, LuckSpent, MoveMade, OptionPicked, Spent
from bot.kolmogorov.moves.stored.prompts import HitPrompt, MovePrompt, ThreatPrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.stored import LevelGranted
from bot.kolmogorov.sheets.tables import CharacterRow, MechRow
from rules.core.refusal import Refusal
from rules.kolmogorov import injuries, rereading, steps
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.party import Party
from rules.kolmogorov.steps import Freeing, Landing, Moving, Premise, Remaking, Ruling, Step

REACH = 1000
"""The most entries that are gone through, so that the cost does not grow with the campaign."""

_SHEETS = {table.__tablename__: kind for kind, table in TABLES.items()}
_MAKE = {"stats", "traits", "items", "gear", "systems", "aboard", "build", "ally"}
_STATE = {"spent", "afflictions", "adjustments", "distances", "tended", "shaken_by", "shake_ups"}
_RULINGS = (
    Adjusted,
    Spent,
    LevelGranted,
    FieldChanged,
    SceneOpened,
)
_REVISIONS = (Corrected, LuckSpent)
_OF_A_MOVE = (MoveMade, OptionPicked, *_REVISIONS)


@dataclass(frozen=True)
class Past:
    roster: Roster
    """Everybody concerned: in any scene, and those who have since left play."""
    party: Party
    """As it was before the first step."""
    steps: list[Step]
    entries: dict[int, JournalRow]

    @classmethod
    def since(cls, here: Roster, number: int) -> Self:
        work = here.work
        rows = _stretch(work, number)
        start = rows[0].number if rows else number
        query = work.own(PromptRow).where(PromptRow.id >= start)
        cards = {row.id: row for row in work.session.scalars(query)}
        found = _steps(work, [row for row in rows if not row.voided_by], cards)
        roster = _concerned(here, found)
        party = roster.party
        held = [step for step in found if all(map(party.holds, steps.subjects(step)))]
        # An imported campaign has no patches.
        patched = start > work.require_campaign().undo_floor
        party = _unpatched(party, rows) if patched else steps.retrace(party, held)
        return cls(roster, party, held, {row.number: row for row in rows})

    def before(self, number: int) -> Party:
        return rereading.party_before(self.party, self.steps, number)

    def cut_short(self, numbers: Collection[int]) -> Iterator[tuple[int, Fields]]:
        """The prompts that lapsed with these moves and hits, each with the fields that it lost."""
        for step in (one for one in self.steps if steps.card_number(one) in numbers):
            for patch in self.entries[step.at].patches:
                before, after = patch["before"], patch["after"] or {}
                if before and not patch.get("erased") and _lapsed(after) and not _lapsed(before):
                    yield patch["id"], before


def _lapsed(fields: Fields) -> bool:
    play, threat = fields.get("body.play") or {}, fields.get("body.threat") or {}
    return bool(play.get("lapsed")) or threat.get("stage") == "lapsed"


def _stretch(work: Work, number: int) -> list[JournalRow]:
    """From `number` on; or from earlier, where one of those entries reaches back past it."""
    query = select(JournalRow).where(work.own_journal).options(undefer(JournalRow.patches))
    rows: list[JournalRow] = []
    start, end = number, (last := work.next_number())
    while start < end:
        if last - start > REACH:
            raise Refusal("reread-too-old", number=number)
        span = query.where(JournalRow.number >= start, JournalRow.number < end)
        rows[:0] = batch = list(work.session.scalars(span.order_by(JournalRow.number)))
        start, end = min([start, *map(_reaches_back_to, batch)]), start
    return rows


def _reaches_back_to(row: JournalRow) -> int:
    event = row.event
    if isinstance(event, Undone):
        tables = {patch["table"] for patch in row.patches}
        return min(event.numbers) if tables & {*_SHEETS, PromptRow.__tablename__} else row.number
    if isinstance(event, _OF_A_MOVE) and not row.voided_by:
        prompt = event.prompt
        if not isinstance(prompt, MovePrompt) or injuries.bears_on_injuries(prompt.play):
            return prompt.number
    return row.number


def _steps(work: Work, rows: list[JournalRow], cards: Mapping[int, PromptRow]) -> list[Step]:
    found: list[Step] = []
    picks: dict[int, list[JournalRow]] = {}
    provoked = None  # The entry that has drawn the blows which follow it.
    for row in rows:
        event, card = row.event, cards.get(row.number)
        if card and isinstance(card.body, HitPrompt):
            host = cards.get(card.body.host or 0)
            traded = bool(host and isinstance(host.body, ThreatPrompt) and host.body.threat.traded)
            found += (
                [Landing(row.number, card.body.hit)] if traded else _of_hit(card.body, provoked)
            )
            continue
        provoked = None
        if isinstance(event, _OF_A_MOVE) and isinstance(event.prompt, MovePrompt):
            # A correction that changes a move's result takes back its picks.
            made = picks.setdefault(event.prompt.number, [])
            if isinstance(event, OptionPicked):
                made.append(row)
            elif not event.prompt.play.picked:
                made.clear()
            provoked = row.number if event.prompt.play.ripostes else None
        elif card and isinstance(card.body, ThreatPrompt):
            found += _of_threat(card.body)
        elif isinstance(event, Masterpost | SceneClosed):
            own = (row.channel_id, work.require_campaign().home_id)
            elsewhere = (key for key, one in cards.items() if one.channel_id not in own)
            found.append(Freeing(row.number, frozenset(elsewhere)))
        else:
            found += _of_ruling(row)
    for number, made in picks.items():
        if (card := cards.get(number)) and isinstance(card.body, MovePrompt):
            found += _of_move(card.body, made, cards.get(card.body.host or 0))
    return sorted(found, key=lambda step: step.at)


def _of_hit(prompt: HitPrompt, provoked: int | None) -> Iterator[Step]:
    hit, number = prompt.hit, prompt.number
    if prompt.cause == "attack" and hit.blow and not hit.shrugged_by:
        yield Premise(number, hit.blow.attacker, "standing")
    aimed_at = {"attack": prompt.host or number, "answer": provoked or number}.get(prompt.cause)
    yield Landing(number, hit, aimed_at)


def _of_threat(prompt: ThreatPrompt) -> Iterator[Step]:
    threat = prompt.threat
    if threat.stage not in ("open", "certain", "lapsed") and not threat.traded:
        yield Premise(prompt.number, threat.blow.attacker, "standing")
    if threat.stage == "decoyed":
        yield Premise(prompt.number, threat.blow.target, "evading")
    yield Ruling(prompt.number, threat.changes)


def _of_move(prompt: MovePrompt, picks: list[JournalRow], host: PromptRow | None) -> Iterator[Step]:
    """Its blow lands with its last pick."""
    play, number = prompt.play, prompt.number
    chosen = iter(play.picked)
    options = {number: None} | {
        row.number: next(chosen, None)
        if isinstance(row.event, OptionPicked) and not row.event.penetration
        else None
        for row in picks
    }
    beside = (
        frozenset(one.number for one in (host.body, *host.body.sequels)) if host else frozenset()
    )
    for at, option in options.items():
        lands = play.damage is not None and at == max(options)
        yield Moving(at, number, play, option, lands, prompt.request is not None, beside)


def _of_ruling(row: JournalRow) -> Iterator[Step]:
    event = row.event
    if isinstance(event, FieldChanged) and event.kind in ("died", "mech_abandoned"):
        yield Premise(row.number, event.subjects[0], "dying" if event.kind == "died" else "wounds")
    if isinstance(event, _RULINGS):
        yield Ruling(row.number, event.changes, isinstance(event, Adjusted) and event.exact)
    if not isinstance(event, (Undone, *_REVISIONS)):
        for subject, _, after in _sheet_patches(row, _MAKE):
            yield Remaking(row.number, subject, after)


def _concerned(here: Roster, found: list[Step]) -> Roster:
    work = here.work
    named = {one.id for step in found for one in steps.subjects(step) if one.kind == "foe"}
    foes = work.session.scalars(work.own(FoeRow).where(FoeRow.id.in_(named)))
    return Roster(
        work,
        {row.id: row for row in work.all(CharacterRow)},
        {row.id: row for row in work.all(MechRow)},
        here.foes | {row.id: row for row in foes},
    )


def _unpatched(party: Party, rows: list[JournalRow]) -> Party:
    """The party before some entries: each field as the first that changed it found it."""
    earliest: dict[Subject, Fields] = {}
    for row in reversed(rows):
        for subject, before, _ in _sheet_patches(row, _MAKE | _STATE):
            earliest.setdefault(subject, {}).update(before)
    for subject in filter(party.holds, earliest):
        party = steps.remake(party, subject, earliest[subject])
    return party


def _sheet_patches(row: JournalRow, names: set[str]) -> Iterator[tuple[Subject, Fields, Fields]]:
    """Some fields of each sheet that an entry changed, before and after."""
    for patch in row.patches:
        before, after = patch["before"], patch["after"]
        if patch["table"] in _SHEETS and before and after and not patch.get("erased"):
            subject = Subject.model_validate(
                {"kind": _SHEETS[patch["table"]], "id": patch["id"], "name": ""}
            )
            if changed := [name for name in names if f"body.{name}" in before]:
                old, new = ({n: one[f"body.{n}"] for n in changed} for one in (before, after))
                yield subject, old, new
