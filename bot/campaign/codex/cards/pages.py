"""The codex's index, a page, and the forms that write one."""

from collections.abc import Sequence
from itertools import groupby

from bot.campaign.codex.stored import PART_LENGTH, SECRECY, TOPICS, Heading
from bot.campaign.codex.views import (
    Index,
    Listed,
    PageForm,
    PageView,
    RemovalQuestion,
    SavePostForm,
)
from bot.campaign.common.stored import Signed
from bot.campaign.game_cards import cards_of
from bot.core.cards.card import Button, Card, Choice, Colour, Field, Form, Menu, Row, illustrated
from bot.core.cards.entries import excerpt
from bot.core.cards.markup import Markup, dotted, escape, lines, paragraphs
from bot.core.cards.paging import Paged
from bot.core.cards.prose import prose
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech

MARKS = {
    "person": "👤", "place": "📍", "goal": "🎯", "debt": "🤝", "clue": "🔍", "other": "📖",
    "notes": "📝",
}  # fmt: skip
_PAGE = 20


def index_card(t: Speech, view: Index) -> Card:
    paged = Paged(view.pages, view.page, _PAGE)
    sections = (
        lines(
            f"**{MARKS[shelf]} {t(f'shelf.{shelf}')}**", *(f"- {title_line(one)}" for one in pages)
        )
        for shelf, pages in groupby(paged.shown, _shelf)
    )
    shelves = [Choice(one, t.plain(f"shelf.{one}")) for one in ("all", *view.shelves)]
    rows: list[Row] = [
        page_menu(t, paged.shown),
        Menu(t.plain("codex.shelves"), Route(Action.CODEX), shelves if view.shelves[1:] else []),
        paged.buttons(t, Route(Action.CODEX, argument=view.shelf)),
    ]
    body = lines(f"### {t('codex')}", paragraphs(*sections) or t("codex.empty"))
    return Card(body, footer=paged.footer, rows=rows)


def page_menu(t: Speech, pages: Sequence[Listed]) -> Menu:
    choices = [
        Choice(
            str(one.id),
            f"{MARKS[_shelf(one)]} {one.head.title}",
            dotted(standing(t, one.head), t.plain("codex.secret") if one.head.secret else ""),
        )
        for one in pages
    ]
    return Menu(t.plain("codex.open"), Route(Action.CODEX_PAGE), choices)


def title_line(listed: Listed) -> Markup:
    title = excerpt(listed.head.title, 60)
    done = f"~~{title}~~ ✅" if listed.head.settled else title
    return Markup(f"{done} 🤫" if listed.head.secret else done)


def standing(t: Speech, head: Heading) -> str:
    """As plain text."""
    return t.plain(f"settled.{head.topic}" if head.settled else f"topic.{head.topic}")


def page_card(t: Speech, view: PageView) -> Card:
    head, body = view.listed.head, view.body
    known = view.namesake.in_game
    for_gm = lines(
        _parts(body.gm_parts),
        cards_of(t).known_as(t, known) if known else "",
        f"-# 🗣️ {t('codex.voice')}" if view.namesake.voice else "",
    )
    text = paragraphs(
        lines(
            f"### {MARKS[_shelf(view.listed)]} {escape(head.title)}",
            _parts(body.parts) or ("" if for_gm or view.picture else f"*{t('codex.blank')}*"),
            f"-# [{t('codex.source')} ↗]({body.source})" if body.source else "",
        ),
        for_gm and lines(f"**🔒 {t('codex.for-gms')}**", for_gm),
        (readers := _readers(t, view)) and f"-# {readers}",
    )
    colour = Colour.GM if head.secret else Colour.GOOD if head.settled else Colour.NEUTRAL
    rows = _controls(t, view) if view.listed.id else []
    card = Card(text, standing(t, head), "", colour, view.namesake.portrait, rows)
    return illustrated(card, view.picture)


def reward_buttons(t: Speech, page: int) -> list[Button]:
    label = cards_of(t).reward(t)
    return [Button(label, Route(Action.REWARD, page), "success", "⭐")] if label else []


def page_form(t: Speech, view: PageForm) -> Form:
    def box(key: str, value: str) -> Field:
        return Field(key, t.plain(f"page-form.{key}"), PART_LENGTH, value, "", True, False)

    fields = [box("text", view.text)]
    if view.title is not None:
        fields.insert(0, Field("name", t.plain("page-form.name"), 100, view.title))
    if view.gm_text is not None:
        fields.append(box("gm_text", view.gm_text))
    route = Route(
        Action.WRITE_PAGE,
        view.page,
        SECRECY.index(view.secret),
        f"{view.topic or ''}/{view.upload}",
    )
    return Form(t.plain("page-form"), route, fields)


def save_post_form(t: Speech, view: SavePostForm) -> Form:
    title = Field("name", t.plain("page-form.name"), 100, view.title, t.plain("page-form.known"))
    return Form(t.plain("page-form"), Route(Action.SAVE_POST, argument=str(view.message)), [title])


def removal_card(t: Speech, view: RemovalQuestion) -> Card:
    listed = view.listed
    buttons = [
        Button(t.plain("codex.remove"), Route(Action.REMOVE_PAGE, listed.id), "danger"),
        Button(t.plain("codex.keep"), Route(Action.CODEX_PAGE, listed.id)),
    ]
    question = t(f"codex.remove-{'note' if listed.note else 'page'}", name=listed.head.title)
    return Card(question, colour=Colour.MIXED, rows=[buttons])


def _controls(t: Speech, view: PageView) -> list[Row]:
    key, head = view.listed.id, view.listed.head
    buttons, turns = [Button(t.plain("codex.index"), Route(Action.CODEX))], []
    if view.writes:
        buttons.append(Button(t.plain("codex.write"), Route(Action.PAGE_FORM, key), emoji="✏️"))
    if view.manages:
        buttons.append(Button(t.plain("codex.remove"), Route(Action.REMOVE_PAGE_QUESTION, key)))
    judges = view.gm or view.listed.note or (view.writes and head.topic == "debt")
    if judges and head.topic in ("goal", "debt"):
        label = t.plain("codex.reopen" if head.settled else f"settled.{head.topic}")
        route = Route(Action.SETTLE_PAGE, key, int(not head.settled))
        turns.append(Button(label, route, "secondary" if head.settled else "success"))
    if view.gm and head.topic == "goal" and head.settled and not head.rewarded:
        turns += reward_buttons(t, key)
    unaware = [Choice(str(one.id), one.name) for one in view.party if one.id not in head.known_to]
    told = [Choice("0", t.plain("codex.everybody")), *unaware] if view.gm and head.secret else []
    topics = [Choice(one, f"{MARKS[one]} {t.plain(f'topic.{one}')}") for one in TOPICS]
    return [
        Menu(t.plain("codex.reveal"), Route(Action.REVEAL, key), told),
        turns,
        Menu(t.plain("codex.topic"), Route(Action.PAGE_TOPIC, key), topics if view.manages else []),
        buttons,
    ]


def _readers(t: Speech, view: PageView) -> str:
    head = view.listed.head
    if not view.listed.id:
        return t("codex.unwritten")
    if view.listed.note:
        return t("codex.note")
    if not (head.secret and view.gm):
        return t("codex.confided") if head.secret else ""
    aware = [one.name for one in view.party if one.id in head.known_to]
    return dotted(t("codex.secret"), t("codex.known-to", names=aware) if aware else "")


def _parts(parts: tuple[Signed, ...]) -> Markup:
    return paragraphs(*(prose(part.text) for part in parts))


def _shelf(listed: Listed) -> str:
    return "notes" if listed.note else listed.head.topic
