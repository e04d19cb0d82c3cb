"""Backups on a schedule. The newest file is the only record of it, so a restart skips none."""

import asyncio
import contextlib
import logging
import sys
import time

from bot.operations.storage import backups
from bot.settings import Settings

log = logging.getLogger(__name__)

CHECK_SECONDS = 600.0


def last_backup(settings: Settings) -> float:
    """The time of the newest scheduled one, or 0."""
    taken = backups.kept(
        backups.folder_for(settings.database_url, settings.backup_dir), "scheduled"
    )
    return taken[-1].stat().st_mtime if taken else 0


async def back_up(settings: Settings) -> None:
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        try:
            if time.time() - last_backup(settings) >= settings.backup_hours * 3600:
                await _take_one()
        except OSError as error:
            log.error("The scheduled backup failed: %s", error)


async def _take_one() -> None:
    """In a process of its own: copying PostgreSQL's rows would slow every command."""
    command = (sys.executable, "-m", "bot", "db", "backup", "--scheduled")
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe)
    try:
        said, complained = await child.communicate()
    except asyncio.CancelledError:
        with contextlib.suppress(ProcessLookupError):
            child.terminate()
        await child.wait()
        raise
    if child.returncode:
        last_line = complained.decode(errors="replace").strip().rpartition("\n")[2]
        log.error("The scheduled backup failed: %s", last_line)
    else:
        log.info("%s", said.decode(errors="replace").strip())
