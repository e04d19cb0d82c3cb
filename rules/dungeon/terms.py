"""The fixed words and numbers of the dungeon."""

from typing import Literal, get_args

Role = Literal["warrior", "burglar", "priest", "wizard"]
ROLES: tuple[Role, ...] = get_args(Role)
"""In the order of the article's table of traps."""

Parameter = Literal[
    "speed", "dexterity", "strength", "armour", "health", "intelligence", "charisma", "wisdom"
]
PARAMETERS: tuple[Parameter, ...] = get_args(Parameter)
"""In the order of the article's table of modifiers."""

Slot = Literal["weapon", "armour", "shield", "helmet"]
Family = Literal["beast", "folk", "undead", "fiend"]
Trade = Literal["workshop", "library", "temple", "hall", "university", "inn"]
Size = Literal["short", "long"]

TOP_QUALITY = 15
LARGEST_BAND = 15
TEMPORARY_BOOST = 5

# The rest are ours.
USUAL_PARTY = 4
FIRST_LEVEL, TOP_LEVEL = 5, 10
PACK_SIZE = 6

HOUR = 60
DAY = 24 * HOUR
DAWN, DUSK = 6 * HOUR, 20 * HOUR
