"""Changing a sheet's numbers and tracks in play."""

from collections.abc import Iterable, Sequence

from bot.campaign.common.services.work import CampaignWork
from bot.core.views import Suggestion
from bot.tabletop.characters.stored import ValuesAdjusted
from bot.tabletop.common.services import naming
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.services.sheets import sheets_of
from bot.tabletop.common.tables import SheetRow
from rules.core import search
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.core.text import fold


def adjust(
    work: CampaignWork, who: str, typed: str, amount: str, text: str, *, maximum: bool
) -> None:
    """A GM's. Of several characters, those who have no such number are passed over."""
    work.require_gm()
    _change(work, naming.named(Roster.load(work), who), typed, amount, text, maximum)


def adjust_own(
    work: CampaignWork, who: str | None, typed: str, amount: str, text: str, *, maximum: bool
) -> None:
    roster = Roster.load(work)
    if who and work.is_gm:
        row = roster.called(who)
    else:
        row = naming.acting(roster, who, lambda one: search.meant(typed, _names(work, [one])))
    _change(work, [row], typed, amount, text, maximum)


def suggest(work: CampaignWork, typed: str, who: str | None) -> list[Suggestion]:
    roster = Roster.load(work)
    rows = naming.named(roster, who) if who else roster.controlled()
    found = search.ranked(typed, _names(work, rows or roster.characters.values()))
    return [Suggestion(name, "named", {"name": name}) for name in found]


def _change(
    work: CampaignWork, rows: Sequence[SheetRow], typed: str, amount: str, text: str, maximum: bool
) -> None:
    sheets, names, changes = sheets_of(work), _names(work, rows), list[Model]()
    unknown = Refusal("sheet-lacks", typed=typed, names=[*names], count=len(names))
    # Two players may have written `HP` and `hp`.
    spellings = {fold(name): name for name in names}
    wanted = search.the_one(typed, {key: [key] for key in spellings}, spellings.get, unknown)
    for row in rows:
        before = row.body
        for name in (one for one in sheets.adjustable(work, before) if fold(one) == wanted):
            row.body = sheets.adjusted(work, before, name, amount, maximum=maximum)
            changes += sheets.differences(work, row.reference, before, row.body)
        # A track that was at its end leaves no patch, and nor does a sheet that was passed over.
        for name in (one for one in names if fold(one) == wanted):
            work.relies_on(row, "retired", f"body.tracks.{name}", f"body.numbers.{name}")
    if not changes:
        raise Refusal("sheet-unchanged")
    work.announce(ValuesAdjusted(changes=tuple(changes), text=text.strip()))


def _names(work: CampaignWork, rows: Iterable[SheetRow]) -> dict[str, list[str]]:
    return {name: [name] for row in rows for name in sheets_of(work).adjustable(work, row.body)}
