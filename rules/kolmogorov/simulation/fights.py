"""One fight, round by round, as a GM who takes every default would run it."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.kolmogorov.party import Party
from rules.kolmogorov.rulebook import AVOID_DANGER, EJECT, ESCAPE_WRECK, SHAKE_UP
from rules.kolmogorov.simulation.ally_tactics import choose, in_reach, muster_allies, turn_on_ally
from rules.kolmogorov.simulation.foe_tactics import intend
from rules.kolmogorov.simulation.hussar_tactics import Tactics
from rules.kolmogorov.simulation.pieces import Hussar, Piece
from rules.kolmogorov.simulation.skirmish import Attempt, Skirmish, Swing, aim, answer
from rules.kolmogorov.terms import Outcome, Tag, Track

MAX_ROUNDS = 12
"""By post that is a fortnight, and a fight that lasts longer has not been won."""


class Ending(NamedTuple):
    won: bool
    rounds: int
    downed: int
    """Hussars who began on their feet and ended at Body 0, or subdued."""
    wrecks: int
    """Mechs that they lost."""
    prisoners: int
    """Foes subdued in a fight that was won."""


def fight(party: Party, rng: Random, *, sparing: bool = False) -> Ending:
    """Those present, as they stand, against the standing foes. `sparing` is for prisoners."""
    tactics = Tactics(party.book, sparing=sparing)
    return Fight(Skirmish(party, rng, tactics.pick), tactics, muster_allies(party)).play()


class Fight:
    def __init__(self, skirmish: Skirmish, tactics: Tactics, allies: Sequence[Piece] = ()) -> None:
        self.skirmish, self.tactics, self.allies = skirmish, tactics, allies
        self.hussars, self.moves = skirmish.hussars, skirmish.book.moves

    def play(self) -> Ending:
        skirmish, rounds = self.skirmish, 0
        self._react()
        began = [one for one in self.hussars if one.is_up]
        mechs = {one.piece for one in began if one.piece.is_mech}
        while rounds < MAX_ROUNDS and skirmish.standing and any(one.is_up for one in began):
            rounds += 1
            for hussar in began:
                if hussar.is_up and not hussar.shaken and skirmish.standing:
                    self._hussar_acts(hussar)
            for hussar in began:  # The masterpost.
                hussar.shaken = False
            for ally in (one for one in self.allies if one.is_up):
                if blow := choose(ally, in_reach(skirmish.standing, self.hussars)):
                    skirmish.land(aim(ally, blow[1], blow[0]))
            taken = Counter[Piece]()
            for foe in skirmish.standing:
                self._foe_acts(foe, taken)
        won = not skirmish.standing
        return Ending(
            won=won,
            rounds=rounds,
            downed=sum(not one.is_up for one in began),
            wrecks=sum(not one.left[Track.HULL] for one in mechs),
            prisoners=sum(foe.subdued for foe in skirmish.foes) if won else 0,
        )

    def _hussar_acts(self, hussar: Hussar) -> None:
        attempt = self.tactics.turn(hussar, self.skirmish.standing)
        if not attempt:
            return
        piece, foe, gun = hussar.piece, attempt.foe, attempt.gun
        missed = self._make(attempt) is Outcome.MISS
        if gun and foe and not missed:
            beside = (one for one in self.skirmish.standing if piece.ranks[one] == piece.ranks[foe])
            self._spill(Swing(piece, foe, 0, gun, attempt.sparing), list(beside))
        elif gun and foe and hussar.is_up and (swing := answer(foe, hussar.piece)):
            self._strike(swing)

    def _foe_acts(self, foe: Piece, taken: Counter[Piece]) -> None:
        intent = intend(foe, self.hussars, taken)
        free = self.allies and in_reach([foe], self.hussars)
        if free and (blow := turn_on_ally(foe, intent, self.allies, taken)):
            self.skirmish.land(aim(foe, blow[1], blow[0]))
        elif not intent:
            return
        elif intent.act == "recover":
            foe.relieve(AVOID_DANGER)
        elif intent.act == "move":
            intent.target.ranks[foe] = intent.rank
        elif not self.skirmish.evades(intent.target):
            self._threaten(aim(foe, intent.gun, intent.target))

    def _threaten(self, swing: Swing) -> None:
        foe, target = swing.attacker, swing.target
        dodger = next(one for one in target.crew if one.is_up)
        dodge = Attempt(dodger, self.moves[AVOID_DANGER], dodged=swing)
        if self._make(dodge) is Outcome.MISS and not self.skirmish.defends(target):
            others = dict.fromkeys(one.piece for one in self.hussars if one.is_up)
            beside = [one for one in others if one.ranks[foe] == target.ranks[foe]]
            self.skirmish.land(swing)
            self._spill(swing, beside)
            self._react()

    def _make(self, attempt: Attempt) -> Outcome:
        outcome = self.skirmish.make(attempt)
        for swing in attempt.ripostes:
            self._strike(swing)
        self._react()
        return outcome

    def _strike(self, swing: Swing) -> None:
        """A blow that cannot be dodged."""
        if swing.attacker is swing.target or not self.skirmish.evades(swing.target):
            self.skirmish.land(swing)
            self._react()

    def _spill(self, swing: Swing, beside: list[Piece]) -> None:
        """A Wide blow catches one more of the other side, at the same distance as its target."""
        if swing.gun and Tag.WIDE in swing.gun.attack.tags:
            for other in [one for one in beside if one is not swing.target][:1]:
                self.skirmish.land(Swing(swing.attacker, other, 1, sparing=swing.sparing))

    def _react(self) -> None:
        """Roll the shake-ups that are owed, and get out of the wrecks."""
        for hussar in self.hussars:
            while hussar.shake_ups and hussar.body.is_up:
                self.skirmish.make(Attempt(hussar, self.moves[SHAKE_UP]))
        for hussar in self.hussars:
            left = hussar.piece.left
            if hussar.piece.is_mech and not left[Track.HULL] and hussar.body.is_up:
                way_out = EJECT if left[Track.EJECTION] else ESCAPE_WRECK
                self.skirmish.make(Attempt(hussar, self.moves[way_out]))
