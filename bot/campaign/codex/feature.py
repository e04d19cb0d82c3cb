"""The codex."""

from bot.campaign.codex import commands, stored, tables, views
from bot.campaign.codex.cards import entries, pages
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    tables=[tables.PageRow, tables.NoteRow],
    events=[stored.PageChanged, stored.PageEdited],
    entries=[entries.drawers],
    cards={
        views.Index: pages.index_card,
        views.PageView: pages.page_card,
        views.PageForm: pages.page_form,
        views.SavePostForm: pages.save_post_form,
        views.RemovalQuestion: pages.removal_card,
    },
)
