"""Spells and elixirs. One is offered only when it would do something, and it picks its own target.

Nothing is prepared in the morning: a slot pays for any known spell of its level.
"""

from collections.abc import Callable, Collection
from functools import partial

from rules.adnd import roll_healing
from rules.adnd.handbook import handbook
from rules.dungeon import combat, lore
from rules.dungeon.content import Effect, Spell
from rules.dungeon.encounters import Inscription, Obstacle
from rules.dungeon.items import ELIXIR
from rules.dungeon.melee import wound_foe
from rules.dungeon.state import Delve, Fight
from rules.dungeon.terms import TEMPORARY_BOOST
from rules.dungeon.turn import Options, Turn

_WORTH_A_SPELL = 6  # Wounds.


def options(state: Delve, among: Collection[int] | None = None) -> Options:
    """With `among`, only those heroes cast."""
    found: Options = {
        f"cast:{spell.id}": _in_turn(state, at, partial(cast, at=at, spell=spell))
        for spell, at in castable(state, among=among).items()
    }
    if not state.fight and next_cure(state, among):
        found["mend"] = partial(_mend, among=among)
    if (patient := drinker(state)) is not None:
        found["drink"] = _in_turn(state, patient, partial(drink, at=patient))
    return found


def drinker(state: Delve) -> int | None:
    return _patient(state) if state.bearer(ELIXIR) else None


def castable(
    state: Delve, effect: Effect | None = None, among: Collection[int] | None = None
) -> dict[Spell, int]:
    """Each spell that would help, with the caster who has most slots left for it."""
    offers = [
        (slots[spell.level - 1], spell, at)
        for at in combat.able(state, among)
        if any(slots := state.heroes[at].slots)
        for spell in state.heroes[at].spells
        if effect in (None, spell.effect) and slots[spell.level - 1] and _helps(state, spell)
    ]
    casters = {spell: at for _, spell, at in sorted(offers, key=lambda offer: offer[0])}
    return dict(sorted(casters.items(), key=lambda entry: (-entry[0].level, entry[0].id)))


def targets(fight: Fight, spell: Spell) -> list[int]:
    """Places among the foes, the guardian's first. Nothing holds a guardian."""
    return [
        place
        for place, foe in enumerate(fight.foes)
        if (not spell.against or foe.monster.family in spell.against)
        and not (spell.effect == "hold" and (foe.is_guardian or foe.held))
    ][: spell.targets]


def _in_turn(state: Delve, at: int, deed: Callable[[Turn], None]) -> Callable[[Turn], None]:
    return partial(combat.order, at=at, deed=deed) if state.fight else deed


def _patient(state: Delve) -> int | None:
    """The worst hurt, the fallen included."""
    hurt = {at: hero for at, hero in enumerate(state.heroes) if hero.wounds and not hero.dead}
    return min(hurt, key=lambda at: hurt[at].health / hurt[at].score("health"), default=None)


def _helps(state: Delve, spell: Spell) -> bool:
    if spell.effect == "heal":
        return _patient(state) is not None
    if fight := state.fight:
        return _helps_in_fight(fight, spell)
    spot = state.encounter
    match spell.effect:
        case "raise":
            return any(hero.dead for hero in state.heroes)
        case "reveal":
            return bool(lore.secrets(state, spell.topics))
        case "open":
            return isinstance(spot, Obstacle)
        case "read":
            return isinstance(spot, Inscription)
        case "boost":
            return "strength" not in state.heroes[state.best_at("strength")].boosts
    return False


def _helps_in_fight(fight: Fight, spell: Spell) -> bool:
    match spell.effect:
        case "strike" | "hold":
            return bool(targets(fight, spell))
        case "bless":
            return spell.power > fight.blessing
        case "ward":
            return spell.power > fight.ward and bool(targets(fight, spell))
        case "summon":
            return True
        case "silence":
            return not fight.silenced and any(foe.monster.magic for foe in fight.foes)
    return False


def cast(turn: Turn, at: int, spell: Spell) -> None:
    caster = turn.hero(at)
    turn.put(at, caster.but(spent=(*caster.spent, spell.level)))
    turn.tell("cast", at, subject=spell.id)
    take_effect(turn, at, spell)


def take_effect(turn: Turn, at: int, spell: Spell) -> None:
    _EFFECTS[spell.effect](turn, at, spell)


