"""No database work is done on the thread that answers Discord."""

import sqlite3
import sys
import threading

from sqlalchemy import select

from bot import logs
from bot.core.tables import FactRow
from bot.db.database import Database


async def test_play_makes_no_sqlite_call_on_the_event_loop(table):
    calls = []

    def watch(_frame, kind, called):
        owner = getattr(called, "__self__", None) if kind == "c_call" else None
        if isinstance(owner, sqlite3.Connection | sqlite3.Cursor) or called is sqlite3.connect:
            calls.append(called.__name__)

    await table.simulator.restart()  # So that opening the connections is watched too.
    sys.setprofile(watch)  # Of this thread alone.
    try:
        await table.pyotr.slash("move", move="persuade")
        await table.pyotr.slash("sheet")
        await table.pyotr.suggest("move", "move")
        await table.gm.slash("campaign export")
        in_play = calls[:]
        sqlite3.connect(":memory:").close()
    finally:
        sys.setprofile(None)
    assert in_play == []
    assert set(calls) == {"connect", "close"}


async def test_writes_and_lengthy_reads_leave_the_loop_and_keep_the_interactions_id(database_url):
    def job(session):
        session.scalar(select(FactRow.key))
        return threading.current_thread() is threading.main_thread(), logs.interaction_id.get()

    database = Database(database_url)
    logs.interaction_id.set(17)
    try:
        assert await database.write(job) == (False, 17)
        assert await database.read(job, lengthy=True) == (False, 17)
    finally:
        await database.close()
