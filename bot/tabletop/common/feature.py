"""What every part of these games shares."""

from bot.core.registration import Feature
from bot.tabletop.common import tables
from bot.tabletop.common.stored.board import SheetBoardLetter

FEATURE = Feature(
    tables=[tables.SheetRow, tables.CardRow, tables.RulesRow], letters=[SheetBoardLetter]
)
