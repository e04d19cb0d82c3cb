"""`kolmogorov db backup`, `restore` and `copy`."""

import asyncio
import gzip
import shutil

import pytest
from sqlalchemy import text

from bot.cli.terminal import Ticker
from bot.db.address import file_of, url_of
from bot.db.engine import transaction
from bot.operations.storage import transfer
from tests.support.hosting import POPULATED, contents, fails, succeeds, tamper


@pytest.fixture
def backup(tmp_path):
    return shutil.copyfile(POPULATED, tmp_path / "old games.db")


def execute(url, statement):
    async def run():
        async with transaction(url) as connection:
            result = await connection.execute(text(statement))
            return result.scalar() if result.returns_rows else None

    return asyncio.run(run())


def test_a_restore_brings_everything_back_and_keeps_what_it_replaced(played, tmp_path):
    before = contents(played)
    succeeds("db", "backup", "copy.db")
    execute(played, "DELETE FROM journal")
    emptied = contents(played)
    assert "is sound" in succeeds("db", "restore", "copy.db", "--dry-run")
    assert contents(played) == emptied != before
    succeeds("db", "restore", "copy.db")
    assert contents(played) == before
    [kept] = tmp_path.glob("backups/*-before-restore.db")
    assert contents(url_of(kept)) == emptied


def test_a_backup_overwrites_nothing(played, backup):
    assert "exists already" in fails("db", "backup", backup)
    assert backup.read_bytes() == POPULATED.read_bytes()


def test_only_scheduled_backups_are_pruned(played, tmp_path):
    succeeds("db", "backup")
    made = [succeeds("db", "backup", "--scheduled", BACKUP_KEEP="2") for _ in range(3)]
    left = [file.name for file in (tmp_path / "backups").iterdir()]
    assert len(left) == 3
    assert all(any(name in said for name in left) for said in made[1:])
    assert any("manual" in name for name in left)


SPOILED = {
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:50_000]),
    "overwritten": lambda file: file.write_bytes(
        file.read_bytes()[:-40_960] + bytes(range(256)) * 160
    ),
    "packed": lambda file: file.write_bytes(gzip.compress(file.read_bytes())),
    "empty": lambda file: file.write_bytes(b""),
    "missing": lambda file: file.unlink(),
    "newer": lambda file: tamper(file, "UPDATE alembic_version SET version_num = '9999'"),
    "orphans": lambda file: tamper(file, "DELETE FROM campaigns"),
    "no table": lambda file: tamper(file, "DROP TABLE clocks"),
    "bad sheet": lambda file: tamper(file, """UPDATE mechs SET body = '{"format":1,"body":7}'"""),
}


def test_a_bad_backup_replaces_nothing(played, backup):
    before = contents(played)
    for name, spoil in SPOILED.items():
        spoil(shutil.copyfile(POPULATED, backup))
        assert backup.name in fails("db", "restore", backup), name
    assert contents(played) == before


def test_the_database_is_not_restored_onto_itself(tmp_path):
    live = shutil.copyfile(POPULATED, tmp_path / "kolmogorov.db")
    assert "the database itself" in fails("db", "restore", live)


def test_a_damaged_database_is_restored_and_its_bytes_kept(backup, tmp_path):
    wreck = POPULATED.read_bytes()[:50_000]
    (tmp_path / "kolmogorov.db").write_bytes(wreck)
    succeeds("db", "restore", backup)
    assert contents("sqlite:///kolmogorov.db") == contents(url_of(backup))
    [kept] = tmp_path.glob("backups/*-damaged.db")
    assert kept.read_bytes() == wreck


def test_long_work_shows_progress_and_short_work_none(played, monkeypatch):
    monkeypatch.setattr(Ticker, "QUIET_SECONDS", 3600)
    assert "%" not in succeeds("db", "backup")
    monkeypatch.setattr(Ticker, "QUIET_SECONDS", 0)
    assert "Copying: 100%" in succeeds("db", "backup")


def test_sqlite_is_copied_to_postgres_and_no_id_is_reused(postgres, backup):
    url, before = postgres.create(), contents(url_of(backup))
    tamper(backup, "UPDATE sqlite_sequence SET seq = 500 WHERE name = 'matches'")
    rows = sum(map(len, before.values()))
    assert f"Copied {rows} rows" in succeeds("db", "copy", backup, DATABASE_URL=url)
    assert contents(url) == before == contents(url_of(backup))
    assert execute(url, "SELECT nextval('matches_id_seq')") == 501
    assert execute(url, "SELECT nextval('lapses_id_seq') - max(id) FROM lapses") == 1
    assert "not empty" in fails("db", "copy", backup, DATABASE_URL=url)
    succeeds("db", "backup", "back.db", DATABASE_URL=url)
    assert (
        execute("sqlite:///back.db", "SELECT seq FROM sqlite_sequence WHERE name = 'matches'")
        == 501
    )


def test_a_copy_that_differs_is_not_kept(postgres, backup, monkeypatch):
    insert, url = transfer._insert, postgres.create()

    async def lossy(target, table, rows):
        await insert(target, table, rows[1:] if table.name == "journal" else rows)

    monkeypatch.setattr(transfer, "_insert", lossy)
    assert "copy of journal differs" in fails("db", "copy", backup, DATABASE_URL=url)
    assert contents(url) == {}


def test_a_copy_needs_postgres(backup):
    assert "PostgreSQL" in fails("db", "copy", backup)
    assert not file_of("sqlite:///kolmogorov.db").exists()


def test_a_missing_postgres_database_is_named_without_its_password(postgres):
    url = postgres.create().replace("test@", "test:hunter2@") + "x"
    said = fails("db", "status", DATABASE_URL=url)
    assert "createdb" in said
    assert "hunter2" not in said
