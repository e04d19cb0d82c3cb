"""Kolmogorov World: hussars, their mechs, moves and damage. § numbers are the game text's."""

from rules.kolmogorov.damage import Damage, read_damage, size_dice
from rules.kolmogorov.rolls import net_modifier, outcome
from rules.kolmogorov.rulebook import Rulebook, standard_rulebook

__all__ = [
    "Damage",
    "Rulebook",
    "net_modifier",
    "outcome",
    "read_damage",
    "size_dice",
    "standard_rulebook",
]
