"""`/campaign`."""

import discord
from discord import app_commands

from bot.campaign.setup.services import campaigns, gms
from bot.campaign.setup.stored import MAX_PACE
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, look
from bot.core.commands.options import LANGUAGE_CHOICES, Name, language_of
from bot.core.users import User
from rules.core.refusal import Refusal

commands = CommandSet()
campaign = commands.group("campaign")

Pace = app_commands.Range[int, 0, MAX_PACE]


@commands.command("start", campaign)
@app_commands.choices(language=LANGUAGE_CHOICES)
async def start(
    interaction: Interaction, name: Name, language: str | None = None, pace: Pace = 48
) -> None:
    await act(interaction, lambda work: campaigns.start(work, name, language_of(language), pace))


@commands.command("info", campaign)
async def info(interaction: Interaction) -> None:
    await look(interaction, campaigns.show)


@commands.command("edit", campaign)
@app_commands.choices(language=LANGUAGE_CHOICES)
async def edit(
    interaction: Interaction,
    name: Name | None = None,
    language: str | None = None,
    pace: Pace | None = None,
    free_moves: bool | None = None,
) -> None:
    settings = {"language": language_of(language), "pace": pace, "free_moves": free_moves}
    await act(interaction, lambda work: campaigns.edit(work, name, **settings))


@commands.command("add-gm", campaign)
async def add_gm(interaction: Interaction, member: discord.User) -> None:
    await act(interaction, lambda work: gms.add(work, _person(member)))


@commands.command("remove-gm", campaign)
async def remove_gm(interaction: Interaction, member: discord.User) -> None:
    await act(interaction, lambda work: gms.remove(work, _person(member)))


@commands.command("handover", campaign)
async def hand_over(interaction: Interaction, member: discord.User) -> None:
    await act(interaction, lambda work: gms.hand_over(work, _person(member)))


def _person(member: discord.User) -> User:
    if member.bot:
        raise Refusal("bot-as-gm")
    return User(id=member.id, name=member.display_name)
