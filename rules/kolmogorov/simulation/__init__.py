"""Fights played out with nobody at the table. How everybody fights in them is our own reading."""

from rules.kolmogorov.simulation.danger import Danger, Rating, assess
from rules.kolmogorov.simulation.fights import Ending, fight
from rules.kolmogorov.simulation.foe_tactics import Plan, plan_foe, plan_foes

__all__ = ["Danger", "Ending", "Plan", "Rating", "assess", "fight", "plan_foe", "plan_foes"]
