"""What the bot keeps about one person, on every server: handing it over, and erasing it."""

import json
from collections.abc import Callable
from functools import partial

from pydantic_core import to_jsonable_python
from sqlalchemy import delete, select

from bot.core.letters import EntryLetter
from bot.core.services.hooks import ERASURE_CHECKS, PERSONAL_DATA
from bot.core.services.work import Work
from bot.core.tables import JournalRow, OutboxRow, UserRow
from bot.core.views import Confirmation, Files, Notice


def export(work: Work) -> Callable[[], Files]:
    user = work.caller.user.id
    preferences = work.session.get(UserRow, user)
    held: dict[str, object] = {"user_id": user, "preferences": preferences and preferences.body}
    for part in PERSONAL_DATA:
        held |= part.export(work)
    return partial(_as_file, held)


def _as_file(held: dict[str, object]) -> Files:
    data = json.dumps(to_jsonable_python(held), ensure_ascii=False).encode()
    return Files("own-data", files=(("kolmogorov-my-data.json", data),))


def ask_erasure(work: Work) -> Confirmation:
    for check in ERASURE_CHECKS:
        check(work)
    return Confirmation("erase_data")


def erase(work: Work) -> Notice:
    """Their words, name and id go. Dice and characters' names stay: they are the table's story."""
    user, session = work.caller.user.id, work.session
    for part in PERSONAL_DATA:
        part.erase(work)
    session.execute(delete(JournalRow).filter_by(user_id=user, campaign_id=None))
    for row in list(session.scalars(select(OutboxRow).filter_by(campaign_id=None))):
        if isinstance(row.letter, EntryLetter) and row.letter.entry.user.id == user:
            session.delete(row)
    session.execute(delete(UserRow).filter_by(id=user))
    work.effects.wakes_chores = True
    return Notice("data-erased")
