"""The computer. Standing in for a player, it decides as little for the party as it can."""

from collections.abc import Iterator, Sequence

from rules.dungeon import advice, hazards, lead, sight
from rules.dungeon import encounters as e
from rules.dungeon.state import Company, Delve


def stand_in(state: Delve, company: Company) -> str:
    """It fights by the card's advice, grants a request that cannot kill, and never leads."""
    if state.fight:
        return "auto"
    return company.request if company.request and grants(state, company.request) else "pass"


def grants(state: Delve, request: str) -> bool:
    hero = lead.at_risk(state, request)
    gamble = hero is not None and isinstance(state.encounter, e.Trap | e.Wall)
    return not (gamble and state.heroes[hero or 0].health <= hazards.WORST_TRAP)


def lead_alone(state: Delve, legal: Sequence[str], *, advised: bool = True) -> str:
    """As a newcomer would: take the card's suggestion, or else press its brightest button."""
    if state.fight:
        return (advised and advice.in_fight(state)) or "attack"
    wishes = ((advised and advice.exploring(state)), *_obvious(state), *legal)
    return next(wish for wish in wishes if wish and wish in legal)


def _obvious(state: Delve) -> Iterator[str]:
    match spot := state.encounter:
        case e.Loot():
            yield f"who:{max(state.standing, key=lambda at: state.heroes[at].gain_from(spot.item))}"
        case e.Inscription():
            yield f"who:{state.best_at('intelligence')}"
        case e.Modifier():
            yield f"who:{state.best_at('strength')}"
        case e.Obstacle():
            yield from (f"who:{state.best_at(spot.parameter)}", "force")
    if stop := sight.next_stop(state):
        yield f"go:{stop.cell}"
