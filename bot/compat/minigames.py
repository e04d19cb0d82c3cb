"""Minigames by the released convention: a name in `NAMES`, and modules of that name.

`rules.<name>.GAME` is its rules, `bot.cards.<name>.FACE` draws it, `bot.commands.<name>.feature`
has its command, and `bot/locales/<language>/<name>.ftl` its words.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, SupportsIndex

from fluent.syntax import parse

from bot import locales
from bot.app.features import FEATURES
from bot.core.cards import drawing
from bot.core.commands import router
from bot.core.commands.declare import CommandSet
from bot.games.common import commands
from bot.games.common.minigame import MinigameFeature
from bot.games.common.registry import GAMES
from rules.core.minigame import AnyMinigame
from rules.core.text import LANGUAGES


def rules_of(name: str) -> AnyMinigame:
    game: AnyMinigame = import_module(f"rules.{name}").GAME
    return game


def face_of(game: str) -> Any:  # noqa: ANN401
    return import_module(f"bot.cards.{game}").FACE


def game_features() -> list[CommandSet]:
    return [import_module(f"bot.commands.{name}").feature for name in GAMES]


@dataclass
class _ByConvention:
    """Its modules are looked up when they are needed, as they were."""

    name: str
    caretaker = None

    @property
    def rules(self) -> AnyMinigame:
        return rules_of(self.name)

    @property
    def match_cards(self) -> Any:  # noqa: ANN401
        face = face_of(self.name)
        for view, drawer in face.drawers.items():
            drawing.add(view, drawer)
        return face

    @property
    def on_button(self) -> Any:  # noqa: ANN401
        return import_module(f"bot.commands.{self.name}").on_button

    @property
    def settle(self) -> Any:  # noqa: ANN401
        return import_module(f"bot.services.{self.name}").settle if self.rules.has_stakes else None


def _adopt(names: Iterable[str]) -> None:
    wanted = list(names)
    for name, game in list(GAMES.items()):
        if name not in wanted and isinstance(game, _ByConvention):
            del GAMES[name]
    for name in (name for name in wanted if name not in GAMES):
        GAMES[name] = _ByConvention(name)
        for language in LANGUAGES:
            words = Path(locales.__file__).with_suffix("") / language / f"{name}.ftl"
            if words.is_file():
                locales._bundle(language).add_resource(parse(words.read_text(encoding="utf-8")))
        with suppress(ModuleNotFoundError):  # A program may add the command itself.
            router.add(import_module(f"bot.commands.{name}").feature)
            commands.offer_leaderboards()


class _Names(list[str]):
    def append(self, name: str) -> None:
        self.extend([name])

    def insert(self, place: SupportsIndex, name: str) -> None:
        super().insert(place, name)
        _adopt(self)

    def extend(self, names: Iterable[str]) -> None:
        super().extend(names)
        _adopt(self)


class _Module(ModuleType):
    def __setattr__(self, name: str, value: Any) -> None:  # noqa: ANN401
        if name == "NAMES":
            value = value if isinstance(value, _Names) else _Names(value)
            _adopt(value)
        super().__setattr__(name, value)


NAMES = _Names(one.name for one in FEATURES if isinstance(one, MinigameFeature))
sys.modules[__name__].__class__ = _Module
