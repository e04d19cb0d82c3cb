"""A throw-away PostgreSQL server on loopback, which a test may restart."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.support.wire.process import free_port


def _programs():
    """Debian keeps them off the path."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    assert found, "PostgreSQL's server is not installed"
    return Path(found).resolve().parent


class Postgres:
    def __init__(self, *, durable=False):
        self._programs, self._port, self._numbers = _programs(), free_port(), count()
        self._folder = Path(tempfile.mkdtemp(prefix="kolmogorov-postgres-"))
        self._options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync={'on' if durable else 'off'}"
        # It refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def __enter__(self):
        self._run("initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", self._options)

    def crash(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def create(self, like="template0"):
        """A new database's address. `like` is the address of one to copy."""
        name = f"test{next(self._numbers)}"
        self._client("createdb", "-T", like.rpartition("/")[2], name)
        return f"postgresql://test@127.0.0.1:{self._port}/{name}"

    def drop(self, url):
        self._client("dropdb", "--force", url.rpartition("/")[2])

    def _client(self, program, *arguments):
        self._run(program, "-h", "127.0.0.1", "-p", str(self._port), "-U", "test", *arguments)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
