"""Run, try or test Kolmogorov with nothing installed but Python 3.11 or later.

python tasks.py demo [options]   try the bot in a browser, with no token
python tasks.py run              run it on Discord
python tasks.py db <command>     look after the database
python tasks.py campaign ...     list, export or import campaigns
python tasks.py doctor           check the settings, the install and the database
python tasks.py test [options]   run the tests on every core; --quick runs a part, and other
                                 options go to pytest
python tasks.py check            lint, types, imports, migrations and the wheel
python tasks.py pin              refresh constraints.txt from pyproject.toml
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def environment() -> Path:
    """`.venv`, unless another Python made that: whichever runs this file must run the task."""
    version, made = ".".join(map(str, sys.version_info[:2])), ROOT / ".venv" / "pyvenv.cfg"
    ours = not made.exists() or f"= {version}.".encode() in made.read_bytes()
    return ROOT / (".venv" if ours else f".venv-{version}")


ENV = environment()
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

PIN = (
    "-m uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11"
    " --no-header --no-annotate --output-file constraints.txt"
)
# Each task: the extra it needs, and what the environment's Python is given.
TASKS = {
    "demo": ("demo", "-m bot demo"),
    "run": ("postgres", "-m bot run"),
    "db": ("postgres", "-m bot db"),
    "campaign": ("postgres", "-m bot campaign"),
    "doctor": ("postgres", "-m bot doctor"),
    "test": ("test", "-m pytest --numprocesses auto --dist worksteal"),
    "check": ("dev", "scripts/check.py"),
    "pin": ("dev", PIN),
}


def install(extra: str) -> None:
    """Bring the environment up to the pins, unless it is there already."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(recipe + bytes(ROOT)).hexdigest()
    stamp = ENV / f"installed-{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    sys.stderr.write(f"Installing dependencies into {ENV.name}; this happens once.\n")
    # With no stamp at all, an earlier attempt may have left half an environment.
    if not PYTHON.exists() or not any(ENV.glob("installed-*")):
        venv.create(ENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    pip = "-m pip install --quiet --disable-pip-version-check --constraint constraints.txt"
    if call([*pip.split(), "--editable", f".[{extra}]"]):
        sys.exit("The dependencies could not be installed; pip's reason is above.")
    stamp.write_text(digest)


def call(arguments: list[str]) -> int:
    """Run the environment's Python, and let it finish in its own time when told to stop."""
    with subprocess.Popen([str(PYTHON), *arguments], cwd=ROOT) as child:
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        try:
            return child.wait()
        except KeyboardInterrupt:  # The terminal has told the child too.
            return child.wait()


def main(arguments: list[str]) -> int | str | None:
    if sys.version_info < (3, 11):  # noqa: UP036
        return "Kolmogorov needs Python 3.11 or later."
    if not arguments or arguments[0] not in TASKS:
        return __doc__
    extra, command = TASKS[arguments[0]]
    install(extra)
    return call([*command.split(), *arguments[1:]])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
