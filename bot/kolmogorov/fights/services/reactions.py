"""A hussar's default reaction, made at once so that a foe's attack does not cost a day. Ours."""

from bot.kolmogorov.common.services.roster import Roster, require_serving
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import meeting
from bot.kolmogorov.moves.services import moves, prompts
from bot.kolmogorov.moves.stored.prompts import ThreatPrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.core.refusal import require_offered
from rules.kolmogorov import threats
from rules.kolmogorov.sheets import REACTIONS


def choose(work: Work, character: int, reaction: str) -> None:
    """It is a preference and no deed, so it has no entry."""
    require_offered([reaction], REACTIONS)
    require_serving(work, character)
    [row] = Roster.load(work).actors({character})
    row.body = row.body.but(reaction=reaction)


def react(work: Work, number: int) -> None:
    """Of a crew, the first who has a default decides."""
    row, roster = prompts.load(work, number)
    able = (roster.characters[key] for key in threats.dodgers(roster.party, _threat(row)))
    actor = next((one for one in able if one.body.reaction != "ask"), None)
    if actor is None or _threat(row).stage != "open":
        return
    if actor.body.reaction != "take":
        moves.dodge_unasked(roster, row, actor)
    if _threat(row).stage in ("open", "failed"):
        defends = actor.body.reaction == "defend" and _threat(row).stage == "failed"
        meeting.meet(roster, row, "defend" if defends else "take", actor.id)
    work.effects.clicked = None  # Nobody has clicked this card.


def _threat(row: PromptRow) -> threats.Threat:
    assert isinstance(row.body, ThreatPrompt)
    return row.body.threat
