"""`/chronicle`."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.campaign.records.cards import chronicle, passages
from bot.campaign.records.services import story
from bot.core.cards.speech import Speech
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, toil
from bot.core.exchange import Reply
from bot.core.services.long_jobs import LongJob
from bot.core.services.words import file_name
from bot.core.spool import numbered
from bot.core.views import Bundle
from bot.delivery.troubles import UNDELIVERED

commands = CommandSet()

_MOST_ASKED = 25  # People from outside the campaign, each of whom costs a request.


@commands.command("chronicle")
@app_commands.choices(
    edition=[choice(one, f"edition.{one}") for one in ("players", "gm")],
    format=[choice(one, f"chronicle-format.{one}") for one in chronicle.BINDINGS],
)
async def tell(
    interaction: Interaction,
    edition: str = "players",
    whole: bool = False,
    format: str | None = None,  # noqa: A002 - it names the option
) -> None:
    for_gm, endings = edition == "gm", [format] if format else ["html", "md"]

    async def steps(job: LongJob) -> Reply:
        told = await job.scan(
            partial(
                story.chronicle, whole=whole, for_gm=for_gm, spool=job.spool, progress=job.report
            )
        )
        names = await _names(interaction, await job.compute(partial(passages.unnamed, told)))
        told = replace(told, names={**told.names, **names})
        t = Speech(job.reply.table_language, job.reply.book)
        books = await job.compute(partial(chronicle.bind, t, told, endings, job.spool, job.report))
        files = [
            file
            for ending, volumes in zip(endings, books, strict=True)
            for file in numbered(file_name(told.campaign, ending), volumes)
        ]
        shown = "chronicle-private" if told.private else "chronicle"
        return job.showing(
            Bundle("chronicle-gm" if for_gm else shown, {"format": format or ""}, files)
        )

    await toil(interaction, "chronicle", partial(story.check_chronicle, for_gm=for_gm), steps)


async def _names(interaction: Interaction, mentions: set[str]) -> dict[str, str]:
    """Not of a channel that the reader cannot see."""
    guild, reader = interaction.guild, interaction.user
    if guild is None or not isinstance(reader, discord.Member):
        return {}
    names = {f"@&{role.id}": role.name for role in guild.roles}
    public = (one for one in guild.threads if one.parent and not one.is_private())
    seen = (one for one in (*guild.channels, *public) if one.permissions_for(reader).view_channel)
    names |= {f"#{channel.id}": channel.name for channel in seen}
    for mention in sorted(one for one in mentions if one[0] == "@" and one[1] != "&")[:_MOST_ASKED]:
        with suppress(*UNDELIVERED):
            names[mention] = (await guild.fetch_member(int(mention[1:]))).display_name
    return names
