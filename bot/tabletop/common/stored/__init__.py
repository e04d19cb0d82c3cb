"""The families of sheets and of waiting cards, to which each game adds its own."""

from typing import Annotated

from bot.campaign.common.stored import WaitingCard
from bot.core.kinds import Kinds
from rules.core.model import Label
from rules.tabletop.sheets import Sheet

MOST_PLAYING = 20
"""A menu holds 25, and some list the GMs or the party beside them."""


class Waiting(WaitingCard):
    kind: Label = ""


SHEETS, WAITING = Kinds(), Kinds()
AnySheet = Annotated[Sheet, SHEETS]
AnyWaiting = Annotated[Waiting, WAITING]
