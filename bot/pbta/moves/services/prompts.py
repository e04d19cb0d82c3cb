"""Keeping the records behind moves and calls, and their cards in step with them."""

from sqlalchemy import select

from bot.campaign.records.services import reading
from bot.campaign.scenes.tables import SceneRow
from bot.core.letters import EntryLetter
from bot.core.tables import JournalRow
from bot.pbta.common.services.work import Work
from bot.pbta.moves.stored import CallCard, MoveCard, MoveCorrected
from bot.tabletop.common.services import waiting
from bot.tabletop.common.tables import CardRow
from rules.pbta.content import NO_STAT

KINDS = ("pbta_move", "pbta_call")


def create(work: Work, card: MoveCard | CallCard, channel_id: int) -> CardRow:
    owner = card.play.who.id if isinstance(card, MoveCard) else None
    row = waiting.open_card(work, card, channel_id, owner)
    row.pending = bool(card.owing)
    return row


def keep(row: CardRow, card: MoveCard | CallCard) -> None:
    row.body, row.pending = card, bool(card.owing)


def pending(work: Work) -> list[CardRow]:
    """Nothing is owed in a scene that has closed."""
    scenes = work.own(SceneRow).filter_by(open=True).with_only_columns(SceneRow.thread_id)
    here = CardRow.channel_id.in_(scenes) | (CardRow.channel_id == work.require_campaign().home_id)
    query = work.own(CardRow).filter_by(pending=True).where(CardRow.kind.in_(KINDS), here)
    rows = (row for row in work.session.scalars(query) if not has_lapsed(work, row.body))
    return sorted(rows, key=lambda row: row.id)


def has_lapsed(work: Work, card: MoveCard | CallCard) -> bool:
    """A call for a move or a stat that the game has lost waits again if it comes back."""
    if not isinstance(card, CallCard):
        return False
    stats = {*work.book.addable, NO_STAT}
    return card.move not in work.book.playable or stats.isdisjoint(dict(card.stats))


def entry_row(work: Work, number: int) -> JournalRow:
    query = select(JournalRow).where(work.own_journal).filter_by(number=number)
    return work.session.scalars(query).one()


def redraw(work: Work, number: int, *, clicked: bool = False) -> None:
    """If it was `clicked`, that may have been on a private copy."""
    row = entry_row(work, number)
    reading.refresh(work, [row, *_corrections(work, row)])
    if clicked:
        work.effects.clicked = EntryLetter(entry=reading.entry(work, row))


def _corrections(work: Work, move: JournalRow) -> list[JournalRow]:
    """Their cards say whether a pick waits."""
    card = work.session.get(CardRow, (move.campaign_id, move.number))
    if not (card and isinstance(card.body, MoveCard) and card.body.corrected):
        return []
    later = select(JournalRow).where(work.own_journal, JournalRow.number > move.number)
    rows = work.session.scalars(later.filter_by(kind="pbta_correction", voided_by=None))
    return [
        row
        for row in rows
        if isinstance(row.event, MoveCorrected) and row.event.number == move.number
    ]
