"""Keeping the records behind cards that wait for somebody, and the cards in step with them."""

from typing import TypeVar

from bot.campaign.scenes.services import riding
from bot.core.letters import EntryLetter
from bot.core.services.journal import Recorded, entry_slot
from bot.core.tables import MessageRow
from bot.db.patches import insert_whole
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import moot
from bot.kolmogorov.moves.stored.letters import PromptLetter
from bot.kolmogorov.moves.stored.prompts import (
    AnyPrompt,
    Due,
    Gathered,
    GatheringPrompt,
    HitPrompt,
    LeavePrompt,
    MovePrompt,
    RequestPrompt,
    ThreatPrompt,
)
from bot.kolmogorov.moves.tables import PromptRow
from rules.kolmogorov import harm
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.party import Party
from rules.kolmogorov.rulebook import EJECT, ESCAPE_WRECK
from rules.kolmogorov.terms import Condition, Track

P = TypeVar("P", MovePrompt, HitPrompt, ThreatPrompt, RequestPrompt, GatheringPrompt, LeavePrompt)


def create(work: Work, prompt: P, channel_id: int | None = None) -> P:
    """Store a prompt under the number of the entry that is about to record it."""
    rides = work.ride.masterpost if work.ride else None
    rides = work.fetch(PromptRow, prompt.host).body.rides if prompt.host else rides
    prompt = prompt.but(number=work.next_number(), rides=rides)
    insert_whole(
        work.session,
        PromptRow(
            campaign_id=work.require_campaign().id,
            id=prompt.number,
            channel_id=channel_id or work.here,
            kind=prompt.kind,
            character_id=prompt.play.actor.id if isinstance(prompt, MovePrompt) else None,
            pending=_is_pending(prompt),
            body=prompt,
        ),
    )
    _mirror(work, prompt)
    return prompt


def keep(work: Work, row: PromptRow, prompt: AnyPrompt) -> None:
    """Change a prompt without yet redrawing its card."""
    row.body, row.pending = prompt, _is_pending(prompt)
    _mirror(work, prompt)


def save(work: Work, row: PromptRow, prompt: AnyPrompt, *, news: bool = False) -> None:
    keep(work, row, prompt)
    show(work, row, news=news)


def show(work: Work, row: PromptRow, *, news: bool = False) -> None:
    """Redraw a prompt's card, and the private copy of it that may have been clicked."""
    card = card_of(work, row).body
    public = card.rides and work.session.get(MessageRow, work.caller.message_id or 0)
    work.effects.clicked = None if public else card  # A masterpost shows more than this prompt.
    redraw(work, row, news=news)


def redraw(work: Work, row: PromptRow, *, news: bool = False) -> None:
    """`news` is posted anew if the card has been deleted."""
    card = card_of(work, row)
    if card.body.rides:
        return riding.redraw(work, card.body.rides, news=news)
    letter, slot = PromptLetter(prompt=card.body), entry_slot(card.id)
    work.post(letter, card.channel_id, slot=slot, mode="revise" if news else "refresh")
    if gathering := _gathering(work, card.body):
        redraw(work, gathering)
    return None


def publish(work: Work, recorded: Recorded) -> None:
    """Post a new prompt's card, with all that has come of it in this same interaction."""
    told, row = recorded.entry, work.fetch(PromptRow, recorded.entry.number)
    if not row.body.rides:
        letter = EntryLetter(entry=told.but(event=told.event.but(prompt=row.body)))
        work.take_back(slot := entry_slot(row.id))
        work.post(letter, row.channel_id, slot=slot)


def card_of(work: Work, row: PromptRow) -> PromptRow:
    return work.fetch(PromptRow, row.body.shown_on) if row.body.shown_on else row


def load(work: Work, number: int) -> tuple[PromptRow, Roster]:
    """A prompt with its own scene's foes, wherever its button was pressed."""
    row = work.fetch(PromptRow, number)
    return row, Roster.load(work, row.channel_id)


def _mirror(work: Work, prompt: AnyPrompt) -> None:
    if prompt.host:
        host = work.fetch(PromptRow, prompt.host)
        sequels = {one.number: one for one in (*host.body.sequels, prompt)}
        host.body = host.body.but(sequels=tuple(sequels.values()))
    if gathering := _gathering(work, prompt):
        _gather(gathering, prompt)


