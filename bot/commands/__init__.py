"""Everything on its way in from Discord: parse, call one service, hand the result on."""

from bot.cards.routes import Route
from bot.commands import (
    builder,
    campaigns,
    characters,
    desks,
    dice,
    fights,
    foes,
    gm,
    hosting,
    house,
    minigames,
    moves,
    posts,
    priests,
    records,
    reference,
    starter,
    tools,
)
from bot.commands.dispatch import Interaction, refuse

_MODULES = (
    dice, reference, campaigns, characters, builder, moves, gm, tools, desks, posts, records,
    fights, foes, house, starter, minigames, hosting,
)  # fmt: skip
_FEATURES = [*(one.feature for one in _MODULES), *minigames.game_features(), *priests.FEATURES]
COMMANDS = [command for feature in _FEATURES for command in feature.commands]
HANDLERS = {action: one for feature in _FEATURES for action, one in feature.handlers.items()}


async def route(interaction: Interaction) -> None:
    """The one listener for every button, menu and form."""
    if found := Route.parse(interaction.custom_id or ""):
        await HANDLERS[found.action](interaction, found)
    else:
        await refuse(interaction, "gone")
