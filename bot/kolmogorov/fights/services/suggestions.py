"""What autocomplete offers in a fight."""

from collections.abc import Mapping

from bot.campaign.common.services.players import key_of
from bot.core.views import Suggestion
from bot.kolmogorov.common.services import suggestions
from bot.kolmogorov.common.services.roster import EVERYBODY, Kind, Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import entrances, foes
from bot.kolmogorov.fights.tables import KeptFoeRow
from bot.kolmogorov.moves.services import moot
from rules.core import search
from rules.kolmogorov import arms, attacks
from rules.kolmogorov.content import Entry
from rules.kolmogorov.lookup import spellings
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rulebook import offered

_FIGURES = {"size", "armour", "body", "might"}
_KEPT_FIRST = 10


def standing_foes(work: Work, typed: str, who: str | None) -> list[Suggestion]:
    """Each with its distance from the caller's character."""
    roster = Roster.load(work)
    party, key = roster.party, roster.acting(who).id
    found = search.ranked(typed, {foe: [party.foes[foe].name] for foe in party.standing})
    return [
        Suggestion(
            key_of(party.foe(foe)),
            "foe-at",
            {"name": party.foes[foe].name, "band": party.distance(key, foe)},
        )
        for foe in found
    ]


def own_weapons(work: Work, typed: str, who: str | None, target: str | None) -> list[Suggestion]:
    """With the dice that each would throw at the target, and those that cannot be used last."""
    roster = Roster.load(work)
    party, key = moot.party_present(roster), roster.acting(who).id
    foe = roster.find(target, "foe") if target else next(map(party.foe, party.standing), None)
    foe = foe if target or len(party.standing) == 1 else None
    at_hand, found = arms.at_hand(party, key), []
    for one in search.ranked(typed, spellings({one: arm.weapon for one, arm in at_hand.items()})):
        arm = at_hand[one]
        dice = (
            attacks.blow_of(party, key, arm, foe, Situation()).dice
            if foe
            else arm.weapon.attack.dice
        )
        code = "weapon-unwieldy" if arm.unwieldy else "weapon"
        if foe and (fault := arms.hindrance(party, key, arm, foe.id)):
            code = "weapon-short" if fault.code == "out-of-reach" else "weapon-idle"
        found.append(Suggestion(one, code, {"name": arm.weapon.name, "dice": dice}))
    return sorted(found, key=lambda one: one.code in ("weapon-short", "weapon-idle"))


def foe_weapons(work: Work, typed: str, who: str | None) -> list[Suggestion]:
    """Its own; or, once something is typed, any."""
    work.require_gm()
    roster = Roster.load(work)
    own = arms.foe_weapons(roster.party, roster.find(who, "foe").id) if who else []
    others = map(work.book.weapon, offered(work.book.armoury) if typed or not own else ())
    weapons = {weapon.id: weapon for weapon in (*own, *others)}
    return [
        Suggestion(key, "weapon", {"name": weapons[key].name, "dice": weapons[key].attack.dice})
        for key in search.ranked(typed, spellings(weapons))
    ]


def several(work: Work, typed: str, *kinds: Kind, everybody: bool = False) -> list[Suggestion]:
    """Completes the last name of a list with commas."""
    head, _, tail = typed.rpartition(",")
    found = suggestions.subjects(work, tail.strip(), *kinds)
    if not head:
        whole = everybody and any(word.startswith(typed.lower()) for word in EVERYBODY)
        return [Suggestion(EVERYBODY[0], "everybody", {})] * whole + found
    named = Roster.load(work).find_several(head, *kinds)
    keys, names = [key_of(one) for one in named], [one.name for one in named]
    longer = (
        Suggestion(
            ",".join([*keys, str(one.value)]), "named", {"name": [*names, one.values["name"]]}
        )
        for one in found
        if one.value not in keys
    )
    return [one for one in longer if len(str(one.value)) <= 100]


def victims(work: Work, typed: str, who: str | None) -> list[Suggestion]:
    """Those on the other side from the attacker."""
    roster = Roster.load(work)
    party = roster.party
    if not party.allies:
        return several(work, typed, "character", everybody=True)
    allied = bool(who and party.foes[roster.find(who, "foe").id].ally)
    others = {key_of(party.foe(key)) for key in (party.standing if allied else party.allies)}
    wanted = (
        others if allied else {*others, EVERYBODY[0], *map(key_of, roster.subjects("character"))}
    )
    found = several(work, typed, "character", "foe", everybody=True)
    return [one for one in found if str(one.value).rpartition(",")[2] in wanted]


def removable(work: Work, typed: str) -> list[Suggestion]:
    spare = {key_of(mech) for mech in foes.spare_mechs(Roster.load(work))}
    mechs = [one for one in suggestions.subjects(work, typed, "mech") if one.value in spare]
    return several(work, typed, "foe") + mechs


def bestiary(work: Work, typed: str) -> list[Suggestion]:
    """The campaign's own foes come first, the newest of them first, but leave room for the rest."""
    own, beasts = kept_foes(work, typed), offered(work.book.foes)
    found = [
        Suggestion(
            key, "beast", beasts[key].model_dump(include=_FIGURES) | {"name": beasts[key].name}
        )
        for key in _ranked(typed, beasts)
    ]
    return [*own[:_KEPT_FIRST], *found, *own[_KEPT_FIRST:]]


def kept_foes(work: Work, typed: str) -> list[Suggestion]:
    work.require_gm()
    names = {row: [row.body.name] for row in reversed(work.all(KeptFoeRow))}
    return [
        Suggestion(
            entrances.key_of(row),
            "kept",
            row.body.build.model_dump(include=_FIGURES) | {"name": row.body.name},
        )
        for row in search.ranked(typed, names)
    ]


def hazards(work: Work, typed: str) -> list[Suggestion]:
    presets = offered(work.book.hazards)
    return [
        Suggestion(key, "weapon", {"name": presets[key].name, "dice": presets[key].dice})
        for key in _ranked(typed, presets)
    ]


def _ranked(typed: str, entries: Mapping[str, Entry]) -> list[str]:
    return search.ranked(typed, spellings(entries))
