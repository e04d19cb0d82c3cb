"""A faith in its five parts, and the builder."""

from bot.core.cards.card import Button, Card, Choice, Colour, Field, Form, Menu, Row
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, paragraphs, quote
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.priests.cards.words import listed
from bot.games.priests.stored import FaithLetter
from bot.games.priests.views import FaithBuilder, FaithForm, FaithList, FaithPage
from rules.adnd import faiths
from rules.adnd.content import Faith
from rules.adnd.faiths import PARTS, Part
from rules.adnd.handbook import handbook

_MENUS: dict[Part, tuple[str, ...]] = {
    "requirements": ("races",),
    "weapons": ("weapons", "armour"),
    "spheres": ("major", "minor"),
    "powers": ("powers",),
    "ethos": (),
}
_WITH_FORMS = ("requirements", "powers", "ethos")


def faith_card(t: Speech, view: FaithPage) -> Card:
    return Card(_described(t, view.faith), view.founder)


def letter_card(t: Speech, letter: FaithLetter) -> Card:
    body = paragraphs(_described(t, letter.faith), t("faith.founded"))
    return Card(body, letter.founder, colour=Colour.GOOD)


def list_card(t: Speech, view: FaithList) -> Card:
    names = (f"- {dotted(bold(t.of(one.faith.name)), escape(one.founder))}" for one in view.faiths)
    return Card(paragraphs(lines(f"### {t('faith.list')}", *names), t("faith.list-hint")))


def builder_card(t: Speech, view: FaithBuilder) -> Card:
    parts = [
        Button(
            t.plain(f"faith-part.{part}"),
            Route(Action.FAITH_PART, view.id, argument=part),
            "primary" if part == view.part else "secondary",
        )
        for part in PARTS
    ]
    last = [Button(t.plain("faith.found"), Route(Action.FOUND_FAITH, view.id), "success")]
    if view.part in _WITH_FORMS:
        route = Route(Action.FAITH_FORM, view.id, argument=view.part)
        last.insert(0, Button(t.plain(f"faith-form-{view.part}"), route, emoji="✏️"))
    rows: list[Row] = [parts, *(_menu(t, view, field) for field in _MENUS[view.part]), last]
    body = paragraphs(_described(t, view.faith), f"👉 {t(f'faith-hint.{view.part}')}")
    return Card(body, colour=Colour.GM, rows=rows)


def form(t: Speech, view: FaithForm) -> Form:
    faith, key = view.faith, f"faith-form-{view.part}"
    label, hint = t.plain(f"{key}.label"), t.plain(f"{key}.hint")
    if view.part == "requirements":
        fields = [Field("text", label, 200, _minimums(t, faith), hint, required=False)]
    elif view.part == "powers":
        own = "\n".join(faith.own_powers)
        fields = [Field("text", label, 400, own, hint, long=True, required=False)]
    else:
        fields = [
            Field("name", t.plain(f"{key}.name"), 40, faith.name.en),
            Field("text", label, 500, faith.ethos.en, hint, long=True),
        ]
    return Form(t.plain(key), Route(Action.FAITH_WORDS, view.id, argument=view.part), fields)


def five_parts(t: Speech, faith: Faith) -> Markup:
    book = handbook()
    races = listed(t, faith.races, book.races)
    minor = listed(t, faith.minor, book.spheres)
    return lines(
        t("faith.requirements", minimums=_minimums(t, faith), races=races),
        t("faith.weapons", names=listed(t, faith.weapons, book.gear)),
        armour_line(t, faith),
        t("faith.major", names=listed(t, faith.major, book.spheres), count=faiths.breadth(faith)),
        t("faith.minor", names=minor) if faith.minor else "",
        f"**{t('faith-part.powers')}:** {'' if faith.powers or faith.own_powers else '—'}",
        *power_lines(t, faith),
        t("faith.bonus") if faith.id == "cleric" else "",
        f"**{t('faith-part.ethos')}:** {'' if faith.ethos.en else '—'}",
        quote(faith.ethos[t.language]),
    )


def armour_line(t: Speech, faith: Faith) -> Markup:
    return t(f"faith-armour.{faith.armour}")


def power_lines(t: Speech, faith: Faith) -> list[str]:
    known = (handbook().powers[key] for key in faith.powers)
    return [
        *(f"✦ **{t.of(power.name)}.** {t.of(power.summary)}" for power in known),
        *(f"✦ {escape(power)}" for power in faith.own_powers),
    ]


def _described(t: Speech, faith: Faith) -> Markup:
    warnings = [] if faith.id else [f"⚠️ {t(f'faith-advice.{c}')}" for c in faiths.advice(faith)]
    return paragraphs(
        lines(f"### {t.of(faith.name)}", five_parts(t, faith)),
        lines(*warnings, f"-# {t('faith-advice')}" if warnings else ""),
    )


def _minimums(t: Speech, faith: Faith) -> str:
    names = handbook().abilities
    return ", ".join(f"{names[key].name[t.language]} {n}" for key, n in faith.minimums.items())


def _menu(t: Speech, view: FaithBuilder, field: str) -> Menu:
    route = Route(Action.FAITH_PICK, view.id, argument=f"{view.part}:{field}")
    keys, placeholder = faiths.options(field), t.plain(f"faith-menu.{field}")
    if field == "armour":
        worn = view.faith.armour
        kinds = [Choice(key, t.plain(f"faith-armour.{key}"), selected=key == worn) for key in keys]
        return Menu(placeholder, route, kinds)
    book, picked = handbook(), getattr(view.faith, field)
    entries = {**book.races, **book.gear, **book.spheres, **book.powers}
    choices = [Choice(key, entries[key].name[t.language], selected=key in picked) for key in keys]
    return Menu(placeholder, route, choices, any_number=True)
