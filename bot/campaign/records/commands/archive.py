"""Taking a campaign away and bringing one in: the archive."""

from functools import partial

import discord

from bot.campaign.game import archive_of
from bot.campaign.records.cards.validation import check_source
from bot.campaign.records.commands.gathering import gather
from bot.campaign.records.services import archive
from bot.campaign.records.stored.source import MOST_PARTS, source_of
from bot.campaign.scenes.commands.threads import new_threads
from bot.campaign.scenes.services.scenes import MAX_OPEN_SCENES
from bot.campaign.setup.commands import campaign
from bot.campaign.setup.services import campaigns
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, look, toil
from bot.core.commands.uploads import expecting
from bot.core.exchange import Reply
from bot.core.services.long_jobs import LongJob
from bot.core.views import Bundle, Notice
from rules.core.refusal import Refusal

commands = CommandSet()


@commands.command("export", campaign)
async def export_campaign(interaction: Interaction) -> None:
    async def steps(job: LongJob) -> Reply:
        files = await job.scan(partial(archive.pack, job))
        if len(files) > MOST_PARTS:
            raise Refusal("archive-many-parts", limit=MOST_PARTS)
        return job.showing(Bundle("campaign-exported", {"count": len(files)}, files))

    await toil(interaction, "export", archive.check_export, steps)


@commands.command("import", campaign)
async def import_campaign(
    interaction: Interaction,
    file: discord.Attachment,
    second: discord.Attachment | None = None,
    third: discord.Attachment | None = None,
    fourth: discord.Attachment | None = None,
    fifth: discord.Attachment | None = None,
) -> None:
    attached = [one for one in (file, second, third, fourth, fifth) if one]

    async def steps(job: LongJob) -> Reply:
        async with expecting("campaign", *attached):
            files = await gather(job, attached, interaction.client.long_work.kept)
            if isinstance(files, Notice):
                return job.showing(files)
            source = await job.compute(partial(source_of, files, archive_of))
        await job.compute(partial(check_source, source, job.report))
        scenes = {scene.id: scene.body for scene in source.head.scenes if scene.open}
        if len(scenes) > MAX_OPEN_SCENES:
            raise Refusal("too-many-scenes", limit=MAX_OPEN_SCENES)
        await job.store.query(job.caller, archive.check_import)  # It may have waited long.
        channel_id = await job.store.query(job.caller, campaigns.claimable)
        threads = await new_threads(interaction, scenes, channel_id)
        return await archive.bring_in(job, source, threads)

    await toil(interaction, "import", archive.check_import, steps)


@commands.command("delete", campaign)
async def ask_deletion(interaction: Interaction) -> None:
    await look(interaction, archive.ask_deletion)


@commands.on(Action.DELETE_CAMPAIGN)
async def delete_campaign(interaction: Interaction, route: Route) -> None:
    await toil(
        interaction,
        "deletion",
        partial(archive.check_deletion, campaign_id=route.record),
        partial(archive.take_down, campaign_id=route.record),
    )
