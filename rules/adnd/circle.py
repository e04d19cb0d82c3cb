"""Rising and falling in the circle: joining, seats, challenges, and the Grand Druid's title."""

from random import Random
from typing import Literal

from rules.adnd import tables
from rules.adnd.advancement import at_level, with_experience
from rules.adnd.casting import fill_slots, rest
from rules.adnd.priest import Priest
from rules.adnd.terms import ARCHDRUID, DRUID, GRAND_DRUID, GREAT_DRUID, HIEROPHANT, INITIATE
from rules.adnd.world import SEATS, World, found_region, note_vacancies
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.core.text import Text

# Ours. The Grand Druid cannot be challenged, so an absent one would close the top for ever.
DAYS_BEFORE_TITLE_LAPSES = 30
BEST_SCORE = 18
NEWCOMER_LEVEL = 10  # About a week of trials from a first challenge.
FAVOUR_HIT_POINTS = 4


class News(Model):
    """A change in one druid's fortunes, with their level and experience after it."""

    what: Literal[
        "joined", "left", "seated", "challenged", "held", "fell", "departed", "lapsed", "ascended"
    ]
    key: int
    name: Text
    level: int
    experience: int


class Attendants(Model):
    count: int
    level: int | None
    """None for the Grand Druid's, who are of any level, and up to three of them archdruids."""


Change = tuple[World, list[News]]


def attendants(world: World, key: int) -> Attendants | None:
    """The article gives none to a Great Druid or a hierophant."""
    level = world.sheets[key].level
    if level == DRUID:
        place = world.holders(world.standings[key].region, DRUID).index(key)
        return Attendants(count=3, level=SEATS[DRUID] - place)
    return {
        ARCHDRUID: Attendants(count=3, level=10),
        GRAND_DRUID: Attendants(count=9, level=None),
    }.get(level)


def require_admissible(druid: Priest) -> None:
    """Nobody enters above where a beaten druid lands: outside, experience is free to write."""
    if druid.calling != "druid":
        raise Refusal("circle-not-druid", name=druid.name)
    if (excess := druid.experience - _threshold(INITIATE)) > 0:
        raise Refusal("circle-too-experienced", excess=excess)
    if max(druid.abilities.values()) > BEST_SCORE:
        raise Refusal("circle-too-gifted", limit=BEST_SCORE)


def join(world: World, key: int, druid: Priest, region: int, rng: Random) -> Change:
    require_admissible(druid)
    world = found_region(world, region, rng).with_druid(key, rest(druid).but(wounds=0), region)
    return world, [_news("joined", world, key)]


def leave(world: World, key: int, rng: Random) -> tuple[World, Priest, list[News]]:
    """A seat stays behind, and so does the level that went with it."""
    _require_free(world, key)
    if world.sheets[key].level in SEATS:
        world = _fall(world, key, INITIATE, rng)
    return note_vacancies(world.without(key)), world.sheets[key], [_news("left", world, key)]


def sought(druid: Priest) -> int | None:
    """The level of the next seat or title, if the druid has the experience for it."""
    level = druid.level + 1
    return level if DRUID <= level <= HIEROPHANT and druid.experience >= _threshold(level) else None


def can_claim(world: World, key: int) -> bool:
    """Whether the next seat can be had without a fight."""
    level, region = sought(world.sheets[key]), world.standings[key].region
    if level == GRAND_DRUID:
        return all(
            holder < 0 or world.day - world.standings[holder].active_on >= DAYS_BEFORE_TITLE_LAPSES
            for holder in world.holders(region, level)
        )
    return level in SEATS and world.vacant(region, level) > 0


def claim(world: World, key: int, rng: Random) -> Change:
    """Take a vacant seat. An elder hands the Grand Druid's title to whoever is ready for it."""
    level, news = _require_ready(world, key), []
    if not can_claim(world, key):
        raise Refusal("circle-title-held" if level == GRAND_DRUID else "circle-no-vacancy")
    former = world.holders(0, GRAND_DRUID) if level == GRAND_DRUID else []
    world = _seat(world, key, level, rng)
    for holder in former:
        if holder < 0:
            news.append(_news("ascended", world, holder).but(level=HIEROPHANT))
            world = world.without(holder)
        else:
            region = world.standings[holder].region
            free = (seat for seat in SEATS if seat < GRAND_DRUID and world.vacant(region, seat))
            world = _seat(world, holder, max(free, default=INITIATE), rng)
            news.append(_news("lapsed", world, holder))
    return note_vacancies(world), [*news, _news("seated", world, key)]


