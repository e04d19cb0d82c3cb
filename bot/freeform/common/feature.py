"""Free-form play as a game that campaigns play."""

from bot.campaign.game_feature import GameFeature
from bot.freeform.common.stored import FreeSheet, NoRules
from bot.freeform.game import Freeform
from bot.freeform.game_cards import FreeformCards
from bot.tabletop.registration import TabletopFeature

FEATURE = GameFeature(game=Freeform(), game_cards=FreeformCards(), book=NoRules)
SHEETS = TabletopFeature(sheets=[FreeSheet])
