"""A fight as the players see it: one order for the whole party, and what comes of it."""

from collections.abc import Callable, Collection
from functools import partial

from rules.adnd import turn_undead, turning_needed
from rules.dungeon.content import tome
from rules.dungeon.encounters import Monsters
from rules.dungeon.items import ladder_price
from rules.dungeon.melee import Melee, full_health
from rules.dungeon.state import Delve, Fight, Foe
from rules.dungeon.terms import HOUR, USUAL_PARTY
from rules.dungeon.turn import Options, Turn

_FIRST_EXPERIENCE = 6_000  # It doubles with each zone, as the priest tables do with each level.
_PARLEY = 27
_FIRST_AID = "1d4"


def meet(turn: Turn, monsters: Monsters) -> None:
    turn.change(fight=fight_with(turn.state, monsters))
    count = 1 if monsters.guardian else monsters.count
    turn.tell("met", amount=count, subject=monsters.guardian or monsters.monster)


def fight_with(state: Delve, monsters: Monsters) -> Fight:
    kinds = [monsters.guardian] * bool(monsters.guardian) + [monsters.monster] * monsters.count
    foes = (Foe(id=kind, health=full_health(tome().monsters[kind], state)) for kind in kinds)
    return Fight(foes=tuple(foes))


def options(state: Delve, fight: Fight) -> Options:
    found: Options = {"attack": _attack}
    if (priest := turner(state, fight)) is not None:
        found["turn"] = partial(order, at=priest, deed=partial(turn_the_dead, at=priest))
    if (speaker := envoy(state, fight)) is not None:
        found["talk"] = partial(parley, at=speaker)
    found["retreat"] = retreat
    return found


def able(state: Delve, among: Collection[int] | None = None) -> list[int]:
    stunned = state.fight.stunned if state.fight else ()
    return [at for at in state.standing if at not in stunned and (among is None or at in among)]


def turner(state: Delve, fight: Fight, among: Collection[int] | None = None) -> int | None:
    """A cleric has one attempt in a fight, and none against what is beyond the table."""
    row = fight.foes[-1].monster.turned_as
    clerics = [
        at
        for at in able(state, among)
        if row
        and state.heroes[at].has_power("turning")
        and at not in fight.have_turned
        and turning_needed(state.heroes[at].level, row) != "-"
    ]
    return max(clerics, key=lambda at: state.heroes[at].level, default=None)


def envoy(state: Delve, fight: Fight) -> int | None:
    """Before the first blow. A druid has words even for beasts."""
    monster = fight.foes[0].monster
    beast = monster.family == "beast" and not fight.foes[0].is_guardian
    speakers = [
        at
        for at in state.standing
        if not fight.rounds and (monster.talks or (beast and state.heroes[at].has_power("tongues")))
    ]
    return max(speakers, key=lambda at: state.heroes[at].score("charisma"), default=None)


def parley_needs(state: Delve, at: int) -> int:
    """The least d20."""
    return _PARLEY - state.heroes[at].score("charisma")


def order(turn: Turn, at: int, deed: Callable[[Turn], None]) -> None:
    """One hero does something, the others fight a round, and what little is left is mopped up."""
    deed(turn)
    melee = Melee(turn)
    if not melee.over:
        melee.round(busy=(at,))
    while not melee.over and all_but_won(turn.state, turn.fight) and not in_peril(turn.state):
        melee.round()
    conclude(turn, melee)


def _attack(turn: Turn) -> None:
    """To the end, unless a hero comes into peril or falls: then the players are asked again."""
    melee, before = Melee(turn), (in_peril(turn.state), turn.state.standing)
    while not melee.over:
        melee.round()
        peril, standing = in_peril(turn.state), turn.state.standing
        if standing != before[1] or (
            peril != before[0] and not all_but_won(turn.state, turn.fight)
        ):
            break
    conclude(turn, melee)


def in_peril(state: Delve) -> list[int]:
    living = ((at, hero) for at, hero in enumerate(state.heroes) if not hero.dead)
    return [at for at, hero in living if 3 * hero.health <= hero.score("health")]


def all_but_won(state: Delve, fight: Fight) -> bool:
    return sum(foe.health for foe in fight.foes) <= sum(
        state.heroes[at].damage for at in state.standing
    )


def turn_the_dead(turn: Turn, at: int) -> None:
    foes = turn.fight.foes
    turning = turn_undead(turn.hero(at).level, foes[-1].monster.turned_as, turn.rng)
    routed = sum(roll.total for roll in (turning.affected, turning.also_turned) if roll)
    left = foes[: max(len(foes) - routed, int(foes[0].is_guardian))]
    turn.change_fight(foes=left, have_turned=(*turn.fight.have_turned, at))
    if not routed:
        turn.tell("unturned", at, turning.check.face if turning.check else 0)
    else:
        turn.tell(
            "destroyed" if turning.result == "destroyed" else "turned", at, len(foes) - len(left)
        )


def parley(turn: Turn, at: int) -> None:
    """They leave with their gold, or strike while the party is still talking."""
    if turn.rng.randint(1, 20) >= parley_needs(turn.state, at):
        turn.tell("parleyed", at)
        _win(turn, spoils=False)
        return
    turn.tell("rebuffed", at)
    melee = Melee(turn)
    melee.round(busy=tuple(turn.state.standing))
    conclude(turn, melee)


def pursued(state: Delve, fight: Fight) -> bool:
    """Whether the foes would have a free round if the party fell back."""
    slowest = min(state.heroes[at].score("speed") for at in state.standing)
    return fight.rounds > 0 and any(foe.monster.speed >= slowest for foe in fight.foes)


def retreat(turn: Turn) -> None:
    """Free before the first blow. After it, only a party faster than its foes gets away clean."""
    state, fight = turn.state, turn.fight
    turn.tell("fled" if fight.rounds else "stepped_back")
    if pursued(state, fight):
        turn.change_fight(summoned=0)
        melee = Melee(turn)
        melee.round(busy=tuple(state.standing))
        melee.report()
    assert isinstance(state.encounter, Monsters)
    turn.leave(state.encounter.but(count=sum(not foe.is_guardian for foe in fight.foes)))
    turn.change(fight=None, facing=None)
    turn.tend_the_fallen()


def conclude(turn: Turn, melee: Melee) -> None:
    melee.report()
    if not turn.state.standing:
        turn.change(ending="lost")
    elif not turn.fight.foes:
        _win(turn, spoils=True)


def _win(turn: Turn, *, spoils: bool) -> None:
    state = turn.state
    assert isinstance(state.encounter, Monsters)
    turn.change(fight=None, victories=state.victories + 1)
    if state.encounter.guardian:
        turn.change(ending="won")
        return
    turn.leave(None)
    experience = _FIRST_EXPERIENCE << state.depth
    turn.tell("victory", amount=experience)
    turn.tend_the_fallen()
    nursed = any("first_aid" in turn.hero(at).learnt for at in turn.state.standing)
    for at in turn.state.standing:
        turn.put(at, turn.hero(at).seasoned(experience))
        if nursed and spoils and (healed := turn.heal(at, turn.roll(_FIRST_AID))):
            turn.tell("healed", at, healed)
    if spoils:
        share = len(state.heroes) / USUAL_PARTY * turn.rng.uniform(0.6, 1.2)
        gold = round(ladder_price(state.zone.quality) * share)
        turn.change(gold=state.gold + gold)
        turn.tell("gold", amount=gold)
    turn.pass_time(HOUR)
