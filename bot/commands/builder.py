"""The builder's menus, buttons and forms."""

from bot.cards.routes import Action, Route
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, form_values, look
from bot.commands.options import chosen
from bot.services import drafts, review
from rules.kolmogorov.dossier import Step

feature = Feature()


@feature.on(Action.CREATE)
async def create(interaction: Interaction, _: Route) -> None:
    await act(interaction, drafts.create)


@feature.on(Action.EDIT)
async def edit(interaction: Interaction, _: Route) -> None:
    await act(interaction, drafts.edit)


@feature.on(Action.STEP)
async def go_to(interaction: Interaction, route: Route) -> None:
    step = next(iter(chosen(interaction)), route.argument)
    await look(
        interaction, lambda work: drafts.go_to(work, route.record, Step(step) if step else None)
    )


@feature.on(Action.CHOOSE)
async def choose(interaction: Interaction, route: Route) -> None:
    step, _, menu = route.argument.partition(":")
    await act(
        interaction,
        lambda work: drafts.choose(
            work, route.record, route.version, Step(step), menu, chosen(interaction)
        ),
    )


@feature.on(Action.WORDS_FORM)
async def words_form(interaction: Interaction, route: Route) -> None:
    await look(
        interaction, lambda work: drafts.words_form(work, route.record, Step(route.argument))
    )


@feature.on(Action.WORDS)
async def write_words(interaction: Interaction, route: Route) -> None:
    words = form_values(interaction)
    await act(
        interaction,
        lambda work: drafts.write_words(work, route.record, Step(route.argument), words),
    )


@feature.on(Action.RANDOM)
async def randomise(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: drafts.randomise(work, route.record, route.version))


@feature.on(Action.DISCARD_QUESTION)
async def ask_discard(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: drafts.ask_discard(work, route.record))


@feature.on(Action.DISCARD)
async def discard(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: drafts.discard(work, route.record))


@feature.on(Action.SUBMIT)
async def submit(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: review.submit(work, route.record, route.version))
