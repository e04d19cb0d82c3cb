"""`/games`, and the buttons that every minigame shares."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, act, look, refuse
from bot.core.commands.options import chosen
from bot.core.services.work import Work
from bot.games.common.registry import GAMES
from bot.games.common.services import channels, lobby, play, results
from bot.games.common.stored import AGAIN
from bot.games.common.views import HowToPlay
from rules.core.refusal import Refusal

commands = CommandSet()
games = commands.group("games")

GameChannel = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | discord.Thread


@commands.command("mine", games)
async def mine(interaction: Interaction) -> None:
    await look(interaction, play.list_own)


@commands.command("top", games)
async def top(interaction: Interaction, game: str) -> None:
    await look(interaction, lambda work: results.leaderboard(work, _known(game)))


def offer_leaderboards() -> None:
    """Of the games installed so far."""
    app_commands.choices(game=[choice(name, name) for name in GAMES])(top)


@commands.command("channels", games)
async def show_channels(interaction: Interaction) -> None:
    await look(interaction, channels.show)


@commands.command("allow", games)
async def allow(
    interaction: Interaction, channel: GameChannel | None = None, everywhere: bool = False
) -> None:
    await _rule(interaction, channel, allowed=True, everywhere=everywhere)


@commands.command("forbid", games)
async def forbid(
    interaction: Interaction, channel: GameChannel | None = None, everywhere: bool = False
) -> None:
    await _rule(interaction, channel, allowed=False, everywhere=everywhere)


@commands.on(Action.LOBBY)
async def change_lobby(interaction: Interaction, route: Route) -> None:
    if route.argument == AGAIN:
        await act(interaction, lambda work: lobby.open_again(work, route.record))
        return
    what, value = route.argument.partition(":")[0], _picked(interaction)
    await act(
        interaction, lambda work: lobby.change(work, route.record, route.version, what, value)
    )


@commands.on(Action.MATCH_MOVE)
async def move(interaction: Interaction, route: Route) -> None:
    page, _, action = route.argument.partition("|")
    action = _picked(interaction) or action
    await act(interaction, lambda work: play.move(work, route.record, route.version, action, page))


@commands.on(Action.MATCH_PAGE)
async def open_page(interaction: Interaction, route: Route) -> None:
    page = route.argument or _picked(interaction)
    await look(interaction, lambda work: play.show_page(work, route.record, page))


@commands.on(Action.GAME_BUTTON)
async def press_own(interaction: Interaction, route: Route) -> None:
    game, _, argument = route.argument.partition(":")
    if game in GAMES and (on_button := GAMES[game].on_button):
        await on_button(interaction, replace(route, argument=argument))
    else:
        await refuse(interaction, "match-gone")


@commands.on(Action.HOW_TO_PLAY)
async def explain(interaction: Interaction, route: Route) -> None:
    def how_to_play(work: Work) -> HowToPlay:
        game, _, page = route.argument.partition(":")
        return HowToPlay(_known(game), fine_print=bool(page))

    await look(interaction, how_to_play)


@commands.on(Action.RESIGN_QUESTION)
async def ask_to_resign(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: play.ask_to_resign(work, route.record))


@commands.on(Action.RESIGN)
async def resign(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: play.resign(work, route.record))


@commands.on(Action.COME_BACK)
async def come_back(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: play.come_back(work, route.record))


@commands.on(Action.RESUME)
async def resume(interaction: Interaction, route: Route) -> None:
    post = play.repost if route.argument else play.resume
    await act(interaction, lambda work: post(work, route.record or int(_picked(interaction))))


async def _rule(
    interaction: Interaction, channel: GameChannel | None, *, allowed: bool, everywhere: bool
) -> None:
    where = None if everywhere else channel.id if channel else interaction.channel_id
    admin = interaction.permissions.manage_guild
    await act(interaction, lambda work: channels.rule(work, where, allowed=allowed, admin=admin))


def _picked(interaction: Interaction) -> str:
    return next(iter(chosen(interaction)), "")


def _known(game: str) -> str:
    if game not in GAMES:
        raise Refusal("not-offered")
    return game
