"""Some Discord apps send a suggestion's label in place of its value. This puts the value back.

The option's own suggestions are asked for again, so nothing has to be remembered.
"""

import re
from functools import partial
from typing import Any

from discord.app_commands import Choice, Command

from bot.core.commands.declare import AnyCommand
from bot.core.commands.dispatch import Interaction

_VALUE = re.compile(r"[a-z\d_.:,*-]*")  # As ids are written. These need no look-up.
_DETAILS = re.compile(r"\s·\s.*|(?<=.{90})…$")


async def restore_values(interaction: Interaction) -> None:
    """Also while suggesting, since one option's suggestions may depend on another's value."""
    if not isinstance(command := interaction.command, Command):
        return
    node: Any = interaction.data
    while node.get("options") and "value" not in node["options"][0]:
        node = node["options"][0]
    suggested = {name for name, one in command._params.items() if one.autocomplete}
    unsure = [
        option
        for option in node.get("options", ())
        if option["name"] in suggested
        and isinstance(option["value"], str)
        and not (option.get("focused") or _VALUE.fullmatch(option["value"]))
    ]
    while unsure:  # A weapon's label is understood only once its bearer's is.
        left = [option for option in unsure if not await _restore(interaction, command, option)]
        if left == unsure:
            break
        unsure = left
    # Their details have changed since, as a foe's distance does; or are in the other language.
    for option in unsure:
        option["value"] = _DETAILS.sub("", option["value"])
        setattr(interaction.namespace, option["name"], option["value"])


async def _restore(interaction: Interaction, command: AnyCommand, option: dict[str, str]) -> bool:
    """Returns whether it is settled. A bare name that fits several is for the command to judge."""
    sent, suggest = option["value"], partial(_suggest, interaction, command, option["name"])
    name, offered = _DETAILS.sub("", sent), await suggest(sent)
    if any(one.value == sent for one in offered):
        return True
    offered += await suggest(name) if name != sent else []
    meant = {str(one.value) for one in offered if one.name == sent}
    if len(meant) != 1:
        # A name may have a dot of its own, and then more details follow it.
        return name == sent or any(one.name.startswith(f"{sent} · ") for one in offered)
    option["value"] = meant.pop()
    setattr(interaction.namespace, option["name"], option["value"])
    return True


async def _suggest(
    interaction: Interaction, command: AnyCommand, option: str, typed: str
) -> list[Choice[Any]]:
    suggest = command._params[option].autocomplete
    assert suggest is not None  # discord.py has no public way to it.
    interaction.extras["suggesting"] = (option, typed)  # It is not the focused one.
    try:
        offered: list[Choice[Any]] = await suggest(interaction, typed)
    finally:
        del interaction.extras["suggesting"]
    return offered
