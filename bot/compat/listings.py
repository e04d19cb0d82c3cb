"""Released constants that listed what features now list for themselves."""

from functools import reduce
from importlib import import_module
from operator import or_
from typing import Annotated, Any

from pydantic import Field

from bot.app.features import FEATURES
from bot.campaign.common.tables import record_tables
from bot.campaign.desks.feature import FEATURE as _DESKS
from bot.campaign.desks.views import UndeliveredList
from bot.core import users
from bot.core.letters import Letter
from bot.core.permissions.feature import FEATURE as _PERMISSIONS
from bot.games.common.feature import FEATURE as _MATCHES
from bot.games.common.minigame import MinigameFeature
from bot.games.priests.feature import FEATURE as _PRIESTS

_MINIGAMES = [one for one in FEATURES if isinstance(one, MinigameFeature)]


def _union(models: list[type]) -> Any:  # noqa: ANN401
    return Annotated[reduce(or_, models), Field(discriminator="kind")]


AnyEvent = _union([event for one in FEATURES for event in one.events])
AnyLetter = _union([letter for one in FEATURES for letter in one.letters])
NOBODY = users.NOBODY.model_dump()
RECORD_TABLES = record_tables()
HOSTING_DRAWERS = {
    **_PERMISSIONS.cards,
    UndeliveredList: _DESKS.cards[UndeliveredList],
}
MINIGAME_DRAWERS = {
    view: drawer
    for one in (_MATCHES, *_MINIGAMES)
    for view, drawer in one.cards.items()
    if not issubclass(view, Letter)
}
PRIEST_DRAWERS = {view: one for view, one in _PRIESTS.cards.items() if not issubclass(view, Letter)}
PRIEST_LETTERS = {view: one for view, one in _PRIESTS.cards.items() if issubclass(view, Letter)}
PRIEST_COMMANDS = list(_PRIESTS.commands)

campaigns, ledger, matches, priests, teleport = (
    import_module(f"bot.db.{name}")
    for name in ("campaigns", "ledger", "matches", "priests", "teleport")
)
