"""The cards that every minigame shares, and the interface through which each draws itself."""

from collections.abc import Callable
from typing import Any

from bot.cards.card import Card
from bot.cards.minigames import lists, match
from bot.cards.minigames.face import Board, Face, face_of
from bot.cards.minigames.match import letter_card
from bot.cards.speech import Speech
from bot.messages import matches
from bot.messages.views import View
from bot.minigames import NAMES

__all__ = ["DRAWERS", "Board", "Face", "letter_card"]

DRAWERS: dict[type[View], Callable[[Speech, Any], Card]] = {
    matches.PrivateMatch: match.private_card,
    matches.MatchPage: match.page_card,
    matches.HowToPlay: match.help_card,
    matches.ResignQuestion: match.resign_card,
    matches.MatchList: lists.matches_card,
    matches.Leaderboard: lists.leaderboard_card,
    matches.GameChannels: lists.channels_card,
    **{view: drawer for name in NAMES for view, drawer in face_of(name).drawers.items()},
}
