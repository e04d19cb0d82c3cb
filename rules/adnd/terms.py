"""The fixed words and numbers of the priest rules."""

from enum import StrEnum
from typing import Literal

PriestClass = Literal["cleric", "druid"]
CLASSES: tuple[PriestClass, ...] = ("cleric", "druid")
Element = Literal["fire", "electricity", "force"]

TOP_LEVEL = 20
SPELL_LEVELS = range(1, 8)
SCORES = range(3, 26)
LEAST_WISDOM = 9
TOP_MINOR_SPELL = 3
WISDOM_GATES = {6: 17, 7: 18}
"""The Wisdom that each of the highest spell levels needs."""

# The levels that are ranks among druids.
INITIATE, DRUID, ARCHDRUID, GREAT_DRUID, GRAND_DRUID, HIEROPHANT = range(11, 17)


class Ability(StrEnum):
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    CONSTITUTION = "constitution"
    INTELLIGENCE = "intelligence"
    WISDOM = "wisdom"
    CHARISMA = "charisma"


class Threat(StrEnum):
    """The columns of the saving throw table, in its order."""

    POISON = "poison"
    WAND = "wand"
    PETRIFICATION = "petrification"
    BREATH = "breath"
    SPELL = "spell"
