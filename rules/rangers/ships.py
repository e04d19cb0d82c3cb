"""A ship is what its ranger owns: the best is mounted, and the rest rides in the hold."""

from dataclasses import dataclass
from functools import lru_cache

from rules.rangers.content import BEST_CLASSIC_ARMOUR, Item, Kind, Room, box
from rules.rangers.fights import Fighter, Rules

Gear = tuple[str, ...]

FIRST_SHIP: Gear = ("gravicore_hull", "diving_engine", "industrial_laser")
BEST_ENGINE_CLASS = 3


@dataclass(frozen=True)
class Ship:
    mounted: tuple[Item, ...]
    spares: tuple[Item, ...]
    room: Room
    fighter: Fighter
    dice: int
    afterburner: int
    bounty: int

    @property
    def speed(self) -> float:
        """Of an average flight."""
        return 3.5 * self.dice + self.afterburner

    def all_of(self, kind: Kind) -> list[Item]:
        return [item for item in self.mounted if item.kind == kind]

    def replaced_by(self, item: Item) -> Item | None:
        """For a weapon with no free slot, it is the weakest."""
        rivals = self.all_of(item.kind)
        slots = self.room.weapons if item.kind == "weapon" else 1
        return rivals[-1] if len(rivals) >= slots else None

    def is_bettered_by(self, item: Item, rules: Rules) -> bool:
        """Any other hull may be better, since hulls trade one thing for another."""
        old = self.replaced_by(item)
        if old is None or item.kind == "hull":
            return old is not item
        return (item.worth(rules), item.afterburner) > (old.worth(rules), old.afterburner)


@dataclass(frozen=True)
class Refit:
    gear: Gear
    sold: tuple[Item, ...]

    @property
    def proceeds(self) -> int:
        return sum(item.resale for item in self.sold)


@lru_cache(maxsize=4096)
def ship_of(gear: Gear, rules: Rules) -> Ship:
    items = [box().equipment[key] for key in gear]
    owned: dict[Kind, list[Item]] = {}
    for item in sorted(items, key=lambda item: (item.worth(rules), item.price), reverse=True):
        owned.setdefault(item.kind, []).append(item)
    [hull], [engine] = owned["hull"], owned["engine"]
    artefacts = sorted(owned.get("artefact", ()), key=lambda item: -item.price)
    carriers = [hull, *artefacts[: hull.room.artefacts]]
    room = Room(
        engine=min(sum(item.room.engine for item in carriers), BEST_ENGINE_CLASS),
        weapons=sum(item.room.weapons for item in carriers),
        artefacts=hull.room.artefacts,
        hold=sum(item.room.hold for item in carriers),
    )
    weapons = owned["weapon"][: room.weapons]
    devices = [item for item in items if item.kind not in ("hull", "engine", "weapon", "artefact")]
    mounted = (hull, engine, *weapons, *devices, *carriers[1:])

    def total(*kinds: Kind) -> int:
        return sum(item.worth(rules) for item in mounted if item.kind in kinds)

    armour = total("hull", "generator", "droid", "artefact")
    return Ship(
        mounted=mounted,
        spares=(*owned["weapon"][room.weapons :], *artefacts[room.artefacts :]),
        room=room,
        fighter=Fighter(
            weapons=tuple(item.worth(rules) for item in weapons),
            bonus=total("radar", "scanner"),
            armour=armour if rules == "revised" else min(armour, BEST_CLASSIC_ARMOUR),
        ),
        dice=min(engine.value, room.engine),
        afterburner=engine.afterburner if rules == "revised" else 0,
        bounty=total("grabber"),
    )


def without(gear: Gear, key: str) -> Gear:
    at = gear.index(key)
    return gear[:at] + gear[at + 1 :]


def stow(gear: Gear, parcels: int, rules: Rules) -> Refit:
    """Sell the cheapest spares until the rest fit in the hold beside the parcels."""
    ship = ship_of(gear, rules)
    kept = max(ship.room.hold - parcels, 0)
    sold = tuple(sorted(ship.spares, key=lambda item: -item.price)[kept:])
    for item in sold:
        gear = without(gear, item.id)
    return Refit(gear, sold)


@lru_cache(maxsize=4096)
def install(gear: Gear, key: str, parcels: int, rules: Rules) -> Refit:
    """A purchase. What it replaces is traded in."""
    old = ship_of(gear, rules).replaced_by(box().equipment[key])
    kept = without(gear, old.id) if old else gear
    stowed = stow(tuple(sorted((*kept, key))), parcels, rules)
    return Refit(stowed.gear, (old, *stowed.sold) if old else stowed.sold)
