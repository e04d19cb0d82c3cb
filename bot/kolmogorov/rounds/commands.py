"""The desk's buttons that settle a move."""

from bot.campaign.desks.services import desks
from bot.campaign.desks.views import Desk
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, look
from bot.core.commands.options import chosen
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import moves
from bot.kolmogorov.rounds.services import desk, unanswered
from bot.kolmogorov.rounds.views import SettleView

commands = CommandSet()


@commands.on(Action.COVERED)
async def mark_covered(interaction: Interaction, route: Route) -> None:
    def service(work: Work) -> Desk:
        unanswered.mark_covered(work, route.record)
        return desks.gm_desk(work)

    await act(interaction, service)


@commands.on(Action.SETTLE)
async def open_pending(interaction: Interaction, route: Route) -> None:
    await look(
        interaction,
        lambda work: desk.show_pending(
            work, route.record, route.version or int(chosen(interaction)[0])
        ),
    )


@commands.on(Action.SETTLE_PICK)
@commands.on(Action.SETTLE_CALL)
async def settle(interaction: Interaction, route: Route) -> None:
    settle_one = moves.pick if route.action is Action.SETTLE_PICK else moves.answer_call

    def service(work: Work) -> SettleView:
        settle_one(work, route.record, route.argument, route.version)
        return desk.show_pending(work, route.version, route.record)

    await act(interaction, service)
