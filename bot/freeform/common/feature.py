"""Free-form play as a game that campaigns play."""

from bot.campaign.game_feature import GameFeature
from bot.freeform.common.stored import FreeSheet, NoRules
from bot.freeform.game import Freeform
from bot.tabletop.game_cards import TabletopCards
from bot.tabletop.registration import TabletopFeature

FEATURE = GameFeature(game=Freeform(), game_cards=TabletopCards(), book=NoRules)
SHEETS = TabletopFeature(sheets=[FreeSheet])
