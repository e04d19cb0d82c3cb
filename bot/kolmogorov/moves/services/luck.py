"""Spending Luck on the roll just made, or the hit just taken."""

from sqlalchemy import select

from bot.core.tables import JournalRow
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.services.rereading import Revision
from bot.kolmogorov.fights.services import aftermath
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.events import LuckSpent
from bot.kolmogorov.moves.stored.prompts import HitPrompt, MovePrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.tables import CharacterRow
from rules.core.refusal import Refusal
from rules.kolmogorov import harm, moves
from rules.kolmogorov.terms import Track


def spend(work: Work, number: int) -> None:
    row, roster = prompts.load(work, number)
    actor, *_ = roster.actors(
        _befallen(row), able=lambda one: one.body.left(Track.LUCK, work.book) > 0
    )
    last = prompts.last_move(work, actor.id)
    if last and last.id > row.id:
        raise Refusal("luck-too-late")
    _spend(roster, actor, row)


def spend_on_latest(roster: Roster, actor: CharacterRow, text: str) -> None:
    work = roster.work
    last = prompts.last_move(work, actor.id)
    hits = work.own(PromptRow).filter_by(kind="hit").where(PromptRow.id > (last.id if last else 0))
    since = work.session.scalars(hits.order_by(PromptRow.id.desc()))
    row = next((hit for hit in since if actor.id in _befallen(hit)), last)
    if row is None:
        raise Refusal("luck-too-late")
    roster = Roster.load(work, row.channel_id)
    _spend(roster, actor, row, text)


def _spend(roster: Roster, actor: CharacterRow, row: PromptRow, text: str | None = None) -> None:
    """It has a card of its own if it came by command, with `text`, or has changed later cards."""
    work, was = roster.work, row.body
    prompt: MovePrompt | HitPrompt
    if isinstance(was, HitPrompt):
        party, hit = harm.shrug_off(roster.party, was.hit, actor.id)
        revision = Revision(roster, row)
        prompt = revision.of_hit(was, party, hit)
        prompts.keep(work, row, prompt)
    elif isinstance(was, MovePrompt) and not (was.answered or _told(work, row)):
        revision = Revision(roster, row)
        prompt = revision.of_move(was, lambda party, play: moves.press_luck(party, play, work.rng))
        prompt = prompt.but(offers_luck=False)
        aftermath.revise(roster, row, prompt)
    else:
        raise Refusal("luck-too-late")
    event = LuckSpent.model_validate({"prompt": prompt, "text": text or "", **revision.told})
    entry = work.record(event, channel_id=row.channel_id)
    if isinstance(was, MovePrompt):
        aftermath.follow(roster, row, was.play)
    prompts.show(work, row, news=True)
    if text is not None or event.reread:
        work.publish(entry)
    revision.redraw()


def _befallen(row: PromptRow) -> set[int]:
    if isinstance(row.body, HitPrompt):
        return {victim.id for victim in row.body.hit.victims}
    return {row.character_id or 0}


def _told(work: Work, row: PromptRow) -> bool:
    """Whether the story has moved past a roll. A hit is spared this: its player may be asleep."""
    later = select(JournalRow.id).where(
        work.own_journal,
        JournalRow.number > row.id,
        JournalRow.voided_by.is_(None),
        JournalRow.channel_id == row.channel_id,
        JournalRow.kind.in_(("masterpost", "scene_closed")),
    )
    return work.session.scalar(later.limit(1)) is not None
