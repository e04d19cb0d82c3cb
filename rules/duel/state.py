"""A duel as it stands, and what can happen in one."""

from typing import Literal

from rules.adnd.checks import Check
from rules.adnd.priest import Priest
from rules.adnd.terms import Element
from rules.core.dice import Roll
from rules.core.model import Model
from rules.core.text import Text

CHALLENGER, HOLDER = 0, 1
ROUNDS = 8
STRIKE = "strike"
FORFEIT = "forfeit"
"""What the computer plays for a person whose time has run out."""

WEAPON_DICE = {"dart": "1d3", "dagger": "1d4", "sling": "1d4"}
USUAL_WEAPON_DICE = "1d6"
BARE_HANDED_DICE = "1d2"
UNARMOURED = 10
PROTECTION = {"armour": 2, "shield": 1}
BOUND_TURNS = 2


class Duellist(Model):
    key: int
    """As in the circle, where a computer druid's is negative."""
    name: Text
    druid: Priest
    """A copy of the sheet, as it stood at the challenge."""
    ward: Element | None = None
    summoned: str | None = None
    bound: int = 0

    @property
    def armour_class(self) -> int:
        return UNARMOURED - sum(PROTECTION.get(slot, 0) for slot in self.druid.gear)

    @property
    def weapon_dice(self) -> str:
        weapon = self.druid.gear.get("weapon")
        return WEAPON_DICE.get(weapon, USUAL_WEAPON_DICE) if weapon else BARE_HANDED_DICE


class Terms(Model):
    duellists: tuple[Duellist, Duellist] | None = None
    """The challenger and the holder. Without them, two druids are rolled."""


class Ring(Model):
    duellists: tuple[Duellist, Duellist]
    turns: int = 0
    winner: int | None = None

    @property
    def mover(self) -> int:
        return self.turns % 2

    @property
    def round(self) -> int:
        return min(self.turns // 2 + 1, ROUNDS)

    def changed(self, seat: int, **changes: object) -> "Ring":
        duellists = list(self.duellists)
        duellists[seat] = duellists[seat].but(**changes)
        return self.but(duellists=tuple(duellists))


class Deed(Model):
    seat: int
    what: Literal[
        "strike", "blast", "summon", "bind", "ward", "heal",
        "fizzle", "harry", "struggle", "forfeit", "yield", "judged",
    ]  # fmt: skip
    spell: str | None = None
    check: Check | None = None
    """The attack roll, or the rival's saving throw."""
    roll: Roll | None = None
    amount: int = 0
    warded: bool = False
