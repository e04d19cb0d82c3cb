"""The one move of Rangers that is more than a move."""

from bot.core.services.work import Work
from bot.games.common.services import play
from bot.games.common.services.loaded_match import LoadedMatch


def stay_and_shop(work: Work, match_id: int, version: int) -> None:
    """The shared card moves on as well, so the turn can be ended there if the shop is dismissed."""
    LoadedMatch.load(work, match_id, "rangers")
    play.move(work, match_id, version, "stay")
    work.effects.asides.append(play.show_page(work, match_id, "shop"))
