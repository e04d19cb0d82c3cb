"""What was made of a game's file, and what was not; and the news of a change."""

from itertools import groupby

from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, excerpt
from bot.core.cards.markup import Markup, dotted, escape, lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.pbta.common.cards.values import Speech, brief
from bot.pbta.house.cards.pages import dice_lines
from bot.pbta.house.stored import RulesChanged
from bot.pbta.house.views import Overview
from rules.core.text import Text
from rules.pbta import pasted
from rules.pbta.rulebook import Unused, offered

drawers = EntryDrawers()

_MOST_NAMED = 15


def overview_card(t: Speech, view: Overview) -> Card:
    book, moves = t.book, len(offered(t.book.moves))
    name = brief(t, book.name, 100)
    sheet = [brief(t, one.label, 30) for one in book.attributes.values()]
    step = "before" if view.files else "first-roll" if moves else "no-moves"
    body = paragraphs(
        lines(f"### {t(f'pbta-overview.{view.occasion}')}", f"**{name}**" if name else ""),
        lines(
            dice_lines(t),
            t("pbta-overview.sheet", names=sheet) if sheet else "",
            t("pbta-overview.counts", moves=moves, playbooks=len(offered(book.playbooks))),
        ),
        _warnings(t, view) if view.for_gm else "",
        f"👉 {t(f'pbta-overview.{step}')}" if view.for_gm and view.occasion != "asked" else "",
        _unused(t) if view.for_gm and view.occasion != "example" else "",
    )
    buttons = [
        Button(t.plain(f"pbta-rules.add-{kind}"), Route(Action.PBTA_RULE_FORM, argument=kind))
        for kind in book.entries()
    ]
    has_xp = book.xp_on_miss or any(one.type == "Xp" for one in book.attributes.values())
    switch = Route(Action.PBTA_EXPERIENCE, int(not book.xp_on_miss))
    label = t.plain("pbta-overview.xp-off" if book.xp_on_miss else "pbta-overview.xp-on")
    rows = [buttons, [Button(label, switch)] * bool(has_xp)] if view.for_gm else []
    return Card(body, colour=Colour.GM, rows=rows, files=view.files)


def _warnings(t: Speech, view: Overview) -> Markup:
    unrolled = (one for one in offered(t.book.moves).values() if not one.stat)
    named = {
        "pbta-rules.withdrawn": view.withdrawn,
        "pbta-overview.lost": view.lost,
        "pbta-overview.unrolled": tuple(
            one.name for one in unrolled if pasted.roll_in(t.book, one.text[t.language])
        ),
    }
    return lines(*(f"⚠️ {t(key, names=_names(t, names))}" for key, names in named.items() if names))


def _unused(t: Speech) -> Markup:
    def place(one: Unused) -> Markup:
        detail = f" ({one.detail})" if one.detail else ""
        return escape(f"{one.path.removeprefix('character.')}{detail}")

    notes = sorted(t.book.unused, key=lambda one: one.why)
    listed = [
        f"- {t(f'pbta-unused.{why}')} {', '.join(map(place, alike))}"
        for why, alike in groupby(notes, lambda one: one.why)
    ]
    return lines(t("pbta-unused"), *listed) if listed else Markup()


def _names(t: Speech, names: tuple[Text, ...]) -> list[str]:
    return [brief(t, one, 40) for one in names[:_MOST_NAMED]] + ["…"] * (len(names) > _MOST_NAMED)


@drawers.card
def _(event: RulesChanged, t: Speech, entry: Entry) -> Card:
    body = lines(
        f"### {t('pbta-rules.changed')}",
        t("pbta-rules.sheet") if event.sheet else "",
        t("pbta-rules.written", names=_names(t, event.written)) if event.written else "",
        t("pbta-rules.withdrawn", names=_names(t, event.withdrawn)) if event.withdrawn else "",
        f"-# {t('pbta-rules.see')}",
    )
    return Card(body, colour=Colour.GM)


@drawers.line
def _(event: RulesChanged, t: Speech) -> str:
    names = ", ".join(one[t.language] for one in (*event.written, *event.withdrawn)[:5])
    return dotted(t("pbta-rules.changed"), excerpt(names, 60))
