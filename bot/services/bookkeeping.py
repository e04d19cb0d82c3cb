"""What must follow any change to a campaign, done here so that no service can forget it."""

from sqlalchemy import select

from bot.db.campaigns import DraftRow
from bot.db.ledger import JournalRow
from bot.db.patches import drain_patches, has_changes, incidentally
from bot.messages.events import AnyEvent
from bot.services import prompts, reading, reliance
from bot.services.work import Work


def before_entry(work: Work, event: AnyEvent, channel_id: int) -> None:
    """Whatever this changes is part of the entry, and is undone with it."""
    if has_changes(work.session):
        with incidentally(work.session):
            prompts.drop_moot(work)
    reliance.note(work, event, channel_id)


def after_service(work: Work) -> None:
    """A sheet's card loses its buttons, however the sheet came to await the GM no longer."""
    drafts = (one for one in drain_patches(work.session) if one["table"] == DraftRow.__tablename__)
    if numbers := {(one["before"] or {}).get("submitted_as") for one in drafts} - {None}:
        submissions = select(JournalRow).where(work.own_journal, JournalRow.number.in_(numbers))
        reading.refresh(work, list(work.session.scalars(submissions)))