def next_cure(state: Delve, among: Collection[int] | None = None) -> tuple[int, Spell] | None:
    patient = _patient(state)
    if patient is None or state.heroes[patient].wounds < _WORTH_A_SPELL:
        return None
    cures = [(at, spell) for spell, at in castable(state, "heal", among).items()]
    return cures[-1] if cures else None


def _mend(turn: Turn, among: Collection[int] | None) -> None:
    """As many cures as are worth casting, the lowest first, for one click."""
    quiet, spells = Turn(turn.state, turn.rng), 0
    while cure := next_cure(quiet.state, among):
        cast(quiet, *cure)
        spells += 1
    turn.tell("mended", amount=spells)
    for at, hero in enumerate(quiet.state.heroes):
        if healed := turn.hero(at).wounds - hero.wounds:
            turn.tell("healed", at, healed)
    turn.state = quiet.state


def drink(turn: Turn, at: int) -> None:
    found = turn.state.bearer(ELIXIR)
    assert found
    bearer, elixir = found
    turn.put(bearer, turn.hero(bearer).without(elixir))
    turn.tell("drank", at, turn.heal(at, elixir.healing))


def _heal(turn: Turn, at: int, spell: Spell) -> None:
    """The dice are the priest tables'. Charisma, which the article gives to rites, adds to them."""
    patient, dice = _patient(turn.state), roll_healing(handbook().spells[spell.id], turn.rng)
    assert patient is not None
    assert dice
    turn.tell("healed", patient, turn.heal(patient, dice.total + turn.hero(at).bonus("charisma")))


def _raise(turn: Turn, at: int, spell: Spell) -> None:
    turn.raise_dead(next(place for place, hero in enumerate(turn.state.heroes) if hero.dead))


def _strike(turn: Turn, at: int, spell: Spell) -> None:
    damage = turn.roll(spell.dice) + turn.hero(at).bonus("wisdom") * spell.level
    turn.tell("struck", amount=damage, subject="one" if spell.targets == 1 else "many")
    for place in reversed(targets(turn.fight, spell)):
        wound_foe(turn, place, damage)


def _hold(turn: Turn, at: int, spell: Spell) -> None:
    caught = targets(turn.fight, spell)
    foes = enumerate(turn.fight.foes)
    turn.change_fight(foes=tuple(f.but(held=spell.power) if n in caught else f for n, f in foes))
    turn.tell("held", amount=len(caught))


def _bless(turn: Turn, at: int, spell: Spell) -> None:
    turn.change_fight(blessing=spell.power)
    turn.tell("blessed", amount=spell.power)


def _ward(turn: Turn, at: int, spell: Spell) -> None:
    turn.change_fight(ward=spell.power)
    turn.tell("warded", amount=spell.power)


def _summon(turn: Turn, at: int, spell: Spell) -> None:
    damage = turn.roll(spell.dice) + turn.hero(at).bonus("wisdom")
    turn.change_fight(summoned=turn.fight.summoned + damage)
    turn.tell("summoned", amount=damage)


def _silence(turn: Turn, at: int, spell: Spell) -> None:
    turn.change_fight(silenced=True)
    turn.tell("silenced")


def _reveal(turn: Turn, at: int, spell: Spell) -> None:
    lore.learn(turn, lore.secrets(turn.state, spell.topics))


def _open(turn: Turn, at: int, spell: Spell) -> None:
    turn.leave(None)
    turn.tell("opened")


def _read(turn: Turn, at: int, spell: Spell) -> None:
    assert isinstance(turn.state.encounter, Inscription)
    lore.read(turn, turn.state.encounter)


def _boost(turn: Turn, at: int, spell: Spell) -> None:
    strongest = turn.state.best_at("strength")
    hero = turn.hero(strongest)
    turn.put(strongest, hero.but(boosts=(*hero.boosts, "strength")))
    turn.tell("boosted", strongest, TEMPORARY_BOOST, subject="strength")


_EFFECTS: dict[Effect, Callable[[Turn, int, Spell], None]] = {
    "heal": _heal,
    "raise": _raise,
    "strike": _strike,
    "hold": _hold,
    "bless": _bless,
    "ward": _ward,
    "summon": _summon,
    "silence": _silence,
    "reveal": _reveal,
    "open": _open,
    "read": _read,
    "boost": _boost,
}
