"""A change of a PbtA game's rules, as the journal records it."""

from typing import Literal

from bot.core.events import Event
from rules.core.text import Text


class RulesChanged(Event):
    told = "paperwork"
    final = True

    kind: Literal["pbta_rules"] = "pbta_rules"
    sheet: bool = False
    """The dice, the sheet or experience changed."""
    written: tuple[Text, ...] = ()
    """The names of the moves and playbooks that are new, or reworded."""
    withdrawn: tuple[Text, ...] = ()
