"""How hard a fight would be with blows alone. It is worked out from averages, and rolls nothing."""

from typing import Literal, get_args

from rules.adnd.content import terms_of
from rules.core.dice import Dice, Number
from rules.dungeon import melee
from rules.dungeon.content import tome
from rules.dungeon.state import Delve, Fight, Foe
from rules.dungeon.terms import USUAL_PARTY

Threat = Literal["easy", "risky", "dangerous", "deadly"]
THREATS: tuple[Threat, ...] = get_args(Threat)

_BOUNDS = (0.3, 0.6, 0.9)  # Of `toll`. `benchmarks/dungeon_balance.py` shows how each kind ends.
_WASTED = 0.4  # Of the blow that fells a foe.
_UNSAVED = 0.8  # Of a sorcery's damage.


def threat(state: Delve, fight: Fight) -> Threat:
    cost = toll(state, fight)
    return THREATS[sum(cost >= bound for bound in _BOUNDS)]


def toll(state: Delve, fight: Fight) -> float:
    """The wounds to be expected, as a share of the hit points that the party has left."""
    health, wounds = sum(hero.health for hero in state.heroes), 0.0
    kinds = {foe.id: foe for foe in fight.foes}
    blows = {key: _blows_of(state, fight, foe) for key, foe in kinds.items()}
    sorcery = {key: _sorcery_of(state, fight, foe) for key, foe in kinds.items()}
    attack = {key: _attack_on(state, fight, foe) for key, foe in kinds.items()}
    alive, rounds = [], 0.0
    for foe in fight.foes:  # The last is fought first, so each has those before it at its back.
        alive.append(foe.id)
        each_round, each_blow = attack[foe.id]
        lasts = (foe.health + _WASTED * each_blow) / each_round
        reach = alive[: melee.FOES_PER_HERO * len(state.standing)]
        wounds += lasts * (sum(blows[key] for key in reach) + sum(sorcery[k] for k in {*alive}))
        rounds += lasts
    spared = sum(min(foe.held, rounds) * blows[foe.id] for foe in fight.foes)
    return max(wounds - spared, 0) / health


def average(dice: str | None) -> float:
    terms = terms_of(dice or "0")
    return sum(term.number for term in terms if isinstance(term, Number)) + sum(
        term.count * (term.sides + 1) / 2 for term in terms if isinstance(term, Dice)
    )


def _attack_on(state: Delve, fight: Fight, foe: Foe) -> tuple[float, float]:
    """The party's damage in a round, and in one blow that lands."""
    edge = fight.blessing + melee.WEAKNESS_BONUS * (foe.is_guardian and state.knows_weakness)
    landed = dealt = 0.0
    for hero in (state.heroes[at] for at in state.standing):
        chance = _chance(hero.thac0 - edge, foe.monster.armour)
        bonus = hero.bonus("dexterity" if hero.role == "burglar" else "strength")
        landed += chance
        dealt += chance * ((hero.damage + 1) / 2 + bonus + edge)
    return dealt + fight.summoned, dealt / landed


def _blows_of(state: Delve, fight: Fight, foe: Foe) -> float:
    monster, heroes = foe.monster, [state.heroes[at] for at in state.standing]
    thac0 = monster.thac0 - melee.NIGHT_FURY * (state.night and monster.family == "undead")
    chance = sum(
        hero.calling.exposure * _chance(thac0, hero.score("armour") - fight.ward) for hero in heroes
    ) / sum(hero.calling.exposure for hero in heroes)
    share = len(state.heroes) / USUAL_PARTY if foe.is_guardian else 1
    return chance * max(monster.blows * share, 1) * average(monster.damage)


def _sorcery_of(state: Delve, fight: Fight, foe: Foe) -> float:
    sorcery = tome().sorceries.get(foe.monster.magic)
    if sorcery is None or fight.silenced:
        return 0
    victims = len(state.standing) if sorcery.effect == "blast" else 1
    return melee.SORCERY_CHANCE * _UNSAVED * victims * average(sorcery.dice)


def _chance(thac0: int, armour: int) -> float:
    return (21 - melee.least_to_hit(thac0, armour)) / 20
