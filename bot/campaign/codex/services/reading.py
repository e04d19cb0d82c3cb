"""Who may read which page. Every list, suggestion, search and chronicle asks here."""

from collections.abc import Collection

from sqlalchemy import select

from bot.campaign.codex.services import namesakes
from bot.campaign.codex.stored import TOPICS, Heading, Page
from bot.campaign.codex.tables import NoteRow, PageRow
from bot.campaign.codex.views import Index, Listed, PageView
from bot.campaign.common.services.players import Players, ever_played
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.pictures.services import album
from bot.core.services.words import told_apart
from bot.core.views import Suggestion
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold

NOTES = "notes"


def visible(work: CampaignWork) -> list[Listed]:
    """By title."""
    own, played = {"campaign_id": work.require_campaign().id}, ever_played(work)
    pages = work.session.execute(select(PageRow.id, PageRow.head).filter_by(**own))
    notes = select(NoteRow.id, NoteRow.head).filter_by(**own, user_id=work.caller.user.id)
    found = [Listed(key, head) for key, head in pages if work.is_gm or _open_to(head, played)]
    found += [Listed(key, head, note=True) for key, head in work.session.execute(notes)]
    return sorted(found, key=lambda one: (fold(one.head.title), one.id))


def load(work: CampaignWork, key: int) -> PageRow | NoteRow:
    """One that is closed to the caller is refused just as one that is gone."""
    place = (work.require_campaign().id, key)
    page = work.session.get(PageRow, place)
    if page and (work.is_gm or _open_to(page.head, ever_played(work))):
        return page
    note = work.session.get(NoteRow, place)
    if note and note.user_id == work.caller.user.id:
        return note
    raise Refusal("page-gone")


def index(work: CampaignWork, shelf: str = "", page: int = 0) -> Index:
    pages = visible(work)
    shelves = [one for one in (*TOPICS, NOTES) if any(_shelf(held) == one for held in pages)]
    shown = [one for one in pages if shelf not in shelves or _shelf(one) == shelf]
    shown.sort(key=lambda one: (shelves.index(_shelf(one)), one.head.settled))
    return Index(shown, shelves, shelf if shelf in shelves else "", page)


def look_up(work: CampaignWork, typed: str | None) -> PageView | Index:
    if not typed:
        return index(work)
    pages = {f"page:{one.id}": one for one in visible(work)}
    names = _names(work, pages)
    found = [typed] if typed in pages else search.meant(typed, names)
    if not found:
        near = [names[key][0] for key in search.closest(typed, names)[:8]]
        raise Refusal("page-unknown", typed=typed, near=near)
    if len(found) == 1:
        return show(work, pages[found[0]].id) if found[0] in pages else _unwritten(work, found[0])
    if not all(key in pages for key in found):
        raise Refusal("ambiguous", typed=typed, names=[names[key][0] for key in found[:8]])
    return Index([pages[key] for key in found], index(work).shelves)


def show(work: CampaignWork, key: int) -> PageView:
    row = load(work, key)
    note = isinstance(row, NoteRow)
    gm = work.is_gm and not note
    return PageView(
        Listed(row.id, row.head if gm else row.head.but(known_to=()), note),
        row.body if gm else row.body.but(gm_parts=()),
        gm=gm,
        writes=note or gm or bool(ever_played(work)),
        manages=manages(work, row),
        namesake=namesakes.of(work, None if note else row.head),
        picture=album.find(work, row.body.image),
        party=Players.load(work).everybody if gm else [],
    )


def manages(work: CampaignWork, row: PageRow | NoteRow) -> bool:
    """Whether the caller may rename or remove it."""
    return isinstance(row, NoteRow) or work.is_gm or row.head.maker in ever_played(work)


def for_chronicle(work: CampaignWork, *, for_gm: bool) -> list[tuple[Heading, Page]]:
    """By topic and title. Nobody's notes are in either edition."""
    rows = (row for row in work.all(PageRow) if for_gm or not row.head.secret)
    pages = [(row.head, row.body if for_gm else row.body.but(gm_parts=())) for row in rows]
    return sorted(pages, key=lambda one: (TOPICS.index(one[0].topic), fold(one[0].title)))


def suggest(work: CampaignWork, typed: str) -> list[Suggestion]:
    pages = {f"page:{one.id}": one for one in visible(work)}
    labels = told_apart({one.id: one.head.title for one in pages.values()})
    return [
        Suggestion(key, "page", {"name": labels[one.id], "shelf": _shelf(one)})
        if (one := pages.get(key))
        else Suggestion(key, "page", {"name": key, "shelf": "person"})
        for key in search.ranked(typed, _names(work, pages))
    ]


def suggest_titles(work: CampaignWork, typed: str) -> list[Suggestion]:
    """A new title comes first, or the app would swap it for the nearest old one."""
    names = _names(work, {f"page:{one.id}": one for one in visible(work)})
    known = (names[key][0] for key in search.ranked(typed, names))
    found = dict.fromkeys(filter(None, (typed.strip(), *known)))
    return [Suggestion(name[:100], "character", {"name": name}) for name in found]


def _names(work: CampaignWork, pages: dict[str, Listed]) -> dict[str, list[str]]:
    """To a GM, an NPC or a foe that has no page yet is offered under its name."""
    titles = {fold(one.head.title) for one in pages.values() if not one.note}
    unwritten = {fold(name): name for name in namesakes.names(work) if fold(name) not in titles}
    return {key: [one.head.title] for key, one in pages.items()} | {
        name: [name] for name in unwritten.values()
    }


def _unwritten(work: CampaignWork, name: str) -> PageView:
    head = Heading(title=name, topic="person", secret=True)
    return PageView(Listed(0, head), Page(), gm=True, namesake=namesakes.of(work, head))


def _open_to(head: Heading, characters: Collection[int]) -> bool:
    return not head.secret or any(one in characters for one in head.known_to)


def _shelf(listed: Listed) -> str:
    return NOTES if listed.note else listed.head.topic
