"""Posts, whispers and notes."""

from bot.campaign.posts import stored, tables, views
from bot.campaign.posts.cards import entries
from bot.campaign.posts.cards import posts as posts_cards
from bot.campaign.posts.commands import posts
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[posts.commands],
    tables=[tables.PostRow, tables.ClippingRow],
    events=[stored.Whispered, stored.Noted],
    letters=[stored.PostLetter, stored.Unreadable],
    entries=[entries.drawers],
    cards={
        views.VoiceForm: posts_cards.voice_form,
        views.Posted: posts_cards.posted_card,
        views.MessageMenu: posts_cards.menu_card,
        views.Unrolled: posts_cards.unrolled_card,
        stored.Unreadable: posts_cards.unreadable_card,
    },
)
