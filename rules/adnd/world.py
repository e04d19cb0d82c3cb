"""The druids of one world: who sits where, and the computer druids who fill the other seats.

A druid's level from 12 to 15 is their seat. The caller says which day it is.
"""

from random import Random
from typing import Self

from rules.adnd import tables
from rules.adnd.advancement import at_level
from rules.adnd.casting import fill_slots, rest
from rules.adnd.handbook import handbook
from rules.adnd.priest import Priest, ordain, roll_abilities
from rules.adnd.terms import ARCHDRUID, DRUID, GRAND_DRUID, GREAT_DRUID
from rules.core.model import Model
from rules.core.text import Text

SEATS = {DRUID: 9, ARCHDRUID: 3, GREAT_DRUID: 1, GRAND_DRUID: 1}
"""In each region, but for the Grand Druid's, which is the world's."""

DAY = 24 * 60 * 60

# Ours: without these no seat would ever be seen vacant.
VACANT_DAYS = 3
DAYS_BETWEEN_RETIREMENTS = 7


class Standing(Model):
    region: int
    tried_on: int | None = None
    challenged_on: int | None = None
    active_on: int = 0
    duelling: bool = False
    insight: int = 0
    """Gathered by patience, for the next daring."""
    favours: int = 0
    """Won by rites, for the next duel."""


class Vacancy(Model):
    region: int
    level: int
    until: int


class World(Model):
    """Players' druids have positive keys, and the computer's, the elders, negative ones."""

    day: int
    regions: dict[int, int] = {}  # noqa: RUF012 - pydantic copies a default
    """For each, the day on which an elder next retires."""
    standings: dict[int, Standing] = {}  # noqa: RUF012
    sheets: dict[int, Priest] = {}  # noqa: RUF012
    vacancies: tuple[Vacancy, ...] = ()
    last_elder: int = 0

    @property
    def next_dawn(self) -> int:
        """In seconds since 1970, if the days are counted from then."""
        return (self.day + 1) * DAY

    def holders(self, region: int, level: int) -> list[int]:
        """The most experienced first."""
        keys = (
            key
            for key, standing in self.standings.items()
            if self.sheets[key].level == level
            and (standing.region == region or level == GRAND_DRUID)
        )
        return sorted(keys, key=lambda key: (-self.sheets[key].experience, key))

    def vacant(self, region: int, level: int) -> int:
        return SEATS[level] - len(self.holders(region, level))

    def name(self, key: int) -> Text:
        name = self.sheets[key].name
        return handbook().elders[name].name if key < 0 else Text.same(name)

    def with_sheet(self, key: int, sheet: Priest) -> Self:
        return self.but(sheets={**self.sheets, key: sheet})

    def with_standing(self, key: int, **changes: object) -> Self:
        return self.but(standings={**self.standings, key: self.standings[key].but(**changes)})

    def with_druid(self, key: int, sheet: Priest, region: int) -> Self:
        standings = {**self.standings, key: Standing(region=region, active_on=self.day)}
        return self.with_sheet(key, sheet).but(standings=standings)

    def without(self, key: int) -> Self:
        return self.but(
            standings={one: value for one, value in self.standings.items() if one != key},
            sheets={one: value for one, value in self.sheets.items() if one != key},
        )


def roll_druid(name: str, experience: int, rng: Random) -> Priest:
    """A druid of the level that `experience` allows, armed and with spells prepared."""
    novice = ordain(name, "druid", "human", roll_abilities("druid", rng), rng)
    return seasoned(novice, experience, rng)


def seasoned(druid: Priest, experience: int, rng: Random) -> Priest:
    """Raised to that experience, with whatever gear and spells they lacked."""
    raised = at_level(druid.but(experience=experience), tables.level_for("druid", experience), rng)
    gear = {"weapon": "spear", "armour": "leather_armour", "shield": "wooden_shield"}
    return fill_slots(raised.but(gear=gear | druid.gear))


def found_region(world: World, region: int, rng: Random) -> World:
    """Elders take all its seats, and the Grand Druid's if this is the first."""
    if region in world.regions:
        return world
    for level in SEATS:
        if level != GRAND_DRUID or not world.regions:
            world = _fill(world, region, level, rng)
    return world.but(regions={**world.regions, region: world.day + DAYS_BETWEEN_RETIREMENTS})


def pass_time(world: World, day: int, rng: Random) -> World:
    """At dawn every druid is whole and rested, and elders come and go."""
    if day <= world.day:
        return world
    sheets = {key: rest(sheet).but(wounds=0) for key, sheet in world.sheets.items()}
    world = world.but(day=day, sheets=sheets)
    for vacancy in world.vacancies:
        if vacancy.until <= day:
            world = _fill(world, vacancy.region, vacancy.level, rng)
    world = note_vacancies(world)
    for region, due in world.regions.items():
        if due <= day:
            world = _retire_an_elder(world, region, rng)
    return note_vacancies(world)


def note_vacancies(world: World) -> World:
    """Start the clock on seats that have fallen vacant, and stop it on those that were taken."""
    running = {(one.region, one.level): one.until for one in world.vacancies}
    first = next(iter(world.regions), None)
    vacancies = (
        Vacancy(
            region=region, level=level, until=running.get((region, level), world.day + VACANT_DAYS)
        )
        for region in world.regions
        for level in SEATS
        if world.vacant(region, level) and (level != GRAND_DRUID or region == first)
    )
    return world.but(vacancies=tuple(vacancies))


def _retire_an_elder(world: World, region: int, rng: Random) -> World:
    elders = [
        key
        for level in (DRUID, ARCHDRUID)  # The Great Druid's seat is won from its holder.
        for key in world.holders(region, level)
        if key < 0 and not world.standings[key].duelling
    ]
    world = world.but(regions={**world.regions, region: world.day + DAYS_BETWEEN_RETIREMENTS})
    return world.without(rng.choice(elders)) if elders else world


def _fill(world: World, region: int, level: int, rng: Random) -> World:
    span = (tables.experience_for("druid", level), tables.experience_for("druid", level + 1))
    for _ in range(world.vacant(region, level)):
        near = {world.sheets[key].name for seat in SEATS for key in world.holders(region, seat)}
        name = rng.choice([name for name in handbook().elders if name not in near])
        key = world.last_elder - 1
        elder = roll_druid(name, rng.randrange(*span, 1000), rng)
        world = world.with_druid(key, elder, region).but(last_elder=key)
    return world
