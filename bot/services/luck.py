"""Spending Luck on the roll just made, or the hit just taken."""

from sqlalchemy import select

from bot.db.campaigns import CharacterRow, PromptRow
from bot.db.ledger import JournalRow
from bot.messages.events import LuckSpent
from bot.messages.prompts import HitPrompt, MovePrompt
from bot.services import prompts
from bot.services.roster import Roster
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import harm, moves
from rules.kolmogorov.terms import Track


async def spend(work: Work, number: int) -> None:
    row, roster = await work.fetch(PromptRow, number), await Roster.load(work)
    actors = roster.actors(_befallen(row))
    actor = max(actors, key=lambda one: one.body.left(Track.LUCK, work.book) > 0)
    last = await prompts.last_move(work, actor.id)
    if last and last.id > row.id:
        raise Refusal("luck-too-late")
    await _spend(roster, actor, row)


async def spend_on_latest(roster: Roster, actor: CharacterRow, text: str) -> None:
    work = roster.work
    last = await prompts.last_move(work, actor.id)
    hits = work.own(PromptRow).filter_by(kind="hit").where(PromptRow.id > (last.id if last else 0))
    since = await work.session.scalars(hits.order_by(PromptRow.id.desc()))
    row = next((hit for hit in since if actor.id in _befallen(hit)), last)
    if row is None:
        raise Refusal("luck-too-late")
    await work.publish(await _spend(roster, actor, row, text))


async def _spend(roster: Roster, actor: CharacterRow, row: PromptRow, text: str = "") -> JournalRow:
    work, prompt = roster.work, row.body
    if isinstance(prompt, HitPrompt):
        party, hit = harm.shrug_off(roster.party, prompt.hit, actor.id)
        prompt = prompt.but(hit=hit, due=(), offers_luck=False)
    elif isinstance(prompt, MovePrompt) and not (prompt.answered or await _told(work, row)):
        party, play = moves.press_luck(roster.party, prompt.play)
        prompt = prompt.but(play=play, due=(), offers_luck=False)
    else:
        raise Refusal("luck-too-late")
    roster.save(party)
    await prompts.save(work, row, prompt, news=True)
    return await work.record(LuckSpent(prompt=prompt, text=text), channel_id=row.channel_id)


def _befallen(row: PromptRow) -> set[int]:
    if isinstance(row.body, HitPrompt):
        return {victim.id for victim in row.body.hit.victims}
    return {row.character_id or 0}


async def _told(work: Work, row: PromptRow) -> bool:
    """Whether the story has moved past a roll. A hit is spared this: its player may be asleep."""
    later = select(JournalRow.id).where(
        work.own_journal,
        JournalRow.number > row.id,
        JournalRow.voided_by.is_(None),
        JournalRow.channel_id == row.channel_id,
        JournalRow.kind.in_(("masterpost", "scene_closed")),
    )
    return await work.session.scalar(later.limit(1)) is not None
