"""The game's closed vocabulary."""

from enum import StrEnum


class Stat(StrEnum):
    DEFT = "deft"
    FIERCE = "fierce"
    FRIENDLY = "friendly"
    POLITE = "polite"
    REASONABLE = "reasonable"


class Track(StrEnum):
    """A number that is spent and restored. The last three count a mech's charges."""

    BREATH = "breath"
    BODY = "body"
    LUCK = "luck"
    HULL = "hull"
    FUEL = "fuel"
    AMMO = "ammo"
    ACTIVE_DEFENCE = "active_defence"
    JUMP_JETS = "jump_jets"
    EJECTION = "ejection"


class Protection(StrEnum):
    ARMOUR = "armour"


ARMOUR = Protection.ARMOUR
Value = Stat | Track | Protection
"""Any number on a sheet."""

CHARACTER_TRACKS = (Track.BREATH, Track.BODY, Track.LUCK)
MECH_TRACKS = (Track.HULL, Track.FUEL, Track.AMMO)
CHARGES = (Track.ACTIVE_DEFENCE, Track.JUMP_JETS, Track.EJECTION)
CHARACTER_VALUES: tuple[Value, ...] = (*Stat, *CHARACTER_TRACKS, ARMOUR)
FOE_VALUES: tuple[Value, ...] = (Track.BREATH, Track.BODY, ARMOUR)
MECH_VALUES: tuple[Value, ...] = (*MECH_TRACKS, ARMOUR, *CHARGES)


class Outcome(StrEnum):
    FULL = "full"
    PARTIAL = "partial"
    MISS = "miss"


class Size(StrEnum):
    HUMAN = "human"
    HUGE = "huge"
    VERY_HUGE = "very_huge"
    CROWD = "crowd"


class Band(StrEnum):
    """A distance between a character and a foe, nearest first."""

    MELEE = "melee"
    NEAR = "near"
    FAR = "far"
    OUT = "out"

    @property
    def rank(self) -> int:
        return list(Band).index(self)

    def shifted(self, by: int) -> "Band":
        """Farther, or nearer if negative, as far as there are bands."""
        bands = list(Band)
        return bands[max(0, min(self.rank + by, len(bands) - 1))]


class Tag(StrEnum):
    """The attack tags of §25, less Piercing, which is a number."""

    COSTLY = "costly"
    INACCURATE = "inaccurate"
    KNOCKDOWN = "knockdown"
    AREA = "area"
    DESTRUCTIVE = "destructive"
    WIDE = "wide"


class Condition(StrEnum):
    """Something true of a character right now, on which a move or a trait may depend."""

    ABOARD = "aboard"
    ON_FOOT = "on_foot"
    WOUNDED = "wounded"  # Body is below its maximum.
    BREATHLESS = "breathless"
    DYING = "dying"  # Body is 0.
    IN_WRECK = "in_wreck"
    NOT_IN_WRECK = "not_in_wreck"
    LOADED = "loaded"  # On foot, where nobody counts rounds, or in a mech with Ammo.
    FUELLED = "fuelled"  # On foot, or in a mech with Fuel.
    CAN_EJECT = "can_eject"
    OWES_SHAKE_UP = "owes_shake_up"


class Origin(StrEnum):
    """Whether an entry comes from the game's text, fills a gap in it, or is a table's own."""

    ORIGINAL = "original"
    RECONSTRUCTED = "reconstructed"
    HOUSE_RULE = "house_rule"
