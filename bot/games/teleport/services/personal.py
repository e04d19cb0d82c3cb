"""Teleport's part of `/mydata`: attempts at the daily building."""

from datetime import date

from sqlalchemy import delete, select

from bot.core.services.work import Work
from bot.games.teleport.tables import DailyRow


def export(work: Work) -> dict[str, object]:
    own = select(DailyRow.__table__).filter_by(user_id=work.caller.user.id)
    rows = work.session.execute(own)
    return {
        "teleport_dailies": [row._asdict() | {"day": date.fromordinal(row.day)} for row in rows]
    }


def erase(work: Work) -> None:
    work.session.execute(delete(DailyRow).filter_by(user_id=work.caller.user.id))
