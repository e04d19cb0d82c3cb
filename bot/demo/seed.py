"""The table that the demo opens on, set up through the same commands that people use."""

from dataclasses import dataclass

import discord
import simcord
from simcord.components import walk_components

from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.demo.simulator import Simulator
from rules.core.text import Language
from rules.kolmogorov.starter import starter

_MEMBERS = ("gm", "first", "second", "newcomer")


@dataclass(frozen=True)
class Server:
    guild: simcord.GuildHandle
    members: list[simcord.MemberActor]
    opening: simcord.ChannelHandle


async def seed(simulator: Simulator, language: Language) -> Server:
    """The starter adventure with a GM and two hussars, a newcomer, and an empty channel."""
    env, t = simulator.env, Speech(language, None).plain
    env.backend.edit_bot_profile("Kolmogorov")
    guild = env.create_guild(t("demo.server"))
    channel = guild.create_text_channel(t("demo.channel"))
    guild.create_text_channel(t("demo.spare-channel"))
    members = [guild.add_member(env.create_user(t(f"demo.{name}"))) for name in _MEMBERS]
    simulator.languages = {member.id: language for member in members}
    await env.settle()
    gm, *players, _ = members
    await gm.slash(channel, "quickstart")
    [scene] = channel.threads
    for player, recruit in zip(players, starter().recruits, strict=False):
        menu = str(Route(Action.RECRUIT))
        lesson = next(one for one in scene.history() if menu in _controls(one))
        await player.select(lesson, [recruit], custom_id=menu)
    await gm.slash(scene, "gm adventure")
    return Server(guild, members, scene)


def _controls(message: discord.Message) -> list[str]:
    rows = [row.to_dict() for row in message.components]
    return [one.get("custom_id", "") for one in walk_components(rows)]
