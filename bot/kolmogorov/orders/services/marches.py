"""The party travels, and its mechs burn Fuel."""

from bot.campaign.scenes.services import rounds
from bot.core.views import Notice
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.services.reliance import ABLE
from bot.kolmogorov.fights.services.foes import MAX_FOES
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.moves.services.rulings import gm_roster
from bot.kolmogorov.orders.stored import Travelled
from bot.kolmogorov.orders.views import DryWarning
from rules.core.refusal import Refusal
from rules.kolmogorov import travel
from rules.kolmogorov.travel import March


def order(work: Work, km: int) -> DryWarning | None:
    """If a mech would run dry or be left behind, the GM hears of that first."""
    roster = gm_roster(work)
    march = travel.plan(roster.party, rounds.cast_here(roster), km)
    if march.dry or march.wrecks:
        return DryWarning(march, work.next_number())
    _set_out(roster, march)
    return None


def insist(work: Work, km: int, seal: int) -> Notice:
    roster = gm_roster(work)
    if seal != work.next_number():
        raise Refusal("travel-changed")
    _set_out(roster, travel.plan(roster.party, rounds.cast_here(roster), km))
    return Notice("travelled")


def _set_out(roster: Roster, march: March) -> None:
    work = roster.work
    party = travel.go(roster.party, rounds.cast_here(roster), march)
    roster.save(party)
    # Which mechs went, how far they got and whom they left behind: none of it need leave a patch.
    for mech in (*march.wrecks, *(tank.mech for tank in march.tanks)):
        work.relies_on(roster.record(mech), "body.spent.fuel", "body.adjustments", ABLE)
    for mech in march.wrecks:
        work.relies_on(roster.record(mech), "body.spent.hull")
    for row in roster.characters.values():
        work.relies_on(row, "body.aboard", *(f"body.distances.{foe}" for foe in party.foes))
    foes = work.own(FoeRow).filter_by(channel_id=work.here).order_by(FoeRow.id.desc())
    for foe in work.session.scalars(foes.limit(2 * MAX_FOES)):
        work.relies_on(foe, "retired")
    work.announce(Travelled(march=march, changes=party.changes))
