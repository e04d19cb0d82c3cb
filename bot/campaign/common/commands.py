"""What the campaign's commands and the game's share."""

from bot.campaign.common.services import players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.services import desks
from bot.core.cards.routes import Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import suggesting
from bot.core.services.store import Service
from bot.core.views import View

commands = CommandSet()


character_names = suggesting(lambda work, typed: work.game.suggest(work, typed))
playable_names = suggesting(players.playable, orders=True)
gm = commands.group("gm")
house = commands.group("house")


async def act_from(route: Route, interaction: Interaction, service: Service) -> None:
    """A form that was opened from the desk leads back to it, one task shorter."""

    def then_desk(work: CampaignWork) -> View | None:
        view = service(work)
        return desks.gm_desk(work) if view is None and route.argument.startswith("desk") else view

    await act(interaction, then_desk)


def message_in(route: Route) -> int:
    """A message's id is too long for a route's record, so it goes in the argument."""
    return int(route.argument) if route.argument.isdecimal() else 0
