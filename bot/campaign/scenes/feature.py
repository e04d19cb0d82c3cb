"""Scenes, their rounds and their clocks."""

from bot.campaign.scenes import tables, views
from bot.campaign.scenes.cards import board as board_cards
from bot.campaign.scenes.cards import entries
from bot.campaign.scenes.commands import clocks, pacing, scenes
from bot.campaign.scenes.services import schedule
from bot.campaign.scenes.stored import board, events
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[clocks.commands, scenes.commands, pacing.commands],
    tables=[tables.SceneRow, tables.ClockRow, tables.UpkeepRow],
    events=[
        events.SceneOpened,
        events.SceneClosed,
        events.Masterpost,
        events.CastSet,
        events.ClockSet,
        events.PauseSet,
        events.PaceSet,
    ],
    letters=[board.Nudge, board.Admittance],
    entries=[entries.drawers],
    cards={
        board.BoardLetter: board_cards.board_card,
        views.BoardView: board_cards.board_card,
        board.Nudge: board_cards.nudge_card,
        board.Admittance: board_cards.admittance_card,
        views.CastView: board_cards.cast_card,
    },
    schedule=schedule,
)
