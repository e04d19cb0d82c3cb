"""The path of every interaction: who asks, one service, one reply, and one error boundary."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any

import discord
from discord import app_commands

from bot import logs, metrics
from bot.core.cards.card import MENU_LENGTH
from bot.core.cards.markup import shorten
from bot.core.cards.routes import Route
from bot.core.cards.speech import Speech
from bot.core.commands import sharing
from bot.core.commands.admission import Admission
from bot.core.commands.lateness import Lateness
from bot.core.exchange import Caller, Drawn, Reply
from bot.core.services.long_jobs import Kind, LongJob, Steps
from bot.core.services.store import AlreadyApplied, Service, SlowService, Store, UnusableDatabase
from bot.core.services.work import Work
from bot.core.users import User
from bot.core.views import Refused, Suggestion, Working
from bot.delivery.alarm import Alarm
from bot.delivery.chores import ChoreRunner
from bot.delivery.courier import UNDELIVERED, Courier
from bot.delivery.long_work import LongWork
from bot.delivery.responder import Responder
from rules.core.refusal import Refusal
from rules.core.text import Language

log = logging.getLogger(__name__)

PATIENCE = 1.5  # Seconds of Discord's three, leaving the rest for the trip there and back.
PROGRESS_SECONDS = 3.0
_LATE = 1  # Seconds on its way to us. With PATIENCE, any more might miss Discord's three.
_PROSE_OPTIONS = ("text", "reason", "comment", "order", "note", "gm_text", "summary")


class Client(discord.AutoShardedClient):
    """What a handler needs of the bot."""

    store: Store
    courier: Courier
    upkeep: Alarm
    chores: ChoreRunner
    long_work: LongWork
    admission: Admission
    lateness: Lateness


Interaction = discord.Interaction[Client]
Job = Callable[[Caller], Awaitable[Reply]]
Watch = Callable[[], Reply | None]
"""Says how far a job has come."""


async def act(interaction: Interaction, service: Service, *, lengthy: bool = False) -> None:
    store, service = interaction.client.store, sharing.service(interaction, service)
    await respond(interaction, lambda caller: store.write(caller, service, lengthy=lengthy))


async def look(interaction: Interaction, service: Service) -> None:
    store, service = interaction.client.store, sharing.service(interaction, service)
    await respond(interaction, lambda caller: store.read(caller, service), writes=False)


async def prepare(interaction: Interaction, service: SlowService) -> None:
    await respond(interaction, lambda caller: interaction.client.store.prepare(caller, service))


async def toil(
    interaction: Interaction, kind: Kind, check: Callable[[Any], object], steps: Steps
) -> None:
    """Do a long job in its turn. `check` refuses at once those who would wait for nothing."""
    client, begun = interaction.client, list[LongJob]()

    def checked(work: Work) -> None:
        check(work)

    def watch() -> Reply | None:
        return begun[0].showing(Working(*begun[0].progress)) if begun else None

    async def in_turn(caller: Caller) -> Reply:
        job = LongJob(client.store, caller, kind, interaction.token)
        job.reply = await client.store.read(caller, checked)
        if job.reply.view:
            return job.reply
        client.long_work.admit(caller.user.id)
        try:
            await job.begin()
            begun.append(job)
            await until_answered.enter_async_context(client.long_work.turn(job))
            return await job.run(steps)
        finally:
            client.long_work.people.discard(caller.user.id)

    async with AsyncExitStack() as until_answered:  # Sending its files is part of its turn.
        await respond(interaction, in_turn, watch=watch)


async def hand_over(interaction: Interaction) -> bool:
    """Runs the handler that the campaign's game has for a command. Returns whether it had one."""
    if not (handlers := sharing.handlers(interaction)):
        return False
    try:
        game = await interaction.client.store.query(caller_of(interaction), attrgetter("game.key"))
        options = sharing.options_for(handlers[game], interaction) if game in handlers else None
    except UnusableDatabase:  # The command itself will explain.
        return False
    except Refusal as refusal:
        await respond(interaction, partial(interaction.client.store.refuse, refusal=refusal))
        return True
    if options is not None:
        await handlers[game](interaction, **options)
    return options is not None


async def refuse(interaction: Interaction, code: str) -> None:
    await respond(
        interaction, lambda caller: interaction.client.store.refuse(caller, Refusal(code))
    )


async def respond(
    interaction: Interaction, job: Job, *, writes: bool = True, watch: Watch | None = None
) -> None:
    """For a job that calls Discord around its transactions; most need only `act` or `look`."""
    client, began = interaction.client, time.perf_counter()
    logs.interaction_id.set(interaction.id)
    outcome = "repeat"
    if not client.admission.is_repeat(interaction.id):
        with client.admission.visit():
            outcome = await _answer(interaction, job, writes, watch)
    seconds = time.perf_counter() - began
    metrics.INTERACTIONS.labels(outcome).inc()
    metrics.SECONDS.observe(seconds)
    what = interaction.command.qualified_name if interaction.command else interaction.custom_id
    log.debug("%s in channel %s: %s, %.0f ms", what, interaction.channel_id, outcome, seconds * 1e3)


