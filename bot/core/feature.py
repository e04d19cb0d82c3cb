"""What the bot needs whatever it plays."""

from bot.core import events, letters, tables, views
from bot.core.cards import entries, notices
from bot.core.registration import Feature
from bot.core.services import departures

FEATURE = Feature(
    tables=[
        tables.JournalRow,
        tables.OutboxRow,
        tables.MessageRow,
        tables.PictureRow,
        tables.ReceiptRow,
        tables.LongJobRow,
        tables.UserRow,
        tables.FactRow,
        tables.LapseRow,
        tables.DepartureRow,
    ],
    events=[events.Hidden],
    schedule=departures,
    letters=[letters.EntryLetter, letters.Withdrawal],
    entries=[entries.drawers],
    cards={
        letters.EntryLetter: entries.letter_card,
        views.Notice: notices.notice_card,
        views.Working: notices.working_card,
        views.Confirmation: notices.confirmation_card,
        views.Refused: notices.refusal_card,
        views.ProseForm: notices.prose_form,
    },
)
