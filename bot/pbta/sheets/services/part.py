"""What a PbtA game decides about its sheets."""

from collections.abc import Mapping

from bot.pbta.common.services.work import Work
from bot.pbta.moves.services import moves
from bot.tabletop.common.services.sheets import Sheets
from rules.core.reference import Reference
from rules.core.text import LANGUAGES
from rules.pbta import creation, notes, sheets
from rules.pbta.plays import Change
from rules.pbta.sheets import Sheet


class PbtaSheets(Sheets):
    def blank(self, work: Work) -> Sheet:
        return Sheet()

    def filled(self, work: Work, sheet: Sheet, typed: Mapping[str, str], *, new: bool) -> Sheet:
        book, stats = work.book, typed.get("stats", "")
        playbook = typed.get("playbook", "").strip() or sheet.playbook
        playbook = playbook if playbook == sheet.playbook else book.find_playbook(playbook)
        if not new:
            return creation.revise(book, sheet, playbook, stats)
        made = creation.begin(book, sheet, playbook and book.find_playbook(playbook), stats)
        return notes.with_first_rolls(book, made, work.table_language)

    def values(self, work: Work, sheet: Sheet) -> Mapping[str, int]:
        found = sheets.values(work.book, sheet).items()
        numbers = [one for key, one in found if key.startswith(("stat:", "track:"))]
        languages = (work.language, *LANGUAGES)
        named: dict[str, int] = {}
        for name, one in ((one.name[each], one) for each in languages for one in numbers):
            named.setdefault(name, one.now)
        return named

    def roll_called(self, work: Work, typed: str, comment: str, who: str | None) -> bool:
        return moves.make_if_called(work, who, typed, comment)

    def differences(
        self, work: Work, character: Reference, before: Sheet, after: Sheet
    ) -> tuple[Change, ...]:
        shifts = sheets.differences(work.book, before, after)
        return tuple(Change(who=character, shift=one) for one in shifts)