async def _answer(interaction: Interaction, job: Job, writes: bool, watch: Watch | None) -> str:
    """Returns the outcome, for the log and the metrics."""
    client, caller = interaction.client, caller_of(interaction)
    responder = Responder(interaction, client.store.outbox, client.courier)

    async def decline(code: str) -> str:
        refused = Refused(code, {"id": str(interaction.id)}, _typed_text(interaction))
        await responder.deliver(Reply(caller.language, caller.language, refused))
        return code

    if objection := client.admission.objection(caller.user.id, caller.at):
        return await decline(objection)
    if client.lateness.seconds(interaction.created_at, caller.at) > _LATE and writes:
        # Its user may have seen "did not respond" and tried again. Only Discord can say.
        if not await responder.defer():
            return "late"
        client.lateness.answered(interaction.created_at, caller.at)
    try:
        reply = await _awaited(_or_refusal(client.store, caller, job), responder, watch)
        await responder.deliver(_with_typed_text(reply, interaction))
    except AlreadyApplied:
        return "repeat"
    except UnusableDatabase as error:
        log.error("%s", error)
        client.courier.wake()  # It may have failed after the commit.
        client.dispatch("outage")
        return await decline("storage")
    except Exception:
        log.exception("Interaction %s failed", interaction.id)
        client.courier.wake()
        return await decline("error")
    _wake(client, reply)  # Only now, so that a board comes after the card that changed it.
    return "refused" if isinstance(reply.view, Refused) else "done"


async def _awaited(job: Awaitable[Reply], responder: Responder, watch: Watch | None) -> Reply:
    running = asyncio.ensure_future(job)
    try:
        await asyncio.wait([running], timeout=PATIENCE)
        if not running.done():
            metrics.DEFERRALS.inc()
            await responder.defer()
        while watch and not running.done():
            await responder.show_progress(watch())
            await asyncio.wait([running], timeout=PROGRESS_SECONDS)
        return await running
    except asyncio.CancelledError:
        running.cancel()
        raise


def _wake(client: Client, reply: Reply) -> None:
    if reply.wakes_chores:
        client.upkeep.ring()
    if reply.wakes_courier:
        client.courier.wake()


async def suggest(
    interaction: Interaction, service: Callable[[Any], list[Suggestion]]
) -> list[app_commands.Choice[Any]]:
    def worded(work: Work) -> list[app_commands.Choice[Any]]:
        t = Speech(work.language, work.book)
        return [
            app_commands.Choice(
                name=shorten(t.plain(f"suggestion-{one.code}", **one.values), 100), value=one.value
            )
            for one in sharing.suggestions(interaction, service)(work)[:MENU_LENGTH]
        ]

    client, caller = interaction.client, caller_of(interaction)
    if client.admission.objection(caller.user.id, caller.at, suggesting=True):
        return []
    try:
        with client.admission.visit():
            return await client.store.query(caller, worded)
    except (Refusal, UnusableDatabase):  # The command itself will explain.
        return []


async def download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except UNDELIVERED:
        raise Refusal("file-unreachable") from None


def caller_of(interaction: Interaction) -> Caller:
    channel = interaction.channel
    thread = channel if isinstance(channel, discord.Thread) else None
    language: Language = "ru" if interaction.locale is discord.Locale.russian else "en"
    route = Route.parse(interaction.custom_id or "")
    return Caller(
        interaction_id=interaction.id,
        user=User(id=interaction.user.id, name=interaction.user.display_name),
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id or 0,
        parent_id=thread.parent_id if thread else None,
        in_private_thread=thread is not None and thread.is_private(),
        language=language,
        at=discord.utils.utcnow(),
        is_admin=interaction.permissions.manage_guild,
        message_id=interaction.message.id if interaction.message else None,
        campaign_id=(route.campaign or None) if route else None,
        drawn=_drawn(interaction, route) if route else None,
        games=sharing.games_with(sharing.name_of(interaction)),
    )


def _drawn(interaction: Interaction, route: Route) -> Drawn | None:
    message = interaction.message
    if route.opening or message is None:
        return Drawn(route.opening, route.opening) if route.opening else None
    edited = discord.utils.time_snowflake(message.edited_at, high=True) if message.edited_at else 0
    last = max(message.id, edited)
    # A private card is drawn over with whatever its reader asks for next.
    return Drawn(last if message.flags.ephemeral else message.id, last)


def form_values(interaction: Interaction) -> dict[str, str]:
    """What was typed in each of its boxes, and picked in each of its menus."""
    boxes = (box for box in _leaves(interaction.data) if "custom_id" in box)
    return {box["custom_id"]: box.get("value") or "".join(box.get("values", ())) for box in boxes}


def form_text(interaction: Interaction) -> str:
    return form_values(interaction).get("text", "")


async def _or_refusal(store: Store, caller: Caller, job: Job) -> Reply:
    try:
        return await job(caller)
    except Refusal as refusal:
        return await store.refuse(caller, refusal)


def _with_typed_text(reply: Reply, interaction: Interaction) -> Reply:
    if not isinstance(reply.view, Refused):
        return reply
    return replace(reply, view=replace(reply.view, typed=_typed_text(interaction)))


def _typed_text(interaction: Interaction) -> str:
    """Discord empties the box on sending, so a refusal hands the prose back."""
    boxes = (box for box in _leaves(interaction.data) if box.get("name", "text") in _PROSE_OPTIONS)
    return "\n\n".join(box["value"] for box in boxes if box.get("value", "").strip())


def _leaves(node: Any) -> Iterator[dict[str, Any]]:  # noqa: ANN401 - Discord's JSON
    """The inputs of a form, or the text options of a command."""
    if isinstance(node.get("value"), str) or ("values" in node and "type" in node):
        yield node
    for child in (*node.get("options", ()), *node.get("components", ()), node.get("component")):
        if child:
            yield from _leaves(child)
