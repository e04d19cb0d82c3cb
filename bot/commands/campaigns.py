"""`/campaign` and `/scene`."""

import logging
from typing import Final

import discord
from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands.declare import Feature, choice
from bot.commands.dispatch import Interaction, act, look, respond
from bot.commands.options import LANGUAGE_CHOICES, LongProse, Name, chosen, language_of
from bot.delivery.courier import UNDELIVERED
from bot.delivery.threads import admit
from bot.messages.exchange import Caller, Reply
from bot.messages.letters import EntryLetter
from bot.messages.table import MAX_PACE, User
from bot.services import campaigns, closing, gms, rounds, scenes
from bot.services.store import Service
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

feature = Feature()
campaign = feature.group("campaign")
scene = feature.group("scene")

Pace = app_commands.Range[int, 0, MAX_PACE]
_WEEK: Final = 10080  # In minutes: the longest that Discord leaves a quiet thread open.
_POSTURES: dict[str | None, scenes.Posture] = {"mounted": "mounted", "on_foot": "on_foot"}


@feature.command("start", campaign)
@app_commands.choices(language=LANGUAGE_CHOICES)
async def start(
    interaction: Interaction, name: Name, language: str | None = None, pace: Pace = 48
) -> None:
    await act(interaction, lambda work: campaigns.start(work, name, language_of(language), pace))


@feature.command("info", campaign)
async def info(interaction: Interaction) -> None:
    await look(interaction, campaigns.show)


@feature.command("edit", campaign)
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


@feature.command("add-gm", campaign)
async def add_gm(interaction: Interaction, member: discord.User) -> None:
    await act(interaction, lambda work: gms.add(work, _person(member)))


@feature.command("remove-gm", campaign)
async def remove_gm(interaction: Interaction, member: discord.User) -> None:
    await act(interaction, lambda work: gms.remove(work, _person(member)))


@feature.command("handover", campaign)
async def hand_over(interaction: Interaction, member: discord.User) -> None:
    await act(interaction, lambda work: gms.hand_over(work, _person(member)))


@feature.command("open", scene)
@app_commands.choices(
    party=[choice(posture, f"posture.{posture}") for posture in _POSTURES.values()]
)
async def open_scene(
    interaction: Interaction,
    title: Name,
    text: LongProse = "",
    party: str | None = None,
    private: bool = False,
) -> None:
    store, posture = interaction.client.store, _POSTURES.get(party)

    async def job(caller: Caller) -> Reply:
        checked = await store.read(caller, lambda work: scenes.check_opening(work, title))
        if checked.view:
            return checked
        thread = interaction.channel
        if not isinstance(thread, discord.Thread):
            thread = await new_thread(interaction, title, private=private)
        elif private and not thread.is_private():
            raise Refusal("thread-is-public")
        opening = scenes.Opening(thread.id, title, text, posture, thread.is_private())
        return await store.write(caller, lambda work: scenes.open_scene(work, opening))

    await respond(interaction, job)


@feature.command("board", scene)
async def board(interaction: Interaction) -> None:
    await look(interaction, rounds.show_board)


@feature.command("cast", scene)
async def cast(interaction: Interaction) -> None:
    await look(interaction, rounds.show_cast)


@feature.on(Action.CAST)
async def set_cast(interaction: Interaction, route: Route) -> None:
    await act_and_admit(
        interaction,
        lambda work: rounds.set_cast(work, route.record, [*map(int, chosen(interaction))]),
    )


@feature.command("close", scene)
async def close_scene(interaction: Interaction, text: LongProse = "") -> None:
    await act(interaction, lambda work: closing.ask_or_close(work, text))


@feature.on(Action.CLOSE_SCENE)
async def confirm_closing(interaction: Interaction, route: Route) -> None:
    fuel = route.argument == "fuel"
    await act(
        interaction, lambda work: closing.confirm(work, route.record, route.version, fuel=fuel)
    )


async def act_and_admit(interaction: Interaction, service: Service) -> None:
    """Whoever the result calls into a private thread is let in before they are pinged."""
    host = interaction.client

    async def job(caller: Caller) -> Reply:
        reply = await host.store.write(caller, service)
        for one in reply.announcements:
            if isinstance(one.letter, EntryLetter):
                await admit(host, one.channel_id, one.letter.entry.event.notify)
        return reply

    await respond(interaction, job)


def _person(member: discord.User) -> User:
    if member.bot:
        raise Refusal("bot-as-gm")
    return User(id=member.id, name=member.display_name)


async def new_thread(
    interaction: Interaction, title: str, *, private: bool, channel: object = None
) -> discord.Thread:
    """In the caller's channel, unless another is given."""
    channel, kinds = channel or interaction.channel, discord.ChannelType
    if not isinstance(channel, discord.TextChannel | discord.ForumChannel):
        raise Refusal("no-threads-here")
    name = title.strip()
    try:
        if isinstance(channel, discord.ForumChannel):  # A post cannot begin empty.
            return (
                await channel.create_thread(name=name, content="🎬", auto_archive_duration=_WEEK)
            ).thread
        public = kinds.news_thread if channel.is_news() else kinds.public_thread
        kind = kinds.private_thread if private else public
        thread = await channel.create_thread(name=name, type=kind, auto_archive_duration=_WEEK)
        if private:
            await thread.add_user(interaction.user)
    except discord.Forbidden:
        raise Refusal("thread-forbidden", private=int(private)) from None
    except UNDELIVERED as error:
        log.warning("Interaction %s made no thread: %r", interaction.id, error)
        raise Refusal("thread-failed") from None
    return thread
