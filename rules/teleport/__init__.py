"""Teleport: rob an alien station's vaults, exactly as on the MK-61 calculator."""

from rules.teleport.calculator import calculator_buildings, display
from rules.teleport.game import GAME
from rules.teleport.solver import best_score, solve
from rules.teleport.station import Command, State, start, step

__all__ = [
    "GAME",
    "Command",
    "State",
    "best_score",
    "calculator_buildings",
    "display",
    "solve",
    "start",
    "step",
]
