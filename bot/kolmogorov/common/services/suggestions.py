"""What autocomplete offers."""

from sqlalchemy import select

from bot.campaign.common.services.players import key_of
from bot.core.views import Suggestion
from bot.kolmogorov.common.services.roster import Kind, Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.help.services.reference import sees_bestiary
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.prompts import MovePrompt, RequestPrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.services import sheets
from rules.core import search
from rules.kolmogorov.lookup import look_up, spellings
from rules.kolmogorov.moves import obstacle
from rules.kolmogorov.rulebook import offered as on_offer


def own_moves(work: Work, typed: str, who: str | None) -> list[Suggestion]:
    """The moves open to the caller's character now, those that are called for first."""
    roster = Roster.load(work) if work.campaign else None
    actor = roster.acting(who) if roster and roster.controlled() else None
    if roster is None or actor is None:
        return rolled_moves(work, typed)
    called = []
    for row in prompts.pending(work):
        called += [due.move for due in row.body.due if due.character.id == actor.id]
        if isinstance(row.body, RequestPrompt) and row.body.character.id == actor.id:
            called += [row.body.move] if row.channel_id == work.caller.channel_id else []
    party, moves = roster.party, on_offer(work.book.moves)
    found = search.ranked(typed, spellings(moves))
    # A closed move that is asked for by name is still offered: its refusal says why.
    offered = [key for key in found if key in called or not obstacle(party, actor.id, moves[key])]
    offered.sort(key=lambda key: key not in called)
    return [_move(work, key) for key in offered or found]


def rolled_moves(work: Work, typed: str) -> list[Suggestion]:
    moves = {key: move for key, move in on_offer(work.book.moves).items() if move.stat}
    return [_move(work, key) for key in search.ranked(typed, spellings(moves))]


def all_moves(work: Work, typed: str) -> list[Suggestion]:
    return [_move(work, key) for key in search.ranked(typed, spellings(on_offer(work.book.moves)))]


def subjects(work: Work, typed: str, *kinds: Kind) -> list[Suggestion]:
    roster = Roster.load(work)
    party, suggestions = roster.party, {}
    for subject in roster.subjects(*kinds):
        if subject.kind == "foe":
            side = "ally" if party.foes[subject.id].ally else "foe"
            code, detail = side if subject.id in party.able else "foe-down", ""
        elif subject.kind == "mech":
            crew = [party.characters[key].name for key in party.crew(subject.id)]
            code, detail = ("mech-crewed" if crew else "mech-empty"), ", ".join(crew)
        else:
            aboard = party.characters[subject.id].aboard
            code, detail = ("aboard", party.mechs[aboard].name) if aboard else ("character", "")
        values = {"name": subject.name, "detail": detail}
        suggestions[subject] = Suggestion(key_of(subject), code, values)
    found = search.ranked(typed, {subject: [subject.name] for subject in suggestions})
    return [suggestions[subject] for subject in found]


def targets(work: Work, typed: str, move: str) -> list[Suggestion]:
    """Whom or what the chosen move can be aimed at."""
    aim = work.book.moves[move].target if move in work.book.moves else "anyone"
    found = subjects(work, typed, "mech" if aim == "mech" else "character" if aim else "foe")
    actor = Roster.load(work).played_by(work.caller.user.id) if aim == "ally" else None
    return [one for one in found if actor is None or one.value != f"character:{actor.id}"]


def any_sheet(work: Work, typed: str) -> list[Suggestion]:
    rows = {row: [row.body.name] for row in sheets.everybody(work)}
    return [
        Suggestion(
            f"character:{row.id}",
            "retired" if row.retired else "character",
            {"name": row.body.name},
        )
        for row in search.ranked(typed, rows)
    ]


def rules(work: Work, typed: str) -> list[Suggestion]:
    entries = work.book.entries()
    return [
        Suggestion(key, "rule", {"name": entries[key].name, "kind": key.partition(".")[0]})
        for key in look_up(typed, work.book, bestiary=sees_bestiary(work))
    ]


def unanswered(work: Work, typed: str) -> list[Suggestion]:
    query = select(PromptRow.body).filter_by(campaign_id=work.require_gm().id, kind="move")
    recent = work.session.scalars(query.order_by(PromptRow.id.desc()).limit(50))
    return [
        Suggestion(
            prompt.number,
            "unanswered",
            {
                "number": prompt.number,
                "name": prompt.play.actor.name,
                "move": prompt.play.rules.name,
            },
        )
        for prompt in recent
        if isinstance(prompt, MovePrompt)
        and not prompt.answered
        and str(prompt.number).startswith(typed.lstrip("#"))
    ]


def _move(work: Work, key: str) -> Suggestion:
    move = work.book.moves[key]
    if stat := work.book.values.get(move.stat or ""):
        return Suggestion(key, "rolled-move", {"name": move.name, "stat": stat.name})
    return Suggestion(key, "move", {"name": move.name})
