"""Foes in a line or two, and the cards of their comings and goings."""

from collections.abc import Iterable
from itertools import groupby, repeat

from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line, excerpt
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs, shorten
from bot.core.cards.prose import quoted
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.kolmogorov.common.cards.changes import change_line, change_lines
from bot.kolmogorov.common.cards.gear import gear_line
from bot.kolmogorov.common.cards.speech import Speech, value_name
from bot.kolmogorov.fights.stored import FieldChanged, FoesEntered, Prepared
from bot.kolmogorov.spoils.cards import spoils_button
from rules.kolmogorov.changes import Moved
from rules.kolmogorov.content import Beast, Build
from rules.kolmogorov.field import Gauge, Sighting
from rules.kolmogorov.terms import Band, Track

drawers = EntryDrawers()


def field_button(t: Speech) -> Button:
    return Button(t.plain("field"), Route(Action.FIELD), emoji="🗺️")


def figures(t: Speech, foe: Sighting | Build) -> list[str]:
    """What anybody can tell of a foe, as plain text."""
    facts = (
        t.plain("size", size=foe.size),
        t.plain("damage-armour", armour=foe.armour),
        t.plain("foe.might", might=foe.might) if foe.might else "",
        t.plain("foe.nimble") if foe.nimble else "",
    )
    return [fact for fact in facts if fact]


def gauge_texts(t: Speech, gauges: Iterable[Gauge]) -> list[str]:
    return [f"{value_name(t, one.track)}\u00a0{one.left}/{one.maximum}" for one in gauges]


def affliction_names(t: Speech, keys: Iterable[str]) -> list[Markup]:
    return [t.of(t.book.afflictions[key].name) for key in keys]


def is_taken_alive(t: Speech, foe: Sighting) -> bool:
    return any(t.book.afflictions[key].downs for key in foe.afflictions)


def sighting_lines(t: Speech, foe: Sighting) -> Markup:
    return foe_list(t, [foe])


def foe_list(t: Speech, foes: Iterable[Sighting]) -> Markup:
    """A line for each. Neighbours of one make share their small print."""
    return lines(
        *(
            lines(*(_state(t, foe) for foe in alike), make)
            for make, alike in groupby(foes, lambda foe: _make(t, foe))
        )
    )


def _state(t: Speech, foe: Sighting) -> Markup:
    name, borne = bold(shorten(foe.subject.name, 40)), affliction_names(t, foe.afflictions)
    if foe.down and is_taken_alive(t, foe):
        return dotted(f"🏳️ {name}", t("foe.alive"))
    if foe.down:
        return dotted(f"☠️ ~~{name}~~", t("foe.ally") if foe.ally else "", *borne)
    heading = dotted(f"🔹 {name}", t("foe.ally")) if foe.ally else f"🔻 {name}"
    health = gauge_texts(t, foe.gauges) or [t("foe.hidden")]
    return dotted(heading, *health, "🤫" if foe.hidden and foe.gauges else "", *borne)


def _make(t: Speech, foe: Sighting) -> Markup:
    if foe.down:
        return Markup()
    return lines(
        f"-# {dotted(*figures(t, foe), t('foe.battered') if foe.battered else '')}",
        *(f"-# {gear_line(t, t.book.weapon(key))}" for key in foe.weapons),
    )


def beast_lines(t: Speech, beast: Beast) -> Markup:
    health = {Track.BREATH: beast.breath, Track.BODY: beast.body}
    return lines(
        dotted(
            *figures(t, beast),
            *(f"{value_name(t, one)}\u00a0{most}" for one, most in health.items() if most),
        ),
        *(f"- {gear_line(t, t.book.weapon(key))}" for key in beast.weapons),
    )


@drawers.card
def _(event: FoesEntered, t: Speech, entry: Entry) -> Card:
    about = f"*{t.of(t.book.foes[event.beast].text)}*" if event.beast and not event.text else ""
    placed = list(zip(event.foes, event.distances or repeat(event.distance), strict=False))
    groups = {band: [foe for foe, at in placed if at is band and not foe.ally] for band in Band}
    body = paragraphs(
        lines(quoted(event.text), f"### {_arrival(t, event)}", about),
        *(
            lines(foe_list(t, foes), t("foes-entered.distance", band=t(f"band.{band}")))
            for band, foes in groups.items()
            if foes
        ),
        foe_list(t, (foe for foe in event.foes if foe.ally)),
    )
    colour = Colour.BAD if any(groups.values()) else Colour.GOOD
    return Card(body, colour=colour, rows=[[field_button(t)]], gist=event_line(event, t))


@drawers.line
def _(event: FoesEntered, t: Speech) -> str:
    names = excerpt(", ".join(foe.subject.name for foe in event.foes), 80)
    return f"{_arrival(t, event)}: {names}"


@drawers.card
def _(event: FieldChanged, t: Speech, entry: Entry) -> Card:
    if event.all_foes:
        return Card(event_line(event, t), colour=Colour.GM, rows=[[field_button(t)]])
    body = lines(quoted(event.text), _news(t, event), change_lines(t, event.changes))
    enlist = [Button(t.plain("campaign.join"), Route(Action.CREATE))]
    rows = {"died": [enlist], "fight_ended": [[spoils_button(t)]]}.get(event.kind, [])
    rows = (
        [[field_button(t)]] if event.kind in ("foe_changed", "foe_joined", "foe_turned") else rows
    )
    return Card(body, colour=Colour.GM, rows=rows, gist=event_line(event, t))


@drawers.line
def _(event: FieldChanged, t: Speech) -> str:
    moves = [one for one in event.changes if isinstance(one, Moved)]
    if event.kind == "foe_moved" and moves:
        whom = excerpt(", ".join(dict.fromkeys(one.subject.name for one in moves)), 80)
        band = bold(t(f"band.{moves[0].after}"))
        return dotted(t("change.moved", foe=_news(t, event), band=band), whom)
    more = "…" if event.changes[2:] else ""
    return dotted(_news(t, event), change_line(t, event.changes[:2]), more)


@drawers.card
def _(event: Prepared, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), colour=Colour.GM)


@drawers.line
def _(event: Prepared, t: Speech) -> str:
    return t(f"prepared.{event.kind}", name=bold(shorten(event.name, 40)))


def _arrival(t: Speech, event: FoesEntered) -> Markup:
    friendly = all(foe.ally for foe in event.foes)
    return t("allies-entered" if friendly else "foes-entered", count=len(event.foes))


def _news(t: Speech, event: FieldChanged) -> Markup:
    if event.all_foes:
        return t("field-changed.all-foes")
    names = [bold(shorten(one.name, 40)) for one in event.subjects[:4]] + ["…"] * (
        len(event.subjects) > 4
    )
    return t(f"field-changed.{event.kind}", names=names)
