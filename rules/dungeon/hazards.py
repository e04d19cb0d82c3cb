"""The worst that a move can cost a hero, by what the party can see and has learnt."""

from rules.dungeon import deeds, lead
from rules.dungeon import encounters as e
from rules.dungeon.content import tome
from rules.dungeon.heroes import Hero
from rules.dungeon.state import Delve

WORST_TRAP = 16
_HARDEST_OBSTACLE = 25


def worst(state: Delve, hero: Hero) -> int:
    """In hit points, if this hero takes on what the party faces."""
    told = {fact.topic: fact for fact in state.known if fact.cell == state.facing}
    match spot := state.encounter:
        case e.Wall() if "weak_wall" not in told:
            return deeds.softened(hero, deeds.wall_damage(state))
        case e.Obstacle() if not spot.tried and hero.score(spot.parameter) <= _HARDEST_OBSTACLE:
            return deeds.softened(hero, deeds.WORST_STRAIN)
        case e.Trap():
            suspects = {*tome().clues[spot.clue].roles} - {*spot.ruled_out}
            if hero.role == spot.role and ("trap" in told or len(suspects) == 1):
                return 0
            return trap_damage(spot)
    return 0


def trap_damage(trap: e.Trap) -> int:
    """The party knows it once somebody has been hurt."""
    return trap.damage if trap.ruled_out else WORST_TRAP


def may_fell(state: Delve) -> dict[str, int]:
    """The actions after which a hero may not be standing, each with that hero."""
    risked = {action: lead.at_risk(state, action) for action in deeds.options(state)}
    return {
        action: at
        for action, at in risked.items()
        if at is not None and worst(state, state.heroes[at]) >= state.heroes[at].health
    }
