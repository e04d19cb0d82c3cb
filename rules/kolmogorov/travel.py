"""A march, and the Fuel that it burns (§24)."""

from collections.abc import Sequence
from itertools import product

from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.party import Party
from rules.kolmogorov.rulings import charge
from rules.kolmogorov.terms import Band, Track

KM_A_FUEL = 100
MAX_KM = 5000


class Tank(Model):
    """A mech's Fuel as it sets out."""

    mech: Subject
    fuel: int

    @property
    def km(self) -> int:
        return self.fuel * KM_A_FUEL


class March(Model):
    km: int
    tanks: tuple[Tank, ...]
    wrecks: tuple[Subject, ...]
    """The travellers' mechs that cannot move at all, and so burn nothing."""

    @property
    def fuel(self) -> int:
        """That a part of 100 km costs as much as the whole is our reading."""
        return -(-self.km // KM_A_FUEL)

    @property
    def dry(self) -> list[Tank]:
        """Those that stop short or arrive with nothing left, the first to stop first."""
        return sorted((one for one in self.tanks if one.fuel <= self.fuel), key=lambda one: one.km)


def plan(party: Party, travellers: Sequence[int], km: int) -> March:
    """Each takes the mech that they are in; or their own, unless somebody else is in it."""
    if not 1 <= km <= MAX_KM:
        raise Refusal("travel-km", limit=MAX_KM)
    taken = []
    for sheet in (party.characters[key] for key in travellers):
        if sheet.aboard is not None:
            taken.append(sheet.aboard)
        elif sheet.mech is not None and not party.crew(sheet.mech):
            taken.append(sheet.mech)
    mechs = {party.mech(key): party.mechs[key] for key in taken}
    wrecks = tuple(one for one in mechs if not mechs[one].left(Track.HULL, party.book))
    tanks = (
        Tank(mech=one, fuel=sheet.left(Track.FUEL, party.book))
        for one, sheet in mechs.items()
        if one not in wrecks
    )
    return March(km=km, tanks=tuple(tanks), wrecks=wrecks)


def go(party: Party, travellers: Sequence[int], march: March) -> Party:
    """Burn the Fuel, and leave any foes out of reach."""
    for tank in march.tanks:
        party = charge(party, tank.mech, Track.FUEL, march.fuel)
    for key, foe in product(travellers, party.hostile):
        party = party.place(key, foe, Band.OUT)
    return party
