"""`/track` and `/gm adjust` as a PbtA game serves them, and a sheet's own menu."""

from collections.abc import Mapping
from typing import Any

from bot.campaign.common.services.players import suggest_characters
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_values, look
from bot.core.commands.options import chosen
from bot.core.views import Suggestion
from bot.pbta.common.services.work import Work
from bot.pbta.sheets.services import marking
from bot.tabletop.characters.services import party

commands = CommandSet()


@commands.instead("/gm adjust")
def adjust(
    work: Work, target: str, value: str, amount: str, reason: str = "", maximum: bool = False
) -> None:
    marking.adjust(work, target, value, amount, reason, maximum=maximum)


@commands.instead("/track")
def track(
    work: Work,
    value: str,
    amount: str,
    reason: str = "",
    maximum: bool = False,
    character: str | None = None,
) -> None:
    marking.adjust_own(work, character, value, amount, reason, maximum=maximum)


@commands.instead("/gm adjust value")
@commands.instead("/track value")
def values(work: Work, typed: str, filled: Mapping[str, Any]) -> list[Suggestion]:
    return marking.suggest(work, typed, filled.get("target") or filled.get("character"))


@commands.instead("/track character")
def characters(work: Work, typed: str, _: Mapping[str, Any]) -> list[Suggestion]:
    return suggest_characters(work, typed)


@commands.on(Action.PBTA_SHEET)
async def back_to_sheet(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: party.show(work, f"character:{route.record}"))


@commands.on(Action.PBTA_PART)
async def open_part(interaction: Interaction, route: Route) -> None:
    key = "".join(chosen(interaction))
    await look(interaction, lambda work: marking.open_part(work, route.record, key))


@commands.on(Action.PBTA_WRITE_PART)
async def write_part(interaction: Interaction, route: Route) -> None:
    boxes, tag = form_values(interaction), route.argument
    await act(
        interaction, lambda work: marking.write(work, route.record, route.version, tag, boxes)
    )


@commands.on(Action.PBTA_TICK)
async def tick(interaction: Interaction, route: Route) -> None:
    lines, menu = chosen(interaction), route.argument
    await act(
        interaction, lambda work: marking.tick(work, route.record, route.version, menu, lines)
    )
