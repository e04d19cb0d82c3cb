"""The moves that are suggested to a player, and to a GM who is answering."""

from bot.campaign.scenes.tables import SceneRow
from bot.core.views import Suggestion
from bot.pbta.common.services import suggestions
from bot.pbta.common.services.work import Work
from bot.pbta.moves.services.parts import unanswered
from bot.tabletop.common.services.naming import Roster
from rules.pbta import sheets


def own_moves(work: Work, typed: str, who: str | None) -> list[Suggestion]:
    roster = Roster.load(work)
    rows = [roster.called(who)] if who else roster.controlled()
    known = {k: m for row in rows for k, m in sheets.known_moves(work.book, row.body).items()}
    return suggestions.moves(work, typed, known or work.book.playable)


def unanswered_moves(work: Work, typed: str) -> list[Suggestion]:
    channels = [
        work.require_gm().home_id,
        *(one.thread_id for one in work.all(SceneRow, open=True)),
    ]
    return [
        Suggestion(
            row.id,
            "pbta-unanswered",
            {"number": row.id, "name": row.body.play.who.name, "move": row.body.name},
        )
        for row in unanswered(work, channels)
        if str(row.id).startswith(typed)
    ]
