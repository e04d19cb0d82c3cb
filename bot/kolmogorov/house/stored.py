"""A change of house rules, as the journal records it."""

from typing import Literal

from bot.core.events import Event
from rules.core.model import Label


class RulesChanged(Event):
    told = "paperwork"
    final = True

    kind: Literal["rules_changed"] = "rules_changed"
    entries: tuple[Label, ...]
    """Keys such as `moves.rest`."""
    stranded: tuple[Label, ...] = ()
    """The names of the hussars whose sheets no longer fit."""
