"""The players' buttons on the board, and their default reactions."""

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_values, look
from bot.core.commands.options import chosen
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import reactions
from bot.kolmogorov.sheets.services import sheets
from bot.kolmogorov.sheets.views import SheetView
from bot.kolmogorov.turns.services import acting

commands = CommandSet()


@commands.on(Action.MOVE_FORM)
async def move_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: acting.move_form(work, route.record, route.version))


@commands.on(Action.MOVE)
async def move(interaction: Interaction, route: Route) -> None:
    typed = [form_values(interaction).get(key, "") for key in ("move", "text", "target")]
    await act(interaction, lambda work: acting.move(work, route.record, route.version, *typed))


@commands.on(Action.STRIKE_FORM)
async def strike_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: acting.strike_form(work, route.record, route.version))


@commands.on(Action.STRIKE)
async def strike(interaction: Interaction, route: Route) -> None:
    form = form_values(interaction)
    shot, text = form.get("shot", ""), form.get("text", "")
    await act(
        interaction, lambda work: acting.strike(work, route.record, route.version, shot, text, form)
    )


@commands.on(Action.OWN_SHEET)
async def own_sheet(interaction: Interaction, _: Route) -> None:
    await look(interaction, sheets.show_played)


@commands.on(Action.REACTION)
async def choose_reaction(interaction: Interaction, route: Route) -> None:
    def service(work: Work) -> SheetView:
        reactions.choose(work, route.record, "".join(chosen(interaction)))
        return sheets.show(work, f"character:{route.record}")

    await act(interaction, service)
