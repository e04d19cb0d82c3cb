"""What must follow any change to a campaign, done here so that no service can forget it."""

from sqlalchemy import select

from bot.campaign.records.services import reading
from bot.campaign.undo.stored import Undone
from bot.core.events import AnyEvent
from bot.core.tables import JournalRow
from bot.db.patches import Patch, has_changes, has_only_made, incidentally
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.services import reliance
from bot.kolmogorov.corrections.stored import Corrected
from bot.kolmogorov.moves.services import prompts, traces
from bot.kolmogorov.moves.stored.events import MoveMade
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.tables import DraftRow


def before_entry(work: Work, event: AnyEvent, channel_id: int) -> None:
    """Whatever this changes is part of the entry, and is undone with it."""
    # The commonest entry, a move that changes no sheet, can overtake nothing.
    idle = isinstance(event, MoveMade) and has_only_made(work.session, PromptRow)
    if has_changes(work.session) and not idle:
        with incidentally(work.session):
            prompts.drop_moot(work, revived=isinstance(event, Undone))
    if isinstance(event, Corrected) and isinstance(event.prompt, MovePrompt):
        traces.take_back(work, event.prompt)
    reliance.note(work, event, channel_id)


def refresh_submissions(work: Work, patches: list[Patch]) -> None:
    """A sheet's card loses its buttons, however the sheet came to await the GM no longer."""
    drafts = (one for one in patches if one["table"] == DraftRow.__tablename__)
    if numbers := {(one["before"] or {}).get("submitted_as") for one in drafts} - {None}:
        submissions = select(JournalRow).where(work.own_journal, JournalRow.number.in_(numbers))
        reading.refresh(work, list(work.session.scalars(submissions)))
