"""`/desk`, `/todo` and `/recap`; being away, and the GM's answers to it."""

from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands.campaigns import act_and_admit
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, look
from bot.commands.options import Comment, Name, chosen, suggesting
from bot.messages.desks import Desk, SettleView
from bot.services import absence, desks, moves, quiet, story, unanswered
from bot.services.work import Work

feature = Feature()

Hour = app_commands.Range[int, 0, 24]


zones = suggesting(quiet.zones)


@feature.command("desk")
async def desk(interaction: Interaction) -> None:
    await look(interaction, desks.gm_desk)


@feature.command("todo")
async def todo(interaction: Interaction) -> None:
    await look(interaction, desks.todo)


@feature.command("recap")
async def recap(interaction: Interaction) -> None:
    await look(interaction, story.recap)


@feature.command("away")
async def away(
    interaction: Interaction, days: app_commands.Range[int, 1, 365], order: Comment | None = None
) -> None:
    await act(interaction, lambda work: absence.go_away(work, days, order))


@feature.command("back")
async def back(interaction: Interaction) -> None:
    await act(interaction, absence.come_back)


@feature.command("quiet", anywhere=True)
@app_commands.autocomplete(timezone=zones)
async def set_quiet(interaction: Interaction, start: Hour, end: Hour, timezone: Name) -> None:
    await act(interaction, lambda work: quiet.set_quiet(work, start, end, timezone))


@feature.on(Action.DESK)
async def turn_desk(interaction: Interaction, route: Route) -> None:
    page = route.record if not route.argument else 0
    await look(interaction, lambda work: desks.gm_desk(work, page))


@feature.on(Action.COVERED)
async def mark_covered(interaction: Interaction, route: Route) -> None:
    def service(work: Work) -> Desk:
        unanswered.mark_covered(work, route.record)
        return desks.gm_desk(work)

    await act(interaction, service)


@feature.on(Action.TODO)
async def turn_todo(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: desks.todo(work, route.record))


@feature.on(Action.RECAP)
async def open_recap(interaction: Interaction, _: Route) -> None:
    await look(interaction, story.recap)


@feature.on(Action.PLAYER)
async def open_player(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: absence.show(work, route.record, route.version))


@feature.on(Action.MEASURE)
async def take_measure(interaction: Interaction, route: Route) -> None:
    measure = route.argument
    await act(
        interaction, lambda work: absence.take_measure(work, route.record, route.version, measure)
    )


@feature.on(Action.LEND)
async def lend(interaction: Interaction, route: Route) -> None:
    await act_and_admit(
        interaction,
        lambda work: absence.lend(work, route.record, route.version, int(chosen(interaction)[0])),
    )


@feature.on(Action.SETTLE)
async def open_pending(interaction: Interaction, route: Route) -> None:
    await look(
        interaction,
        lambda work: absence.show_pending(
            work, route.record, route.version or int(chosen(interaction)[0])
        ),
    )


@feature.on(Action.SETTLE_PICK)
@feature.on(Action.SETTLE_CALL)
async def settle(interaction: Interaction, route: Route) -> None:
    settle_one = moves.pick if route.action is Action.SETTLE_PICK else moves.answer_call

    def service(work: Work) -> SettleView:
        settle_one(work, route.record, route.argument, route.version)
        return absence.show_pending(work, route.version, route.record)

    await act(interaction, service)
