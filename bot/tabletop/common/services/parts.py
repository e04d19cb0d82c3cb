"""These games' part in a campaign's rounds, journal and records."""

from typing import ClassVar, Literal, TypeGuard

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.views import Task
from bot.campaign.game import Journal, Records, Rounds
from bot.campaign.records.services.scrubbing import values_in, words_in
from bot.campaign.records.stored.archive import Archive
from bot.campaign.records.stored.traces import Traces
from bot.campaign.scenes.stored.board import Board
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.undo.services.plan import Plan
from bot.core.events import Entry
from bot.core.users import NOBODY
from bot.db.patches import Patch, Undoable, columns_of, fields_of
from bot.tabletop.characters.services import applications
from bot.tabletop.characters.stored import Application
from bot.tabletop.common.services import waiting
from bot.tabletop.common.services.sheets import sheets_of
from bot.tabletop.common.stored import MOST_PLAYING
from bot.tabletop.common.stored.archive import TabletopArchive
from bot.tabletop.common.stored.board import SheetBoard, SheetBoardLetter, SheetMember
from bot.tabletop.common.tables import CardRow, SheetRow
from rules.core.refusal import Refusal

_NO_WORDS = {"description": "", "portrait": "", "link": ""}


class TabletopRounds(Rounds):
    def board_letter(self, work: CampaignWork, scene: SceneRow, board: Board) -> SheetBoardLetter:
        rows = Players.load(work).characters
        cast = tuple(
            SheetMember(**dict(one), sheet=rows[one.subject.id].body.but(**_NO_WORDS))
            for one in board.cast
        )
        return SheetBoardLetter(board=SheetBoard(**dict(board, cast=cast)))

    def tasks(
        self, work: CampaignWork, whose: Literal["gm", "player"], channels: list[int]
    ) -> tuple[list[Task], list[Task]]:
        return applications.tasks(work, whose), []


class TabletopJournal(Journal):
    def read(self, work: CampaignWork, entries: list[Entry]) -> list[Entry]:
        return applications.as_they_stand(work, entries)

    def after_undo(
        self, work: CampaignWork, plan: Plan, restored: list[Undoable], number: int
    ) -> None:
        for row in filter(_is_application, restored):
            applications.redraw(work, row)

    def foresee(self, work: CampaignWork, plan: Plan) -> None:
        for place, row in plan.rows.items():
            waits = (plan.states[place] or {}).get("pending")
            if waits and _is_application(row) and row.body.user.id == NOBODY.id:
                raise Refusal("undo-final", number=plan.entries[0].number, why="erased")
        applications.require_one_each(work, plan)
        players = Players.load(work)
        playing = set(players.characters)
        for (table, key), state in plan.states.items():
            if table != SheetRow.__tablename__:
                continue
            row, stays = plan.rows[table, key], bool(state and not state["retired"])
            if isinstance(row, SheetRow) and key in playing and not stays:
                plan.leaving += (row.body.name,)
            if isinstance(row, SheetRow) and state:
                after = columns_of(SheetRow, state)["body"]
                plan.changes += sheets_of(work).differences(work, row.reference, row.body, after)
            if state and key not in playing and (first := players.played_by(state["user_id"])):
                # Their player may have gone away, or come back, while they were out of play.
                beside = plan.states.get((table, first.id)) or fields_of(first)
                state["presence.away_until"] = beside["presence.away_until"]
            playing = playing | {key} if stays else playing - {key}
        plan.told = plan.changes
        if len(playing) > MOST_PLAYING:
            raise Refusal("sheet-party-full", limit=MOST_PLAYING)


def _is_application(row: Undoable | None) -> TypeGuard[CardRow]:
    return isinstance(row, CardRow) and isinstance(row.body, Application)


class TabletopRecords(Records):
    archive: ClassVar[type[Archive]] = TabletopArchive
    cards = (CardRow,)

    def held(self, patch: Patch, traces: Traces) -> set[str]:
        if patch["table"] != CardRow.__tablename__ or patch["id"] not in traces.entries:
            return set()
        return words_in(patch) | ({"body.sheet"} & values_in(patch).keys())

    def retire(self, work: CampaignWork, character: int | None) -> None:
        for row in Players.load(work).all_of(work.caller.user.id):
            row.retired = True
        for card in waiting.pending(work, Application):
            if card.body.user.id in (NOBODY.id, work.caller.user.id):
                card.pending = False
