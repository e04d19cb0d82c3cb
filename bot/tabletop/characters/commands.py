"""`/track`; and `/character`, `/sheet` and `/gm adjust` as these games serve them."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.campaign.common.commands import character_names
from bot.campaign.common.services.players import suggest_characters
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.pictures.commands.portraits import act_with_portrait
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_text, form_values, look, suggest
from bot.core.commands.options import Comment, Name, picked_id
from bot.core.views import Suggestion, View
from bot.tabletop.characters.services import applications, forms, party, values
from bot.tabletop.common.services import naming

commands = CommandSet()

commands.instead("/character create")(forms.new)
commands.instead("/character edit")(forms.edit_own)


@commands.instead("/character portrait")
async def portrait(interaction: Interaction, image: discord.Attachment) -> None:
    await act_with_portrait(interaction, image, forms.check_portrait, forms.set_portrait)


@commands.instead("/character retire")
def ask_retirement(work: CampaignWork, character: str | None = None) -> View:
    return applications.show(work, character) or party.ask_retirement(work, character)


@commands.instead("/sheet")
def sheet(work: CampaignWork, character: str | None = None, share: bool = False) -> View:
    return applications.show(work, character) or party.show(work, character, share=share)


@commands.instead("/sheet character")
@commands.instead("/character retire character")
def characters(work: CampaignWork, typed: str, _: Mapping[str, Any]) -> list[Suggestion]:
    return suggest_characters(work, typed) + applications.suggest(work, typed)


@commands.instead("/gm adjust")
def adjust(
    work: CampaignWork,
    target: str,
    value: str,
    amount: str,
    reason: str = "",
    maximum: bool = False,
) -> None:
    values.adjust(work, target, value, amount, reason, maximum=maximum)


@commands.instead("/gm adjust target")
@commands.instead("/gm ask character")
def several(work: CampaignWork, typed: str, _: Mapping[str, Any]) -> list[Suggestion]:
    return naming.suggest_several(work, typed)


@commands.instead("/gm adjust value")
def targets_values(work: CampaignWork, typed: str, filled: Mapping[str, Any]) -> list[Suggestion]:
    return values.suggest(work, typed, filled.get("target"))


async def own_values(interaction: Interaction, typed: str) -> list[Choice[str]]:
    who = interaction.namespace.character
    return await suggest(interaction, lambda work: values.suggest(work, typed, who))


@commands.command("track")
@app_commands.autocomplete(value=own_values, character=character_names)
async def track(
    interaction: Interaction,
    value: Name,
    amount: Name,
    reason: Comment = "",
    maximum: bool = False,
    character: Name | None = None,
) -> None:
    await act(
        interaction,
        lambda work: values.adjust_own(work, character, value, amount, reason, maximum=maximum),
    )


@commands.on(Action.SHEET_FORM)
async def sheet_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: forms.form(work, route.record, route.version))


@commands.on(Action.WRITE_SHEET)
async def write_sheet(interaction: Interaction, route: Route) -> None:
    typed = form_values(interaction)
    await act(interaction, lambda work: forms.write(work, route.record, route.version, typed))


@commands.on(Action.SHOW_SHEET)
async def show_sheet(interaction: Interaction, _: Route) -> None:
    who = f"character:{key}" if (key := picked_id(interaction)) else None
    await look(interaction, lambda work: applications.show(work, who) or party.show(work, who))


@commands.on(Action.PLAY_AS)
async def play_as(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: party.play_as(work, route.record))


@commands.on(Action.RETIRE_SHEET)
async def retire(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: party.retire(work, route.record))


@commands.on(Action.ADMIT)
async def admit(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: applications.admit(work, route.record))


@commands.on(Action.DECLINE_FORM)
async def decline_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: applications.decline_form(work, route.record))


@commands.on(Action.DECLINE)
async def decline(interaction: Interaction, route: Route) -> None:
    text = form_text(interaction)
    await act(interaction, lambda work: applications.decline(work, route.record, text))


@commands.on(Action.WITHDRAW_SHEET)
async def withdraw(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: applications.withdraw(work, route.record))
