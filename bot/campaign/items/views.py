"""Belongings, as one reader is shown them."""

from dataclasses import dataclass

from bot.campaign.items.stored import Verb
from bot.core.views import View
from rules.core.belongings import Belonging
from rules.core.reference import Reference


@dataclass(frozen=True)
class Held:
    owner: Reference
    token: str
    """What its buttons know it by: its row's id, or the id of its gear."""
    thing: Belonging
    secret: bool = False


@dataclass(frozen=True)
class ItemList(View):
    owner: Reference
    """The party's things are listed after a character's own."""
    held: list[Held]
    others: list[Reference]
    page: int = 0


@dataclass(frozen=True)
class ItemView(View):
    held: Held
    verbs: tuple[Verb, ...]
    recipients: list[Reference]


@dataclass(frozen=True)
class CountForm(View):
    held: Held
    verb: Verb
    to: int
