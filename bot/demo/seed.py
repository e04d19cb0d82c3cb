"""The table that the demo opens on, set up through the same commands that people use."""

from dataclasses import dataclass

import simcord
from simcord.components import walk_components

from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.demo.simulator import Simulator
from rules.core.text import Language

_MEMBERS = ("gm", "first", "second", "newcomer")


@dataclass(frozen=True)
class Server:
    guild: simcord.GuildHandle
    members: list[simcord.MemberActor]
    opening: simcord.ChannelHandle


async def seed(simulator: Simulator, language: Language) -> Server:
    """A GM, two players in an open scene, a third with no character, and an empty channel."""
    env, t = simulator.env, Speech(language).plain
    env.backend.edit_bot_profile("Kolmogorov")
    guild = env.create_guild(t("demo.server"))
    channel = guild.create_text_channel(t("demo.channel"))
    guild.create_text_channel(t("demo.spare-channel"))
    members = [guild.add_member(env.create_user(t(f"demo.{name}"))) for name in _MEMBERS]
    simulator.languages = {member.id: language for member in members}
    await env.settle()
    gm, *players, _ = members
    await gm.slash(channel, "campaign start", name=t("demo.campaign"))
    for player in players:
        page = await player.slash(channel, "character create")
        for action in (Action.RANDOM, Action.SUBMIT):
            assert page.response
            page = await player.click(page.response, custom_id=_button(page.response, action))
        sheet = page.followups[0]
        await gm.click(sheet, custom_id=_button(sheet, Action.APPROVE))
    opening = {"title": t("demo.scene"), "text": t("demo.opening"), "party": "mounted"}
    await gm.slash(channel, "scene open", **opening)
    return Server(guild, members, channel.threads[0])


def _button(message: simcord.ResponseMessage, action: Action) -> str:
    routes = (Route.parse(one.get("custom_id", "")) for one in walk_components(message.components))
    return next(str(route) for route in routes if route and route.action is action)
