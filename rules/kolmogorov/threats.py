"""A foe's attack on its way to a character, who may dodge it, or be saved from it."""

from typing import Literal

from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.kolmogorov import arms, blows, harm
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.terms import Outcome, Tag, Track

Stage = Literal[
    "open", "failed", "certain",
    "dodged", "defended", "decoyed", "covered", "coming", "hit", "lapsed",
]  # fmt: skip
"""`failed` is the pause after a failed dodge in which active defence may still be used, `certain`
the one in which only a comrade can still step in, and `coming` the moment before the damage."""


class Threat(Model):
    blow: Blow
    might: int
    victims: tuple[Subject, ...]
    stage: Stage = "open"
    shield: Subject | None = None
    """Who stepped in front of it."""
    traded: bool = False
    """It is the price of a character's own attack, and lands even if that fells the foe."""
    changes: tuple[Change, ...] = ()

    @property
    def is_live(self) -> bool:
        return self.stage in ("open", "failed", "certain")


def threaten(
    party: Party, foe: int, key: int, weapon: str | None = None, *, dodge: bool = True
) -> tuple[Party, Threat]:
    """By default the foe uses the heaviest weapon that reaches; a GM may name any."""
    attacker, target = party.foe(foe), party.fighter(key)
    if foe not in party.standing:
        raise Refusal("foe-down", name=attacker.name)
    blow = blows.aim(party, attacker, weapon, target) if weapon else arms.answer(party, foe, key)
    if blow is None:
        band = party.distance(key, foe)
        raise Refusal("foe-cannot-reach", name=attacker.name, target=target.name, band=band)
    return incoming(party, blow, dodge=dodge)


def incoming(party: Party, blow: Blow, *, dodge: bool = False) -> tuple[Party, Threat]:
    """A foe's blow, up to the first point at which somebody may do something about it."""
    victims, might = harm.victims(party, blow.target), party.build(blow.attacker).might
    party, threat = evade(party, Threat(blow=blow, might=might, victims=victims))
    waits = threat.stage == "decoyed" or (dodge and dodgers(party, threat))
    return party, threat if waits else _unavoided(party, threat)


def evade(party: Party, threat: Threat) -> tuple[Party, Threat]:
    """An elusive target is missed, once; but not one who has stepped into the way."""
    target = harm.struck(party, threat.blow.target)
    for decoy in (one for one in party.afflictions(target) if one.evades and not threat.shield):
        after = party.afflict(target, decoy.id, cleared=True)
        return after, threat.but(stage="decoyed", changes=after.since(party))
    return party, threat


def reconsider(party: Party, threat: Threat) -> Threat:
    """A threat that has not landed, as things are now: either side may have fallen or moved."""
    blow = threat.blow
    able = party.holds(blow.attacker) if threat.traded else blow.attacker.id in party.standing
    if not (able and party.holds(blow.target)):
        return threat.but(stage="lapsed")
    target = harm.struck(party, blow.target)
    if not target.is_same(blow.target):
        threat = threat.but(blow=blow.at(party, target))
    if threat.shield:
        return threat
    # Those who have climbed out of a mech still say when it is hit.
    victims = harm.victims(party, target) or tuple(filter(party.holds, threat.victims))
    threat = threat.but(victims=victims)
    if threat.stage == "failed" and not _has_defence(party, threat):
        threat = threat.but(stage="certain")
    return threat if victims else threat.but(stage="lapsed")


def dodgers(party: Party, threat: Threat) -> list[int]:
    """Those of its victims who are in a state to get out of its way."""
    if not party.holds(threat.blow.target):
        return []
    inside = harm.victims(party, harm.struck(party, threat.blow.target))
    return [one.id for one in inside if not party.is_helpless(one.id)]


def overlooked(party: Party, keys: list[int], armed: set[int]) -> set[int]:
    """Those whom a foe passes over in attacking all of `keys`; `armed` have shown their hand."""
    meek = {
        key
        for key in set(keys) - armed
        if party.characters[key].aboard is None
        and party.characters[key].has_knack("overlooked", party.book)
    }
    return meek if meek < set(keys) else set()


def dodge_terms(party: Party, threat: Threat) -> Situation:
    """Foes never roll, so what would spoil their aim helps the dodge instead."""
    target = threat.blow.target
    exposing = (one for one in party.afflictions(target) if one.exposes)
    modifiers = [Modifier(amount=-1, source="affliction", entry=one.id) for one in exposing]
    if Tag.INACCURATE in threat.blow.tags and party.build(target).nimble:
        modifiers.append(Modifier(amount=arms.INACCURACY, source="tag", entry=Tag.INACCURATE))
    return Situation(asked=True, forced=True, modifiers=tuple(modifiers), might=threat.might)


def after_dodge(party: Party, threat: Threat, outcome: Outcome) -> Threat:
    if outcome is not Outcome.MISS:
        return threat.but(stage="dodged")
    return threat.but(stage="failed") if _has_defence(party, threat) else _unavoided(party, threat)


def defend(party: Party, threat: Threat) -> tuple[Party, Threat]:
    """§24: a charge of active defence evades an attack even after a failed dodge."""
    if threat.stage not in ("failed", "certain"):
        raise Refusal("threat-over")
    if threat.stage == "certain" or not _has_defence(party, threat):
        raise Refusal("spend-none-left", value=party.book.values[Track.ACTIVE_DEFENCE].name)
    after = party.shift(threat.blow.target, Track.ACTIVE_DEFENCE, -1)
    return after, threat.but(stage="defended", changes=after.since(party))


def shields(party: Party, threat: Threat) -> list[int]:
    """Who could take it instead: those as near to the foe, and in a mech if the target is one."""
    on_foot_will_do = threat.blow.target.kind != "mech"
    return [
        key
        for key in party.present
        if party.characters[key].has_knack("shield", party.book)
        and (on_foot_will_do or party.characters[key].aboard is not None)
        and is_beside(party, threat, key)
    ]


def is_beside(party: Party, threat: Threat, key: int) -> bool:
    """Whether a character could still come to the aid of its victims."""
    foe = threat.blow.attacker
    if not (threat.is_live and party.holds(foe)):
        return False
    victims = [one.id for one in threat.victims if party.holds(one)]
    return (
        key not in victims
        and party.distance(key, foe.id) in {party.distance(one, foe.id) for one in victims}
        and not party.is_helpless(key)
    )


def shield(party: Party, threat: Threat, key: int) -> Threat:
    if key not in shields(party, threat):
        raise Refusal("cannot-shield" if threat.is_live else "threat-over")
    blow = threat.blow.at(party, party.fighter(key))
    return threat.but(blow=blow, shield=party.character(key), stage="coming")


def bystanders(party: Party, blow: Blow) -> list[Subject]:
    """Those whom a Wide blow might also catch; whether it does is the GM's to say (§25)."""
    if Tag.WIDE not in blow.tags:
        return []
    everybody = [*map(party.foe, party.able), *map(party.fighter, party.present)]
    others = (one for one in everybody if not one.is_same(blow.attacker))
    return [one for one in dict.fromkeys(others) if not one.is_same(blow.target)]


def _unavoided(party: Party, threat: Threat) -> Threat:
    certain = threat.but(stage="certain")
    return certain if shields(party, certain) else threat.but(stage="coming")


def _has_defence(party: Party, threat: Threat) -> bool:
    return bool(
        dodgers(party, threat)
        and party.sheet(threat.blow.target).left(Track.ACTIVE_DEFENCE, party.book)
    )
