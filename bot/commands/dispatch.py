"""The path of every interaction: who asks, one service, one reply, and one error boundary."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from bot.cards.card import MENU_LENGTH
from bot.cards.markup import shorten
from bot.cards.speech import Speech
from bot.delivery.courier import Courier
from bot.delivery.responder import Responder
from bot.delivery.turn_timer import TurnTimer
from bot.messages.events import User
from bot.messages.exchange import Caller, Reply
from bot.messages.views import Refused, Suggestion
from bot.services.store import AlreadyApplied, Service, Store
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.core.text import Language

log = logging.getLogger(__name__)

PATIENCE = 1.5  # Seconds of Discord's three, leaving the rest for the trip there and back.
_PROSE_OPTIONS = ("text", "reason", "comment")


class Host(discord.Client):
    """What a handler needs of the bot."""

    store: Store
    courier: Courier
    turn_timer: TurnTimer
    in_flight: set[int]


Interaction = discord.Interaction[Host]


async def act(interaction: Interaction, service: Service) -> None:
    await respond(interaction, lambda caller: interaction.client.store.write(caller, service))


async def look(interaction: Interaction, service: Service) -> None:
    await respond(interaction, lambda caller: interaction.client.store.read(caller, service))


async def refuse(interaction: Interaction, code: str) -> None:
    await respond(
        interaction, lambda caller: interaction.client.store.refuse(caller, Refusal(code))
    )


async def respond(interaction: Interaction, job: Callable[[Caller], Awaitable[Reply]]) -> None:
    """For a job that calls Discord around its transactions; most need only `act` or `look`."""
    host = interaction.client
    if interaction.id in host.in_flight:
        return
    host.in_flight.add(interaction.id)
    responder = Responder(interaction, host.store.outbox, host.courier)
    caller = caller_of(interaction)
    try:
        running = asyncio.ensure_future(job(caller))
        await asyncio.wait([running], timeout=PATIENCE)
        if not running.done():
            await responder.defer()
        await responder.deliver(_with_typed_text(await running, interaction))
    except AlreadyApplied:
        log.info("Interaction %s arrived again", interaction.id)
    except Exception:
        log.exception("Interaction %s failed", interaction.id)
        host.courier.wake()  # It may have failed after the commit.
        apology = Refused("error", {"id": str(interaction.id)}, _typed_text(interaction))
        await responder.deliver(Reply(caller.language, caller.language, apology))
    finally:
        host.in_flight.discard(interaction.id)


async def suggest(
    interaction: Interaction, service: Callable[[Work], Awaitable[list[Suggestion]]]
) -> list[app_commands.Choice[Any]]:
    async def worded(work: Work) -> list[app_commands.Choice[Any]]:
        t = Speech(work.language, work.book)
        return [
            app_commands.Choice(
                name=shorten(t.plain(f"suggestion.{one.code}", **one.values), 100), value=one.value
            )
            for one in (await service(work))[:MENU_LENGTH]
        ]

    try:
        return await interaction.client.store.query(caller_of(interaction), worded)
    except Refusal:  # The command itself will explain.
        return []


def caller_of(interaction: Interaction) -> Caller:
    channel = interaction.channel
    thread = channel if isinstance(channel, discord.Thread) else None
    language: Language = "ru" if interaction.locale is discord.Locale.russian else "en"
    return Caller(
        interaction_id=interaction.id,
        user=User(id=interaction.user.id, name=interaction.user.display_name),
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id or 0,
        parent_id=thread.parent_id if thread else None,
        in_private_thread=thread is not None and thread.is_private(),
        language=language,
        at=discord.utils.utcnow(),
    )


def form_values(interaction: Interaction) -> dict[str, str]:
    return {
        box["custom_id"]: box["value"] for box in _leaves(interaction.data) if "custom_id" in box
    }


def _with_typed_text(reply: Reply, interaction: Interaction) -> Reply:
    if not isinstance(reply.view, Refused):
        return reply
    return replace(reply, view=replace(reply.view, typed=_typed_text(interaction)))


def _typed_text(interaction: Interaction) -> str:
    """Discord empties the box on sending, so a refusal hands the prose back."""
    boxes = (box for box in _leaves(interaction.data) if box.get("name", "text") in _PROSE_OPTIONS)
    return "\n\n".join(box["value"] for box in boxes if box["value"].strip())


def _leaves(node: Any) -> Iterator[dict[str, Any]]:  # noqa: ANN401 - Discord's JSON
    """The text inputs of a form, or the text options of a command."""
    if isinstance(node.get("value"), str):
        yield node
    for child in (*node.get("options", ()), *node.get("components", ()), node.get("component")):
        if child:
            yield from _leaves(child)
