"""Keeping the records behind cards that wait for somebody."""

from collections.abc import Sequence
from typing import TypeVar

from sqlalchemy import select

from bot.db.campaigns import PromptRow
from bot.messages.prompts import AnyPrompt, Due, HitPrompt, MovePrompt, RequestPrompt
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import harm
from rules.kolmogorov.changes import Change
from rules.kolmogorov.party import Party

P = TypeVar("P", MovePrompt, HitPrompt, RequestPrompt)


async def create(work: Work, prompt: P, channel_id: int | None = None) -> P:
    """Store a prompt under the number of the entry that is about to announce it."""
    row = PromptRow(
        campaign_id=work.require_campaign().id,
        number=await work.next_number(),
        channel_id=channel_id or work.caller.channel_id,
        kind=prompt.kind,
        character_id=prompt.play.actor.id if isinstance(prompt, MovePrompt) else None,
    )
    prompt = prompt.but(number=row.number)
    save(work, row, prompt)
    work.session.add(row)
    return prompt


def save(work: Work, row: PromptRow, prompt: AnyPrompt) -> None:
    row.body = prompt
    row.pending = bool(
        prompt.due
        or (isinstance(prompt, MovePrompt) and prompt.play.picks_left(work.book))
        or (isinstance(prompt, RequestPrompt) and prompt.rolled is None)
    )


async def numbered(work: Work, number: int) -> PromptRow:
    query = select(PromptRow).filter_by(campaign_id=work.require_campaign().id, number=number)
    if row := await work.session.scalar(query):
        return row
    raise Refusal("gone")


async def pending(work: Work) -> Sequence[PromptRow]:
    query = select(PromptRow).filter_by(campaign_id=work.require_campaign().id, pending=True)
    return (await work.session.scalars(query.order_by(PromptRow.number))).all()


async def last_move(work: Work, character_id: int) -> PromptRow | None:
    query = select(PromptRow).filter_by(character_id=character_id).order_by(PromptRow.number.desc())
    return await work.session.scalar(query.limit(1))


async def release(work: Work, character_id: int) -> None:
    """Nothing waits for a character who has left the party."""
    for row in await pending(work):
        prompt = row.body
        save(
            work,
            row,
            prompt.but(due=tuple(d for d in prompt.due if d.character.id != character_id)),
        )
        asked = isinstance(prompt, RequestPrompt) and prompt.character.id == character_id
        if asked or row.character_id == character_id:
            row.pending = bool(row.body.due)


def due_after(party: Party, changes: tuple[Change, ...]) -> tuple[Due, ...]:
    return tuple(Due(character=who, move=move) for who, move in harm.reactions_due(party, changes))
