"""What the journal records of a march."""

from typing import Literal

from bot.kolmogorov.moves.stored.events import Adjusted
from rules.core.model import Words
from rules.kolmogorov.travel import March


class Travelled(Adjusted):
    """A ruling like any other, as far as undoing and corrections go."""

    needs_open_scene = True

    kind: Literal["travelled"] = "travelled"  # type: ignore[assignment]
    march: March
    reason: Words = ""
