"""The builder's menus, buttons and forms."""

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_text, form_values, look
from bot.core.commands.options import chosen
from bot.kolmogorov.sheets.services import drafts, review
from rules.kolmogorov.dossier import Step

commands = CommandSet()


@commands.on(Action.CREATE)
async def create(interaction: Interaction, _: Route) -> None:
    await act(interaction, drafts.create)


@commands.on(Action.EDIT)
async def edit(interaction: Interaction, _: Route) -> None:
    route = _  # The parameter was released under that name.
    await act(interaction, lambda work: drafts.edit(work, character=route.record))


@commands.on(Action.STEP)
async def go_to(interaction: Interaction, route: Route) -> None:
    step = next(iter(chosen(interaction)), route.argument)
    await look(
        interaction, lambda work: drafts.go_to(work, route.record, Step(step) if step else None)
    )


@commands.on(Action.CHOOSE)
async def choose(interaction: Interaction, route: Route) -> None:
    step, _, menu = route.argument.partition(":")
    await act(
        interaction,
        lambda work: drafts.choose(
            work, route.record, route.version, Step(step), menu, chosen(interaction)
        ),
    )


@commands.on(Action.WORDS_FORM)
async def words_form(interaction: Interaction, route: Route) -> None:
    await look(
        interaction, lambda work: drafts.words_form(work, route.record, Step(route.argument))
    )


@commands.on(Action.WORDS)
async def write_words(interaction: Interaction, route: Route) -> None:
    words = form_values(interaction)
    await act(
        interaction,
        lambda work: drafts.write_words(work, route.record, Step(route.argument), words),
    )


@commands.on(Action.RANDOM)
async def randomise(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: drafts.randomise(work, route.record, route.version))


@commands.on(Action.DISCARD_QUESTION)
async def ask_discard(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: drafts.ask_discard(work, route.record))


@commands.on(Action.DISCARD)
async def discard(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: drafts.discard(work, route.record))


@commands.on(Action.SUBMIT)
async def submit(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: review.submit(work, route.record, route.version))


@commands.on(Action.APPROVE)
async def approve(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: review.approve(work, route.record, route.version))


@commands.on(Action.RETURN_FORM)
async def return_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: review.return_form(work, route.record, route.version))


@commands.on(Action.RETURN)
async def send_back(interaction: Interaction, route: Route) -> None:
    note = form_text(interaction)
    await act(interaction, lambda work: review.send_back(work, route.record, route.version, note))
