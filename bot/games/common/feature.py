"""What every minigame shares."""

from bot.core.registration import Feature
from bot.games.common import commands, stored, tables, views
from bot.games.common.cards import history, lists, match
from bot.games.common.services import deadlines, leave, personal, posted

FEATURE = Feature(
    commands=[commands.commands],
    tables=[tables.MatchRow, tables.ParticipantRow, tables.ResultRow, tables.GameChannelsRow],
    letters=[stored.MatchLetter, stored.TurnReminder],
    cards={
        views.MatchList: lists.matches_card,
        views.Leaderboard: lists.leaderboard_card,
        views.GameChannels: lists.channels_card,
        stored.MatchLetter: match.letter_card,
        stored.TurnReminder: match.reminder_card,
        views.LeftMatches: lists.left_card,
        views.MatchHistory: history.history_card,
        views.PrivateMatch: match.private_card,
        views.MatchPage: match.page_card,
        views.HowToPlay: match.help_card,
        views.ResignQuestion: match.resign_card,
    },
    schedule=deadlines,
    personal_data=personal,
    tracker=posted,
    matches=leave,
)
