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
    """A distance at which a weapon works."""

    MELEE = "melee"
    NEAR = "near"
    FAR = "far"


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
    OWES_SHAKE_UP = "owes_shake_up"


class Origin(StrEnum):
    """Whether an entry comes from the game's text, fills a gap in it, or is a table's own."""

    ORIGINAL = "original"
    RECONSTRUCTED = "reconstructed"
    HOUSE_RULE = "house_rule"
