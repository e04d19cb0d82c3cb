"""The look-ups under `/priest`."""

from discord import app_commands

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, look
from bot.core.commands.options import Name, suggesting
from bot.core.services.store import Service
from bot.core.services.work import Work
from bot.core.views import View
from bot.games.priests.commands.options import choices, picked
from bot.games.priests.services import lookups, suggestions
from bot.games.priests.views import TABLES
from rules.adnd.handbook import handbook

commands = CommandSet()
priest = commands.group("priest")


@commands.command("table", priest)
@app_commands.choices(table=[choice(name, f"priest-table.{name}") for name in TABLES])
async def table(interaction: Interaction, table: str = TABLES[0], share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.table(work, table), share)


@commands.command("level", priest)
@app_commands.autocomplete(faith=suggesting(suggestions.open_faiths))
async def level(
    interaction: Interaction, faith: Name, experience: Name, share: bool = False
) -> None:
    await _show(interaction, lambda work: lookups.level(work, faith, experience), share)


@commands.command("spells", priest)
@app_commands.autocomplete(faith=suggesting(suggestions.open_faiths))
async def spells(
    interaction: Interaction,
    faith: Name,
    wisdom: app_commands.Range[int, 3, 25],
    level: app_commands.Range[int, 1, 20] | None = None,
    experience: Name | None = None,
    share: bool = False,
) -> None:
    await _show(
        interaction, lambda work: lookups.caster(work, faith, wisdom, level, experience), share
    )


@commands.command("sphere", priest)
@app_commands.choices(sphere=choices(handbook().spheres))
async def sphere(interaction: Interaction, sphere: str = "all", share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.sphere(work, sphere), share)


@commands.command("spell", priest)
@app_commands.autocomplete(name=suggesting(suggestions.spells))
async def spell(interaction: Interaction, name: Name, share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.spell(work, name), share)


@commands.command("weapons", priest)
@app_commands.choices(deity=choices(handbook().deities))
async def weapons(interaction: Interaction, deity: str | None = None, share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.weapons(work, deity), share)


@commands.command("ranks", priest)
async def ranks(interaction: Interaction, share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.table(work, "ranks"), share)


@commands.on(Action.PRIEST_TABLE)
async def open_table(interaction: Interaction, _: Route) -> None:
    await look(interaction, lambda work: lookups.table(work, picked(interaction)))


@commands.on(Action.SPHERE)
async def open_sphere(interaction: Interaction, route: Route) -> None:
    await look(
        interaction, lambda work: lookups.sphere(work, route.argument or picked(interaction))
    )


async def _show(interaction: Interaction, service: Service, share: bool) -> None:
    def shown(work: Work) -> View | None:
        work.effects.shared = share
        return service(work)

    await look(interaction, shown)
