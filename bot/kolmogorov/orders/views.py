"""What a GM is shown before an order is carried out."""

from dataclasses import dataclass

from bot.core.views import View
from rules.kolmogorov.travel import March


@dataclass(frozen=True)
class DryWarning(View):
    march: March
    seal: int
    """The number that the next entry would take. Once it is taken, the warning may be untrue."""
