"""An encounter that is being prepared, and its forms."""

from bot.core.cards.card import Button, Card, Choice, Colour, Field, Form, Menu, Row
from bot.core.cards.markup import Markup, escape, lines, paragraphs, shorten
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.encounters.cards.danger import danger_lines
from bot.kolmogorov.encounters.cards.shelf import choices, list_button
from bot.kolmogorov.encounters.views import EncounterView, EntranceForm, NameForm, Rank
from bot.kolmogorov.fights.cards.foes import sighting_lines
from bot.kolmogorov.moves.stored.prompts import PROSE_LENGTH


def encounter_card(t: Speech, view: EncounterView) -> Card:
    hostile = view.trials or not all(one.foe.ally for one in view.ranks)
    body = paragraphs(
        f"### {escape(view.name)}",
        *(_rank(t, one) for one in view.ranks),
        lines(
            danger_lines(t, view) if hostile else "",
            f"-# {t('encounter.joining', count=view.joining)}"
            if view.joining and view.trials
            else "",
            "" if view.ranks else t("encounter.empty"),
            f"-# {t('encounter.elsewhere')}" if view.ranks and not view.in_play else "",
        ),
    )
    return Card(
        body, t.plain("encounter"), t.plain("foe-list.secret"), Colour.GM, rows=_rows(t, view)
    )


def name_form(t: Speech, view: NameForm) -> Form:
    name = Field("name", t.plain("encounter.name"), 100, view.name)
    return Form(t.plain("encounter"), Route(Action.NAME_ENCOUNTER, view.id), [name])


def entrance_form(t: Speech, view: EntranceForm) -> Form:
    text = Field("text", t.plain("encounter.prose"), PROSE_LENGTH, long=True, required=False)
    return Form(shorten(view.name, 45), Route(Action.BRING_ON, view.id), [text])


def _rank(t: Speech, rank: Rank) -> Markup:
    subject = rank.foe.subject
    name = f"{rank.number} × {subject.name}" if rank.number > 1 else subject.name
    where = t("foes-entered.distance", band=t(f"band.{rank.distance}"))
    return lines(
        sighting_lines(t, rank.foe.but(subject=subject.but(name=name))),
        "" if rank.foe.ally else f"-# {where}",
    )


def _rows(t: Speech, view: EncounterView) -> list[Row]:
    def button(label: str, action: Action) -> Button:
        return Button(t.plain(f"encounter.{label}"), Route(action, view.id))

    steps = [("+", "+1")] * bool(view.recruits) + [("-", "−1")]
    counts = [
        Choice(f"{sign}{one.key}", f"{step} {shorten(one.foe.subject.name, 90)}")
        for one in view.ranks
        for sign, step in steps
    ]
    bring = Button(t.plain("encounter.bring"), Route(Action.BRING_ON, view.id), "danger", "⚔️")
    return [
        [bring, button("describe", Action.BRING_ON_FORM)] if view.ranks and view.in_play else [],
        Menu(t.plain("encounter.add"), Route(Action.REINFORCE, view.id), choices(t, view.recruits)),
        Menu(t.plain("encounter.recount"), Route(Action.RECOUNT, view.id), counts),
        [
            button("rename", Action.NAME_ENCOUNTER_FORM),
            button("discard", Action.DISCARD_ENCOUNTER),
            list_button(t),
        ],
    ]
