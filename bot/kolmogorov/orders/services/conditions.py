"""A condition put on, or cleared from, one sheet or several."""

from bot.core.services.words import prose
from bot.core.views import Suggestion
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services.rulings import ANYBODY, gm_roster, named
from bot.kolmogorov.moves.stored.events import Adjusted
from rules.core import search
from rules.kolmogorov import harm, rulings
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.lookup import find_entry, spellings


def toggle(work: Work, who: str, typed: str, reason: str = "", clear: bool | None = None) -> None:
    roster = gm_roster(work)
    subjects = named(roster, who, *ANYBODY)
    affliction = work.book.afflictions[find_entry(typed, work.book.afflictions, "affliction")]
    party = rulings.toggle_affliction(roster.party, subjects, affliction, clear=clear)
    # Whether it went on or came off, and whose it was, hangs on those whom it left alone too.
    for subject in _with_mechs(roster, subjects):
        work.relies_on(roster.record(subject), "body.afflictions", "body.aboard")
    roster.save(party)
    work.announce(Adjusted(changes=party.changes, reason=prose(reason) if reason else ""))


def suggest(work: Work, typed: str, who: str | None) -> list[Suggestion]:
    """Those that the targets bear come first. One that they all bear would be cleared."""
    work.require_gm()
    roster, table = Roster.load(work), work.book.afflictions
    borne = [
        {
            key
            for one in _with_mechs(roster, [target])
            for key in roster.party.sheet(one).afflictions
        }
        for target in (named(roster, who, *ANYBODY) if who else ())
    ]
    bearers = {key: sum(key in own for own in borne) for key in table}
    found = search.ranked(typed, spellings(table))
    return [
        Suggestion(
            key,
            "to-clear" if 0 < bearers[key] == len(borne) else "named",
            {"name": table[key].name},
        )
        for key in sorted(found, key=lambda key: -bearers[key])
        if bearers[key] or not table[key].withdrawn
    ]


def _with_mechs(roster: Roster, subjects: list[Subject]) -> list[Subject]:
    return [*subjects, *(harm.struck(roster.party, one) for one in subjects)]
