"""Kolmogorov World's part in an export and in an erasure."""

from collections.abc import Mapping

from bot.campaign.game import Records
from bot.campaign.records.stored.traces import Traces
from bot.core.tables import JournalRow
from bot.db.patches import Patch
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.house.services import rulebooks
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.records.services import erasing
from bot.kolmogorov.records.stored import HussarArchive


class HussarRecords(Records):
    archive = HussarArchive
    cards = (PromptRow,)

    def export_rules(self, work: Work) -> Mapping[str, object]:
        return {"house_rules": rulebooks.house_rules(work.session, work.require_campaign())}

    def import_rules(self, work: Work, archive: HussarArchive) -> None:
        work.book = rulebooks.adopt(work.session, work.require_campaign(), archive.house_rules)

    def trace(self, traces: Traces, entry: JournalRow) -> None:
        erasing.trace(traces, entry)

    def trace_records(self, work: Work, traces: Traces) -> None:
        erasing.trace_records(work, traces)

    def held(self, patch: Patch, traces: Traces) -> set[str]:
        return erasing.held(patch, traces)

    def scrub(self, work: Work, traces: Traces) -> None:
        erasing.scrub(work, traces)

    def retire(self, work: Work, character: int | None) -> None:
        erasing.retire(work, character)
