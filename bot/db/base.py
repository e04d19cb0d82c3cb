"""What all tables share: columns for ownership and look-up, and a pydantic body for the rest."""

from datetime import datetime
from typing import Any, ClassVar

from sqlalchemy import BigInteger, Integer, MetaData, String
from sqlalchemy.orm import DeclarativeBase, Mapped, declared_attr, mapped_column

from bot.db.columns import Moment
from rules.core.text import Language

# Ids live on in posted buttons, so SQLite must never hand out a deleted row's id again.
NO_ID_REUSE = {"sqlite_autoincrement": True}
# For rows that may be counted in billions. SQLite counts only with INTEGER, which is as long.
LONG_ID = BigInteger().with_variant(Integer, "sqlite")


class Base(DeclarativeBase):
    # Named constraints, because SQLite's migrations cannot drop an unnamed one.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {datetime: Moment, Language: String(8)}


class Record(Base):
    """Game state, with a version that rises at every change."""

    __abstract__ = True
    __table_args__: Any = NO_ID_REUSE

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-2)
    version: Mapped[int] = mapped_column(sort_order=-2)

    @declared_attr.directive
    def __mapper_args__(cls) -> dict[str, Any]:  # noqa: N805
        return {"version_id_col": cls.version}
