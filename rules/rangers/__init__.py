"""Rangers: a board game about freeing a galaxy, after a fan's design for Space Rangers."""

from rules.rangers.fights import Fighter, fight_odds, round_odds
from rules.rangers.game import Rangers

GAME = Rangers()

__all__ = ["GAME", "Fighter", "fight_odds", "round_odds"]
