"""The encounters that ask who does it."""

from functools import partial

from rules.dungeon import encounters as e
from rules.dungeon import lore
from rules.dungeon.content import tome
from rules.dungeon.heroes import Hero
from rules.dungeon.state import Delve, What
from rules.dungeon.terms import HOUR, TEMPORARY_BOOST
from rules.dungeon.turn import Options, Turn

_STRAIN = "1d4+2"
WORST_STRAIN = 6
FORCING_COSTS = 3


def options(state: Delve) -> Options:
    spot = state.encounter
    found: Options = {
        f"who:{at}": partial(_do, at=at)
        for at in state.standing
        if _may_try(state.heroes[at], spot)
    }
    if isinstance(spot, e.Wall):
        found["charge"] = partial(_charge, wall=spot)
    # The hero whom the generator counted on may be dead by now.
    if isinstance(spot, e.Obstacle) and spot.needed and not _someone_passes(state, spot):
        found["force"] = _force
    return found


def wall_damage(state: Delve) -> int:
    return 4 + 2 * tome().themes[state.zone.theme].wall


def softened(hero: Hero, damage: int) -> int:
    """What a mishap costs this hero."""
    return max(1, damage - hero.bonus("dexterity"))


def _someone_passes(state: Delve, obstacle: e.Obstacle) -> bool:
    best = state.heroes[state.best_at(obstacle.parameter)]
    return best.score(obstacle.parameter) > obstacle.threshold


def _may_try(hero: Hero, spot: e.Encounter | None) -> bool:
    """Not once the party knows that it would be in vain."""
    match spot:
        case e.Loot():
            return True
        case e.Inscription():
            return not spot.tried or hero.score("intelligence") >= spot.intelligence
        case e.Modifier():
            return not spot.spent and (spot.permanent or spot.parameter not in hero.boosts)
        case e.Obstacle():
            return not spot.tried or hero.score(spot.parameter) > spot.threshold
        case e.Trap():
            return hero.role not in spot.ruled_out
    return False


def _do(turn: Turn, at: int) -> None:
    hero = turn.hero(at)
    match spot := turn.state.encounter:
        case e.Loot():
            turn.give(at, spot.item)
            turn.leave(None)
        case e.Inscription() if hero.score("intelligence") >= spot.intelligence:
            lore.read(turn, spot)
        case e.Inscription():
            turn.tell("puzzled", at)
            turn.leave(spot.but(tried=True))
        case e.Modifier():
            _modify(turn, at, spot)
        case e.Obstacle() if hero.score(spot.parameter) > spot.threshold:
            turn.tell("overcame", at, subject=spot.parameter)
            turn.leave(None)
        case e.Obstacle():
            turn.leave(spot.but(tried=True))
            _mishap(turn, at, turn.roll(_STRAIN), "strained")
        case e.Trap():
            _spring(turn, at, spot)


def _modify(turn: Turn, at: int, modifier: e.Modifier) -> None:
    hero, parameter = turn.hero(at), modifier.parameter
    if modifier.permanent:
        turn.put(at, hero.improved(parameter))
        turn.tell("improved", at, 1, subject=parameter)
        turn.leave(None)
    else:
        turn.put(at, hero.but(boosts=(*hero.boosts, parameter)))
        turn.tell("boosted", at, TEMPORARY_BOOST, subject=parameter)
        turn.leave(modifier.but(spent=True))


def _spring(turn: Turn, at: int, trap: e.Trap) -> None:
    role = turn.hero(at).role
    if role == trap.role:
        turn.give(at, trap.prize, "rewarded")
        turn.leave(None)
    else:
        turn.leave(trap.but(ruled_out=(*trap.ruled_out, role)))
        _harm(turn, at, trap.damage, "trapped")


def _charge(turn: Turn, wall: e.Wall) -> None:
    first = turn.state.best_at("speed")
    turn.leave(wall.weak)
    if wall.weak:
        turn.tell("hollow", first)
    else:
        _mishap(turn, first, wall_damage(turn.state), "bruised")


def _force(turn: Turn) -> None:
    """It kills nobody, so that the way on is never shut."""
    turn.tell("forced", amount=FORCING_COSTS)
    for at in turn.state.standing:
        turn.hurt(at, min(FORCING_COSTS, turn.hero(at).health - 1))
    turn.leave(None)
    turn.pass_time(3 * HOUR)


def _mishap(turn: Turn, at: int, damage: int, what: What) -> None:
    _harm(turn, at, softened(turn.hero(at), damage), what)


def _harm(turn: Turn, at: int, damage: int, what: What) -> None:
    turn.hurt(at, damage)
    turn.tell(what, at, damage)
    if not turn.hero(at).health:
        turn.tell("fell", at)
        turn.tend_the_fallen()
