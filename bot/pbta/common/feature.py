"""A PbtA game as a game that campaigns play."""

from bot.campaign.game_feature import GameFeature
from bot.pbta.game import Pbta
from bot.pbta.game_cards import PbtaCards
from rules.pbta.plays import Change
from rules.pbta.rulebook import Rulebook

FEATURE = GameFeature(game=Pbta(), game_cards=PbtaCards(), book=Rulebook, changes=[Change])
