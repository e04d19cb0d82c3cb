"""Two druids' duel for a seat. The article allows weapons or magic: the rest is ours."""

from rules.duel.game import Duel

GAME = Duel()

__all__ = ["GAME"]
