"""Importing a module by a path that it had in a release."""

import sys
import tomllib
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from bot.compat.forwarding import Forwarding

_NAMES = tomllib.loads(Path(__file__).with_name("names.toml").read_text(encoding="utf-8"))
MOVED: dict[str, str] = _NAMES["moved"]
SPLIT = _NAMES["split"]
# It has not moved, but it hands out a client on which a program may use released attributes.
_SIMULATOR = "bot.demo.simulator"


class _Finder(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname not in MOVED and fullname not in SPLIT and fullname != _SIMULATOR:
            return None
        # Such a program expects every feature installed, and its objects to have their old members.
        import_module("bot.compat.members")
        if fullname == _SIMULATOR:
            return None
        spec = ModuleSpec(fullname, self)
        if SPLIT.get(fullname, {}).get("_package"):
            # A minigame that was added by the released convention has its files there.
            folder = Path(__file__).parents[2].joinpath(*fullname.split("."))
            spec.submodule_search_locations = [str(folder)]
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        if spec.name in MOVED:
            return None
        return Forwarding(spec.name, SPLIT[spec.name], MOVED.keys() | SPLIT.keys())

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in MOVED:
            sys.modules[module.__name__] = import_module(MOVED[module.__name__])


def install() -> None:
    """First, or an old folder that is left with only its bytecode would be taken for a package."""
    sys.meta_path.insert(0, _Finder())
