"""Exploring by post: players lead in turn, and nobody risks or spends another's hero."""

from collections.abc import Iterable
from functools import partial

from rules.dungeon import encounters as e
from rules.dungeon import magic
from rules.dungeon.state import Company, Delve
from rules.dungeon.turn import Options, Turn

WALKS = 4
"""To a turn in the lead. Winning a fight ends it sooner."""


def options(state: Delve, company: Company, usual: Options) -> Options:
    """The leader's. What is another player's to decide becomes a request to them."""
    found = usual | magic.options(state, at_hand(state, company))
    for action, hero in requests(state, company, found).items():
        found[action] = partial(_ask, action=action, hero=hero)
    return found | {"pass": _pass}


def requests(state: Delve, company: Company, actions: Iterable[str]) -> dict[str, int]:
    """Those of the actions that need a player's consent, each with the hero in question."""
    ours = at_hand(state, company)
    own = magic.options(state, ours)
    casters = {f"cast:{spell.id}": at for spell, at in magic.castable(state).items()}
    if cure := magic.next_cure(state):
        casters["mend"] = cure[0]
    concerned = {
        action: casters[action] if action in casters else at_risk(state, action)
        for action in actions
        if action not in own
    }
    return {action: at for action, at in concerned.items() if at is not None and at not in ours}


def at_risk(state: Delve, action: str) -> int | None:
    """The hero who may be hurt by an action, or lose something. A plain gift needs no consent."""
    verb, _, subject = action.partition(":")
    if verb == "charge":
        return state.best_at("speed")
    if verb != "who":
        return None
    spot, at = state.encounter, int(subject)
    crowded = isinstance(spot, e.Loot) and state.heroes[at].given(spot.item)[1] is not None
    return at if crowded or isinstance(spot, e.Obstacle | e.Trap) else None


def move_on(turn: Turn, before: Delve, action: str) -> None:
    """After any action. The lead stays put during a fight, in which everybody has a say."""
    state, company = turn.state, turn.company
    assert before.company
    if state.ending or company.leader != before.company.leader:
        return
    walks = company.walks + action.startswith("go:")
    turn.change_company(walks=walks, request="")
    if not state.fight and (walks >= WALKS or state.victories > before.victories):
        _hand_over(turn, company.queue[1])


def at_hand(state: Delve, company: Company) -> list[int]:
    """The leader's own heroes, and the hirelings."""
    heroes = range(len(state.heroes))
    return [at for at in heroes if company.player_of(at) in (None, company.leader)]


def _ask(turn: Turn, action: str, hero: int) -> None:
    """Whoever is asked takes the lead, so that their answer and their turn are one visit."""
    player = turn.company.player_of(hero)
    assert player is not None
    turn.tell("asked", hero)
    _hand_over(turn, player)
    turn.change_company(request=action)


def _pass(turn: Turn) -> None:
    if turn.company.request:
        turn.tell("declined", turn.company.leader)
    _hand_over(turn, turn.company.queue[1])


def _hand_over(turn: Turn, player: int) -> None:
    """The last leader goes to the back, so however the lead jumps, nobody is passed over."""
    last, *waiting = turn.company.queue
    queue = (player, *(one for one in waiting if one != player), last)
    turn.change_company(queue=queue, walks=0, request="")
