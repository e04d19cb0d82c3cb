"""`/campaign`."""

import asyncio

import discord
from discord import app_commands

from bot.campaign.setup.services import campaigns, gms
from bot.campaign.setup.stored import MAX_PACE
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, download, look, respond
from bot.core.commands.options import LANGUAGE_CHOICES, Name, language_of
from bot.core.commands.uploads import expecting
from bot.core.exchange import Caller, Reply
from bot.core.users import User
from rules.core.refusal import Refusal

commands = CommandSet()
campaign = commands.group("campaign")

Pace = app_commands.Range[int, 0, MAX_PACE]
GAME_CHOICES: list[app_commands.Choice[str]] = []
"""Each game adds itself as it is installed."""
_LARGEST_RULES = 2 << 20


@commands.command("start", campaign)
@app_commands.choices(language=LANGUAGE_CHOICES, game=GAME_CHOICES)
async def start(
    interaction: Interaction,
    name: Name,
    language: str | None = None,
    pace: Pace = 48,
    game: str | None = None,
    rules: discord.Attachment | None = None,
    approval: bool | None = None,
) -> None:
    store, spoken = interaction.client.store, language_of(language)

    async def job(caller: Caller) -> Reply:
        played, read = campaigns.chosen_game(game, has_rules=bool(rules)), None
        if rules:
            await store.query(caller, campaigns.require_free_channel)
            async with expecting("pbta", rules):
                if rules.size > _LARGEST_RULES:
                    raise Refusal("rules-file-too-large", megabytes=_LARGEST_RULES >> 20)
                read = await asyncio.to_thread(played.read_rules, await download(rules))
        return await store.write(
            caller, lambda work: campaigns.start(work, name, spoken, pace, played, read, approval)
        )

    await respond(interaction, job)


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
    approval: bool | None = None,
) -> None:
    settings = {"language": language_of(language), "pace": pace, "free_moves": free_moves}
    await act(interaction, lambda work: campaigns.edit(work, name, approval=approval, **settings))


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
