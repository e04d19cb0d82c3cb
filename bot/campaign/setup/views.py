"""The campaign at a glance."""

from dataclasses import dataclass, field
from typing import Any

from bot.campaign.setup.stored import Agreement, Pause
from bot.core.views import View
from rules.core.text import Language


@dataclass(frozen=True)
class CampaignView(View):
    name: str
    language: Language
    pace: int
    gms: list[str]
    party: list[tuple[str, Any]]
    """Each sheet with its player's name."""
    scenes: list[int]
    agreement: Agreement = field(default_factory=Agreement)
    pause: Pause | None = None
    gm: bool = False
