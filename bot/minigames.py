"""Which minigames there are. A game's name is also its module's in each layer.

`rules.<name>.GAME` is its rules, `bot.cards.<name>.FACE` draws it, and
`bot.commands.<name>.feature` has its command. Names are stored, so they never change.
"""

from importlib import import_module

from rules.core.minigame import AnyMinigame

NAMES = [
    "duel",
    "teleport",
    "rangers",
    "dungeon",
]


def rules_of(name: str) -> AnyMinigame:
    game: AnyMinigame = import_module(f"rules.{name}").GAME
    return game
