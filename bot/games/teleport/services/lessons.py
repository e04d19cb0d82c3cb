"""Lessons, which are played in private."""

from bot.core.services.work import Work
from bot.core.views import View
from bot.games.common.services import lobby, play
from bot.games.teleport.services.raids import NAME
from rules.core.refusal import Refusal
from rules.teleport.game import Settings
from rules.teleport.lessons import LESSONS


def begin(work: Work, typed: str) -> View | None:
    """It replaces an unfinished lesson, so that those do not pile up in `/games mine`."""
    number = next((number for number in LESSONS if str(number) == typed), None)
    if number is None:
        raise Refusal("not-offered")
    for loaded in play.unfinished(work):
        if loaded.row.game == NAME and loaded.state.lesson:
            work.session.delete(loaded.row)
    return lobby.start_at_once(work, NAME, Settings(lesson=number), private=True).private_card
