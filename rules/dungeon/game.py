"""The dungeon on the minigame protocol. A seat is a hero.

Several people play as a `Company`: see `lead` and `orders`. Otherwise any seat acts for all.
"""

from collections.abc import Mapping, Sequence
from random import Random

from rules.core.minigame import Minigame, Outcome, Step
from rules.core.refusal import Refusal
from rules.dungeon import combat, computer, deeds, lead, magic, orders, shops, travel
from rules.dungeon.generator import generate
from rules.dungeon.heroes import muster
from rules.dungeon.state import Company, Delve, Event, Settings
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
    has_computer = True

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

    def seat_players(
        self, settings: Settings, state: Delve, players: Sequence[int | None]
    ) -> Delve:
        queue = tuple(dict.fromkeys(one for one in players if one is not None))
        if len(queue) < 2 or settings.lead == "anybody":
            return state
        return state.but(company=Company(players=tuple(players), queue=queue))

    def to_move(self, state: Delve) -> Sequence[int]:
        company = state.company
        if state.ending or company is None:
            return [] if state.ending else range(state.players)
        awaited = orders.awaited(state, company) if state.fight else [company.leader]
        return [seat for seat, player in enumerate(company.players) if player in awaited]

    def actions(self, state: Delve, seat: int) -> Sequence[str]:
        return list(_options(state, seat))

    def apply(self, state: Delve, seat: int, action: str, rng: Random) -> Step[Delve, Event]:
        turn = Turn(state.but(decisions=state.decisions + 1, last_seat=seat), rng)
        _options(state, seat)[action](turn)
        if not (turn.state.ending or turn.state.fight):
            travel.gather(turn)
        if state.company:
            lead.move_on(turn, state, action)
        return Step(turn.state, turn.events)

    def play(self, state: Delve, seat: int, action: str, rng: Random) -> Step[Delve, Event]:
        """A player who has given an order is not awaited, but may change it."""
        company = state.company
        if not company or orders.open_round(state) is None or seat in self.to_move(state):
            return super().play(state, seat, action, rng)
        player = company.player_of(seat)
        order = None if player is None else orders.given(state, company).get(player)
        if order is None:
            raise Refusal("dungeon-helpless")
        if order == action:
            raise Refusal("dungeon-ordered")
        if action not in self.actions(state, seat):
            raise self.objection(state, seat, action)
        return self.apply(state, seat, action, rng)

    def choose(self, state: Delve, seat: int, rng: Random) -> str:
        if state.company:
            return computer.stand_in(state, state.company)
        return computer.lead_alone(state, self.actions(state, seat))

    def division(self, settings: Settings) -> Mapping[str, str | int]:
        return {"size": settings.size, "hirelings": settings.hirelings}

    def outcome(self, state: Delve) -> Outcome | None:
        if not state.ending:
            return None
        winners = tuple(range(state.players)) if state.ending == "won" else ()
        return Outcome(winners=winners, scores=(score(state),) * state.players)

    def objection(self, state: Delve, seat: int, action: str) -> Refusal:
        for offer in shops.offers(state):
            if offer.action == action:
                return Refusal("dungeon-poor", price=offer.price, gold=state.gold)
        if state.company and state.fight and action in _usual_options(state):
            return Refusal("dungeon-not-yours")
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


def _options(state: Delve, seat: int) -> Options:
    company = state.company
    if company is None:
        return _usual_options(state)
    if not state.fight:
        return lead.options(state, company, _usual_options(state))
    player = company.player_of(seat)
    return {} if player is None else orders.options(state, company, player)


def _usual_options(state: Delve) -> Options:
    if state.fight:
        return combat.options(state, state.fight) | magic.options(state)
    return (
        deeds.options(state) | shops.options(state) | travel.options(state) | magic.options(state)
    )


GAME = Dungeon()