def _gathering(work: Work, prompt: AnyPrompt) -> PromptRow | None:
    number = prompt.gathering if isinstance(prompt, Gathered) else None
    row = work.session.get(PromptRow, (work.require_campaign().id, number)) if number else None
    return row if row and row.kind == "gathering" else None


def _gather(row: PromptRow, part: AnyPrompt) -> None:
    """A request that has been rolled leaves its place to the move."""
    assert isinstance(row.body, GatheringPrompt)
    if isinstance(part, MovePrompt):
        key = part.play.actor.id
        brief = MovePrompt(number=part.number, play=part.play, apart=True)
        part = brief if part.apart else part.but(text="", portrait="")
    elif isinstance(part, RequestPrompt) and not part.rolled:
        key = part.character.id
    else:
        return
    row.body = row.body.but(parts={**row.body.parts, key: part})


def pending(work: Work) -> list[PromptRow]:
    return work.all(PromptRow, pending=True)


def last_move(work: Work, character_id: int) -> PromptRow | None:
    query = work.own(PromptRow).filter_by(character_id=character_id).order_by(PromptRow.id.desc())
    return work.session.scalar(query.limit(1))


def owed_by(prompt: AnyPrompt) -> set[int]:
    """The characters from whom a pending prompt awaits a pick or a roll."""
    owing = {due.character.id for due in prompt.due}
    if isinstance(prompt, RequestPrompt):
        owing.add(prompt.character.id)
    if isinstance(prompt, MovePrompt) and prompt.play.awaits_player:
        owing.add(prompt.play.actor.id)
    if isinstance(prompt, ThreatPrompt) and prompt.threat.is_live:
        owing.update(victim.id for victim in prompt.threat.victims)
        if prompt.threat.stage == "certain":  # The first of them to speak settles it.
            owing.update(shield.id for shield in prompt.shields)
    return owing


def release(work: Work, character_id: int) -> None:
    """Nothing waits for a character who has left the party, and no card offers them Luck."""
    _judge(work, pending(work))
    last = last_move(work, character_id)
    hits = work.own(PromptRow).filter_by(kind="hit").where(PromptRow.id > (last.id if last else 0))
    party = Roster.load(work).party
    if last and isinstance(last.body, MovePrompt):
        _update(work, last, last.body.but(offers_luck=False, offers_answer=False))
    for row in work.session.scalars(hits).all():
        if isinstance(row.body, HitPrompt) and not any(map(party.holds, row.body.hit.victims)):
            _update(work, row, row.body.but(offers_luck=False))


def drop_moot(work: Work, *, revived: bool = False) -> None:
    """Stop waiting for what events have overtaken, such as a roll to escape a repaired wreck.

    It comes before the entry that records those events, so that undoing that brings it all back.
    Any kind of prompt may have been `revived` by an undoing after its character has left.
    """
    _judge(work, [row for row in pending(work) if revived or moot.is_perishable(row.body)])


def _judge(work: Work, rows: list[PromptRow]) -> None:
    parties: dict[int, Party] = {}
    for row in rows:
        channel_id = row.channel_id
        if channel_id not in parties:
            parties[channel_id] = moot.party_present(Roster.load(work, channel_id))
        _update(work, row, moot.judged(work, parties[channel_id], row.body, channel_id))


def _update(work: Work, row: PromptRow, prompt: AnyPrompt) -> None:
    if prompt != row.body:
        keep(work, row, prompt)
        redraw(work, row)


def hit_prompt(roster: Roster, party: Party, hit: Hit) -> HitPrompt:
    lucky = any(party.sheet(victim).left(Track.LUCK, party.book) for victim in hit.victims)
    due = due_after(party, hit.changes)
    return HitPrompt(hit=hit, due=due, offers_luck=lucky and bool(hit.changes))


def due_after(party: Party, changes: tuple[Change, ...]) -> tuple[Due, ...]:
    def instead(who: Subject, move: str) -> str:
        ejects = move == ESCAPE_WRECK and Condition.CAN_EJECT in party.conditions(who.id)
        return EJECT if ejects else ""

    demanded = harm.reactions_due(party, changes)
    return tuple(
        Due(character=who, move=move, instead=instead(who, move)) for who, move in demanded
    )


def _is_pending(prompt: AnyPrompt) -> bool:
    if isinstance(prompt, LeavePrompt):
        return prompt.allowed is None and not prompt.lapsed
    if isinstance(prompt, RequestPrompt):
        return prompt.rolled is None and not prompt.lapsed
    return bool(owed_by(prompt))
