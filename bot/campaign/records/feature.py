"""The log, the chronicle, the export and erasure."""

from bot.campaign.records import tables, views
from bot.campaign.records.cards import entries
from bot.campaign.records.cards import log as log_cards
from bot.campaign.records.commands import archive, chronicle, log
from bot.campaign.records.services import archive as archives
from bot.campaign.records.services import personal
from bot.campaign.records.stored import events
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[archive.commands, chronicle.commands, log.commands],
    tables=[tables.ErasureRow],
    events=[events.Erased],
    entries=[entries.drawers],
    cards={
        views.EntryView: log_cards.entry_view_card,
        views.LogPage: log_cards.log_card,
        views.Recap: log_cards.recap_card,
    },
    personal_data=personal,
    erasure_check=personal.campaigns_to_leave,
    erasure_steps=personal.erase_the_past,
    sequels={"import": archives.after_cut_import, "deletion": archives.after_cut_deletion},
)
