"""An ally's blow at a foe and a foe's at an ally, which land at once."""

from bot.campaign.common.services.players import key_of
from bot.core.services.journal import Recorded
from bot.core.views import Notice
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import threats as threat_service
from bot.kolmogorov.moves.services import moot, prompts
from bot.kolmogorov.moves.services.rulings import gm_roster
from bot.kolmogorov.moves.stored.events import DamageDealt
from rules.core.refusal import Refusal
from rules.kolmogorov import allies, threats
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.lookup import find_weapon
from rules.kolmogorov.simulation.ally_tactics import plan_ally
from rules.kolmogorov.simulation.foe_tactics import Plan


def plan(roster: Roster, ally: int) -> Plan:
    """What an ally would sensibly do this turn: attack a `target` with a `weapon`, or wait."""
    return plan_ally(moot.party_present(roster), ally)


def strike(
    roster: Roster,
    attacker: Subject,
    target: Subject,
    weapon: str | None = None,
    *,
    text: str = "",
    host: int | None = None,
) -> Recorded:
    """A numbered hit. It is for the caller to publish it, or to redraw the card that hosts it."""
    work, channel_id = roster.work, roster.channel_id
    party, hit = allies.strike(
        moot.party_present(roster), attacker, target, work.rng, weapon, number=work.next_number()
    )
    roster.save(party)
    caught = tuple(threats.bystanders(party, hit.blow)) if hit.blow else ()
    prompt = prompts.hit_prompt(roster, party, hit)
    prompt = prompt.but(cause="attack", bystanders=caught, text=text.strip(), host=host)
    prompt = prompts.create(work, prompt, channel_id)
    return work.record(DamageDealt(prompt=prompt), channel_id=channel_id)


def attack(
    work: Work, who: str, whom: str, typed: str | None, text: str, *, dodge: bool
) -> Notice | None:
    """Hussars are threatened, and may dodge. Everybody means only them."""
    roster = gm_roster(work)
    attacker, party = roster.find(who, "foe"), roster.party
    allied, everybody = party.foes[attacker.id].ally, roster.means_everybody(whom)
    if allied and everybody:
        raise Refusal("ally-targets", name=attacker.name)
    if everybody or party.hostile == list(party.foes):
        return threat_service.attack(work, who, whom, typed, text, dodge=dodge)
    named = roster.find_several(whom, "character", "mech", "foe")
    hussars, notice = [one for one in named if one.kind != "foe"], None
    if hussars and allied:
        raise Refusal("same-side", name=attacker.name, target=hussars[0].name)
    if hussars:
        keys = ",".join(map(key_of, hussars))
        notice, text = threat_service.attack(work, who, keys, typed, text, dodge=dodge), ""
    weapon = typed and find_weapon(typed, work.book)
    for place, target in enumerate(one for one in named if one.kind == "foe"):
        work.publish(strike(roster, attacker, target, weapon, text="" if place else text))
    return notice
