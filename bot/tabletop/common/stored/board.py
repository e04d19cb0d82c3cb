"""A scene's board, with its cast's sheets."""

from typing import Literal

from bot.campaign.scenes.stored.board import Board, BoardLetter, Member
from bot.tabletop.common.stored import AnySheet


class SheetMember(Member):
    sheet: AnySheet


class SheetBoard(Board):
    cast: tuple[SheetMember, ...]


class SheetBoardLetter(BoardLetter):
    kind: Literal["sheet_board"] = "sheet_board"  # type: ignore[assignment]
    board: SheetBoard
