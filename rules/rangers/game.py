"""Rangers on the minigame protocol.

Actions: `fly:<system>`, `stay`, `fight`, `avoid`, `help`, `accept`, `drop:<quest>`, `buy:<item>`,
`sell:<item>`, `duel:<seat>` and `end`.
"""

from collections.abc import Callable, Sequence
from random import Random

from rules.core.minigame import Minigame, Outcome, Step
from rules.core.refusal import Refusal
from rules.rangers import computer, dominators, port, quests, turn
from rules.rangers.events import AnyEvent, Event
from rules.rangers.galaxy import Place, new_galaxy
from rules.rangers.state import COLOURS, Ranger, Settings, State
from rules.rangers.table import Table

_VERBS: dict[str, Callable[[Table, str], None]] = {
    "fly": lambda table, system: turn.fly(table, int(system)),
    "stay": lambda table, _: turn.stay(table),
    "fight": lambda table, _: turn.fight(table),
    "avoid": lambda table, _: turn.avoid(table),
    "help": lambda table, _: turn.help_out(table),
    "accept": lambda table, _: quests.accept(table),
    "drop": lambda table, quest: quests.close(table, quest, "dropped"),
    "buy": port.buy,
    "sell": port.sell,
    "duel": lambda table, seat: port.duel(table, int(seat)),
    "end": lambda table, _: turn.end(table),
}


class Rangers(Minigame[Settings, State, Event]):
    settings_type, state_type, event_type = Settings, State, AnyEvent
    seats = range(2, 6)
    roles = COLOURS
    has_computer = True

    def start(self, settings: Settings, roles: Sequence[str], rng: Random) -> Step[State, Event]:
        galaxy, pace, count = new_galaxy(settings.rules, rng), settings.pace, len(roles)
        base, order = Place(system=galaxy.base), tuple(rng.sample(range(count), count))
        state = State(
            settings=settings,
            galaxy=galaxy,
            rangers=tuple(
                Ranger(colour=colour, place=base, credits=settings.purse(order.index(seat), count))
                for seat, colour in enumerate(roles)
            ),
            order=order,
            occupied=dominators.invade(galaxy, pace.occupied[count], rng),
        )
        return Step(state)

    def to_move(self, state: State) -> Sequence[int]:
        return () if state.ending else (state.seat,)

    def actions(self, state: State, seat: int) -> Sequence[str]:
        ranger = state.ranger
        if not state.landed:
            systems = range(len(state.galaxy.systems))
            return ["stay" if at == ranger.docked else f"fly:{at}" for at in systems]
        if state.encounters:
            met = state.encounters[0]
            if met.foe:
                return ["fight", "avoid"]
            return ["help", "avoid"] if ranger.credits >= met.cost else ["avoid"]
        actions = ["end", *(f"duel:{rival}" for rival in port.rivals(state))]
        actions += [f"drop:{contract.quest}" for contract in ranger.contracts]
        if state.in_port:
            stock = port.stock(state, ranger.place.system)
            actions += [] if quests.obstacle(state) else ["accept"]
            actions += [f"buy:{item.id}" for item in stock if not port.obstacle(state, seat, item)]
            actions += [f"sell:{item.id}" for item in port.saleable(state, seat)]
        return actions

    def apply(self, state: State, seat: int, action: str, rng: Random) -> Step[State, Event]:
        verb, _, subject = action.partition(":")
        _VERBS[verb](table := Table(state, rng), subject)
        return table.step()

    def outcome(self, state: State) -> Outcome | None:
        if state.ending is None:
            return None
        seats = range(len(state.rangers))
        best = max(map(state.standing, seats))
        won = state.ending == ("freed" if state.settings.goal == "galaxy" else "time")
        return Outcome(
            winners=tuple(seat for seat in seats if won and state.standing(seat) == best),
            # Glory, whatever the goal, so that a leaderboard compares like with like.
            scores=tuple(ranger.glory for ranger in state.rangers),
        )

    def choose(self, state: State, seat: int, rng: Random) -> str:
        return computer.choose(state)

    def objection(self, state: State, seat: int, action: str) -> Refusal:
        found = None
        if state.in_port and action == "accept":
            found = quests.obstacle(state)
        elif state.in_port:
            stock = {f"buy:{i.id}": i for i in port.stock(state, state.ranger.place.system)}
            found = port.obstacle(state, seat, stock[action]) if action in stock else None
        return found or super().objection(state, seat, action)
