"""Every table, for migrations. A module of tables must be imported here."""

from bot.db import campaigns, ledger, matches, priests, teleport
from bot.db.base import Base

__all__ = ["campaigns", "ledger", "matches", "metadata", "priests", "teleport"]

metadata = Base.metadata