def rivals(world: World, key: int) -> list[int]:
    """Whose seats the druid has the experience to challenge for."""
    level = sought(world.sheets[key])
    if level is None or level > GREAT_DRUID:
        return []
    holders = world.holders(world.standings[key].region, level)
    return [holder for holder in holders if not world.standings[holder].duelling]


def challenge(world: World, key: int, rival: int) -> Change:
    level = _require_ready(world, key)
    if level == GRAND_DRUID:
        raise Refusal("circle-title-not-fought")
    if can_claim(world, key):
        raise Refusal("circle-seat-vacant")
    if world.standings[key].challenged_on == world.day:
        raise Refusal("circle-challenged-today", dawn=world.next_dawn)
    if rival not in rivals(world, key):
        raise Refusal("circle-no-such-rival")
    world = world.with_standing(key, duelling=True, favours=0, challenged_on=world.day)
    world = world.with_standing(rival, duelling=True, favours=0)
    return world, [_news("challenged", world, rival)]


def champion(world: World, key: int) -> Priest:
    """The druid as they would enter a duel now: the grove's favours shield them."""
    druid = world.sheets[key]
    return druid.but(temporary=druid.temporary + FAVOUR_HIT_POINTS * world.standings[key].favours)


def settle(world: World, challenger: int, holder: int, rng: Random, *, won: bool) -> Change:
    """The loser falls to the foot of the level below the seat.

    The article says so of level 12, at 200,000 experience; we hold the higher seats to the same.
    """
    level = world.sheets[holder].level
    loser = holder if won else challenger
    for key in (challenger, holder):
        world = world.with_standing(key, duelling=False)
    world = _fall(world, loser, level - 1, rng)
    if won:
        world = _seat(world, challenger, level, rng)
    news = [_news("seated", world, challenger) if won else _news("held", world, holder)]
    if loser < 0 and level == DRUID:
        return world.without(loser), [*news, _news("departed", world, loser)]
    return world, [*news, _news("fell", world, loser)]


def successors(world: World) -> list[int]:
    great = (key for region in world.regions for key in world.holders(region, GREAT_DRUID))
    return [key for key in great if not world.standings[key].duelling]


def hand_over(world: World, key: int, successor: int, rng: Random) -> Change:
    """The Grand Druid names a Great Druid of any region, and becomes a hierophant."""
    druid = world.sheets[key]
    if druid.level != GRAND_DRUID:
        raise Refusal("circle-not-grand")
    if sought(druid) is None:
        raise Refusal("circle-not-ready", lacking=_threshold(HIEROPHANT) - druid.experience)
    if successor not in successors(world):
        raise Refusal("circle-no-such-successor")
    hierophant = with_experience(at_level(druid, HIEROPHANT, rng), druid.experience, rng)
    world = _seat(world.with_sheet(key, hierophant), successor, GRAND_DRUID, rng)
    news = [_news("ascended", world, key), _news("seated", world, successor)]
    return note_vacancies(world), news


def _require_ready(world: World, key: int) -> int:
    _require_free(world, key)
    druid = world.sheets[key]
    if druid.level >= GRAND_DRUID:
        raise Refusal("circle-no-higher-seat")
    if (level := sought(druid)) is None:
        lacking = _threshold(max(druid.level + 1, DRUID)) - druid.experience
        raise Refusal("circle-not-ready", lacking=lacking)
    return level


def _require_free(world: World, key: int) -> None:
    if world.standings[key].duelling:
        raise Refusal("circle-duelling")


def _seat(world: World, key: int, level: int, rng: Random) -> World:
    """A named successor may lack the experience of the title, and is given it."""
    druid = world.sheets[key]
    druid = at_level(druid.but(experience=max(druid.experience, _threshold(level))), level, rng)
    world = world.with_standing(key, active_on=world.day)
    return world.with_sheet(key, fill_slots(druid) if key < 0 else druid)


def _fall(world: World, key: int, level: int, rng: Random) -> World:
    druid = world.sheets[key].but(experience=_threshold(level))
    return world.with_sheet(key, at_level(druid, level, rng))


def _threshold(level: int) -> int:
    return tables.experience_for("druid", level)


def _news(what: str, world: World, key: int) -> News:
    druid = world.sheets[key]
    return News(
        what=what, key=key, name=world.name(key), level=druid.level, experience=druid.experience
    )
