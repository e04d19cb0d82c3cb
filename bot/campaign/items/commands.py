"""`/item`."""

from discord import app_commands

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.items.services import items
from bot.campaign.items.views import ItemList
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_values, look
from bot.core.commands.options import Name, Number, as_id, chosen, picked_id, suggesting
from rules.core.belongings import NOTE_LENGTH

commands = CommandSet()
item = commands.group("item")
owners = suggesting(items.suggest_owners)


@commands.command("give", item)
@app_commands.autocomplete(name=suggesting(items.suggest), to=owners)
async def give(
    interaction: Interaction,
    name: Name,
    to: Name,
    count: Number = 1,
    note: app_commands.Range[str, 1, NOTE_LENGTH] = "",
) -> None:
    await act(interaction, lambda work: items.give(work, name, to, count, note))


@commands.command("list", item)
@app_commands.autocomplete(character=owners)
async def list_items(interaction: Interaction, character: Name | None = None) -> None:
    await look(interaction, lambda work: items.listing(work, character))


@commands.on(Action.ITEMS)
async def open_list(interaction: Interaction, route: Route) -> None:
    owner = picked_id(interaction, route.argument)
    await look(interaction, lambda work: items.listing(work, owner, route.version))


@commands.on(Action.ITEM)
async def open_item(interaction: Interaction, _: Route) -> None:
    owner, __, token = "".join(chosen(interaction)).partition(":")
    await look(interaction, lambda work: items.show(work, as_id(owner) or 0, token))


@commands.on(Action.ITEM_FORM)
async def ask_count(interaction: Interaction, route: Route) -> None:
    (verb, _, token), to = route.argument.partition(":"), picked_id(interaction) or 0
    await look(interaction, lambda work: items.count_form(work, route.record, token, verb, to))


@commands.on(Action.MOVE_ITEM)
async def move_item(interaction: Interaction, route: Route) -> None:
    verb, _, token = route.argument.partition(":")
    to, form = picked_id(interaction) or route.version, form_values(interaction)

    def service(work: CampaignWork) -> ItemList:
        count = items.parse_count(form.get("count", "1"))
        return items.move(work, route.record, token, verb, to, count, form.get("text", ""))

    await act(interaction, service)
