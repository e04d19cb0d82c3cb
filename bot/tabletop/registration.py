"""The registration of a feature that stores its own kinds of sheet or waiting card."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign.common.stored import CHANGES
from bot.core.registration import Feature
from bot.tabletop.common.stored import SHEETS, WAITING, Waiting
from rules.core.model import Model
from rules.tabletop.sheets import Sheet


@dataclass(frozen=True, kw_only=True)
class TabletopFeature(Feature):
    sheets: Sequence[type[Sheet]] = ()
    waiting: Sequence[type[Waiting]] = ()
    changes: Sequence[type[Model]] = ()

    def install(self) -> None:
        super().install()
        families = ((SHEETS, self.sheets), (WAITING, self.waiting), (CHANGES, self.changes))
        for family, models in families:
            for model in models:
                family.add(model)
