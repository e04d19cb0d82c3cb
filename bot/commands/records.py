"""Taking a campaign away and bringing one in: the chronicle, the archive, and one's own data."""

import asyncio
from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.cards import chronicle
from bot.cards.proofs import prove
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.commands.campaigns import campaign, new_thread
from bot.commands.declare import Feature, choice
from bot.commands.dispatch import Interaction, act, download, look, prepare, respond
from bot.messages import archive as archives
from bot.messages.desks import Chronicle
from bot.messages.exchange import Caller, Reply
from bot.messages.views import Files
from bot.services import archive, personal, story
from bot.services.scenes import MAX_OPEN_SCENES
from bot.services.words import file_name
from bot.services.work import Work
from rules.core.refusal import Refusal

feature = Feature()
mydata = feature.group("mydata")


@feature.command("chronicle")
@app_commands.choices(edition=[choice(one, f"edition.{one}") for one in ("players", "gm")])
async def tell(interaction: Interaction, edition: str = "players", whole: bool = False) -> None:
    def bind(t: Speech, told: Chronicle) -> Files:
        pages = {"html": chronicle.as_html(t, told), "md": chronicle.as_markdown(t, told)}
        files = tuple(
            (file_name(told.campaign, ending), pages[ending].encode()) for ending in pages
        )
        if sum(len(data) for _, data in files) > archives.MAX_BYTES:
            raise Refusal("chronicle-too-large")
        shown = "chronicle-private" if told.private else "chronicle"
        return Files("chronicle-gm" if told.for_gm else shown, files=files)

    def service(work: Work) -> Callable[[], Files]:
        told = story.chronicle(work, whole=whole, for_gm=edition == "gm")
        return partial(bind, Speech(work.table_language, work.book), told)

    await prepare(interaction, service)


@feature.command("export", campaign)
async def export_campaign(interaction: Interaction) -> None:
    def pack(whole: archives.Archive) -> Files:
        data = whole.model_dump_json().encode()
        archives.check_size(len(data))
        return Files("campaign-exported", files=((file_name(whole.campaign.name, "json"), data),))

    await prepare(interaction, lambda work: partial(pack, archive.export(work)))


@feature.command("import", campaign)
async def import_campaign(interaction: Interaction, file: discord.Attachment) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        checked = await store.read(caller, archive.check_import)
        if checked.view:
            return checked
        archives.check_size(file.size)
        whole = await asyncio.to_thread(archives.read, await download(file))
        await asyncio.to_thread(prove, whole)
        scenes = [scene for scene in whole.scenes if scene.open]
        if len(scenes) > MAX_OPEN_SCENES:
            raise Refusal("too-many-scenes", limit=MAX_OPEN_SCENES)
        threads = {
            scene.id: (
                await new_thread(interaction, scene.body.title, private=scene.body.private)
            ).id
            for scene in scenes
        }
        return await store.write(
            caller, lambda work: archive.import_archive(work, whole, threads), lengthy=True
        )

    await respond(interaction, job)


@feature.command("delete", campaign)
async def ask_deletion(interaction: Interaction) -> None:
    await look(interaction, archive.ask_deletion)


@feature.on(Action.DELETE_CAMPAIGN)
async def delete_campaign(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: archive.delete_campaign(work, route.record), lengthy=True)


@feature.command("export", mydata)
async def export_own(interaction: Interaction) -> None:
    await prepare(interaction, personal.export)


@feature.command("erase", mydata)
async def ask_erasure(interaction: Interaction) -> None:
    await look(interaction, personal.ask_erasure)


@feature.on(Action.ERASE_DATA)
async def erase(interaction: Interaction, _: Route) -> None:
    await act(interaction, personal.erase, lengthy=True)
