"""Kolmogorov World as the game that campaigns play."""

from typing import get_args

from bot.campaign.game_feature import GameFeature
from bot.kolmogorov.game import KolmogorovWorld
from bot.kolmogorov.game_cards import HussarCards
from rules.kolmogorov.changes import Change

FEATURE = GameFeature(
    game=KolmogorovWorld(),
    game_cards=HussarCards(),
    changes=get_args(get_args(Change)[0]),
)
