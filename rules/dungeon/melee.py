"""Rounds of blows. The article leaves combat out, so all of this is ours."""

from collections import Counter

from rules.adnd.checks import WARD_BONUS
from rules.dungeon.content import Monster, Sorcery, tome
from rules.dungeon.state import Delve, Foe
from rules.dungeon.terms import USUAL_PARTY
from rules.dungeon.turn import Turn

_SURE_HIT = 17  # The best shields would otherwise make a hero untouchable.
FOES_PER_HERO = 2
SORCERY_CHANCE = 1 / 3
NIGHT_FURY = 2
WEAKNESS_BONUS = 2


def full_health(monster: Monster, state: Delve) -> int:
    """Other monsters match the size of the party by their number."""
    share = len(state.heroes) / USUAL_PARTY if monster.id in tome().guardians else 1
    return round(monster.health * share)


def least_to_hit(thac0: int, armour: int) -> int:
    return min(max(thac0 - armour, 2), _SURE_HIT)


def wound_foe(turn: Turn, place: int, damage: int) -> bool:
    """Whether it was slain."""
    foes = list(turn.fight.foes)
    slain = damage >= foes[place].health
    foes[place : place + 1] = [] if slain else [foes[place].but(health=foes[place].health - damage)]
    turn.change_fight(foes=tuple(foes))
    return slain


class Melee:
    """The rounds that follow one order, told as one short account."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._rounds = 0
        self._best_blow = (0, 0)
        self._wounds = Counter[int]()
        self._sorceries: dict[str, None] = {}
        self._stunned: dict[int, None] = {}
        self._stood = turn.state.standing

    @property
    def over(self) -> bool:
        return not (self._turn.fight.foes and self._turn.state.standing)

    def round(self, busy: tuple[int, ...] = ()) -> None:
        """Everybody acts in order of speed, but for the heroes who are `busy`."""
        turn = self._turn
        idle = {*busy, *turn.fight.stunned}
        turn.change_fight(stunned=())
        heroes = [
            (turn.hero(at).score("speed"), at) for at in turn.state.standing if at not in idle
        ]
        kinds = dict.fromkeys((foe.monster.speed, foe.id) for foe in turn.fight.foes)
        order: list[tuple[int, int | str]] = [*heroes, *kinds]
        for _, actor in sorted(order, key=lambda entry: -entry[0]):
            if self.over:
                break
            if isinstance(actor, str):
                self._foes_act(tome().monsters[actor])
            elif turn.hero(actor).health:
                self._hero_acts(actor)
        if turn.fight.summoned and not self.over:
            wound_foe(turn, len(turn.fight.foes) - 1, turn.fight.summoned)
        foes = tuple(foe.but(held=foe.held - 1) if foe.held else foe for foe in turn.fight.foes)
        turn.change_fight(foes=foes, rounds=turn.fight.rounds + 1)
        self._rounds += 1

    def report(self) -> None:
        turn = self._turn
        if self._rounds:
            turn.tell("clash", amount=self._rounds)
        damage, striker = self._best_blow
        if damage:
            turn.tell("best_blow", striker, damage, subject=turn.hero(striker).role)
        for sorcery in self._sorceries:
            turn.tell("sorcery", subject=sorcery)
        for at in self._stunned:
            if turn.hero(at).health:
                turn.tell("stunned", at)
        for at, wounds in sorted(self._wounds.items()):
            turn.tell("wounded", at, wounds)
        for at in self._stood:
            if not turn.hero(at).health:
                turn.tell("fell", at)

    def _hero_acts(self, at: int) -> None:
        """A warrior who fells a foe swings on at the next."""
        if self._strike(at) and self._turn.hero(at).role == "warrior" and not self.over:
            self._strike(at)

    def _strike(self, at: int) -> bool:
        turn, hero = self._turn, self._turn.hero(at)
        fight, foe = turn.fight, turn.fight.foes[-1]
        edge = fight.blessing + WEAKNESS_BONUS * (foe.is_guardian and turn.state.knows_weakness)
        if not (foe.held or self._hits(hero.thac0 - edge, foe.monster.armour)):
            return False
        sly = hero.role == "burglar"
        damage = turn.rng.randint(1, hero.damage) + hero.bonus("dexterity" if sly else "strength")
        if sly and (foe.held or not fight.rounds):
            damage *= 3 if turn.state.night else 2
        self._best_blow = max(self._best_blow, (damage + edge, at))
        return wound_foe(turn, len(fight.foes) - 1, damage + edge)

    def _foes_act(self, monster: Monster) -> None:
        turn = self._turn
        free = [foe for foe in turn.fight.foes if foe.id == monster.id and not foe.held]
        free = free[: FOES_PER_HERO * len(turn.state.standing)]
        may_cast = free and monster.magic and not turn.fight.silenced
        if may_cast and turn.rng.random() < SORCERY_CHANCE:
            self._sorcery(free.pop(), tome().sorceries[monster.magic])
        fury = NIGHT_FURY if turn.state.night and monster.family == "undead" else 0
        for _ in range(sum(map(self._blows, free))):
            if self.over:
                return
            at = self._victim()
            if self._hits(monster.thac0 - fury, turn.hero(at).score("armour") - turn.fight.ward):
                self._hurt(at, turn.roll(monster.damage))

    def _blows(self, foe: Foe) -> int:
        share = len(self._turn.state.heroes) / USUAL_PARTY if foe.is_guardian else 1
        return max(1, int(foe.monster.blows * share + self._turn.rng.random()))

    def _sorcery(self, caster: Foe, sorcery: Sorcery) -> None:
        turn = self._turn
        self._sorceries[sorcery.id] = None
        for at in turn.state.standing if sorcery.effect == "blast" else [self._victim()]:
            warded = WARD_BONUS if sorcery.fiery and turn.hero(at).has_power("ward") else 0
            saved = turn.saves(at, sorcery.threat, turn.fight.ward + warded)
            damage = turn.roll(sorcery.dice) // (2 if saved else 1)
            self._hurt(at, damage)
            if sorcery.effect == "stun" and not saved:
                turn.change_fight(stunned=(*turn.fight.stunned, at))
                self._stunned[at] = None
            if sorcery.effect == "drain":
                room = full_health(caster.monster, turn.state) - caster.health
                wound_foe(turn, turn.fight.foes.index(caster), -min(damage, room))

    def _victim(self) -> int:
        standing = self._turn.state.standing
        exposure = [self._turn.hero(at).calling.exposure for at in standing]
        return self._turn.rng.choices(standing, exposure)[0]

    def _hits(self, thac0: int, armour: int) -> bool:
        return self._turn.rng.randint(1, 20) >= least_to_hit(thac0, armour)

    def _hurt(self, at: int, damage: int) -> None:
        if damage:
            self._wounds[at] += min(damage, self._turn.hero(at).health)
            self._turn.hurt(at, damage)
