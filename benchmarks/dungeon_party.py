"""A sensible party: a few rules of thumb, which use only what the cards show to players."""

from collections.abc import Iterator

from rules.adnd import turning_needed
from rules.dungeon import GAME, Delve, combat, lore, magic, sight
from rules.dungeon import encounters as e
from rules.dungeon.advice import deals, worth
from rules.dungeon.advice import vigour as vigour_of
from rules.dungeon.content import tome
from rules.dungeon.state import Fight


def choose(state: Delve, seat: int = 0) -> str:
    legal = GAME.actions(state, seat)
    if state.company and state.company.request:
        return state.company.request
    wishes = _in_fight(state, state.fight) if state.fight else _exploring(state)
    return next(wish for wish in wishes if wish in legal)


def _in_fight(state: Delve, fight: Fight) -> Iterator[str]:
    if (cleric := combat.turner(state, fight)) is not None:
        needed = turning_needed(state.heroes[cleric].level, fight.foes[-1].monster.turned_as)
        if isinstance(needed, str) or needed <= 14:
            yield "turn"
    if vigour_of(state, state.standing) < 0.6:
        yield "talk"
    losing = fight.rounds and vigour_of(state, range(len(state.heroes))) < 0.25
    if losing and state.food and len(fight.foes) > 1:
        yield "retreat"
    spells, final = magic.castable(state), fight.foes[0].is_guardian
    if any(not hero.dead and hero.health < 7 for hero in state.heroes):
        yield "drink"
        yield from (f"cast:{spell.id}" for spell in spells if spell.effect == "heal")
    if spells and (final or (state.depth and not fight.rounds)):
        best = max(spells, key=lambda spell: worth(fight, spell))
        if worth(fight, best) >= (10 if final else 18):
            yield f"cast:{best.id}"
    yield "attack"


def _exploring(state: Delve) -> Iterator[str]:
    yield from _at_encounter(state)
    stop = _next_stop(state)
    if isinstance(stop.encounter, e.Monsters):
        final = bool(stop.encounter.guardian)
        vigour = vigour_of(state, state.standing)
        weakest = min(vigour_of(state, [at]) for at in state.standing)
        tired = sum(len(hero.spent) for hero in state.heroes) > 2
        if vigour < 0.75 or weakest < 0.5:
            yield "mend"
        if (final and (tired or vigour < 0.8)) or vigour < (0.6 if state.food > 1 else 0.45):
            yield "rest"
        if weakest < 0.3:
            yield "drink"
    yield f"go:{stop.cell}"


def _next_stop(state: Delve) -> sight.Place:
    """Everything new, then the shops that have become worth a second visit, then the way out."""
    places = [place for place in sight.destinations(state) if _promising(state, place)]

    def urgency(place: sight.Place) -> int:
        match spot := place.encounter:
            case e.Monsters():
                return 3 if spot.guardian else 1
            case e.Shop():
                return 2
        return 3 if spot.kind == "stairs" else 0

    return min(places, key=urgency)


def _promising(state: Delve, place: sight.Place) -> bool:
    match spot := place.encounter:
        case e.Lock():
            return state.bearer(spot.key) is not None
        case e.Wall():
            # A zone has one weak wall, and the party knows whether it has found it yet.
            told = any(f.topic == "solid_wall" and f.cell == place.cell for f in state.known)
            weak_one_left = any(isinstance(s, e.Wall) and s.weak for s in state.zone.spots.values())
            return place.new and weak_one_left and not told
        case e.Shop() if not place.new:
            return any(deals(state.but(facing=place.cell)))
    return place.new or isinstance(spot, e.Monsters)


def _at_encounter(state: Delve) -> Iterator[str]:
    heroes, standing = state.heroes, state.standing
    match spot := state.encounter:
        case e.Loot():
            taker = max(
                standing, key=lambda a: (heroes[a].gain_from(spot.item), -len(heroes[a].pack))
            )
            yield f"who:{taker}"
        case e.Inscription():
            yield from (f"who:{state.best_at('intelligence')}", "cast:decipher")
        case e.Modifier():
            sturdy = spot.parameter in ("armour", "health", "speed")
            yield f"who:{state.best_at('strength' if sturdy else spot.parameter)}"
        case e.Obstacle():
            yield f"who:{state.best_at(spot.parameter)}"
            yield from ("cast:unbar", "cast:stone_shape", "force")
        case e.Wall() if heroes[state.best_at("speed")].health > 14:
            yield "charge"
        case e.Trap():
            told = [f.subject for f in lore.still_true(state) if f.cell == state.facing]
            suspects = [
                at for at in standing if heroes[at].role in (told or tome().clues[spot.clue].roles)
            ]
            sure = told or spot.ruled_out
            yield from (f"who:{at}" for at in suspects if sure or heroes[at].health > 16)
        case e.Shop():
            yield from deals(state)
