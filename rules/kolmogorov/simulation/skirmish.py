"""The rules of a fight, on mutable pieces.

The rest of the package notes every change for cards and for undoing, which makes it too slow to
play hundreds of fights while somebody waits. This reads the same rulebook and notes nothing. A test
plays both with the same dice, and compares them after every move and blow.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from rules.core.dice import throw
from rules.kolmogorov.arms import INACCURACY, UNWIELDINESS
from rules.kolmogorov.content import Gain, Move
from rules.kolmogorov.damage import CRITICAL_FACE, MAX_DAMAGE_DICE, PENETRATING_FACE, wounds_from
from rules.kolmogorov.effects import Distance, Effect
from rules.kolmogorov.party import Party
from rules.kolmogorov.rolls import net_modifier, outcome
from rules.kolmogorov.rulebook import AVOID_DANGER, KNOCKED_DOWN, SHAKE_UP, SUBDUED
from rules.kolmogorov.simulation.pieces import BANDS, MELEE, Gun, Hussar, Piece, muster, tag_dice
from rules.kolmogorov.terms import Outcome, Size, Tag, Track


class Swing(NamedTuple):
    """A blow that has been aimed. With no gun, it is plain dice that no size changes."""

    attacker: Piece
    target: Piece
    dice: int
    gun: Gun | None = None
    sparing: bool = False


@dataclass
class Attempt:
    """A move, from its declaring to its last pick."""

    hussar: Hussar
    move: Move
    foe: Piece | None = None
    gun: Gun | None = None
    sparing: bool = False
    course: int = 0
    dodged: Swing | None = None
    dice: int = 0
    picked: list[str] = field(default_factory=list)
    ripostes: list[Swing] = field(default_factory=list)


class Skirmish:
    """It chooses nothing: `choose` is given an attempt and the options that are open."""

    def __init__(
        self, party: Party, rng: Random, choose: Callable[[Attempt, list[str]], str]
    ) -> None:
        self.book, self.rng, self.choose = party.book, rng, choose
        self.hussars, self.foes = muster(party)
        self.standing = list(self.foes)

    def make(self, attempt: Attempt) -> Outcome:
        """Roll a move, make its picks and deal its damage. Its ripostes are left to be landed."""
        hussar, move, foe, gun = attempt.hussar, attempt.move, attempt.foe, attempt.gun
        piece, terms = hussar.piece, hussar.terms_of(move.id, move.stat)
        rolled = Outcome.FULL
        if move.stat:
            modifiers = (*terms.modifiers, *hussar.forward, *_circumstances(attempt))
            mighty = attempt.dodged.attacker if attempt.dodged else foe
            total = sum(throw(2, 6, self.rng)) + terms.score
            rolled = outcome(total + net_modifier(modifiers, mighty.might if mighty else 0))
            rolled = Outcome.PARTIAL if rolled is Outcome.MISS and terms.safe else rolled
            hussar.forward = []
        hussar.shake_ups -= move.id == SHAKE_UP
        if gun and foe:
            attempt.dice, hussar.meek = piece.dice(gun, foe, sparing=attempt.sparing), False
            for track in gun.costs if piece.is_mech else ():
                piece.left[track] -= 1
        if rolled is not Outcome.MISS and not (move.id == AVOID_DANGER and piece.is_stalled):
            hussar.body.relieve(move.id)
            piece.relieve(move.id)
        result = move.results[rolled]
        self._apply(attempt, result.effects)
        for _ in range(result.picks + terms.picks):
            fresh = (key for key in result.options if key not in attempt.picked)
            if options := [key for key in fresh if self._is_open(attempt, key)]:
                attempt.picked.append(self.choose(attempt, options))
                self._apply(attempt, move.options[attempt.picked[-1]].effects)
        if gun and foe and rolled is not Outcome.MISS:
            self.land(Swing(piece, foe, attempt.dice, gun, attempt.sparing))
        return rolled

    def evades(self, target: Piece) -> bool:
        """Whether an attack misses an elusive target, which then is so no longer."""
        borne = target.afflictions.values()
        decoy = next((one for one in borne if one.evades), None)
        if decoy:
            target.bear([one for one in borne if one is not decoy])
        return decoy is not None

    def defends(self, target: Piece) -> bool:
        """Spend a charge of active defence, if there is one."""
        if charged := bool(target.left.get(Track.ACTIVE_DEFENCE)):
            target.left[Track.ACTIVE_DEFENCE] -= 1
        return charged

    def land(self, swing: Swing) -> None:
        target, gun = swing.target, swing.gun
        faces, piercing, inflicted = self._roll(swing)
        for key in inflicted:
            target.afflict(self.book.afflictions[key])
        wounds = max(0, sum(map(wounds_from, faces)) - max(0, target.armour - piercing))
        spares = swing.sparing or (gun and gun.attack.non_lethal)
        if spares and wounds and wounds >= target.endurance:
            target.afflict(self.book.afflictions[SUBDUED])
            wounds = max(0, target.endurance - 1)
        target.wound(wounds)
        for hussar in target.crew if CRITICAL_FACE in faces else ():
            hussar.shaken, hussar.shake_ups = True, hussar.shake_ups + 1
        if not target.is_up and target in self.standing:
            self.standing.remove(target)

    def _roll(self, swing: Swing) -> tuple[tuple[int, ...], int, list[str]]:
        """The faces, the Piercing and the afflictions, each 4 doing the first thing it can."""
        dice, target = swing.dice, swing.target
        faces = throw(max(0, min(dice, MAX_DAMAGE_DICE)), 6, self.rng)
        if not swing.gun:
            return faces, 0, []
        attack, size, settled = swing.gun.attack, swing.attacker.size, 0
        piercing, tags, inflicted = attack.piercing, attack.tags, list[str]()
        while attack.on_four and settled < faces.count(PENETRATING_FACE):
            settled += 1
            for gain in attack.on_four:
                fresh = self._inflicts(gain, target, inflicted, tags)
                gained = tuple(tag for tag in gain.tags if tag not in tags)
                if gain.dice or gain.piercing or fresh or gained:
                    dice += gain.dice - tag_dice(size, target, tags)
                    piercing, tags = piercing + gain.piercing, tags + gained
                    dice += tag_dice(size, target, tags)
                    inflicted += fresh
                    break
            faces += throw(max(0, min(dice, MAX_DAMAGE_DICE) - len(faces)), 6, self.rng)
        return faces, piercing, inflicted + [KNOCKED_DOWN] * bool(faces and Tag.KNOCKDOWN in tags)

    def _inflicts(
        self, gain: Gain, target: Piece, inflicted: list[str], tags: tuple[Tag, ...]
    ) -> list[str]:
        key = gain.inflicts
        if not key or key in inflicted or (key == KNOCKED_DOWN and Tag.KNOCKDOWN in tags):
            return []
        return [key] if target.can_bear(self.book.afflictions[key]) else []

    def _apply(self, attempt: Attempt, todo: tuple[Effect, ...]) -> None:
        """Effects that restore, frighten or reach a comrade belong to moves not made here."""
        for effect in todo:
            _on_attempt(attempt, effect)
            _on_hussar(attempt.hussar, effect)
            self._on_field(attempt, effect)

    def _on_field(self, attempt: Attempt, effect: Effect) -> None:
        piece = attempt.hussar.piece
        if effect.do == "inflict":
            if bearer := piece if effect.on == "self" else attempt.foe:
                bearer.afflict(self.book.afflictions[effect.affliction])
        elif effect.do == "course" and attempt.course and _can_move(attempt.hussar):
            if abs(attempt.course) > 1:
                piece.left[Track.JUMP_JETS] -= 1
            self._shift(attempt, Distance(do="distance", by=attempt.course))
        elif effect.do == "distance" and effect.who == "self":
            self._shift(attempt, effect)

    def _shift(self, attempt: Attempt, effect: Distance) -> None:
        ranks = attempt.hussar.piece.ranks
        for foe in [attempt.foe] if attempt.foe else self.standing:
            ranks[foe] = destination(ranks[foe], effect)

    def _is_open(self, attempt: Attempt, option: str) -> bool:
        hussar, foe = attempt.hussar, attempt.foe
        for effect in attempt.move.options[option].effects:
            if effect.do == "shift" and effect.amount < 0:
                payer = _payer(hussar, effect.track)
                possible = bool(payer and payer.left[effect.track] >= -effect.amount)
            elif effect.do == "answer":
                possible = not foe or answer(foe, hussar.piece) is not None
            elif effect.do == "inflict":
                bearer = hussar.piece if effect.on == "self" else foe
                possible = not bearer or bearer.can_bear(self.book.afflictions[effect.affliction])
            else:
                possible = effect.do != "distance" or self._can_shift(attempt, effect)
            if not possible:
                return False
        return True

    def _can_shift(self, attempt: Attempt, effect: Distance) -> bool:
        hussar, foe = attempt.hussar, attempt.foe
        if effect.to:
            return attempt.move.reaction or _can_move(hussar)
        if attempt.course or not _can_move(hussar):
            return False
        outsized = foe and foe.size in (Size.HUGE, Size.VERY_HUGE)
        if attempt.gun and (outsized or attempt.gun.unwieldy) and not hussar.piece.is_mech:
            return False
        ranks = hussar.piece.ranks
        faced = [foe] if foe else self.standing
        return not faced or any(0 <= ranks[one] + effect.by < len(BANDS) for one in faced)


def aim(foe: Piece, gun: Gun, target: Piece) -> Swing:
    return Swing(foe, target, foe.dice(gun, target), gun, gun.attack.non_lethal)


def answer(foe: Piece, target: Piece) -> Swing | None:
    """The heaviest blow with which a foe can strike back."""
    rank = target.ranks[foe]
    usable = (gun for gun in foe.guns if rank in gun.ranks and gun.mount not in foe.disabled)
    gun = max(usable, key=lambda one: (foe.dice(one, target), one.attack.piercing), default=None)
    return aim(foe, gun, target) if gun and foe.dice(gun, target) > 0 else None


def destination(rank: int, effect: Distance) -> int:
    if effect.to is None:
        return max(0, min(rank + effect.by, len(BANDS) - 1))
    to = BANDS.index(effect.to)
    return to if to == MELEE else max(to, rank)


def aiming(gun: Gun, foe: Piece) -> tuple[int, ...]:
    """The modifiers of an attack."""
    wild = foe.nimble and Tag.INACCURATE in gun.attack.tags
    return foe.exposed, -INACCURACY * wild, -UNWIELDINESS * gun.unwieldy


def _on_attempt(attempt: Attempt, effect: Effect) -> None:
    piece = attempt.hussar.piece
    if effect.do == "dice":
        attempt.dice += effect.amount
    elif effect.do == "recoil":
        attempt.ripostes.append(Swing(piece, piece, effect.amount))
    elif effect.do == "answer" and attempt.foe:
        attempt.ripostes += filter(None, [answer(attempt.foe, piece)])


def _on_hussar(hussar: Hussar, effect: Effect) -> None:
    if effect.do == "forward":
        hussar.forward.append(effect.amount)
    elif effect.do == "wound":
        (hussar.body if effect.personal else hussar.piece).wound(effect.amount)
    elif effect.do == "shift" and effect.amount < 0:
        if payer := _payer(hussar, effect.track):
            payer.left[effect.track] = max(0, payer.left[effect.track] + effect.amount)
    elif effect.do == "leave":
        hussar.leave()


def _circumstances(attempt: Attempt) -> tuple[int, ...]:
    if attempt.gun and attempt.foe:
        return aiming(attempt.gun, attempt.foe)
    if attempt.dodged and attempt.dodged.gun:
        return tuple(-one for one in aiming(attempt.dodged.gun, attempt.dodged.target))
    return ()


def _payer(hussar: Hussar, track: Track) -> Piece | None:
    return next((one for one in (hussar.body, hussar.piece) if track in one.left), None)


def _can_move(hussar: Hussar) -> bool:
    return hussar.is_up and not (hussar.piece.held or hussar.piece.is_stalled)
