"""Plain rolls, as the journal records them."""

from typing import Literal

from bot.core.events import Event
from rules.core.dice import Roll
from rules.core.model import Label, Words
from rules.kolmogorov.damage import Damage


class DiceRolled(Event):
    told = "story"
    final = False

    kind: Literal["dice_rolled"] = "dice_rolled"
    roll: Roll
    comment: Words = ""
    character: Label = ""


class DamageRolled(Event):
    told = "story"
    final = False

    kind: Literal["damage_rolled"] = "damage_rolled"
    damage: Damage
    comment: Words = ""
