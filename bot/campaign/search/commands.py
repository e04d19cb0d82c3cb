"""`/search`."""

from collections.abc import Callable

from discord import app_commands

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.records.services.timeline import Place
from bot.campaign.search import services
from bot.campaign.search.views import Results
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, prepare

commands = CommandSet()


@commands.command("search")
async def search(interaction: Interaction, words: app_commands.Range[str, 1, 200]) -> None:
    await _search(interaction, words, None)


@commands.on(Action.SEARCH)
async def older(interaction: Interaction, route: Route) -> None:
    await _search(interaction, route.argument, (route.record, route.version))


async def _search(interaction: Interaction, typed: str, before: Place | None) -> None:
    def service(work: CampaignWork) -> Callable[[], Results]:
        results = services.search(work, typed, before)
        return lambda: results

    await prepare(interaction, service)
