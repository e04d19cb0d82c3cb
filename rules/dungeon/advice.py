"""What a card suggests: the spell, cure or errand that a newcomer would overlook."""

from collections.abc import Collection, Iterator

from rules.adnd import turning_needed
from rules.dungeon import combat, deeds, hazards, magic, shops, sight
from rules.dungeon import encounters as e
from rules.dungeon.content import Effect, Spell, tome
from rules.dungeon.state import Delve, Fight
from rules.dungeon.threat import average, threat

_GUESSED_NUMBER = {"one": 1, "group": 2.5, "band": 5}
_SHOPPING = (
    "sell", "raise", "train_all", "train", "cure", "beds", "buy", "spell", "course", "food",
)  # fmt: skip
_HARD_HEAD = 14  # Hit points, to charge a wall with.
_FAIR_TURNING = 14  # On a d20.
_LAST_GASP = 7  # Hit points.
_WORTH_CASTING = {"easy": 40, "risky": 18, "dangerous": 12, "deadly": 10}
"""In hit points. Slots are kept for the fights that need them."""


def in_fight(state: Delve, among: Collection[int] | None = None) -> str | None:
    """An order that would do more than blows, for any of the heroes or for some."""
    fight = state.fight
    assert fight
    if (cleric := combat.turner(state, fight, among)) is not None:
        needed = turning_needed(state.heroes[cleric].level, fight.foes[-1].monster.turned_as)
        if isinstance(needed, str) or needed <= _FAIR_TURNING:
            return "turn"
    if combat.all_but_won(state, fight) or not (spells := magic.castable(state, among=among)):
        return None
    if any(not hero.dead and hero.health < _LAST_GASP for hero in state.heroes) and (
        cure := next((spell for spell in spells if spell.effect == "heal"), None)
    ):
        return f"cast:{cure.id}"
    best = max(spells, key=lambda spell: worth(fight, spell))
    return f"cast:{best.id}" if worth(fight, best) >= _WORTH_CASTING[threat(state, fight)] else None


def exploring(state: Delve) -> str | None:
    return next(_wishes(state), None)


def unprepared(state: Delve) -> bool:
    """Whether to step back from a hard fight, while that is free, and get ready for it."""
    fight = state.fight
    assert fight
    hard = not fight.rounds and threat(state, fight) in ("dangerous", "deadly")
    return hard and any(_ahead(state.but(fight=None, facing=None)))


def worth(fight: Fight, spell: Spell) -> float:
    """Roughly, in hit points. It goes by what players are told of the foes' number."""
    final = fight.foes[0].is_guardian
    reached = min(spell.targets, _GUESSED_NUMBER[e.crowd(len(magic.targets(fight, spell)) or 1)])
    rounds = max(0, (5 if final else 2) - fight.rounds)
    match spell.effect:
        case "strike":
            return (average(spell.dice) + 2 * spell.level) * reached
        case "hold":
            return 5 * reached * min(spell.power, 2)
        case "bless":
            return 3 * rounds * (spell.power - fight.blessing)
        case "ward":
            return 1.5 * rounds * (spell.power - fight.ward)
        case "summon":
            return rounds * (average(spell.dice) + 2)
        case "silence":
            return 5 * rounds
    return 0


def vigour(state: Delve, heroes: Collection[int]) -> float:
    party = [state.heroes[at] for at in heroes]
    return sum(hero.health for hero in party) / sum(hero.score("health") for hero in party)


def deals(state: Delve) -> Iterator[str]:
    """What is worth its price in the shop at hand, the best first."""
    whole = vigour(state, state.standing)

    def wanted(offer: shops.Offer) -> bool:
        hero = state.heroes[offer.hero or 0]
        match offer.service:
            case "cure" | "beds":
                return whole < 0.7
            case "buy":
                return offer.item is not None and hero.gain_from(offer.item) > 2
            case "spell":
                return tome().spells[offer.subject].effect == "strike"
            case "course":
                gains = tome().courses[offer.subject].gains
                return not gains or hero.calling.prime in gains
            case "food":
                return state.food < 2
            case "sell":
                return -offer.price > 10
        return offer.service in _SHOPPING

    offers = [offer for offer in shops.offers(state) if offer.price <= state.gold and wanted(offer)]
    return (offer.action for offer in sorted(offers, key=lambda o: _SHOPPING.index(o.service)))


def _wishes(state: Delve) -> Iterator[str]:
    """All are legal, the most pressing first."""
    yield from deals(state)
    yield from _at_hand(state)
    # One question at a time, but a gamble may well be declined.
    if not deeds.options(state) or isinstance(state.encounter, e.Trap | e.Wall):
        yield from _ahead(state)


def _at_hand(state: Delve) -> Iterator[str]:
    """A spell for what no hero could do, and the wall that may hide something."""
    match state.encounter:
        case e.Obstacle(tried=True) if set(deeds.options(state)) <= {"force"}:
            yield from _spells(state, "open")
        case e.Inscription(tried=True) if not deeds.options(state):
            yield from _spells(state, "read")
        case e.Wall():
            # A zone has one hollow wall, and the party knows whether it has found it yet.
            hidden = any(isinstance(s, e.Wall) and s.weak for s in state.zone.spots.values())
            sound = any(f.topic == "solid_wall" and f.cell == state.facing for f in state.known)
            sturdy = state.heroes[state.best_at("speed")].health > _HARD_HEAD
            if hidden and not sound and sturdy and not hazards.may_fell(state):
                yield "charge"


def _ahead(state: Delve) -> Iterator[str]:
    stop = sight.next_stop(state)
    if stop is None or stop.encounter.kind not in ("monsters", "stairs"):
        return
    for place in sight.destinations(state):
        if isinstance(place.encounter, e.Shop) and any(deals(state.but(facing=place.cell))):
            yield f"go:{place.cell}"
    if isinstance(stop.encounter, e.Monsters):
        yield from _before_a_fight(state, final=bool(stop.encounter.guardian))


def _spells(state: Delve, effect: Effect) -> Iterator[str]:
    return (f"cast:{spell.id}" for spell in magic.castable(state, effect))


def _before_a_fight(state: Delve, *, final: bool) -> Iterator[str]:
    whole = vigour(state, state.standing)
    weakest = min(vigour(state, [at]) for at in state.standing)
    tired = sum(len(hero.spent) for hero in state.heroes) > 2
    remedies = magic.options(state)
    if (whole < 0.75 or weakest < 0.5) and "mend" in remedies:
        yield "mend"
    worn_out = whole < (0.6 if state.food > 1 else 0.45)
    if state.food and (worn_out or (final and (tired or whole < 0.8))):
        yield "rest"
    if weakest < 0.3 and "drink" in remedies:
        yield "drink"
