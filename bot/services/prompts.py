"""Keeping the records behind cards that wait for somebody, and the cards in step with them."""

from typing import TypeVar

from bot.db.campaigns import PromptRow
from bot.messages.letters import PromptLetter
from bot.messages.prompts import AnyPrompt, Due, HitPrompt, LeavePrompt, MovePrompt, RequestPrompt
from bot.services.roster import Roster
from bot.services.work import Work, entry_slot
from rules.kolmogorov import harm
from rules.kolmogorov.changes import Change
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.party import Party
from rules.kolmogorov.terms import Track

P = TypeVar("P", MovePrompt, HitPrompt, RequestPrompt, LeavePrompt)


async def create(work: Work, prompt: P, channel_id: int | None = None) -> P:
    """Store a prompt under the number of the entry that is about to announce it."""
    prompt = prompt.but(number=await work.next_number())
    work.session.add(
        PromptRow(
            campaign_id=work.require_campaign().id,
            id=prompt.number,
            channel_id=channel_id or work.here,
            kind=prompt.kind,
            character_id=prompt.play.actor.id if isinstance(prompt, MovePrompt) else None,
            pending=_is_pending(work, prompt),
            body=prompt,
        )
    )
    return prompt


async def save(work: Work, row: PromptRow, prompt: AnyPrompt, *, news: bool = False) -> None:
    """Change a prompt and redraw its card. `news` is posted anew if the card has been deleted."""
    row.body, row.pending = prompt, _is_pending(work, prompt)
    work.clicked = prompt
    await redraw(work, row, news=news)


async def redraw(work: Work, row: PromptRow, *, news: bool = False) -> None:
    letter, slot = PromptLetter(prompt=row.body), entry_slot(row.id)
    await work.post(letter, row.channel_id, slot=slot, mode="revise" if news else "refresh")


async def pending(work: Work) -> list[PromptRow]:
    return await work.all(PromptRow, pending=True)


async def last_move(work: Work, character_id: int) -> PromptRow | None:
    query = work.own(PromptRow).filter_by(character_id=character_id).order_by(PromptRow.id.desc())
    return await work.session.scalar(query.limit(1))


def owed_by(work: Work, prompt: AnyPrompt) -> set[int]:
    """The characters from whom a pending prompt awaits a pick or a roll."""
    owing = {due.character.id for due in prompt.due}
    if isinstance(prompt, RequestPrompt):
        owing.add(prompt.character.id)
    if isinstance(prompt, MovePrompt) and prompt.play.picks_left(work.book):
        owing.add(prompt.play.actor.id)
    return owing


async def release(work: Work, character_id: int) -> None:
    """Nothing waits for a character who has left the party."""
    for row in await pending(work):
        prompt = row.body
        asking = isinstance(prompt, LeavePrompt) and prompt.character.id == character_id
        if asking or character_id in owed_by(work, prompt):
            due = tuple(due for due in prompt.due if due.character.id != character_id)
            row.body = prompt.but(due=due)
            row.pending = bool(owed_by(work, row.body) - {character_id})


def hit_prompt(roster: Roster, party: Party, hit: Hit) -> HitPrompt:
    # How a hit fell depends on the wounds before it, even where it left them as they were.
    for subject in (hit.target, *hit.victims):
        roster.work.relies_on(roster.record(subject), "body.spent")
    lucky = any(party.sheet(victim).left(Track.LUCK, party.book) for victim in hit.victims)
    due = due_after(party, hit.changes)
    return HitPrompt(hit=hit, due=due, offers_luck=lucky and bool(hit.changes))


def due_after(party: Party, changes: tuple[Change, ...]) -> tuple[Due, ...]:
    return tuple(Due(character=who, move=move) for who, move in harm.reactions_due(party, changes))


def _is_pending(work: Work, prompt: AnyPrompt) -> bool:
    if isinstance(prompt, LeavePrompt):
        return prompt.allowed is None
    if isinstance(prompt, RequestPrompt):
        return prompt.rolled is None
    return bool(owed_by(work, prompt))
