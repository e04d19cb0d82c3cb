"""What the game adds to a round and to the desks."""

from bot.core.registration import Feature
from bot.kolmogorov.rounds import commands, stored, views
from bot.kolmogorov.rounds.cards import loose_ends, settling

FEATURE = Feature(
    commands=[commands.commands],
    letters=[stored.FieldBoardLetter],
    cards={
        views.Unanswered: loose_ends.unanswered_card,
        views.LooseEnds: loose_ends.loose_ends_card,
        views.SettleView: settling.settle_card,
    },
)
