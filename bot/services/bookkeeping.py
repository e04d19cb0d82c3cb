"""What must follow any change to a campaign, done here so that no service can forget it."""

from bot.db.patches import has_changes
from bot.messages.events import AnyEvent
from bot.services import prompts, reliance
from bot.services.work import Work


def before_entry(work: Work, event: AnyEvent, channel_id: int) -> None:
    """Whatever this changes is part of the entry, and is undone with it."""
    if has_changes(work.session):
        prompts.drop_moot(work)
    reliance.note(work, event, channel_id)
