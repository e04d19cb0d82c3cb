"""Every table, for migrations. A module of tables must be imported here."""

from bot.db import campaigns, ledger, matches, teleport
from bot.db.base import Base

__all__ = ["campaigns", "ledger", "matches", "metadata", "teleport"]

metadata = Base.metadata
