"""The bot's missing permissions."""

from bot.core.cards.card import Card, Colour
from bot.core.cards.markup import lines, paragraphs
from bot.core.cards.speech import Speech
from bot.core.permissions.views import PermissionReport


def permissions_card(t: Speech, view: PermissionReport) -> Card:
    missing = (
        lines(f"❌ **{t(f'permission.{name}')}**", f"-# {t(f'permission-use.{name}')}")
        for name in view.missing
    )
    body = paragraphs(
        lines(f"### {t('permissions')}", *missing, "" if view.missing else t("permissions.all")),
        t("permissions.how") if view.missing else "",
        t("permissions.locked") if view.locked else "",
        f"-# {t('permissions.thread')}" if view.in_thread else "",
    )
    return Card(body, colour=Colour.MIXED if view.missing or view.locked else Colour.GOOD)
