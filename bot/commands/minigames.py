"""`/games`, and the buttons that every minigame shares."""

from dataclasses import replace
from importlib import import_module

import discord
from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands.declare import Feature, Handler, choice
from bot.commands.dispatch import Interaction, act, look, refuse
from bot.commands.options import chosen
from bot.messages.matches import HowToPlay
from bot.minigames import NAMES
from bot.services.minigames import channels, lobby, play, results
from bot.services.work import Work
from rules.core.refusal import Refusal

feature = Feature()
games = feature.group("games")

GameChannel = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | discord.Thread


def game_features() -> list[Feature]:
    return [import_module(f"bot.commands.{name}").feature for name in NAMES]


@feature.command("mine", games)
async def mine(interaction: Interaction) -> None:
    await look(interaction, play.list_own)


@feature.command("top", games)
@app_commands.choices(game=[choice(name, name) for name in NAMES])
async def top(interaction: Interaction, game: str) -> None:
    await look(interaction, lambda work: results.leaderboard(work, _known(game)))


@feature.command("channels", games)
async def show_channels(interaction: Interaction) -> None:
    await look(interaction, channels.show)


@feature.command("allow", games)
async def allow(
    interaction: Interaction, channel: GameChannel | None = None, everywhere: bool = False
) -> None:
    await _rule(interaction, channel, allowed=True, everywhere=everywhere)


@feature.command("forbid", games)
async def forbid(
    interaction: Interaction, channel: GameChannel | None = None, everywhere: bool = False
) -> None:
    await _rule(interaction, channel, allowed=False, everywhere=everywhere)


@feature.on(Action.LOBBY)
async def change_lobby(interaction: Interaction, route: Route) -> None:
    what, value = route.argument.partition(":")[0], _picked(interaction)
    await act(
        interaction, lambda work: lobby.change(work, route.record, route.version, what, value)
    )


@feature.on(Action.MATCH_MOVE)
async def move(interaction: Interaction, route: Route) -> None:
    page, _, action = route.argument.partition("|")
    action = _picked(interaction) or action
    await act(interaction, lambda work: play.move(work, route.record, route.version, action, page))


@feature.on(Action.MATCH_PAGE)
async def open_page(interaction: Interaction, route: Route) -> None:
    page = route.argument or _picked(interaction)
    await look(interaction, lambda work: play.show_page(work, route.record, page))


@feature.on(Action.GAME_BUTTON)
async def press_own(interaction: Interaction, route: Route) -> None:
    game, _, argument = route.argument.partition(":")
    if game in NAMES:
        on_button: Handler = import_module(f"bot.commands.{game}").on_button
        await on_button(interaction, replace(route, argument=argument))
    else:
        await refuse(interaction, "match-gone")


@feature.on(Action.HOW_TO_PLAY)
async def explain(interaction: Interaction, route: Route) -> None:
    def how_to_play(work: Work) -> HowToPlay:
        game, _, page = route.argument.partition(":")
        return HowToPlay(_known(game), fine_print=bool(page))

    await look(interaction, how_to_play)


@feature.on(Action.RESIGN_QUESTION)
async def ask_to_resign(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: play.ask_to_resign(work, route.record))


@feature.on(Action.RESIGN)
async def resign(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: play.resign(work, route.record))


@feature.on(Action.COME_BACK)
async def come_back(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: play.come_back(work, route.record))


@feature.on(Action.RESUME)
async def resume(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: play.resume(work, route.record or int(_picked(interaction)))
    )


async def _rule(
    interaction: Interaction, channel: GameChannel | None, *, allowed: bool, everywhere: bool
) -> None:
    where = None if everywhere else channel.id if channel else interaction.channel_id
    admin = interaction.permissions.manage_guild
    await act(interaction, lambda work: channels.rule(work, where, allowed=allowed, admin=admin))


def _picked(interaction: Interaction) -> str:
    return next(iter(chosen(interaction)), "")


def _known(game: str) -> str:
    if game not in NAMES:
        raise Refusal("not-offered")
    return game
