"""The desks, and absence."""

from bot.campaign.desks import commands, stored, views
from bot.campaign.desks.cards import desks, entries, undelivered
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.PresenceChanged],
    entries=[entries.drawers],
    cards={
        views.Desk: desks.desk_card,
        views.PlayerView: desks.player_card,
        views.UndeliveredList: undelivered.undelivered_card,
    },
)
