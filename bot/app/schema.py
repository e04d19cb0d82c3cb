"""Every table, for migrations and backups."""

from bot.app.features import FEATURES
from bot.db.base import Base

metadata = Base.metadata

_listed = {table.__tablename__ for feature in FEATURES for table in feature.tables}
if _unlisted := metadata.tables.keys() - _listed:
    raise LookupError(f"no feature lists the tables {sorted(_unlisted)}")
