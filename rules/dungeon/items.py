"""What heroes carry: gear on the quality ladder, elixirs and key items."""

from random import Random

from rules.adnd.content import roll
from rules.core.model import Model
from rules.dungeon.content import Gear, tome

ELIXIR = "elixir"
_BASE_QUALITY = 1  # The article's base item is wooden.


class Item(Model):
    id: str
    quality: int = 0
    damage: int = 0
    """A weapon's TH, rolled once, when it is made."""

    @property
    def gear(self) -> Gear | None:
        return tome().gear.get(self.id)

    @property
    def is_key(self) -> bool:
        return self.id in tome().keys

    @property
    def armour(self) -> int:
        """What it adds to armour class, so less is better."""
        gear = self.gear
        return gear.armour + int(gear.armour_step * self.quality) if gear else 0

    @property
    def merit(self) -> int:
        """For comparing two pieces of one slot."""
        return self.damage - self.armour

    @property
    def healing(self) -> int:
        return 6 + self.quality

    @property
    def price(self) -> int:
        base = ladder_price(_BASE_QUALITY)
        return max(1, ladder_price(self.quality) * (self.gear.price if self.gear else 1) // base)


def ladder_price(quality: int) -> int:
    """The price of a shield, and the size of a heap of money."""
    return tome().materials[quality].price


def forge(gear_id: str, quality: int, rng: Random) -> Item:
    gear = tome().gear[gear_id]
    step = gear.damage_step
    gained = sum(roll(step, rng).total for _ in range(quality - _BASE_QUALITY)) if step else 0
    return Item(id=gear_id, quality=quality, damage=gear.damage + gained)
