"""Every check but the tests. Run it as `python tasks.py check`."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = Path(sys.executable).parent


def run(*command: str | Path, cwd: Path = ROOT, **settings: str) -> None:
    sys.stdout.write(f"$ {' '.join(map(str, command))}\n")
    sys.stdout.flush()
    if code := subprocess.call(command, cwd=cwd, env={**os.environ, **settings}):
        sys.exit(code)


def check_migrations(scratch: Path) -> None:
    url = f"sqlite:///{scratch / 'check.db'}"
    run(TOOLS / "alembic", "upgrade", "head", DATABASE_URL=url)
    run(TOOLS / "alembic", "check", DATABASE_URL=url)


def check_wheel(scratch: Path) -> None:
    """Build it from the source archive, install it afresh, and play outside the checkout."""
    run(sys.executable, "-m", "build", "--quiet", "--outdir", scratch)
    [wheel] = scratch.glob("*.whl")
    venv.create(scratch / "env", with_pip=True)
    installed = scratch / "env" / TOOLS.name
    pins = ("--constraint", ROOT / "constraints.txt")
    run(installed / "python", "-m", "pip", "install", "--quiet", *pins, f"{wheel}[demo]")
    run(installed / "kolmogorov", "db", "upgrade", cwd=scratch, DATABASE_URL="sqlite:///smoke.db")
    run(installed / "python", "-I", "-X", "utf8", ROOT / "scripts" / "smoke.py", cwd=scratch)


def main() -> None:
    run(TOOLS / "ruff", "check")
    run(TOOLS / "ruff", "format", "--check")
    run(TOOLS / "mypy")
    run(TOOLS / "lint-imports")
    with tempfile.TemporaryDirectory() as scratch:
        check_migrations(Path(scratch))
        check_wheel(Path(scratch))


if __name__ == "__main__":
    main()
