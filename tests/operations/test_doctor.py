"""`.env` as people save it, and `kolmogorov doctor`."""

import logging
import shutil
import socket

import pytest

from bot import logs
from bot.settings import Settings, load_settings
from tests.support.hosting import POPULATED, kolmogorov, succeeds, tamper
from tests.support.wire.payloads import TOKEN
from tests.support.wire.process import ROOT


def faults(*options, **settings):
    result = kolmogorov("doctor", *options, **{"DISCORD_TOKEN": TOKEN, **settings})
    found = [line for line in result.output.splitlines() if line.startswith("fault")]
    assert result.exit_code == bool(found)
    assert TOKEN not in result.output
    return "\n".join(found)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN = "a.b.c"',
        "export DISCORD_TOKEN='Bot a.b.c'  # mine",
        "discord_token=Bot a.b.c ",
        "DISCORD_TOKEN=«a.b.c»\u00a0",
    ],
)
def test_env_files_as_people_save_them(tmp_path, encoding, line):
    (tmp_path / ".env").write_bytes(f"{line}\r\n# Токен бота\r\n".encode(encoding))
    assert load_settings().discord_token.get_secret_value() == "a.b.c"


def test_every_setting_is_in_the_example_and_the_manual():
    for page in (".env.example", "docs/admins.md"):
        written = (ROOT / page).read_text("utf-8")
        assert [name for name in Settings.model_fields if name.upper() not in written] == []


def test_a_sound_install_has_no_faults(played):
    said = succeeds("doctor", DISCORD_TOKEN=TOKEN)
    assert "is sound" in said
    assert "no backup yet" in said
    succeeds("db", "backup")
    assert "newest backup is 0 h old" in succeeds("doctor", DISCORD_TOKEN=TOKEN)


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "is not set"),
        ({"DISCORD_TOKEN": "123456789012345678"}, "looks like an id"),
        ({"DISCORD_TOKEN": "ab" * 32}, "the public key"),
        ({"DATABASE_URL": "mysql://games"}, "as in sqlite:///"),
        ({"BACKUP_KEEP": TOKEN}, "BACKUP_KEEP: Input should be a valid integer"),
        ({"SHARD_IDS": "0-3"}, "Set SHARD_COUNT too"),
        ({"SHARD_IDS": "1", "SHARD_COUNT": "2"}, "needs PostgreSQL"),
        ({"BACKUP_DIR": str(POPULATED)}, "Set BACKUP_DIR"),
    ],
)
def test_each_bad_setting_has_its_remedy(settings, advice):
    assert advice in faults(**settings)


def test_slips_in_the_env_file_are_found_by_line(tmp_path):
    (tmp_path / ".env.txt").touch()
    assert "Rename it" in faults()
    (tmp_path / ".env").write_text(f"# Mine\n\nDISCORD_TOKN={TOKEN}\n{TOKEN}\n")
    said = faults()
    assert "Line 3 of .env is no setting. Spell it DISCORD_TOKEN" in said
    assert "Line 4 of .env cannot be read" in said


def test_a_damaged_record_is_found(tmp_path):
    tamper(shutil.copy(POPULATED, tmp_path / "kolmogorov.db"), "UPDATE scenes SET body = '{}'")
    assert "scenes cannot be read. Bring back a backup" in faults()


def test_a_port_that_is_taken_is_found():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Change MONITOR_HOST" in faults(MONITOR_PORT=str(taken.getsockname()[1]))


@pytest.mark.parametrize(
    ("settings", "code", "finding"),
    [
        ({}, 0, "Discord accepts the token"),
        ({"DISCORD_TOKEN": "a.b.c"}, 1, "Discord rejected"),
        ({"MESSAGE_CONTENT": "true"}, 1, "needs its intent"),
    ],
)
async def test_online_it_asks_about_the_token_and_the_intent(spawn, settings, code, finding):
    ended, lines = await spawn("doctor", "--online", **settings).run()
    assert (ended, sum(finding in line for line in lines)) == (code, 1)


def test_a_traceback_in_the_log_holds_no_secret():
    error = OSError(f"{TOKEN} /webhooks/42/hook-key postgresql://me:hunter2@db/games")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, error, None)})
    line = logs.Formatter([TOKEN]).format(record)
    assert line.endswith("OSError: *** /webhooks/42/*** postgresql://me:***@db/games")
    assert TOKEN not in repr(Settings(discord_token=TOKEN))
