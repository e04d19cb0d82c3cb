"""The list of what a GM has ready, and the card of one kept foe."""

from collections.abc import Iterable

from bot.core.cards.card import Button, Card, Choice, Colour, Menu
from bot.core.cards.entries import excerpt
from bot.core.cards.markup import bold, dotted, lines, paragraphs, shorten
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.encounters.views import KeptView, Listed, Shelf
from bot.kolmogorov.fights.cards.foes import sighting_lines


def list_button(t: Speech) -> Button:
    return Button(t.plain("foe-list.back"), Route(Action.FOE_LIST), emoji="🗂️")


def choices(t: Speech, listed: Iterable[Listed]) -> list[Choice]:
    return [
        Choice(key, name if isinstance(name, str) else name[t.language]) for key, name in listed
    ]


def shelf_card(t: Speech, view: Shelf) -> Card:
    sizes = {key: t("foe-list.size", count=one.size) for key, one in view.encounters.items()}
    encounters = (
        f"- {dotted(bold(shorten(one.name, 40)), sizes[key])}"
        for key, one in view.encounters.items()
    )
    kept = choices(t, view.foes)
    body = paragraphs(
        lines(f"### {t('foe-list.encounters')}", lines(*encounters) or t("foe-list.no-encounters")),
        lines(
            f"### {t('foe-list.foes')}",
            dotted(*(excerpt(one.label) for one in kept)) or t("foe-list.no-foes"),
        ),
        f"-# {t('foe-list.unlisted', count=view.unlisted)}" if view.unlisted else "",
    )
    ready = [Choice(str(key), one.name, sizes[key]) for key, one in view.encounters.items()]
    rows = [
        Menu(t.plain("foe-list.open-encounter"), Route(Action.ENCOUNTER), ready),
        Menu(t.plain("foe-list.open-foe"), Route(Action.KEPT_FOE), kept),
        Menu(t.plain("foe-list.keep"), Route(Action.KEEP_FOE), choices(t, view.strangers)),
    ]
    new = Button(t.plain("foe-list.new"), Route(Action.NAME_ENCOUNTER_FORM), "primary")
    return Card(body, footer=t.plain("foe-list.secret"), colour=Colour.GM, rows=[*rows, [new]])


def kept_card(t: Speech, view: KeptView) -> Card:
    def tending(how: str) -> Button:
        return Button(t.plain(f"kept-button.{how}"), Route(Action.TEND_FOE, view.id, argument=how))

    body = paragraphs(
        sighting_lines(t, view.foe),
        lines(t("kept.lasting" if view.lasting else "kept.whole"), f"-# {t('kept.how')}"),
    )
    bring = Button(t.plain("encounter.bring"), Route(Action.BRING_FOE, view.id), "danger", "⚔️")
    forget = Button(t.plain("kept-button.forget"), Route(Action.FORGET_FOE, view.id))
    wounds = [tending("whole" if view.lasting else "lasting"), *[tending("heal")] * view.wounded]
    rows = [[bring] * view.in_play, wounds, [forget, list_button(t)]]
    return Card(body, t.plain("kept"), t.plain("foe-list.secret"), Colour.GM, rows=rows)
