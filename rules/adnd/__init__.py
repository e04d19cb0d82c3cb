"""AD&D priests after Sergey Simonovich's 1995 article: tables, sheets, faiths and the circle."""

from rules.adnd.casting import roll_healing
from rules.adnd.checks import save_needed, turn_undead, turning_needed
from rules.adnd.content import Faith, Spell
from rules.adnd.reading import find_spell, read_experience
from rules.adnd.tables import experience_for, level_for, spell_slots, spells_for

__all__ = [
    "Faith",
    "Spell",
    "experience_for",
    "find_spell",
    "level_for",
    "read_experience",
    "roll_healing",
    "save_needed",
    "spell_slots",
    "spells_for",
    "turn_undead",
    "turning_needed",
]
