"""Saving throws and turning undead, by 2nd edition's tables."""

from bisect import bisect_right
from random import Random
from typing import Literal

from rules.adnd import tables
from rules.adnd.content import roll
from rules.adnd.handbook import handbook
from rules.adnd.priest import Priest
from rules.adnd.terms import Threat
from rules.core.dice import Roll
from rules.core.model import Model

WARD_BONUS = 2  # The article's, for a druid against fire or electricity.
TURNING_COLUMNS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14)
"""The level at which each column of the turning table begins."""


class Check(Model):
    """A d20 that must reach a number."""

    face: int
    bonus: int = 0
    needed: int

    @property
    def passed(self) -> bool:
        return self.face + self.bonus >= self.needed


class Turning(Model):
    undead: str
    result: Literal["beyond", "failed", "turned", "destroyed"]
    check: Check | None = None
    affected: Roll | None = None
    also_turned: Roll | None = None


def save_needed(level: int, threat: Threat) -> int:
    return tables.level_row(level).saves[list(Threat).index(threat)]


def save_bonus(priest: Priest, nature: str | None) -> int:
    """`nature` is `fire`, `electricity`, or `mind` for magic that Wisdom resists."""
    if nature == "mind":
        return tables.wisdom_row(priest.wisdom).defence
    return WARD_BONUS if nature in ("fire", "electricity") and "ward" in priest.faith.powers else 0


def saving_throw(
    priest: Priest, threat: Threat, rng: Random, nature: str | None = None, modifier: int = 0
) -> Check:
    bonus = save_bonus(priest, nature) + modifier
    return Check(face=rng.randint(1, 20), bonus=bonus, needed=save_needed(priest.level, threat))


def turning_needed(level: int, undead: str) -> int | str:
    """A cell of the table: the least d20, or `T`, `D`, `D*` or `-`."""
    column = bisect_right(TURNING_COLUMNS, tables.level_row(level).id) - 1
    return handbook().undead[undead].turning[column]


def turn_undead(level: int, undead: str, rng: Random) -> Turning:
    """One attempt by a priest of `level` who has the power."""
    cell = turning_needed(level, undead)
    if cell == "-":
        return Turning(undead=undead, result="beyond")
    check = Check(face=rng.randint(1, 20), needed=cell) if isinstance(cell, int) else None
    if check and not check.passed:
        return Turning(undead=undead, result="failed", check=check)
    return Turning(
        undead=undead,
        result="destroyed" if cell in ("D", "D*") else "turned",
        check=check,
        affected=roll("2d6", rng),
        also_turned=roll("2d4", rng) if cell == "D*" else None,
    )
