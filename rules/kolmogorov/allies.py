"""Blows between an ally and a foe. The game has no rules for them, so these are ours.

Only players roll, so neither side dodges. An ally keeps no distances: any weapon will reach.
"""

from random import Random

from rules.core.refusal import Refusal
from rules.kolmogorov import arms, blows, harm
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.party import Party


def strike(
    party: Party,
    attacker: Subject,
    target: Subject,
    rng: Random,
    weapon: str | None = None,
    *,
    number: int = 0,
) -> tuple[Party, Hit]:
    """An ally's blow at a foe, or a foe's at an ally; by default with its heaviest weapon."""
    for fallen in (one for one in (attacker, target) if one.id not in party.able):
        raise Refusal("foe-down", name=fallen.name)
    if party.foes[attacker.id].ally == party.foes[target.id].ally:
        raise Refusal("same-side", name=attacker.name, target=target.name)
    blow = (
        blows.aim(party, attacker, weapon, target)
        if weapon
        else arms.heaviest(party, attacker, arms.foe_weapons(party, attacker.id), target)
    )
    if blow is None:
        raise Refusal("foe-harmless", name=attacker.name, target=target.name)
    return harm.land(party, blows.roll(party, blow, rng), number)
