"""A party dungeon crawl after Sergey Simonovich's 1995 article on encounters."""

from rules.dungeon.game import GAME
from rules.dungeon.state import Delve, Settings

__all__ = ["GAME", "Delve", "Settings"]
