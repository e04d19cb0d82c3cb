"""Lists of belongings, one of them with what can be done to it, and things changing hands."""

from itertools import groupby

from bot.campaign.game_cards import cards_of
from bot.campaign.items.stored import PARTY, ItemMoved
from bot.campaign.items.views import CountForm, Held, ItemList, ItemView
from bot.core.cards.card import Button, Card, Choice, Colour, Field, Form, Menu, Row
from bot.core.cards.entries import EntryDrawers, event_line
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, paragraphs, shorten
from bot.core.cards.paging import Paged
from bot.core.cards.prose import opening, prose, quoted, veiled
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from rules.core.belongings import Belonging
from rules.core.reference import Reference

drawers = EntryDrawers()

_PAGE = 15


def name_of(t: Speech, thing: Belonging) -> str:
    return cards_of(t).gear_name(t, thing.gear) if thing.gear else thing.name


def counted(t: Speech, thing: Belonging, limit: int = 60) -> Markup:
    times = "" if thing.count == 1 else f"\u00a0×{thing.count}"
    return Markup(f"{bold(shorten(name_of(t, thing), limit))}{times}")


def items_button(t: Speech, owner: int = 0) -> Button:
    return Button(t.plain("items"), Route(Action.ITEMS, argument=str(owner or "")), emoji="🎒")


def list_card(t: Speech, view: ItemList) -> Card:
    paged = Paged(view.held, view.page, _PAGE)
    sections = [
        lines(f"### 🎒 {escape(_owner(t, owner))}", *(_line(t, one) for one in held))
        for owner, held in groupby(paged.shown, lambda one: one.owner)
    ]
    if not any(one.owner == view.owner for one in view.held):
        sections.insert(0, lines(f"### 🎒 {escape(_owner(t, view.owner))}", t("items.none")))
    choices = [
        Choice(
            f"{one.owner.id}:{one.token}",
            name_of(t, one.thing),
            dotted(_owner(t, one.owner), f"×{one.thing.count}", veiled(one.thing.note)),
        )
        for one in paged.shown
    ]
    others = [Choice(str(one.id), _owner(t, one)) for one in view.others]
    rows: list[Row] = [
        Menu(t.plain("items.choose"), Route(Action.ITEM), choices),
        Menu(t.plain("items.others"), Route(Action.ITEMS), others),
        paged.buttons(t, Route(Action.ITEMS, argument=str(view.owner.id))),
    ]
    return Card(paragraphs(*sections), footer=paged.footer, rows=rows)


def item_card(t: Speech, view: ItemView) -> Card:
    held, thing = view.held, view.held.thing
    # A single one needs no form to ask how many.
    action = Action.ITEM_FORM if thing.count > 1 else Action.MOVE_ITEM
    buttons = [
        Button(
            t.plain(f"item.{verb}"),
            Route(action, held.owner.id, argument=f"{verb}:{held.token}"),
            "primary" if verb == "take" else "secondary",
        )
        for verb in view.verbs
        if verb != "give"
    ]
    back = Button(t.plain("item.back"), Route(Action.ITEMS, argument=str(held.owner.id or "")))
    recipients = [Choice(str(one.id), _owner(t, one)) for one in view.recipients]
    giving = Route(action, held.owner.id, argument=f"give:{held.token}")
    body = lines(
        counted(t, thing, 100),
        _facts(t, thing),
        prose(thing.note),
        f"-# 🤫 {t('item.secret')}" if held.secret else "",
    )
    menu = Menu(t.plain("item.give"), giving, recipients if "give" in view.verbs else [])
    return Card(body, _owner(t, held.owner), rows=[menu, [*buttons, back]])


def count_form(t: Speech, view: CountForm) -> Form:
    held = view.held
    fields = [
        Field("count", t.plain("item.count", count=held.thing.count), 12, "1"),
        Field("text", t.plain("item.why"), 300, required=False),
    ]
    route = Route(Action.MOVE_ITEM, held.owner.id, view.to, f"{view.verb}:{held.token}")
    return Form(name_of(t, held.thing), route, fields)


@drawers.card
def _(event: ItemMoved, t: Speech, entry: Entry) -> Card:
    owner = event.target or event.source or PARTY
    total = event.left not in (None, event.thing.count if event.target else 0)
    body = lines(
        quoted(event.text),
        event_line(event, t),
        _facts(t, event.thing) if event.target else "",
        quoted(event.thing.note),
        f"-# {t('item-moved.left', name=_owner(t, owner), count=event.left)}" if total else "",
    )
    colour = Colour.GOOD if event.target else Colour.NEUTRAL
    return Card(body, colour=colour, rows=[[items_button(t)]], gist=event_line(event, t))


@drawers.line
def _(event: ItemMoved, t: Speech) -> str:
    source, target = (
        bold(shorten(_owner(t, one), 40)) if one else "" for one in (event.source, event.target)
    )
    passed = event.kind == "item_given" and event.source
    key = "passed" if passed else event.kind
    return t(f"item-moved.{key}", source=source, target=target, thing=counted(t, event.thing))


def _owner(t: Speech, owner: Reference) -> str:
    return t.plain("suggestion-party") if owner == PARTY else owner.name


def _facts(t: Speech, thing: Belonging) -> str:
    facts = cards_of(t).gear_facts(t, thing.gear) if thing.gear else ""
    return facts and f"-# {facts}"


def _line(t: Speech, held: Held) -> str:
    note = opening(held.thing.note, 60)
    return f"- {counted(t, held.thing)}{' 🤫' if held.secret else ''}{note and f' — {note}'}"
