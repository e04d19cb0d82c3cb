"""`/campaign story`, and a scene's summary."""

from bot.campaign.setup.commands import campaign
from bot.campaign.story import services
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_text, look
from bot.core.commands.options import picked_id

commands = CommandSet()


@commands.command("story", campaign)
async def story(interaction: Interaction) -> None:
    await look(interaction, services.story)


@commands.on(Action.STORY)
async def open_story(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: services.story(work, route.record))


@commands.on(Action.SUMMARY_FORM)
async def summary_form(interaction: Interaction, route: Route) -> None:
    scene = picked_id(interaction) or route.record
    await look(interaction, lambda work: services.summary_form(work, scene))


@commands.on(Action.SUMMARY)
async def sum_up(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: services.sum_up(work, route.record, form_text(interaction)))
