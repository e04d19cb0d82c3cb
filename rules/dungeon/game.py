"""The dungeon on the minigame protocol. A seat is a hero, and every seat may act for the party."""

from collections.abc import Sequence
from random import Random

from rules.core.minigame import Minigame, Outcome, Step
from rules.core.refusal import Refusal
from rules.dungeon import combat, deeds, magic, shops, travel
from rules.dungeon.generator import generate
from rules.dungeon.heroes import muster
from rules.dungeon.state import Delve, Event, Settings
from rules.dungeon.terms import DAY
from rules.dungeon.turn import Options, Turn

_GOLD_A_HERO = 15
_FIRST_FOOD = 1


class Dungeon(Minigame[Settings, Delve, Event]):
    settings_type, state_type, event_type = Settings, Delve, Event
    seats = range(1, 7)
    roles = ("warrior", "burglar", "cleric", "druid", "wizard")
    unique_roles = False
    seats_per_player = 6

    def start(self, settings: Settings, roles: Sequence[str], rng: Random) -> Step[Delve, Event]:
        heroes = muster(roles, rng, hirelings=settings.hirelings == "yes")
        zones = generate(settings.size, heroes, rng)
        state = Delve(
            heroes=heroes,
            players=len(roles),
            zones=zones,
            gold=_GOLD_A_HERO * len(heroes),
            food=_FIRST_FOOD,
            at=zones[0].entrance,
        )
        turn = Turn(state, rng)
        turn.tell("entered", subject=zones[0].theme)
        travel.gather(turn)
        return Step(turn.state, turn.events)

    def to_move(self, state: Delve) -> Sequence[int]:
        return [] if state.ending else range(state.players)

    def actions(self, state: Delve, seat: int) -> Sequence[str]:
        return list(_options(state))

    def apply(self, state: Delve, seat: int, action: str, rng: Random) -> Step[Delve, Event]:
        turn = Turn(state.but(decisions=state.decisions + 1, last_seat=seat), rng)
        _options(state)[action](turn)
        if not (turn.state.ending or turn.state.fight):
            travel.gather(turn)
        return Step(turn.state, turn.events)

    def outcome(self, state: Delve) -> Outcome | None:
        if not state.ending:
            return None
        winners = tuple(range(state.players)) if state.ending == "won" else ()
        return Outcome(winners=winners, scores=(score(state),) * state.players)

    def objection(self, state: Delve, seat: int, action: str) -> Refusal:
        for offer in shops.offers(state):
            if offer.action == action:
                return Refusal("dungeon-poor", price=offer.price, gold=state.gold)
        return super().objection(state, seat, action)


def score(state: Delve) -> int:
    """Depth and fights count; a win counts for more with everybody alive and few days spent."""
    earned = 100 * state.depth + 25 * state.victories
    if state.ending != "won":
        return earned
    alive = sum(not hero.dead for hero in state.heroes)
    return (
        earned + 300 + 200 * alive // len(state.heroes) + max(0, 200 - 40 * (state.minutes // DAY))
    )


def _options(state: Delve) -> Options:
    if state.fight:
        return combat.options(state, state.fight) | magic.options(state)
    return (
        deeds.options(state) | shops.options(state) | travel.options(state) | magic.options(state)
    )


GAME = Dungeon()
