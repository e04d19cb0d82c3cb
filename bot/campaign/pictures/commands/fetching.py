"""Fetching an attachment and reducing it, around a command's transaction."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import discord

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.pictures import reduction
from bot.campaign.pictures.services import album, uploads
from bot.campaign.pictures.stored import Upload
from bot.core.commands.dispatch import Client, Interaction, act, look, respond
from bot.core.copies import Copy
from bot.core.exchange import Caller, Reply
from bot.core.file_kinds import refuse_misplaced
from bot.core.services.store import Service
from bot.core.views import View
from bot.delivery.troubles import UNDELIVERED
from rules.core.refusal import Refusal

# One at a time, since an unpacked picture may take hundreds of megabytes.
_REDUCER = ThreadPoolExecutor(1, "pictures")


def upload_of(file: discord.Attachment) -> Upload:
    return Upload(
        id=file.id,
        url=file.url,
        size=file.size,
        spoiler=file.is_spoiler() or file.flags.spoiler,
        description=file.description or "",
    )


async def fetch(client: Client, upload: Upload, side: int = reduction.SIDE) -> Copy:
    reduction.check_size(upload.size)
    try:
        data = await client.http.get_from_cdn(upload.url)
    except (*UNDELIVERED, RuntimeError):  # The last is discord.py's for an unforeseen status.
        raise Refusal("file-unreachable") from None
    try:
        small = await asyncio.wrap_future(_REDUCER.submit(reduction.reduced, data, side))
    except Refusal:
        await asyncio.to_thread(refuse_misplaced, data, "picture")
        raise
    return Copy(upload.name, small, upload.description)


async def fetch_for(
    client: Client, caller: Caller, check: Service, upload: Upload, side: int = reduction.SIDE
) -> Copy:
    """Nothing is fetched for somebody whom `check` refuses, or for a campaign with no room."""
    await client.store.query(caller, check)
    await client.store.query(caller, album.require_room)
    return await fetch(client, upload, side)


async def act_with_picture(
    interaction: Interaction,
    image: discord.Attachment | str | None,
    check: Service,
    service: Callable[[Any, str], View | None],
) -> None:
    """The service is given the kept copy's name. A form's `image` is the id of a waiting one."""
    client, store = interaction.client, interaction.client.store
    if not image:
        return await act(interaction, lambda work: service(work, ""))

    async def job(caller: Caller) -> Reply:
        if isinstance(image, str):
            upload = await store.query(caller, lambda work: uploads.held(work, image))
        else:
            upload = upload_of(image)
        copy = await fetch_for(client, caller, check, upload)

        def with_copy(work: CampaignWork) -> View | None:
            if isinstance(image, str):
                uploads.release(work, image)
            return service(work, album.keep(work, copy))

        return await store.write(caller, with_copy)

    return await respond(interaction, job)


async def open_form(
    interaction: Interaction, image: discord.Attachment | None, form: Callable[[Any, str], View]
) -> None:
    """The form is given the id under which the image waits for it."""
    if image is None:
        return await look(interaction, lambda work: form(work, ""))

    def service(work: CampaignWork) -> View:
        view = form(work, str(image.id))
        uploads.hold(work, upload_of(image))
        return view

    store = interaction.client.store
    # As a write it might be deferred, and then no form could open.
    return await respond(interaction, lambda caller: store.write(caller, service), writes=False)
