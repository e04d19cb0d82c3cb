"""What the targets of a foe's attack may do besides dodging."""

from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.fights.services import aftermath
from bot.kolmogorov.moves.services import moot, prompts
from bot.kolmogorov.moves.stored.events import ThreatMet
from bot.kolmogorov.moves.stored.prompts import ThreatPrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.core.refusal import Refusal, require_offered
from rules.kolmogorov import threats


def meet(roster: Roster, row: PromptRow, how: str, settling: int | None) -> None:
    work, party = roster.work, moot.party_present(roster)
    shown = row.body
    assert isinstance(shown, ThreatPrompt)
    prompt = moot.judged(work, party, shown, row.channel_id)
    threat = prompt.threat
    if how == "shield":
        # Whoever was offered the button hears why it no longer works.
        actors = roster.actors({one.id for one in (*prompt.shields, *shown.shields)}, settling)
    elif not (how == "take" and threat.stage == "certain" and work.is_gm):
        roster.actors(prompts.owed_by(prompt) | {one.id for one in threat.victims}, settling)
    if not threat.is_live:
        raise Refusal("threat-over")
    require_offered([how], ("shield", "defend", "take"))
    if how == "shield":
        threat = threats.shield(party, threat, actors[0].id)
    elif how == "defend":
        party, threat = threats.defend(party, threat)
    else:
        threat = threat.but(stage="coming")
    roster.save(party)
    aftermath.set_threat(work, row, threat)
    work.record(ThreatMet(prompt=prompt.but(threat=threat)), channel_id=row.channel_id)
    aftermath.land(roster, row)
    prompts.show(work, row, news=True)
