"""A sheet, its form, and the questions on the way to them."""

from dataclasses import replace
from urllib.parse import quote, urlsplit

from bot.core.cards.card import Button, Card, Choice, Colour, Field, Form, Menu, Row, in_rows
from bot.core.cards.markup import Markup, dotted, escape, lines, paragraphs, shorten
from bot.core.cards.prose import quoted
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.tabletop.characters.views import (
    DeclineForm,
    RetirementQuestion,
    SentSheet,
    SheetForm,
    SheetView,
    WhichToEdit,
    WhichToRetire,
)
from bot.tabletop.game_cards import tabletop_cards
from rules.tabletop.sheets import Sheet


def sheet_card(t: Speech, view: SheetView) -> Card:
    sheet, key = view.sheet, view.character
    saved = [Choice(name, name, formula) for name, formula in sheet.rolls.items()]
    others = [Choice(str(one.id), one.name) for one in view.others]
    edit = Button(t.plain("character.edit"), Route(Action.SHEET_FORM, key), emoji="✏️")
    play_as = t.plain("character.play-as", name=shorten(sheet.name, 40))
    choose = Button(play_as, Route(Action.PLAY_AS, key), "primary")
    rows: list[Row] = [
        *tabletop_cards(t).sheet_rows(t, view),
        Menu(t.plain("character.saved"), Route(Action.SAVED_ROLL, key), saved * view.playable),
        Menu(t.plain("character.others"), Route(Action.SHOW_SHEET), others),
        [choose] * (view.chosen is False) + [edit] * view.editable,
    ]
    footer = dotted(
        t.plain("sheet.player", name=view.player),
        t.plain("character.retired") if view.retired else "",
        t.plain("character.chosen") if view.chosen else "",
    )
    body = sheet_text(t, sheet) or t("character.blank")
    return Card(body, sheet.name, footer, portrait=sheet.portrait, rows=rows)


def sent_card(t: Speech, view: SentSheet) -> Card:
    state = t("character.returned" if view.returned else "notice-character-applied")
    if view.replaced:
        state = t("notice-character-resent", **view.replaced)
    body, buttons = paragraphs(state, sheet_text(t, view.sheet)), senders_buttons(t, view.number)
    return Card(body, view.sheet.name, portrait=view.sheet.portrait, rows=[buttons])


def senders_buttons(t: Speech, number: int) -> list[Button]:
    edit = Button(t.plain("character.edit"), Route(Action.SHEET_FORM, 0, number), emoji="✏️")
    return [edit, withdraw_button(t, number)]


def withdraw_button(t: Speech, number: int) -> Button:
    return Button(t.plain("character.withdraw"), Route(Action.WITHDRAW_SHEET, number), "danger")


def sheet_text(t: Speech, sheet: Sheet, heading: str = "") -> Markup:
    """The name is left to the card's author or to the `heading`."""
    cards = tabletop_cards(t)
    small = dotted(escape(cards.calling(t, sheet)), _link(sheet.link))
    return paragraphs(
        lines(heading and f"### {heading}", small, quoted(sheet.description)),
        cards.sheet_text(t, sheet),
    )


def sheet_form(t: Speech, view: SheetForm) -> Form:
    what = "editing" if view.character else "resending" if view.seal else "new"
    name, *others = tabletop_cards(t).form_fields(t, view.sheet, new=not view.character)
    if what == "resending":  # Five boxes leave no room for a notice above them.
        name = replace(name, about=t.plain("character.replaces", name=shorten(view.sheet.name, 20)))
    route = Route(Action.WRITE_SHEET, view.character, view.seal)
    return Form(t.plain(f"character.{what}"), route, [name, *others])


def which_card(t: Speech, view: WhichToEdit) -> Card:
    buttons = [
        Button(shorten(one.name, 40), Route(Action.SHEET_FORM, one.id, 0 if one.id else view.sent))
        for one in view.characters
    ]
    return Card(t("character.which"), rows=in_rows(buttons))


def which_to_retire_card(t: Speech, view: WhichToRetire) -> Card:
    buttons = [
        Button(shorten(one.name, 40), Route(Action.RETIRE_SHEET, one.id), "danger")
        for one in view.characters
    ]
    return Card(t("character.retire-which"), colour=Colour.BAD, rows=in_rows(buttons))


def retirement_card(t: Speech, view: RetirementQuestion) -> Card:
    route = Route(Action.RETIRE_SHEET, view.character.id)
    confirm = Button(t.plain("character.retire"), route, "danger")
    question = t("character.retire-question", name=view.character.name)
    return Card(question, colour=Colour.BAD, rows=[[confirm]])


def decline_form(t: Speech, view: DeclineForm) -> Form:
    why = Field("text", t.plain("character.decline-why"), 1000, long=True)
    return Form(shorten(view.name, 45), Route(Action.DECLINE, view.number), [why])


def _link(link: str) -> str:
    """It shows where it leads."""
    address = quote(link, safe="%/:?#@!$&+,;=")
    return f"📄 [{escape(urlsplit(link).netloc)} ↗]({address})" if link else ""
