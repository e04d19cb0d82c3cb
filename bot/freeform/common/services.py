"""Free-form play's part in a campaign's sheets, rounds, journal and records."""

from typing import Literal

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.views import Task
from bot.campaign.game import Announce, Debt
from bot.campaign.scenes.stored.board import Turn
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.undo.services.plan import Plan
from bot.core.events import Entry
from bot.db.patches import Undoable
from bot.freeform.calls import services as calls
from bot.freeform.common.stored import FreeformArchive, FreeSheet
from bot.freeform.turns.services import initiative, ordering, progress
from bot.tabletop.common.services import waiting
from bot.tabletop.common.services.parts import TabletopJournal, TabletopRecords, TabletopRounds
from bot.tabletop.common.services.sheets import Sheets
from bot.tabletop.common.tables import CardRow, SheetRow
from rules.core.dice.expressions import Request


class FreeSheets(Sheets):
    usual_dice = initiative.USUAL_DICE

    def blank(self, work: CampaignWork) -> FreeSheet:
        return FreeSheet()

    def answer(self, work: CampaignWork, row: SheetRow, request: Request, title: str) -> int | None:
        number = calls.answered_by(work, row.id, calls.sides_of(request), title)
        if number:
            calls.strike_off(work, work.fetch(CardRow, number), row.id)
        return number


class FreeformRounds(TabletopRounds):
    def turn(self, work: CampaignWork, scene: SceneRow) -> Turn | None:
        return progress.turn_in(work, scene)

    def debts(self, work: CampaignWork) -> list[Debt]:
        return calls.debts(work)

    def tasks(
        self, work: CampaignWork, whose: Literal["gm", "player"], channels: list[int]
    ) -> tuple[list[Task], list[Task]]:
        first, last = super().tasks(work, whose, channels)
        if whose == "player":
            return first + calls.tasks(work), last
        # The desk lists whoever is overdue. Calls are for `/gm player`, which gives no channels.
        return first + ordering.tasks(work), last if channels else calls.tasks(work, gm=True)

    def close_scene(
        self, work: CampaignWork, scene: SceneRow, answer: str, announce: Announce
    ) -> None:
        calls.drop_all(work, scene.thread_id)
        ordering.drop(work, scene.thread_id)
        announce(())


class FreeformJournal(TabletopJournal):
    def read(self, work: CampaignWork, entries: list[Entry]) -> list[Entry]:
        return calls.as_they_stand(work, super().read(work, entries))

    def after_undo(
        self, work: CampaignWork, plan: Plan, restored: list[Undoable], number: int
    ) -> None:
        super().after_undo(work, plan, restored, number)
        for row in restored:
            if isinstance(row, CardRow) and row.kind == "call":
                waiting.redraw(work, row.id)

    def foresee(self, work: CampaignWork, plan: Plan) -> None:
        super().foresee(work, plan)
        # No answer to a call depends on another, though only the last has closed it.
        for state in plan.states.values():
            if state and "body.owed" in state:
                if _stays_closed(work, plan, state["channel_id"]):
                    state["body.excused"] = sorted({*state["body.excused"], *state["body.owed"]})
                    state["body.owed"] = []
                state["pending"] = bool(state["body.owed"])


def _stays_closed(work: CampaignWork, plan: Plan, channel_id: int) -> bool:
    """Its closing would have let off whoever had not rolled."""
    scene = work.scene_in(channel_id)
    reopens = scene and (plan.states.get((scene.__tablename__, scene.id)) or {}).get("open")
    return bool(scene and not (scene.open or scene.body.lost or reopens))


class FreeformRecords(TabletopRecords):
    archive = FreeformArchive
