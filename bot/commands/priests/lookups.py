"""The look-ups under `/priest`."""

from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands.declare import Feature, choice
from bot.commands.dispatch import Interaction, look
from bot.commands.options import Name, suggesting
from bot.commands.priests.options import choices, picked
from bot.messages.priests import TABLES
from bot.messages.views import View
from bot.services.priests import lookups, suggestions
from bot.services.store import Service
from bot.services.work import Work
from rules.adnd.handbook import handbook

feature = Feature()
priest = feature.group("priest")


@feature.command("table", priest)
@app_commands.choices(table=[choice(name, f"priest-table.{name}") for name in TABLES])
async def table(interaction: Interaction, table: str = TABLES[0], share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.table(work, table), share)


@feature.command("level", priest)
@app_commands.autocomplete(faith=suggesting(suggestions.open_faiths))
async def level(
    interaction: Interaction, faith: Name, experience: Name, share: bool = False
) -> None:
    await _show(interaction, lambda work: lookups.level(work, faith, experience), share)


@feature.command("spells", priest)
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


@feature.command("sphere", priest)
@app_commands.choices(sphere=choices(handbook().spheres))
async def sphere(interaction: Interaction, sphere: str = "all", share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.sphere(work, sphere), share)


@feature.command("spell", priest)
@app_commands.autocomplete(name=suggesting(suggestions.spells))
async def spell(interaction: Interaction, name: Name, share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.spell(work, name), share)


@feature.command("weapons", priest)
@app_commands.choices(deity=choices(handbook().deities))
async def weapons(interaction: Interaction, deity: str | None = None, share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.weapons(work, deity), share)


@feature.command("ranks", priest)
async def ranks(interaction: Interaction, share: bool = False) -> None:
    await _show(interaction, lambda work: lookups.table(work, "ranks"), share)


@feature.on(Action.PRIEST_TABLE)
async def open_table(interaction: Interaction, _: Route) -> None:
    await look(interaction, lambda work: lookups.table(work, picked(interaction)))


@feature.on(Action.SPHERE)
async def open_sphere(interaction: Interaction, route: Route) -> None:
    await look(
        interaction, lambda work: lookups.sphere(work, route.argument or picked(interaction))
    )


async def _show(interaction: Interaction, service: Service, share: bool) -> None:
    def shown(work: Work) -> View | None:
        work.shared = share
        return service(work)

    await look(interaction, shown)
