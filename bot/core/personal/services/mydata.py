"""What the bot keeps about one person, on every server: handing it over, and erasing it."""

from collections.abc import Callable, Iterator
from typing import IO

from pydantic_core import to_json
from sqlalchemy import delete, select

from bot.core import parts
from bot.core.exchange import Reply
from bot.core.letters import EntryLetter
from bot.core.services.hooks import ERASURE_CHECKS, ERASURE_STEPS, PERSONAL_DATA
from bot.core.services.long_jobs import LongJob
from bot.core.services.work import Work
from bot.core.spool import MAX_BYTES, Saved, Series, Spool, numbered
from bot.core.tables import JournalRow, OutboxRow, UserRow
from bot.core.views import Bundle, Confirmation, Files, Notice
from bot.db.progress import Progress, silent

_NAME = "kolmogorov-my-data"


def export(work: Work) -> Callable[[], Files]:
    """`pack`, in memory."""
    files = tuple((one.name, one.read()) for one in pack(work, Spool(on_disk=False)).files)
    return lambda: Files("own-data", {"count": len(files)}, files)


def pack(work: Work, spool: Spool, progress: Progress = silent) -> Bundle:
    """One JSON file while Discord will take that, and beyond it ZIP files of JSON lines."""
    user = work.caller.user.id
    preferences = work.session.get(UserRow, user)
    person: dict[str, object] = {"user_id": user, "preferences": preferences and preferences.body}
    tables: dict[str, Series[bytes]] = {}
    for name, held in (one for part in PERSONAL_DATA for one in part.export(work).items()):
        if isinstance(held, list | Iterator):
            rows = tables[name] = spool.series()
            for row in held:
                rows.append(to_json(row))
                progress("reading", 0, 0)
        else:
            person[name] = held
    files = [Saved(f"{_NAME}.json", _as_json(spool.file(), person, tables))]
    if files[0].size > MAX_BYTES:
        tables = {"person": [to_json(person)], **tables}
        lines = ((name, row) for name, rows in tables.items() for row in rows)
        files = numbered(f"{_NAME}.zip", parts.pack(spool, lines, tables, _NAME, 1))
    return Bundle("own-data", {"count": len(files)}, files)


def _as_json(
    file: IO[bytes], person: dict[str, object], tables: dict[str, Series[bytes]]
) -> IO[bytes]:
    file.write(to_json(person).removesuffix(b"}"))
    for name, rows in tables.items():
        file.write(b",\n%s:[" % to_json(name))
        file.writelines(b"%s\n%s" % (b"," if at else b"", row) for at, row in enumerate(rows))
        file.write(b"]")
    file.write(b"}\n")
    return file


def ask_erasure(work: Work) -> Confirmation:
    for check in ERASURE_CHECKS:
        check(work)
    return Confirmation("erase_data")


async def erase_in_steps(job: LongJob) -> Reply:
    """Begun again, it goes on from what has been done."""
    for steps in ERASURE_STEPS:
        await steps(job)
    return await job.finish(erase)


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
