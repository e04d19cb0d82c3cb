"""Where a match's newest card is. Matches belong to no campaign, so they have no slot."""

from collections.abc import Iterable

from sqlalchemy.orm import Session

from bot.core.exchange import Announcement, Sent
from bot.core.letters import Letter
from bot.games.common.stored import MatchLetter, Posted, TurnReminder
from bot.games.common.tables import MatchRow


def remember(session: Session, announcement: Announcement, shown: Iterable[Sent]) -> None:
    """The buttons are on a card's last part."""
    letter, last = announcement.letter, max(shown, key=lambda sent: sent.part, default=None)
    if last and isinstance(letter, MatchLetter) and (row := session.get(MatchRow, letter.id)):
        row.body = row.body.but(card=Posted(channel_id=announcement.channel_id, message_id=last.id))


def to_refresh(session: Session, letter: Letter) -> list[Sent]:
    """Nothing once the match has moved on, or an old position would cover the new one."""
    if not isinstance(letter, MatchLetter):
        return []
    row = session.get(MatchRow, letter.id)
    card = row.body.card if row and row.version == letter.version else None
    return [Sent(card.message_id, 0)] if card else []


def shut_out(session: Session, letter: Letter) -> None:
    """Nobody is late for a turn that they were never shown. The next move restarts the timer."""
    if isinstance(letter, MatchLetter | TurnReminder) and (row := session.get(MatchRow, letter.id)):
        row.deadline = None
