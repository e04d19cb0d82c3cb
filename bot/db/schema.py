"""Every table, for migrations. A module of tables must be imported here."""

from bot.db import campaigns, ledger
from bot.db.base import Base

__all__ = ["campaigns", "ledger", "metadata"]

metadata = Base.metadata
