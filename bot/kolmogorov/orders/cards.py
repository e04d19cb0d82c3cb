"""A march's card, and the warning before it."""

from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line
from bot.core.cards.markup import Markup, bold, lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.kolmogorov.common.cards.changes import change_lines
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.orders.stored import Travelled
from bot.kolmogorov.orders.views import DryWarning
from rules.kolmogorov.changes import Moved
from rules.kolmogorov.travel import March

drawers = EntryDrawers()


def warning_card(t: Speech, view: DryWarning) -> Card:
    march = view.march
    body = paragraphs(
        lines(f"### {t('travel.warning', km=march.km)}", _troubles(t, march)),
        t("travel.not-yet", fuel=march.fuel),
    )
    go = Button(t.plain("travel.go"), Route(Action.TRAVEL, march.km, view.seal), "danger")
    return Card(body, colour=Colour.MIXED, rows=[[go]])


@drawers.card
def _(event: Travelled, t: Speech, entry: Entry) -> Card:
    burnt = tuple(one for one in event.made if not isinstance(one, Moved))
    body = paragraphs(
        lines(f"### {event_line(event, t)}", _troubles(t, event.march)),
        lines(change_lines(t, burnt), t("travel.away") if burnt != event.made else ""),
    )
    return Card(body, colour=Colour.GM)


@drawers.line
def _(event: Travelled, t: Speech) -> str:
    return t("travel", km=event.march.km)


def _troubles(t: Speech, march: March) -> Markup:
    said = [f"🛠️ {t('travel.wreck', name=bold(one.name))}" for one in march.wrecks]
    for tank in march.dry:
        key = "empty" if not tank.fuel else "short" if tank.km < march.km else "just"
        said.append(f"⛽ {t(f'travel.{key}', name=bold(tank.mech.name), km=tank.km)}")
    return lines(*said)
