"""A fight by post: each player gives an order, and the round is fought when all have.

`attack` stands until a hero is in peril, and `auto` to the end of the fight. Any other order is for
one round. Hirelings, like heroes on `auto`, do what the card would suggest. Until the round
is fought, an order may be changed.
"""

from collections.abc import Callable, Sequence
from functools import partial

from rules.dungeon import advice, combat, magic
from rules.dungeon.melee import Melee
from rules.dungeon.state import Company, Delve
from rules.dungeon.turn import Options, Turn

Deed = tuple[int, Callable[[Turn], None]]

_ROUTED = 0.25  # Of the party's hit points.


def awaited(state: Delve, company: Company) -> list[int]:
    """The players who have yet to give an order for this round."""
    able = {company.player_of(at) for at in combat.able(state)}
    return [
        player
        for player in _fighting(state, company)
        if player not in company.orders and (player in able or not _heroes(state, company, player))
    ]


def open_round(state: Delve) -> int | None:
    """How many rounds have been fought, while the orders for the next come in."""
    return state.fight.rounds if state.company and state.fight and not state.ending else None


def given(state: Delve, company: Company) -> dict[int, str]:
    """The orders that their players may still change."""
    fighting = _fighting(state, company)
    return {player: order for player, order in company.orders.items() if player in fighting}


def options(state: Delve, company: Company, player: int) -> Options:
    assert state.fight
    speaker = combat.envoy(state, state.fight)
    speaks = speaker is not None and company.player_of(speaker) in (
        (player, None) if player == company.leader else (player,)
    )
    deeds = _deeds(state, _heroes(state, company, player))
    orders = ["attack", *deeds, *["talk"] * speaks, "retreat", "auto"]
    return {order: partial(_give, player=player, order=order) for order in orders}


def _heroes(state: Delve, company: Company, player: int | None) -> list[int]:
    return [at for at in state.standing if company.player_of(at) == player]


def _fighting(state: Delve, company: Company) -> list[int]:
    """If only hirelings stand, the leader says whether they fight."""
    return [one for one in company.queue if _heroes(state, company, one)] or [company.leader]


def _deeds(state: Delve, heroes: Sequence[int]) -> dict[str, Deed]:
    """What one of some heroes could do instead of striking."""
    assert state.fight
    deeds: dict[str, Deed] = {}
    if (cleric := combat.turner(state, state.fight, heroes)) is not None:
        deeds["turn"] = cleric, partial(combat.turn_the_dead, at=cleric)
    for spell, at in magic.castable(state, among=heroes).items():
        deeds[f"cast:{spell.id}"] = at, partial(magic.cast, at=at, spell=spell)
    if heroes and (patient := magic.drinker(state)) is not None:
        deeds["drink"] = heroes[0], partial(magic.drink, at=patient)
    return deeds


def _give(turn: Turn, player: int, order: str) -> None:
    turn.change_company(orders={**turn.company.orders, player: order})
    if _falls_back(turn.state, turn.company):
        combat.retreat(turn)
    elif not awaited(turn.state, turn.company):
        _fight(turn)
    if not turn.state.fight:
        turn.change_company(orders={}, last_round=())
    elif turn.events:
        turn.change_company(last_round=tuple(turn.events))


def _falls_back(state: Delve, company: Company) -> bool:
    """When half want to. Those on `auto` have no vote, unless nobody else is fighting."""
    orders = [company.orders.get(player) for player in _fighting(state, company)]
    if voters := [order for order in orders if order != "auto"]:
        return 2 * voters.count("retreat") >= len(voters)
    assert state.fight
    living = [at for at, hero in enumerate(state.heroes) if not hero.dead]
    beaten = advice.vigour(state, living) < _ROUTED and not combat.all_but_won(state, state.fight)
    return beaten and state.fight.rounds > 0


def _fight(turn: Turn) -> None:
    """Until it is over, or somebody has something to decide."""
    if "talk" in turn.company.orders.values():
        speaker = combat.envoy(turn.state, turn.fight)
        assert speaker is not None
        combat.parley(turn, speaker)
        _keep(turn, "auto")
    if turn.state.ending or not turn.state.fight:
        return
    melee = Melee(turn)
    while not (melee.over or awaited(turn.state, turn.company)):
        if _falls_back(turn.state, turn.company):
            melee.report()
            combat.retreat(turn)
            return
        _round(turn, melee)
    combat.conclude(turn, melee)


def _round(turn: Turn, melee: Melee) -> None:
    company, stood, peril = turn.company, turn.state.standing, combat.in_peril(turn.state)
    squads = [(_heroes(turn.state, company, one), order) for one, order in company.orders.items()]
    squads += [([at], "auto") for at in _heroes(turn.state, company, None)]
    busy = []
    # Players' own orders go first, so that nobody forestalls them.
    for heroes, order in sorted(squads, key=lambda squad: squad[1] == "auto"):
        if melee.over or order == "attack":
            continue
        wish = advice.in_fight(turn.state, heroes) if order == "auto" else order
        if wish and (deed := _deeds(turn.state, heroes).get(wish)):
            busy.append(deed[0])
            deed[1](turn)
    if not melee.over:
        melee.round(busy=tuple(busy))
    if melee.over:
        return
    state = turn.state
    fell, worse = set(stood) - set(state.standing), set(combat.in_peril(state)) - set(peril)
    if combat.all_but_won(state, turn.fight) and not fell:
        mopping = {
            one: "auto" if was == "auto" else "attack" for one, was in company.orders.items()
        }
        turn.change_company(orders=mopping)
    else:
        _keep(turn, "auto", *(() if fell or worse else ("attack",)))


def _keep(turn: Turn, *standing: str) -> None:
    orders = turn.company.orders.items()
    turn.change_company(orders={player: order for player, order in orders if order in standing})
