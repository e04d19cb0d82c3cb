"""What a game decides about its sheets."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, cast

from bot.campaign.common.services.work import CampaignWork
from bot.tabletop.common.tables import SheetRow
from rules.core.dice.expressions import Request
from rules.core.model import Model
from rules.core.reference import Reference
from rules.tabletop import listing, sheets
from rules.tabletop.sheets import Sheet

GamesSheet = Any
"""The game's own subclass of `Sheet`."""


class Sheets(Protocol):
    usual_dice: str = ""
    """What to suggest to somebody who names a number and no dice."""

    def blank(self, work: CampaignWork) -> Sheet: ...

    def filled(
        self, work: CampaignWork, sheet: GamesSheet, typed: Mapping[str, str], *, new: bool
    ) -> Sheet:
        """With the boxes of its form, other than the name, description, portrait and link."""
        filled: Sheet = listing.read(sheet, typed["numbers"]) if "numbers" in typed else sheet
        return filled

    def values(self, work: CampaignWork, sheet: GamesSheet) -> Mapping[str, int]:
        """What a roll can name."""
        values: dict[str, int] = sheet.values
        return values

    def adjustable(self, work: CampaignWork, sheet: GamesSheet) -> Sequence[str]:
        return [*sheet.tracks, *sheet.numbers]

    def adjusted(
        self, work: CampaignWork, sheet: GamesSheet, name: str, amount: str, *, maximum: bool
    ) -> Sheet:
        """`name` is one of those that are `adjustable`."""
        adjusted: Sheet = sheets.adjusted(sheet, name, amount, maximum=maximum)
        return adjusted

    def differences(
        self, work: CampaignWork, character: Reference, before: GamesSheet, after: GamesSheet
    ) -> tuple[Model, ...]:
        """As an adjustment, an edit or an undoing tells of them."""
        return tuple(sheets.differences(character, before, after))

    def roll_called(self, work: CampaignWork, typed: str, comment: str, who: str | None) -> bool:
        """Makes the game's own roll instead of bare dice, if that was called for."""
        return False

    def answer(self, work: CampaignWork, row: SheetRow, request: Request, title: str) -> int | None:
        """Settles the call that a roll answers, if any, and returns its number.

        `title` is a saved roll's name.
        """
        return None


def sheets_of(work: CampaignWork) -> Sheets:
    work.require_campaign()
    sheets: Sheets = cast(Any, work.game).sheets
    return sheets
