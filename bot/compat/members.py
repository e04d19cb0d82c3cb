"""Released attributes and methods, put back on the classes that have renamed or lost them."""

from collections.abc import Callable
from functools import reduce
from typing import Any, TypeVar

from sqlalchemy import Connection

from bot.app.features import FEATURES
from bot.campaign.common.services.work import CampaignWork
from bot.core.cards.speech import Speech
from bot.core.commands.dispatch import Client
from bot.core.events import Entry
from bot.core.exchange import Announcement, Reply
from bot.db.file_connection import FileConnection
from bot.delivery.courier import Courier
from bot.games.common.cards.match_cards import MatchCards
from bot.games.common.minigame import MinigameFeature
from bot.kolmogorov.common.cards.speech import value_name
from rules.kolmogorov.terms import Value

T = TypeVar("T")


def _alias(path: str) -> property:
    *owners, name = path.split(".")
    return property(
        lambda self: getattr(reduce(getattr, owners, self), name),
        lambda self, value: setattr(reduce(getattr, owners, self), name, value),
    )


def _value(self: Speech, value: Value) -> str:
    return value_name(self, value)


def _read(self: FileConnection, job: Callable[[Connection], T]) -> T:
    self.driver.execute("BEGIN")
    try:
        return job(self.connection)
    finally:
        self.abandon()


async def _supersede(self: Courier, announcement: Announcement, *, disarmed: int = 0) -> None:
    await self.retire_previous(announcement, disarmed)


_MEMBERS: dict[type, dict[str, Any]] = {
    CampaignWork: {
        "announcements": _alias("effects.announcements"),
        "shared": _alias("effects.shared"),
        "clicked": _alias("effects.clicked"),
        "disarms": _alias("effects.removes_buttons"),
        "stirs": _alias("effects.wakes_chores"),
        "wakes_courier": _alias("effects.wakes_courier"),
        "stir": CampaignWork.recheck_chores,
    },
    Reply: {"disarms": _alias("removes_buttons"), "stirs": _alias("wakes_chores")},
    Client: {"door": _alias("admission"), "steward": _alias("chores")},
    Courier: {"supersede": _supersede},
    Entry: {"host": _alias("event.shown_on")},
    FileConnection: {"read": _read},
    MatchCards: {"drawers": {}},
    Speech: {"value": _value},
}
for _feature in FEATURES:
    if isinstance(_feature, MinigameFeature):
        _MEMBERS[type(_feature.match_cards)] = {"drawers": _feature.cards}
for _class, _members in _MEMBERS.items():
    for _name, _member in _members.items():
        setattr(_class, _name, _member)
