"""Buildings that can be won, solved beforehand so that starting a game never waits."""

import tomllib
from enum import StrEnum
from functools import cache
from importlib.resources import files
from random import Random
from typing import Self

from rules.core.model import Model
from rules.teleport.station import Ladders


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


PARS = {
    Difficulty.EASY: range(68, 86),
    Difficulty.NORMAL: range(40, 68),
    Difficulty.HARD: range(6, 40),
}
"""Ours: the less charge a building can be made to give, the fewer ways there are to win it."""


class Building(Model):
    ladders: Ladders
    par: int | None = None
    """The best possible charge, once it is known."""

    def __str__(self) -> str:
        """`6/27/5 31`: the ladders of floors 1 to 3, and par."""
        floors = ("".join(map(str, rooms)) for rooms in self.ladders)
        return f"{'/'.join(floors)} {self.par}"

    @classmethod
    def parse(cls, entry: str) -> Self:
        floors, par = entry.split()
        ladders = tuple(tuple(map(int, rooms)) for rooms in floors.split("/"))
        return cls(ladders=ladders, par=int(par))


def deal(difficulty: Difficulty, rng: Random) -> Building:
    return Building.parse(rng.choice(entries()[difficulty]))


def daily(day: int) -> Building:
    """`day` is a date's ordinal. Ordinary games never deal these, so none can be practised."""
    days = entries()["daily"]
    return Building.parse(days[day % len(days)])


@cache
def entries() -> dict[str, list[str]]:
    return tomllib.loads(files(__package__).joinpath("data/buildings.toml").read_text("utf-8"))
