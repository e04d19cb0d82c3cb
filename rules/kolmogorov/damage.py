"""Damage dice (§3), and what size does to their number (§22)."""

from collections.abc import Iterable
from random import Random

from rules.core.dice import throw
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.kolmogorov.terms import Size

MAX_DAMAGE_DICE = 30  # Fenrir bites for 12.
MAX_ARMOUR_TYPED = 99
PENETRATING_FACE = 4
CRITICAL_FACE = 6

_BULK = {Size.HUMAN: 0, Size.HUGE: 1, Size.CROWD: 1, Size.VERY_HUGE: 2}


class Damage(Model):
    faces: tuple[int, ...]
    armour: int = 0
    piercing: int = 0

    @property
    def dealt(self) -> int:
        """Wounds before armour."""
        return sum(map(wounds_from, self.faces))

    @property
    def stopped(self) -> int:
        return min(self.dealt, max(0, self.armour - self.piercing))

    @property
    def wounds(self) -> int:
        return self.dealt - self.stopped

    @property
    def critical(self) -> bool:
        return CRITICAL_FACE in self.faces

    @property
    def penetrations(self) -> int:
        return self.faces.count(PENETRATING_FACE)


def wounds_from(face: int) -> int:
    return 2 if face == CRITICAL_FACE else int(face > 1)


def read_damage(faces: Iterable[int], armour: int = 0, piercing: int = 0) -> Damage:
    """Read d6s one by one: 1 is nothing, 2-5 a wound, 6 two and a critical hit; 4 penetrates."""
    faces = tuple(faces)
    if not all(1 <= face <= 6 for face in faces):
        raise ValueError(f"not the faces of d6s: {faces}")
    if not (0 <= armour <= MAX_ARMOUR_TYPED and 0 <= piercing <= MAX_ARMOUR_TYPED):
        raise Refusal("damage-armour", limit=MAX_ARMOUR_TYPED)
    return Damage(faces=faces, armour=armour, piercing=piercing)


def throw_damage(dice: int, rng: Random) -> tuple[int, ...]:
    if not 1 <= dice <= MAX_DAMAGE_DICE:
        raise Refusal("damage-dice", limit=MAX_DAMAGE_DICE)
    return throw(dice, 6, rng)


def size_dice(attacker: Size | str, target: Size | str, area: bool = False) -> int:
    """Dice added to an attack's damage, or taken from it, by the sizes of the two sides."""
    attacker, target = Size(attacker), Size(target)
    dice = _BULK[attacker] - _BULK[target]
    if target is not Size.CROWD:
        return dice
    # A crowd loses a die even to the huge, unless the attack covers an area (§25).
    return max(dice, 0) if area else max(dice - 1, -1)
