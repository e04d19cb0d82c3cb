"""`/move` and the GM's rulings as a PbtA game serves them, and their buttons."""

from collections.abc import Mapping
from typing import Any

from bot.campaign.common.commands import act_from
from bot.campaign.common.services.players import playable, suggest_characters
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_text, form_values, look
from bot.core.commands.options import as_id, chosen
from bot.core.views import Suggestion, View
from bot.pbta.common.services import suggestions
from bot.pbta.common.services.work import Work
from bot.pbta.moves.services import moves, offers, rulings
from rules.pbta import phrases
from rules.pbta.phrases import Phrase
from rules.pbta.rolls import Situation

Filled = Mapping[str, Any]

commands = CommandSet()


def _situation(work: Work, stat: str, bonus: int, penalty: int) -> Situation:
    return phrases.situation_of(work.book, stat).under(Situation(bonus=bonus, penalty=abs(penalty)))


@commands.instead("/move")
def make(
    work: Work,
    move: str,
    text: str = "",
    target: str = "",
    bonus: int = 0,
    penalty: int = 0,
    stat: str = "",
    character: str | None = None,
) -> None:
    said = phrases.read(work.book, move)
    situation = said.situation.under(_situation(work, stat, bonus, penalty))
    moves.make(work, character, Phrase(said.move, situation, target or said.target), text)


@commands.instead("/move move")
def own_moves(work: Work, typed: str, filled: Filled) -> list[Suggestion]:
    return offers.own_moves(work, typed, filled.get("character"))


@commands.instead("/move stat")
@commands.instead("/gm ask stat")
def stats(work: Work, typed: str, _: Filled) -> list[Suggestion]:
    return suggestions.stats(work, typed)


@commands.instead("/gm correct stat")
def bare_stats(work: Work, typed: str, _: Filled) -> list[Suggestion]:
    return suggestions.stats(work, typed, edges=False)


@commands.instead("/move target")
@commands.instead("/gm correct target")
def targets(work: Work, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_characters(work, typed)


@commands.instead("/move character")
def actors(work: Work, typed: str, _: Filled) -> list[Suggestion]:
    return playable(work, typed, orders=True)


@commands.instead("/gm ask")
def ask(
    work: Work,
    character: str,
    move: str | None = None,
    stat: str = "",
    text: str = "",
    bonus: int = 0,
    penalty: int = 0,
) -> None:
    rulings.ask(work, character, move, text, _situation(work, stat, bonus, penalty))


@commands.instead("/gm ask move")
def rolled_moves(work: Work, typed: str, _: Filled) -> list[Suggestion]:
    return suggestions.moves(work, typed, {k: m for k, m in work.book.playable.items() if m.stat})


@commands.instead("/gm answer")
def answer(work: Work, number: int, text: str = "") -> View | None:
    if not text:
        return rulings.answer_form(work, number)
    rulings.answer(work, number, text)
    return None


@commands.instead("/gm answer number")
def unanswered(work: Work, typed: str, _: Filled) -> list[Suggestion]:
    return offers.unanswered_moves(work, typed)


@commands.instead("/gm correct")
def correct(
    work: Work,
    number: int,
    reason: str,
    target: str | None = None,
    bonus: int | None = None,
    penalty: int | None = None,
    stat: str | None = None,
) -> None:
    given = {
        "bonus": bonus,
        "penalty": penalty and abs(penalty),
        "stat": stat and work.book.find_stat(stat),
    }
    amended = {name: value for name, value in given.items() if value is not None}
    rulings.correct(work, number, reason, target, **amended)


@commands.instead(Action.SETTLE)
def open_pending(work: Work, route: Route, picked: list[str]) -> View:
    return rulings.settling(work, route.record, route.version or as_id("".join(picked)) or 0)


@commands.on(Action.PBTA_PICK)
@commands.on(Action.PBTA_CALL)
async def meet(interaction: Interaction, route: Route) -> None:
    """A GM's copy of the button has, as its version, the character whom it settles for."""
    pressed, target = (route.record, route.argument, route.version), "".join(chosen(interaction))

    def service(work: Work) -> View | None:
        if route.action is Action.PBTA_PICK:
            moves.pick(work, *pressed)
        elif question := rulings.answer_call(work, *pressed, target):
            return question
        return rulings.settling(work, route.version, route.record) if route.version else None

    await act(interaction, service)


@commands.on(Action.PBTA_MOVE_FORM)
async def move_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: moves.form(work, route.record, route.version))


@commands.on(Action.PBTA_MOVE)
async def make_from_form(interaction: Interaction, route: Route) -> None:
    boxes = form_values(interaction)
    await act(
        interaction, lambda work: moves.make_from_form(work, route.record, route.version, boxes)
    )


@commands.on(Action.PBTA_HOLD)
async def holdings(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: moves.holdings(work, route.record, route.version))


@commands.on(Action.PBTA_SPEND)
async def spend(interaction: Interaction, route: Route) -> None:
    move, option = route.argument, "".join(chosen(interaction))
    await act(
        interaction, lambda work: moves.spend(work, route.record, route.version, move, option)
    )


@commands.on(Action.PBTA_ANSWER_FORM)
async def answer_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: rulings.answer_form(work, route.record, route.argument))


@commands.on(Action.PBTA_ANSWER)
async def publish_answer(interaction: Interaction, route: Route) -> None:
    text = form_text(interaction)
    await act_from(route, interaction, lambda work: rulings.answer(work, route.record, text))
