"""The forms of the agreement and of the X-card."""

from dataclasses import dataclass

from bot.campaign.setup.stored import Agreement
from bot.core.views import View


@dataclass(frozen=True)
class AgreementForm(View):
    agreement: Agreement


@dataclass(frozen=True)
class XCardQuestion(View):
    replaces = False
