"""The simulator, with the real rules playing the same choices and dice beside it."""

from copy import copy
from dataclasses import replace

from rules.kolmogorov import arms, blows, harm, moves, threats
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.simulation import plan_foe
from rules.kolmogorov.simulation.fights import Fight
from rules.kolmogorov.simulation.hussar_tactics import Tactics
from rules.kolmogorov.simulation.skirmish import Skirmish, answer
from rules.kolmogorov.terms import Track


class TwinSkirmish(Skirmish):
    def __init__(self, party, rng, choose):
        super().__init__(party, rng, choose)
        self.real, self.ripostes, self.making, self.seen = party, [], False, set()
        self.pieces = {one for hussar in self.hussars for one in (hussar.body, hussar.piece)}

    def make(self, attempt):
        dice, party, self.making = copy(self.rng), self.real, True
        outcome, self.making = super().make(attempt), False
        situation = Situation(
            weapon=attempt.gun and attempt.gun.id, non_lethal=attempt.sparing, course=attempt.course
        )
        if attempt.dodged:
            _, threat = threats.incoming(party, self._aimed(attempt.dodged), dodge=True)
            situation = threats.dodge_terms(party, threat)
        key, foe = attempt.hussar.body.subject.id, attempt.foe and attempt.foe.subject
        party, play = moves.make_move(party, key, attempt.move, dice, situation, foe)
        for option in attempt.picked:
            party, play = moves.pick(party, play, option, dice)
        while play.awaits_player:
            party, play = moves.pick(party, play, next(iter(play.blow.offers)), dice)
        assert (outcome, len(attempt.ripostes)) == (play.outcome, len(play.ripostes))
        self.ripostes += zip(attempt.ripostes, play.ripostes, strict=True)
        self.seen |= {play.move, *attempt.picked}
        self.agree(party, dice)
        return outcome

    def land(self, swing):
        if self.making:
            return super().land(swing)
        dice = copy(self.rng)
        super().land(swing)
        drawn = [blow for one, blow in self.ripostes if one is swing]
        blow = drawn[0] if drawn else self._aimed(swing)
        return self.agree(harm.land(self.real, blows.roll(self.real, blow, dice))[0], dice)

    def evades(self, target):
        evaded = super().evades(target)
        blow = blows.bare(self.real, target.subject, 1, target.subject)
        party, _ = threats.evade(self.real, threats.Threat(blow=blow, might=0, victims=()))
        self.agree(party, self.rng)
        return evaded

    def defends(self, target):
        defended = super().defends(target)
        self.agree(self.real.shift(target.subject, Track.ACTIVE_DEFENCE, -1), self.rng)
        return defended

    def _aimed(self, swing):
        attacker, target = swing.attacker.subject, swing.target.subject
        if swing.gun:
            return blows.aim(self.real, attacker, swing.gun.id, target)
        return blows.bare(self.real, attacker, 1, target, non_lethal=swing.sparing)

    def agree(self, party, dice):
        self.real = party = replace(party, changes=())
        assert dice.getstate() == self.rng.getstate(), "they threw different numbers of dice"
        assert [one.subject.id for one in self.standing] == party.standing
        for piece in (*self.pieces, *self.foes):
            sheet = party.sheet(piece.subject)
            assert piece.left == {track: sheet.left(track, party.book) for track in piece.left}
            assert set(piece.afflictions) == set(sheet.afflictions)
        for hussar in self.hussars:
            key = hussar.body.subject.id
            sheet = party.characters[key]
            assert hussar.piece.subject == party.fighter(key)
            assert hussar.forward == [one.amount for one in sheet.forward]
            assert hussar.shake_ups == len(sheet.shake_ups)
            for foe in self.standing:
                assert hussar.piece.ranks[foe] == party.distance(key, foe.subject.id).rank


class TwinFight(Fight):
    """Each foe's turn must be what `plan_foe` says of the real party."""

    def __init__(self, party, rng, *, sparing):
        tactics = Tactics(party.book, sparing=sparing)
        super().__init__(TwinSkirmish(party, rng, tactics.pick), tactics)

    def _foe_acts(self, foe, taken):
        twin, key = self.skirmish, foe.subject.id
        barred = {one.body.subject.id for one in self.hussars if one.shaken}
        party = twin.real if taken else harm.lift_bar(twin.real)
        assert barred == {one for one, sheet in party.characters.items() if sheet.shaken_by}
        armed = [one.body.subject.id for one in self.hussars if not one.meek]
        plan = plan_foe(party, key, chosen=[one.subject for one in taken.elements()], armed=armed)
        if plan.act == "attack":
            assert (
                party.distance(plan.character, key) in party.book.weapon(plan.weapon).attack.bands
            )
            assert plan.weapon in [one.id for one in arms.foe_weapons(party, key)]
            struck = next(one for one in twin.pieces if one.subject == plan.target)
            heaviest, real = answer(foe, struck), arms.answer(party, key, plan.character)
            assert (heaviest.gun.id, heaviest.dice) == (real.weapon, real.dice)
        if plan.band:
            party = party.place(plan.character, key, plan.band)
        for affliction in plan.sheds:
            party = party.afflict(plan.foe, affliction, cleared=True)
        twin.real, twin.seen = party, twin.seen | {plan.act}
        super()._foe_acts(foe, taken)
        twin.agree(twin.real, twin.rng)
