"""A foe's attack: the GM's one command, and what its targets may do besides dodging."""

from bot.db.campaigns import PromptRow
from bot.messages.events import ThreatMade, ThreatMet
from bot.messages.prompts import MovePrompt, ThreatPrompt
from bot.services import aftermath, prompts, rounds
from bot.services.roster import Roster
from bot.services.rulings import on_stage
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import arms, harm, threats
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.lookup import find_weapon


def attack(work: Work, who: str, whom: str, typed: str | None, text: str, *, dodge: bool) -> None:
    """One card for each mech or character on foot, so that nobody waits for anybody else."""
    roster = on_stage(work)
    foe, weapon = roster.find(who, "foe"), typed and find_weapon(typed, work.book)
    volley = work.next_number()
    for place, key in enumerate(_targets(roster, foe, whom, weapon)):
        party, threat = threats.threaten(roster.party, foe.id, key, weapon, dodge=dodge)
        roster.save(party)
        shields = tuple(map(party.character, threats.shields(party, threat)))
        prompt = ThreatPrompt(threat=threat, volley=volley, shields=shields)
        prompt = prompts.create(work, prompt.but(text="" if place else text.strip()))
        entry = work.record(ThreatMade(prompt=prompt, notify=roster.players(threat.victims)))
        aftermath.land(roster, work.fetch(PromptRow, prompt.number))
        prompts.publish(work, entry)


def meet(roster: Roster, row: PromptRow, how: str, settling: int | None) -> None:
    prompt, work, party = row.body, roster.work, roster.party
    assert isinstance(prompt, ThreatPrompt)
    threat = prompt.threat
    among = prompt.shields if how == "shield" else threat.victims
    actor = roster.actors({one.id for one in among}, settling)[0]
    if not threat.is_live:
        raise Refusal("threat-over")
    if how == "shield":
        threat = threats.shield(party, threat, actor.id)
    elif how == "defend":
        party, threat = threats.defend(party, threat)
    else:
        threat = threat.but(stage="coming")
    roster.save(party)
    aftermath.set_threat(work, row, threat)
    work.record(ThreatMet(prompt=prompt.but(threat=threat)), channel_id=row.channel_id)
    aftermath.land(roster, row)
    prompts.show(work, row, news=True)


def _targets(roster: Roster, foe: Subject, typed: str, weapon: str | None) -> list[int]:
    """A character for each target. Everybody means all whom the foe can reach, and notices."""
    party = roster.party
    if roster.means_everybody(typed):
        cast = rounds.cast_here(roster)
        keys = [key for key in cast if weapon or arms.answer(party, foe.id, key)] or cast
        meek = threats.overlooked(party, keys, _armed(roster.work))
        keys = [key for key in keys if key not in meek]
    else:
        named = roster.find_several(typed, "character", "mech")
        crews = {one: harm.victims(party, harm.struck(party, one)) for one in named}
        for empty in (one for one, crew in crews.items() if not crew):
            raise Refusal("mech-empty", name=empty.name)
        keys = [crew[0].id for crew in crews.values()]
    return list({party.fighter(key): key for key in keys}.values())


def _armed(work: Work) -> set[int]:
    made = work.all(PromptRow, channel_id=work.here, kind="move")
    plays = (row.body.play for row in made if isinstance(row.body, MovePrompt))
    return {play.actor.id for play in plays if play.rules.attack}
