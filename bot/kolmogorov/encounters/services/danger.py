"""Setting up the fights from which a danger is estimated. The command has them played."""

from collections.abc import Sequence
from dataclasses import replace

from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.encounters.views import DangerView, Trial
from bot.kolmogorov.moves.services import moot
from bot.kolmogorov.moves.services.rulings import gm_roster
from rules.core.refusal import Refusal
from rules.kolmogorov.party import Party
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.terms import Track


def of_field(work: Work) -> DangerView:
    roster = gm_roster(work)
    if not roster.party.standing:
        raise Refusal("no-foes")
    return DangerView(trials(roster))


def trials(roster: Roster, arriving: Sequence[Foe] = ()) -> tuple[Trial, ...]:
    """Those who are here as they stand; and in their mechs, if any who has one is on foot."""
    party = moot.party_present(roster)
    unused = roster.work.require_campaign().last_id + 1  # No sheet has a distance to these.
    party = replace(party, foes=party.foes | dict(enumerate(arriving, unused)))
    if not party.standing or all(map(party.is_helpless, party.present)):
        return ()
    mounted = _mounted(party)
    return Trial("standing", party), *([Trial("mounted", mounted)] if mounted.changes else [])


def _mounted(party: Party) -> Party:
    for key in party.present:
        sheet = party.characters[key]
        if sheet.aboard is None and sheet.mech is not None and not party.is_helpless(key):
            sound = party.mechs[sheet.mech].left(Track.HULL, party.book)
            party = party.seat(key, sheet.mech) if sound else party
    return party
