"""The field's card: a picture, the same in words, and the reader's next step."""

from functools import partial
from itertools import groupby

from bot.core.cards.card import Button, Card, Choice, Colour, Menu, Picture, Row
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs, shorten
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.fights.cards.field_picture import paint, throng
from bot.kolmogorov.fights.cards.foes import (
    affliction_names,
    foe_list,
    gauge_texts,
    is_taken_alive,
)
from bot.kolmogorov.fights.views import FieldView
from bot.kolmogorov.spoils.cards import spoils_button
from rules.kolmogorov.field import Field, Fighter, Sighting
from rules.kolmogorov.terms import Band, Track


def field_card(t: Speech, view: FieldView) -> Card:
    field = view.field
    hostile = [foe for foe in field.foes if not foe.ally]
    standing_first = sorted(hostile, key=lambda foe: foe.down)
    placed = groupby(standing_first, lambda foe: _distances(t, field, foe))
    body = paragraphs(
        *(lines(foe_list(t, foes), distances) for distances, foes in placed),
        lines(*(_fighter(t, one) for one in field.fighters)),
        foe_list(t, (one for one in field.foes if one.ally)),
    )
    painted = any(not foe.down or is_taken_alive(t, foe) for foe in hostile)
    picture = Picture("field.png", partial(paint, t, field), t.plain("field.picture"))
    spoils = [spoils_button(t)] if any(foe.down for foe in field.foes) else []
    rows = [*_controls(t, view), spoils]
    return Card(
        body, view.title, colour=Colour.BAD, rows=rows, picture=picture if painted else None
    )


def _distances(t: Speech, field: Field, foe: Sighting) -> Markup:
    def at(band: Band) -> list[str]:
        there = (one for one in field.fighters if one.distances.get(foe.subject.id) is band)
        return [shorten(member.name, 24) for one in there for member in one.crew]

    names = {band: at(band) for band in Band if at(band)}
    if most := throng([one.distances.get(foe.subject.id) for one in field.fighters]):
        del names[most]
        names[most] = [t("field.rest" if names else "field.all")]
    return dotted(*(t("field.at", band=t(f"band.{band}"), names=names[band]) for band in names))


def _fighter(t: Speech, fighter: Fighter) -> Markup:
    mounted = fighter.subject.kind == "mech"
    crew = ", ".join(shorten(one.name, 40) for one in fighter.crew)
    wrecked = any(one.track is Track.HULL and not one.left for one in fighter.gauges)
    heading = dotted(
        f"{'🟦' if mounted else '🔵'} {bold(crew)}",
        t("field.aboard", mech=shorten(fighter.subject.name, 40))
        if mounted
        else t("field.on-foot"),
        f"🔥\u00a0{t('mech.wrecked')}" if wrecked else "",
        f"⚡\u00a0{t('standing.shaken')}" if fighter.shaken else "",
        *affliction_names(t, fighter.afflictions),
    )
    armour = t("damage-armour", armour=fighter.armour)
    return lines(heading, f"-# {dotted(*gauge_texts(t, fighter.gauges), armour)}")


def _controls(t: Speech, view: FieldView) -> list[Row]:
    standing = [
        Choice(str(foe.subject.id), foe.subject.name)
        for foe in view.field.foes
        if not (foe.down or foe.ally)
    ]
    if view.reader == "gm":
        return _gm_controls(t, view, standing)
    steps = [
        Button(
            t.plain("course", way=way, bands=1), Route(Action.MANOEUVRE, argument=way), emoji="🎲"
        )
        for way in ("in", "back")
    ]
    return [Menu(t.plain("field.attack"), Route(Action.ODDS), standing), steps] if standing else []


def _gm_controls(t: Speech, view: FieldView, standing: list[Choice]) -> list[Row]:
    blows = [
        Choice(
            f"{one.foe.id}:{one.target.id}:{one.weapon}",
            f"{shorten(one.foe.name, 45)} → {shorten(one.target.name, 45)}",
            t.book.weapon(one.weapon).name[t.language],
        )
        for one in view.blows
        if one.target and one.weapon
    ]
    danger = [Button(t.plain("field.danger"), Route(Action.DANGER), emoji="⚖️")] if standing else []
    return [
        Menu(t.plain("field.foe-attacks"), Route(Action.FOE_ATTACK), standing),
        Menu(t.plain("field.ally-attacks"), Route(Action.ALLY_ATTACK), blows),
        [*danger, Button(t.plain("field.prepared"), Route(Action.FOE_LIST), emoji="🗂️")],
    ]
