"""The GM's instruments: `/clock`, and under `/gm` notes, undo and corrections."""

from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands import options
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, form_text, look
from bot.commands.gm import gm
from bot.commands.options import Bonus, Comment, LongProse, Might, Name, Number, Penalty, suggesting
from bot.messages.desks import Desk
from bot.messages.table import MAX_CLOCK
from bot.services import absence, clocks, confidences, corrections, desks, log, suggestions, undo
from bot.services.work import Work
from rules.kolmogorov.plays import Amendment
from rules.kolmogorov.terms import Stat

feature = Feature()
clock = feature.group("clock")


clock_names = suggesting(suggestions.clocks)


@feature.command("new", clock)
async def new_clock(
    interaction: Interaction,
    name: Name,
    size: app_commands.Range[int, 2, MAX_CLOCK] = 6,
    secret: bool = False,
    on_rest: bool = False,
) -> None:
    await act(
        interaction, lambda work: clocks.start(work, name, size, secret=secret, on_rest=on_rest)
    )


@feature.command("tick", clock)
@app_commands.autocomplete(name=clock_names)
async def tick(
    interaction: Interaction,
    name: Name,
    ticks: app_commands.Range[int, -MAX_CLOCK, MAX_CLOCK] = 1,
    reveal: bool = False,
) -> None:
    await act(interaction, lambda work: clocks.tick(work, name, ticks, reveal=reveal))


@feature.command("remove", clock)
@app_commands.autocomplete(name=clock_names)
async def remove_clock(interaction: Interaction, name: Name) -> None:
    await act(interaction, lambda work: clocks.remove(work, name))


@feature.on(Action.CLOCK_DONE)
async def clear_clock(interaction: Interaction, route: Route) -> None:
    def service(work: Work) -> Desk:
        clocks.remove(work, route.record)
        return desks.gm_desk(work)

    await act(interaction, service)


@feature.command("note", gm)
async def note(interaction: Interaction, text: LongProse = "") -> None:
    if text:
        await act(interaction, lambda work: confidences.note(work, text))
    else:
        await look(interaction, lambda work: log.page(work, notes=True))


@feature.command("player", gm)
@app_commands.autocomplete(character=options.characters)
async def player(interaction: Interaction, character: Name) -> None:
    await look(interaction, lambda work: absence.show_named(work, character))


@feature.command("undo", gm)
async def preview_undo(interaction: Interaction, number: Number) -> None:
    await look(interaction, lambda work: undo.preview(work, number))


@feature.on(Action.UNDO_FORM)
async def reason_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: undo.reason_form(work, route.record, route.version))


@feature.on(Action.UNDO)
async def confirm_undo(interaction: Interaction, route: Route) -> None:
    reason = form_text(interaction)
    await act(interaction, lambda work: undo.undo(work, route.record, route.version, reason))


@feature.command("correct", gm)
@app_commands.autocomplete(target=options.combatants)
@app_commands.choices(stat=options.STATS)
async def correct(
    interaction: Interaction,
    number: Number,
    reason: Comment,
    target: Name | None = None,
    bonus: Bonus | None = None,
    penalty: Penalty | None = None,
    might: Might | None = None,
    stat: str | None = None,
    piercing: int | None = None,
) -> None:
    amendment = Amendment(
        stat=Stat(stat) if stat else None, bonus=bonus, penalty=penalty, might=might
    )
    await act(
        interaction,
        lambda work: corrections.correct(work, number, reason, target, amendment, piercing),
    )
