"""`/teleport`, and the buttons that are Teleport's own."""

import logging
from collections.abc import Callable

from discord import app_commands

from bot.core.cards.routes import Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, act, caller_of, look, refuse, respond
from bot.core.services.work import Work
from bot.core.views import View
from bot.games.common.services.loaded_match import LoadedMatch
from bot.games.teleport.services import assistance, daily, lessons, raids
from rules.teleport.catalogue import Difficulty

log = logging.getLogger(__name__)

commands = CommandSet()

Seed = app_commands.Range[str, 1, 20]


@commands.command("teleport")
@app_commands.choices(
    mode=[choice(mode, f"teleport-mode.{mode}") for mode in ("solo", "coop", "daily", "lessons")],
    difficulty=[choice(one, f"teleport-difficulty.{one}") for one in Difficulty],
)
async def teleport(
    interaction: Interaction, mode: str = "solo", difficulty: str | None = None, seed: Seed = ""
) -> None:
    level = Difficulty(difficulty) if difficulty else None
    if mode not in ("daily", "lessons"):
        await _begin(interaction, lambda work: raids.start(work, level, seed, coop=mode == "coop"))
    elif level or seed:
        await refuse(interaction, f"teleport-{mode}-options")
    elif mode == "lessons":
        await act(interaction, lambda work: lessons.begin(work, "1"))
    else:
        await act(interaction, daily.play)


async def on_button(interaction: Interaction, route: Route) -> None:
    store, match_id, version = interaction.client.store, route.record, route.version
    what, _, number = route.argument.partition(":")
    match what:
        case "lesson":
            await act(interaction, lambda work: lessons.begin(work, number))
        case "hint":
            await respond(interaction, lambda who: assistance.hint(store, who, match_id, version))
        case "replay":
            await respond(interaction, lambda who: assistance.replay(store, who, match_id))
        case "new" | "again":
            same = route.argument == "again"
            await _begin(interaction, lambda work: raids.follow(work, match_id, version, same=same))
        case "share":
            await act(interaction, lambda work: daily.share(work, match_id))
        case "standings":
            await look(interaction, lambda work: daily.standings(work, match_id))
        case _:
            await refuse(interaction, "not-offered")


async def _begin(interaction: Interaction, start: Callable[[Work], LoadedMatch]) -> None:
    """Show the game first, and only then solve its building, if that is needed at all."""
    begun: list[LoadedMatch] = []

    def service(work: Work) -> View | None:
        begun.append(loaded := start(work))
        return loaded.private_card

    await act(interaction, service)
    for loaded in begun:
        if loaded.state.building.par is None:
            client, caller = interaction.client, caller_of(interaction)
            try:
                found = await assistance.find_par(client.store, caller, loaded.row.id, loaded.state)
                for announcement in found.announcements:
                    await client.courier.post(announcement)
            except Exception:  # The interaction has been answered, and the game goes on without.
                log.exception("Match %s has no par", loaded.row.id)
