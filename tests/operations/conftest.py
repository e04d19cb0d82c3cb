import asyncio
import os

import pytest

from bot.operations.storage import restoring
from bot.settings import Settings
from tests.support.hosting import POPULATED


@pytest.fixture(autouse=True)
def _fresh_machine(tmp_path, monkeypatch):
    """No `.env` and no settings. The command's own logging would outlive its test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.logs.start", lambda *_: None)
    for name in [name for name in os.environ if name.lower() in Settings.model_fields]:
        monkeypatch.delenv(name)


@pytest.fixture
def played(database_url, tmp_path, monkeypatch):
    """DATABASE_URL names a database with every kind of record in it."""
    asyncio.run(restoring.restore(database_url, POPULATED, tmp_path / "scratch"))
    monkeypatch.setenv("DATABASE_URL", database_url)
    return database_url
