"""`kolmogorov run` and `db`. Discord's address is replaced by a stand-in on loopback."""

import contextlib
import json
import sqlite3
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import discord
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.client import Kolmogorov
from bot.settings import load_settings

USER = {"id": "42", "username": "bot", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "42", "name": "bot", "description": "", "icon": None, "owner": USER, "verify_key": "",
    "bot_public": True, "bot_require_code_grant": False,
}  # fmt: skip
LOGINS = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
GATEWAY = {"url": "ws://127.0.0.1", "shards": 1, "session_start_limit": LOGINS}


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        accepted = self.headers["Authorization"] == "Bot good.token"
        answers = {
            "/users/@me": USER,
            "/oauth2/applications/@me": APPLICATION,
            "/gateway/bot": GATEWAY,
        }
        body = json.dumps(answers.get(self.path, []) if accepted else {"code": 0}).encode()
        self.send_response(200 if accepted else 401)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_PUT = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def kolmogorov(tmp_path, monkeypatch):
    async def no_gateway(_):
        pass

    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_URL"):
        monkeypatch.delenv(name, raising=False)
    with HTTPServer(("127.0.0.1", 0), StandIn) as stand_in:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{stand_in.server_port}")
        monkeypatch.setattr(Kolmogorov, "connect", no_gateway)
        threading.Thread(target=stand_in.serve_forever, args=(0.01,)).start()
        yield lambda *words, **env: CliRunner().invoke(app, words, env=env)
        stand_in.shutdown()


@pytest.mark.parametrize(
    ("token", "line"),
    [("", "is not set"), ("bad.token", "Discord rejected"), ("мой токен", "letters that no token")],
)
def test_a_missing_or_rejected_token_gets_one_line(kolmogorov, token, line):
    result = kolmogorov("run", DISCORD_TOKEN=token)
    assert result.exit_code == 1
    [said] = result.output.splitlines()
    assert line in said
    assert "bad.token" not in said


def test_run_creates_the_database_and_prints_the_invite_link(kolmogorov, tmp_path):
    result = kolmogorov("run", DISCORD_TOKEN="Bot good.token")
    assert result.exit_code == 0
    assert "oauth2/authorize?client_id=42&scope=bot+applications.commands" in result.output
    assert (tmp_path / "kolmogorov.db").exists()
    assert "up to date" in kolmogorov("db", "status").output


def test_a_database_that_cannot_be_used_gets_one_line(kolmogorov, tmp_path):
    assert "To apply: 0001" in kolmogorov("db", "status").output
    assert "Applied: 0001" in kolmogorov("db", "upgrade").output
    with contextlib.closing(sqlite3.connect(tmp_path / "kolmogorov.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer Kolmogorov" in kolmogorov("db", "upgrade").output
    (tmp_path / "notes.db").write_text("Not a database, but long enough to have a header." * 9)
    assert "not a database" in kolmogorov("db", "upgrade", DATABASE_URL="sqlite:///notes.db").output
    assert "must name a database" in kolmogorov("db", "upgrade", DATABASE_URL="what").output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_env_files_as_notepad_saves_them(kolmogorov, tmp_path, encoding):
    (tmp_path / ".env").write_bytes('DISCORD_TOKEN = "a.b.c"\r\n# Токен\r\n'.encode(encoding))
    assert load_settings().discord_token.get_secret_value() == "a.b.c"


async def test_commands_are_synced_only_when_they_have_changed(server):
    def syncs():
        return sum(request.method == "PUT" for request in server.env.http_requests)

    await server.simulator.restart()
    assert syncs() == 1
    await server.simulator.bot.store.remember(
        f"commands:{server.env.backend.application_id}", "old"
    )
    await server.simulator.restart()
    assert syncs() == 2


async def test_no_privileged_intent_is_needed(server):
    intents = server.simulator.bot.intents
    assert [intents.members, intents.presences, intents.message_content] == [False] * 3
