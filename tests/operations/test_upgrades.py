"""`kolmogorov db status` and `upgrade`, and plain Alembic."""

import shutil
import subprocess
import sys

import pytest
from alembic.script import ScriptDirectory

from bot.db.address import url_of
from bot.operations.storage import revisions
from tests.support.hosting import (
    NEWEST,
    POPULATED,
    contents,
    fails,
    later_release,
    succeeds,
    tamper,
)
from tests.support.wire.process import ROOT, environment

# SQLite rebuilds the table for this, and every other table hangs from it.
REBUILD = """
with op.batch_alter_table("campaigns", recreate="always" if op.get_bind().dialect.name == "sqlite"
                          else "auto") as table:
    table.add_column(sa.Column("motto", sa.String()))
op.execute("DELETE FROM receipts")
"""
USE_LATER = "import bot.db.revisions as r; r.FOLDER = r.Path('migrations')"


@pytest.fixture
def release(tmp_path, monkeypatch):
    def install(steps):
        monkeypatch.setattr(revisions, "FOLDER", later_release(tmp_path / "migrations", steps))

    return install


def test_the_bot_orders_migrations_as_alembic_does():
    chain = [script.revision for script in ScriptDirectory(revisions.FOLDER).walk_revisions()]
    assert [one.id for one in revisions.known()] == chain[::-1]


def test_the_first_upgrade_creates_the_database(tmp_path):
    assert "To apply: 0001" in succeeds("db", "status")
    assert "+ table journal" in succeeds("db", "upgrade", "--dry-run")
    assert not (tmp_path / "kolmogorov.db").exists()
    assert "Applied: 0001" in succeeds("db", "upgrade")
    assert "up to date" in succeeds("db", "upgrade")
    assert "No backups" in succeeds("db", "status")


def test_an_upgrade_backs_up_first_and_keeps_every_child_row(played, release, tmp_path):
    before = contents(played)
    release(REBUILD)
    assert "Applied: 9000 (A later one)" in succeeds("db", "upgrade")
    [backup] = (tmp_path / "backups").glob("*-before-upgrade.db")
    after = contents(played)
    assert contents(url_of(backup)) == before
    assert {name for name in before if before[name] != after[name]} == {"campaigns", "receipts"}
    assert "motto" in after["campaigns"][0]


def test_a_dry_run_shows_the_changes_and_makes_none(played, release):
    before = contents(played)
    release(REBUILD)
    said = succeeds("db", "upgrade", "--dry-run")
    assert "+ column campaigns.motto VARCHAR" in said
    assert f"~ rows of receipts: {len(before['receipts'])} to 0" in said
    assert contents(played) == before


@pytest.mark.parametrize("slip", ["1 / 0", "op.execute('UPDATE scenes SET campaign_id = 999')"])
def test_a_failed_upgrade_leaves_the_old_database_whole(played, release, slip):
    before = contents(played)
    release(REBUILD + slip)
    assert "failed and changed nothing" in fails("db", "upgrade")
    assert contents(played) == before
    assert "To apply: 9000" in succeeds("db", "status")


def test_so_does_a_killed_one(played, tmp_path):
    before = contents(played)
    later_release(tmp_path / "migrations", REBUILD + "os._exit(9)")
    script = f"{USE_LATER}; import bot.cli; bot.cli.main()"
    command = [sys.executable, "-c", script, "db", "upgrade"]
    assert subprocess.call(command, env=environment(DATABASE_URL=played)) == 9
    assert contents(played) == before
    assert f"format {NEWEST}" in succeeds("db", "status")


def test_an_upgrade_that_cannot_back_up_does_not_begin(played, release, tmp_path):
    (tmp_path / "taken").touch()
    release(REBUILD)
    assert "Cannot write to taken" in fails("db", "upgrade", BACKUP_DIR="taken")
    assert "To apply: 9000" in succeeds("db", "status")


def test_plain_alembic_upgrades_with_the_same_backup(played, tmp_path):
    later_release(tmp_path / "migrations", REBUILD)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    script = f"{USE_LATER}; import alembic.config; alembic.config.main()"
    command = [sys.executable, "-c", script, "upgrade", "head"]
    subprocess.run(command, env=environment(DATABASE_URL=played), check=True)
    assert len(list(tmp_path.glob("backups/*-before-upgrade.db"))) == 1
    assert "motto" in contents(played)["campaigns"][0]


@pytest.mark.parametrize("command", ["db status", "db upgrade", "run"])
def test_a_newer_database_is_refused(command, tmp_path):
    file = shutil.copy(POPULATED, tmp_path / "kolmogorov.db")
    tamper(file, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer Kolmogorov (format 9999)" in fails(*command.split(), DISCORD_TOKEN="a.b.c")


@pytest.mark.parametrize(
    ("url", "line"),
    [
        ("sqlite:///notes.db", "not a database"),
        ("sqlite:///theirs.db", "another program's tables"),
        ("what", "must name a database"),
        ("sqlite://", "must name a database"),
        ("postgresql://me:p@ss@127.0.0.1/games", "%40"),
    ],
)
def test_a_database_that_cannot_be_used_gets_one_line(url, line, tmp_path):
    (tmp_path / "notes.db").write_text("Not a database, but long enough to have a header." * 9)
    tamper(tmp_path / "theirs.db", "CREATE TABLE recipes (name)")
    assert line in fails("db", "upgrade", DATABASE_URL=url)
