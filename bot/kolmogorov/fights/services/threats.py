"""A foe's attack, by the GM's one command."""

from bot.campaign.scenes.services import rounds
from bot.core.views import Notice
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import aftermath, reactions
from bot.kolmogorov.moves.services import moot
from bot.kolmogorov.moves.services.rulings import gm_roster
from bot.kolmogorov.moves.stored.prompts import MovePrompt, ThreatPrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.core.refusal import Refusal
from rules.kolmogorov import arms, harm, threats
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.lookup import find_weapon


def attack(
    work: Work, who: str, whom: str, typed: str | None, text: str, *, dodge: bool
) -> Notice | None:
    """One card for each mech or character on foot, so that nobody waits for anybody else."""
    roster = gm_roster(work)
    foe, weapon = roster.find(who, "foe"), typed and find_weapon(typed, work.book)
    volley = work.next_number()
    keys, meek = _targets(roster, foe, whom, weapon)
    for place, key in enumerate(keys):
        party, threat = threats.threaten(
            moot.party_present(roster), foe.id, key, weapon, dodge=dodge
        )
        roster.save(party)
        prompt = ThreatPrompt(threat=threat, volley=volley, text="" if place else text.strip())
        aftermath.announce(roster, prompt, work.here, reactions.react)
    names = [roster.party.characters[key].name for key in sorted(meek)]
    return Notice("overlooked", {"names": names}) if names else None


def _targets(
    roster: Roster, foe: Subject, typed: str, weapon: str | None
) -> tuple[list[int], set[int]]:
    """A character for each target, and those passed over.

    Everybody means all whom the foe can reach, and notices.
    """
    party, meek = roster.party, set[int]()
    if roster.means_everybody(typed):
        cast = rounds.cast_here(roster)
        keys = [key for key in cast if weapon or arms.answer(party, foe.id, key)] or cast
        meek = threats.overlooked(party, keys, armed(roster.work))
        keys = [key for key in keys if key not in meek]
    else:
        named = roster.find_several(typed, "character", "mech")
        crews = {one: harm.victims(party, harm.struck(party, one)) for one in named}
        for empty in (one for one, crew in crews.items() if not crew):
            raise Refusal("mech-empty", name=empty.name)
        keys = [crew[0].id for crew in crews.values()]
        rounds.require_in_cast(roster, keys)
    return list({party.fighter(key): key for key in keys}.values()), meek


def armed(work: Work) -> set[int]:
    made = work.all(PromptRow, channel_id=work.here, kind="move")
    plays = (row.body.play for row in made if isinstance(row.body, MovePrompt))
    return {play.actor.id for play in plays if play.rules.attack}
