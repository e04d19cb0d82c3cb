"""What a GM sees of the bot's own troubles: its permissions, and results that did not arrive."""

from dataclasses import dataclass

from bot.messages.events import Entry
from bot.messages.table import Post
from bot.messages.views import View

NEEDED = (
    "view_channel",
    "send_messages",
    "send_messages_in_threads",
    "embed_links",
    "attach_files",
    "create_public_threads",
    "create_private_threads",
    "manage_webhooks",
)
"""The permissions in the invite link, by discord.py's names."""
OUTSIDE_THREADS = ("send_messages", "create_public_threads", "create_private_threads")


@dataclass(frozen=True)
class PermissionReport(View):
    missing: list[str]
    in_thread: bool
    locked: bool


@dataclass(frozen=True)
class Undelivered:
    item: Entry | Post | int
    """A number stands for a new state of that entry's card."""
    channel_id: int
    parked: bool
    """Otherwise it is still being tried."""


@dataclass(frozen=True)
class UndeliveredList(View):
    shown: list[Undelivered]
    more: int
    last: int
    """The id of the last one shown, so that clearing them spares the rest."""
