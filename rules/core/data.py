"""Reading the TOML files that ship inside a game's package."""

import tomllib
from importlib.resources import files
from typing import Any


def read_tables(package: str) -> dict[str, dict[str, Any]]:
    """Merge a package's `data/*.toml`, in which `[kind.id]` is one entry, and give each its id."""
    tables: dict[str, dict[str, Any]] = {}
    for path in sorted(files(package).joinpath("data").iterdir(), key=lambda path: path.name):
        if not path.name.endswith(".toml"):
            continue
        for kind, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            table = tables.setdefault(kind, {})
            if twice := table.keys() & entries.keys():
                raise ValueError(f"{path.name} defines {kind} again: {sorted(twice)}")
            table.update({key: {"id": key, **entry} for key, entry in entries.items()})
    return tables
