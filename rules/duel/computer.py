"""How an elder fights: by the hit points that each action is worth on average."""

from collections.abc import Sequence

from rules.adnd.checks import save_bonus, save_needed
from rules.adnd.content import Tactic, terms_of
from rules.adnd.handbook import handbook
from rules.adnd.terms import Threat
from rules.core.dice import Dice, Number
from rules.duel.deeds import needed_to_hit
from rules.duel.state import BOUND_TURNS, STRIKE, Duellist, Ring

_TYPICAL_BLOW = 15  # For guessing how many turns are left.
_DELAY_DISCOUNT = 0.8  # Healing and binding only put off the end.


def best_action(ring: Ring, seat: int, actions: Sequence[str]) -> str:
    return max(actions, key=lambda action: _worth(ring, seat, action))


def _worth(ring: Ring, seat: int, action: str) -> float:
    own, rival = ring.duellists[seat], ring.duellists[1 - seat]
    if action == STRIKE:
        return _mean(own.weapon_dice) * (21 - needed_to_hit(ring, seat)) / 20
    tactic = handbook().tactics[action]
    match tactic.kind:
        case "ward":  # It costs no turn, so any beats all else; the best meets the worst threat.
            threats = (handbook().tactics.get(key) for key in rival.druid.ready)
            met = (t for t in threats if t and t.kind == "blast" and t.element == tactic.element)
            return 100 + max((_damage(threat, own) for threat in met), default=0)
        case "heal":
            return min(_mean(tactic.dice), own.druid.wounds) * _DELAY_DISCOUNT
        case "summon":
            turns = min(own.druid.hit_points, rival.druid.hit_points) / _TYPICAL_BLOW
            return (_damage(tactic, rival) - _harrying(own, rival)) * max(1, turns)
        case "bind":
            gain = BOUND_TURNS * (_TYPICAL_BLOW + _harrying(own, rival))
            return 0 if rival.bound else gain * (1 - _save_chance(tactic, rival)) * _DELAY_DISCOUNT
    return _damage(tactic, rival) * (1 - _save_chance(tactic, rival) / 2)


def _harrying(own: Duellist, rival: Duellist) -> float:
    return _damage(handbook().tactics[own.summoned], rival) if own.summoned else 0


def _damage(tactic: Tactic, target: Duellist) -> float:
    return _mean(tactic.dice) / (2 if target.ward == tactic.element else 1)


def _save_chance(tactic: Tactic, target: Duellist) -> float:
    druid = target.druid
    return (21 + save_bonus(druid, tactic.element) - save_needed(druid.level, Threat.SPELL)) / 20


def _mean(formula: str) -> float:
    terms = terms_of(formula)
    dice = sum(term.count * (term.sides + 1) / 2 for term in terms if isinstance(term, Dice))
    return dice + sum(term.number for term in terms if isinstance(term, Number))
