"""What a game with a simple sheet adds to a campaign's cards, and to its sheets' own."""

from functools import partial
from typing import Any

from bot.campaign.desks.views import Task
from bot.campaign.game_cards import Drawings, GameCards, Vitals, cards_of
from bot.campaign.scenes.stored.board import Board, Member
from bot.core.cards.card import Button, Field, Row
from bot.core.cards.markup import lines
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.tabletop.characters.cards import values
from bot.tabletop.characters.views import SheetView
from bot.tabletop.common.stored.archive import TabletopArchive
from bot.tabletop.common.stored.board import SheetMember
from rules.tabletop import listing, words
from rules.tabletop.sheets import Sheet, ValueChanged

GamesSheet = Any


class TabletopCards(GameCards):
    def form_fields(self, t: Speech, sheet: GamesSheet, *, new: bool) -> list[Field]:
        """A form holds five at most."""
        box = partial(_box, t)
        return [
            *(box(key, limit, getattr(sheet, key)) for key, limit in words.LIMITS.items()),
            box("numbers", 4000, listing.write(sheet)),
        ]

    def sheet_text(self, t: Speech, sheet: GamesSheet) -> str:
        """All of a sheet that is not its words."""
        return values.listed(t, sheet)

    def sheet_rows(self, t: Speech, view: SheetView) -> list[Row]:
        """Two at most, above those that every sheet has."""
        return []

    def vitals(self, t: Speech, sheet: GamesSheet) -> str:
        """In small print, on the board and in the party."""
        return values.vitals(sheet)

    def check_sheet(self, t: Speech, sheet: GamesSheet) -> None:
        """Raises if an imported one is not as its form could have left it."""
        if words.worded(sheet, {}) != sheet:
            raise ValueError(sheet.name)
        listing.check(sheet)
        self.sheet_text(t, sheet)

    def help(self, t: Speech, role: str) -> str:
        """The commands of a `newcomer`, an `applicant`, a `player` or a `gm`."""
        return t(f"table-help.{role}")

    def changes(self, t: Speech, changes: tuple[ValueChanged, ...]) -> str:
        return lines(*(values.change_line(t, one) for one in changes))

    def in_party(self, t: Speech, sheet: Sheet) -> Vitals:
        return Vitals(details=self.vitals(t, sheet))

    def on_board(self, t: Speech, member: Member) -> Vitals:
        assert isinstance(member, SheetMember)
        return Vitals(details=self.vitals(t, member.sheet))

    def deeds(self, t: Speech, board: Board) -> list[Button]:
        return [
            Button(t.plain("dice-form.button"), Route(Action.DICE_FORM), emoji="🎲"),
            Button(t.plain("character.sheet"), Route(Action.SHOW_SHEET), emoji="📋"),
        ]

    def welcome(self, t: Speech) -> str:
        return t("table-welcome")

    def opening(self, t: Speech) -> str:
        return t.plain("table-opening")

    def ways_in(self, t: Speech, *, starter: bool) -> list[Button]:
        return [Button(t.plain("character.create"), Route(Action.SHEET_FORM), "primary")]

    def route(self, task: Task) -> Route | None:
        return Route(Action.SHEET_FORM, 0, task.record) if task.kind == "draft" else None

    def drawings(self, t: Speech, archive: TabletopArchive) -> Drawings:
        for at, row in enumerate(archive.characters):
            yield f"characters.{at}.body", partial(self.check_sheet, t, row.body)
        for at, card in enumerate(archive.waiting_cards):
            if sheet := getattr(card.body, "sheet", None):
                yield f"waiting_cards.{at}.body.sheet", partial(self.check_sheet, t, sheet)


def tabletop_cards(t: Speech) -> TabletopCards:
    cards = cards_of(t)
    if not isinstance(cards, TabletopCards):  # An export of another game has been tampered with.
        raise LookupError(cards)
    return cards


def _box(t: Speech, key: str, limit: int, value: str) -> Field:
    label, hint = t.plain(f"sheet-form.{key}"), t.plain(f"sheet-hint.{key}")
    long, required = key in ("description", "numbers"), key == "name"
    return Field(key, label, limit, value, hint, long, required)
