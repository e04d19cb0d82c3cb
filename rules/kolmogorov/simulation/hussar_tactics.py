"""What a sensible player does with a turn, and picks after a roll."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from rules.kolmogorov.effects import Effect
from rules.kolmogorov.rolls import net_modifier, outcome
from rules.kolmogorov.rulebook import (
    AVOID_DANGER,
    MELEE_ATTACK,
    RAM,
    RAMS,
    RANGED_ATTACK,
    Rulebook,
)
from rules.kolmogorov.simulation.foe_tactics import gap_to
from rules.kolmogorov.simulation.pieces import MELEE, Gun, Hussar, Piece
from rules.kolmogorov.simulation.skirmish import Attempt, aiming, answer, destination
from rules.kolmogorov.terms import Outcome, Track

DELAY = 2
"""An attack must be this many times as good to be worth each turn spent in getting ready for it."""
RECOIL = 0.6
"""What a ram is worth, beside a blow as heavy that does not hurt its maker."""

# What a pick is worth, in damage dice.
_A_POINT_FORWARD = 0.4
_A_BAND_GAINED, _A_BAND_LOST = 0.9, -1.5
_SPARE_CHARGE, _NEEDED_CHARGE = -0.3, -3.0
_AN_AFFLICTION = 0.9
_LEFT_TO_THE_GM = -1.5
"""The simulator cannot pay a price that is only words, so it must not get off by choosing one."""


class Tactics:
    """`sparing` hussars are out for prisoners, and so make every attack non-lethal."""

    def __init__(self, book: Rulebook, *, sparing: bool = False) -> None:
        self.book, self.sparing = book, sparing
        self._aims: dict[Hussar, tuple[Piece, Gun]] = {}

    def turn(self, hussar: Hussar, foes: Sequence[Piece]) -> Attempt | None:
        """The attack that takes the largest share of a foe soonest, or a move towards it."""
        piece, moves = hussar.piece, self.book.moves
        rooted = piece.is_stalled or piece.is_stuck(AVOID_DANGER)
        best, most = None, 0.0
        lives = [(foe, foe.endurance) for foe in foes]
        for gun, (foe, life) in product(_serviceable(hussar), lives):
            wounds = piece.expects(gun, foe, sparing=self.sparing)
            rank, rams = piece.ranks[foe], gun.id in RAMS
            gap = gap_to(gun, rank)
            turns = max(abs(gap), gun.mount in piece.disabled or (rams and piece.held))
            worth = min(wounds / life, 1) / DELAY**turns * (RECOIL if rams else 1)
            if worth <= most or (rooted and (turns or rams)):
                continue
            move = moves[RAM if rams else MELEE_ATTACK if rank + gap == MELEE else RANGED_ATTACK]
            if move.id == RANGED_ATTACK and piece.is_mech and not piece.left[Track.AMMO]:
                continue
            terms = hussar.terms_of(move.id, move.stat)
            edge = terms.score + net_modifier((*terms.modifiers, *aiming(gun, foe)), foe.might)
            if (worth := worth * _chance(edge)) > most:
                best, most = (move, foe, gun, gap, turns), worth
        if not best:
            return None
        move, foe, gun, gap, turns = best
        self._aims[hussar] = foe, gun
        if not turns:
            return Attempt(hussar, move, foe, gun, self.sparing or gun.attack.non_lethal)
        stride = 2 if piece.left.get(Track.JUMP_JETS) else 1
        course = max(-stride, min(gap, stride))
        return Attempt(hussar, moves[AVOID_DANGER], foe if gap else None, course=course)

    def pick(self, attempt: Attempt, options: list[str]) -> str:
        def worth(option: str) -> float:
            effects = attempt.move.options[option].effects
            return sum([self._worth(attempt, one) for one in effects] or [_LEFT_TO_THE_GM])

        return max(options, key=worth)

    def _worth(self, attempt: Attempt, effect: Effect) -> float:
        piece = attempt.hussar.piece
        if effect.do == "dice":
            return effect.amount
        if effect.do == "forward":
            return effect.amount * _A_POINT_FORWARD
        if effect.do == "wound" or effect.do == "recoil":
            return -effect.amount
        if effect.do == "inflict":
            return _AN_AFFLICTION if effect.on == "foe" else -_AN_AFFLICTION
        if effect.do == "answer" and attempt.foe:
            swing = answer(attempt.foe, piece)
            # Even a blow that Armour stops may shake.
            return -0.5 - attempt.foe.expects(swing.gun, piece) if swing and swing.gun else 0
        if effect.do == "shift":
            needed = any(effect.track in gun.costs for gun in attempt.hussar.guns)
            spare = piece.left.get(effect.track, 0) + effect.amount > 0 and not needed
            return _SPARE_CHARGE if spare else _NEEDED_CHARGE
        if effect.do == "distance" and attempt.hussar in self._aims:
            foe, gun = self._aims[attempt.hussar]
            rank = piece.ranks[foe]
            gained = abs(gap_to(gun, rank)) - abs(gap_to(gun, destination(rank, effect)))
            return gained * _A_BAND_GAINED if gained >= 0 else -gained * _A_BAND_LOST
        return 0


def _serviceable(hussar: Hussar) -> list[Gun]:
    piece = hussar.piece
    return [
        gun
        for gun in hussar.guns
        if not piece.has_lost(gun, AVOID_DANGER)
        and not (piece.is_mech and gun.costs and not all(map(piece.left.get, gun.costs)))
    ]


@cache
def _chance(edge: int) -> float:
    """Of not missing. Even a hopeless attack is better than none."""
    totals = (sum(faces) + edge for faces in product(range(1, 7), repeat=2))
    return max(1, sum(outcome(total) is not Outcome.MISS for total in totals)) / 36
