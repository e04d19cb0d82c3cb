"""Building a mech (§24)."""

from rules.core.refusal import Refusal
from rules.kolmogorov.creation import require_offered
from rules.kolmogorov.rulebook import Rulebook, offered
from rules.kolmogorov.sheets import Foe, Mech
from rules.kolmogorov.terms import ARMOUR, Track

SYSTEM_SLOTS = 4
MAX_ARMOUR = 3


def fault(systems: tuple[str, ...], book: Rulebook) -> Refusal | None:
    """Why these systems cannot share a mech, if they cannot."""
    fitted = [book.systems[key] for key in systems]
    if len(fitted) > SYSTEM_SLOTS:
        return Refusal("mech-full", slots=SYSTEM_SLOTS)
    if sum(system.raises is ARMOUR for system in fitted) > MAX_ARMOUR:
        return Refusal("mech-armour", limit=MAX_ARMOUR)
    if sum(system.mount == "hand" for system in fitted) > 1:
        return Refusal("mech-hands")
    return None


def legal_systems(mech: Mech, book: Rulebook) -> list[str]:
    return [key for key in offered(book.systems) if not fault((*mech.systems, key), book)]


def fit(mech: Mech, system: str, book: Rulebook) -> Mech:
    require_offered([system], offered(book.systems))
    systems = (*mech.systems, system)
    if refusal := fault(systems, book):
        raise refusal
    return mech.but(systems=systems)


def strip(mech: Mech, system: str) -> Mech:
    require_offered([system], mech.systems)
    systems = list(mech.systems)
    systems.remove(system)
    return mech.but(systems=tuple(systems))


def choose_frame(mech: Mech, frame: str, book: Rulebook) -> Mech:
    require_offered([frame], book.frames)
    return mech.but(frame=frame)


def salvage(foe: Foe, book: Rulebook) -> Mech:
    """A foe's mech as it stands with no pilot, for anybody to board (§22)."""
    if foe.build.nature != "mech":
        raise Refusal("not-a-mech", name=foe.name)
    systems = tuple(key for key in foe.build.weapons if key in book.systems)
    broken = tuple(key for key in foe.afflictions if book.afflictions[key].disables)
    mech = Mech(name=foe.name, systems=systems, afflictions=broken)
    mech = mech.with_rating(ARMOUR, foe.rating(ARMOUR, book), book)
    mech = mech.with_rating(Track.HULL, foe.rating(Track.BODY, book), book)
    return mech.with_left(Track.HULL, foe.left(Track.BODY, book), book)
