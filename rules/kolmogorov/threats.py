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
from rules.kolmogorov.terms import Condition, Outcome, Tag, Track

Stage = Literal[
    "open", "failed", "dodged", "defended", "decoyed", "covered", "coming", "hit", "lapsed"
]
"""`failed` is the pause after a failed dodge in which active defence may still be used, and
`coming` the moment before the damage is rolled."""


class Threat(Model):
    blow: Blow
    might: int
    victims: tuple[Subject, ...]
    stage: Stage = "open"
    shield: Subject | None = None
    """Who stepped in front of it."""
    changes: tuple[Change, ...] = ()

    @property
    def is_live(self) -> bool:
        return self.stage in ("open", "failed")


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
    victims = harm.victims(party, target)
    threat = Threat(blow=blow, might=party.build(attacker).might, victims=victims)
    for decoy in (one for one in party.afflictions(target) if one.evades):
        after = party.afflict(target, decoy.id, cleared=True)
        return after, threat.but(stage="decoyed", changes=after.since(party))
    alert = dodge and not all(_is_helpless(party, one.id) for one in victims)
    return party, threat if alert else threat.but(stage="coming")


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
    return Situation(asked=True, modifiers=tuple(modifiers), might=threat.might)


def after_dodge(party: Party, threat: Threat, outcome: Outcome) -> Threat:
    if outcome is not Outcome.MISS:
        return threat.but(stage="dodged")
    return threat.but(stage="failed" if _has_defence(party, threat) else "coming")


def defend(party: Party, threat: Threat) -> tuple[Party, Threat]:
    """§24: a charge of active defence evades an attack even after a failed dodge."""
    if threat.stage != "failed":
        raise Refusal("threat-over")
    if not _has_defence(party, threat):
        raise Refusal("spend-none-left", value=party.book.values[Track.ACTIVE_DEFENCE].name)
    after = party.shift(threat.blow.target, Track.ACTIVE_DEFENCE, -1)
    return after, threat.but(stage="defended", changes=after.since(party))


def shields(party: Party, threat: Threat) -> list[int]:
    """Who could take it instead: those as near to the foe, and in a mech if the target is one."""
    foe, target = threat.blow.attacker, threat.blow.target
    if not (threat.is_live and party.holds(foe)):
        return []
    bands = {party.distance(one.id, foe.id) for one in threat.victims if party.holds(one)}
    return [
        key
        for key, character in party.characters.items()
        if character.has_knack("shield", party.book)
        and party.distance(key, foe.id) in bands
        and party.fighter(key) != target
        and (target.kind != "mech" or character.aboard is not None)
        and not _is_helpless(party, key)
    ]


def shield(party: Party, threat: Threat, key: int) -> Threat:
    if key not in shields(party, threat):
        raise Refusal("cannot-shield" if threat.is_live else "threat-over")
    blow = threat.blow.at(party, party.fighter(key))
    return threat.but(blow=blow, shield=party.character(key), stage="coming")


def bystanders(party: Party, blow: Blow) -> list[Subject]:
    """Those whom a Wide blow might also catch; whether it does is the GM's to say (§25)."""
    if Tag.WIDE not in blow.tags:
        return []
    everybody = [*map(party.foe, party.standing), *map(party.fighter, party.characters)]
    return [one for one in dict.fromkeys(everybody) if one not in (blow.attacker, blow.target)]


def _is_helpless(party: Party, key: int) -> bool:
    downed = any(one.downs for one in party.afflictions(party.fighter(key)))
    return downed or bool(party.conditions(key) & {Condition.DYING, Condition.IN_WRECK})


def _has_defence(party: Party, threat: Threat) -> bool:
    target = threat.blow.target
    return party.holds(target) and party.sheet(target).left(Track.ACTIVE_DEFENCE, party.book) > 0
