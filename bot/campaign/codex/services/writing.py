"""Adding a page or a note, writing in one, and removing one."""

from dataclasses import dataclass, replace

from sqlalchemy import func

from bot.campaign.codex.services import namesakes, reading
from bot.campaign.codex.stored import (
    MOST_PARTS,
    PART_LENGTH,
    TOPICS,
    Heading,
    Page,
    PageChanged,
    PageEdited,
    Topic,
)
from bot.campaign.codex.tables import NoteRow, PageRow
from bot.campaign.codex.views import Index, Listed, PageForm, PageView, RemovalQuestion
from bot.campaign.common.services.players import Players, ever_played, require_seat
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.stored import UNSIGNED, Signed
from bot.campaign.pictures.services import album
from bot.core.services.words import one_line
from rules.core.refusal import Refusal
from rules.core.text import fold

MOST_PAGES = 5000
MOST_NOTES = 1000


@dataclass(frozen=True)
class Addition:
    title: str
    text: Signed = UNSIGNED
    gm_text: str = ""
    topic: Topic | None = None
    secret: bool | None = None
    """A GM's is for the GMs, and a player's is a private note. Unsaid, a note stays a note."""
    image: str = ""
    source: str = ""


def topic_of(typed: str | None) -> Topic | None:
    return next((topic for topic in TOPICS if topic == typed), None)


def add_form(work: CampaignWork, new: Addition, upload: str = "") -> PageForm:
    require_seat(work)
    gm_text = new.gm_text if work.is_gm else None
    return PageForm(0, new.title, "", gm_text, new.topic, new.secret, upload)


def add(work: CampaignWork, new: Addition) -> PageView | None:
    """Under a title that the caller knows already, the words are added to that page."""
    require_seat(work)
    if new.gm_text.strip():
        work.require_gm()
    new = replace(new, title=one_line(new.title))
    if row := _known(work, new):
        return reading.show(work, _extend(work, row, new).id)
    row = begin(work, new)
    return reading.show(work, row.id) if new.secret else None  # The table's card leads to it.


def begin(work: CampaignWork, new: Addition) -> PageRow | NoteRow:
    """One that is begun in a private scene is a secret of those who are in it."""
    named = fold(new.title) in map(fold, namesakes.names(work))
    head = Heading(title=new.title, topic=new.topic or ("person" if named else "other"))
    body = _with(work, Page(), new.text, new)
    if new.secret and not work.is_gm:
        user = work.caller.user
        _require_room(work, NoteRow, MOST_NOTES, user_id=user.id)
        return work.add(NoteRow(user_id=user.id, user_name=user.name, head=head, body=body))
    _require_room(work, PageRow, MOST_PAGES)
    head = head.but(
        secret=bool(new.secret) or work.is_aside,
        known_to=() if new.secret else _in_earshot(work),
        maker=0 if work.is_gm else max(ever_played(work)),
    )
    row = work.add(PageRow(head=head, body=body))
    event = PageChanged(kind="page_added", page=row.id, title=head.title, topic=head.topic)
    recorded = work.record(event, secret=bool(new.secret))
    if not new.secret:
        work.publish(recorded)
    return row


def edit_form(work: CampaignWork, key: int) -> PageForm:
    row, user = _writable(work, key), work.caller.user.id
    gm = work.is_gm and isinstance(row, PageRow)
    return PageForm(
        key,
        row.head.title if reading.manages(work, row) else None,
        _part_of(row.body.parts, user),
        _part_of(row.body.gm_parts, user) if gm else None,
    )


def edit(
    work: CampaignWork, key: int, title: str | None, text: str, gm_text: str | None
) -> PageView:
    row, user = _writable(work, key), work.caller.user.id
    head = row.head if title is None else row.head.but(title=one_line(title))
    body = row.body.but(parts=_rewritten(row.body.parts, user, text))
    if gm_text is not None:
        work.require_gm()
        body = body.but(gm_parts=_rewritten(body.gm_parts, user, gm_text))
    _save(work, row, head, body)
    return reading.show(work, key)


def file_under(work: CampaignWork, key: int, typed: str) -> PageView:
    row, topic = _writable(work, key), topic_of(typed)
    if topic is None:
        raise Refusal("not-offered")
    if topic != row.head.topic:
        _save(work, row, row.head.but(topic=topic, settled=False), row.body)
    return reading.show(work, key)


def ask_removal(work: CampaignWork, key: int) -> RemovalQuestion:
    row = _removable(work, key)
    return RemovalQuestion(Listed(key, row.head, isinstance(row, NoteRow)))


def remove(work: CampaignWork, key: int) -> Index:
    row = _removable(work, key)
    work.session.delete(row)
    if isinstance(row, NoteRow):
        album.drop(work, [row.body.image])
    else:
        event = PageEdited(kind="page_removed", page=key, title=row.head.title)
        recorded = work.record(event, secret=row.head.secret)
        if not row.head.secret:
            work.publish(recorded)
    work.session.flush()
    return reading.index(work)


def _known(work: CampaignWork, new: Addition) -> PageRow | NoteRow | None:
    """What is said in a private scene is never added to a page that outsiders read."""
    as_note, here = bool(new.secret) and not work.is_gm, set(_in_earshot(work))
    titled = (one for one in reading.visible(work) if fold(one.head.title) == fold(new.title))
    for one in sorted(titled, key=lambda one: one.note):
        closed = one.head.secret and set(one.head.known_to) <= here
        page_fits = not as_note and (new.secret or closed or not work.is_aside)
        if (as_note or new.secret is None) if one.note else page_fits:
            return reading.load(work, one.id)
    return None


def _extend(work: CampaignWork, row: PageRow | NoteRow, new: Addition) -> PageRow | NoteRow:
    read_by_players = isinstance(row, PageRow) and (row.head.known_to or not row.head.secret)
    if new.secret and read_by_players:
        if new.image:
            raise Refusal("page-picture-secret")
        new = replace(new, text=UNSIGNED, gm_text=f"{new.text.text}\n\n{new.gm_text}")
    if new.image and row.body.image and not reading.manages(work, row):
        raise Refusal("page-not-yours")
    head = row.head.but(topic=new.topic or row.head.topic)
    _save(work, row, head, _with(work, row.body, new.text, new))
    return row


def _with(work: CampaignWork, body: Page, text: Signed, new: Addition) -> Page:
    def appended(parts: tuple[Signed, ...], more: Signed) -> tuple[Signed, ...]:
        whole = f"{_part_of(parts, more.by)}\n\n{more.text}"
        return _rewritten(parts, more.by, whole) if more else parts

    return Page(
        parts=appended(body.parts, text),
        gm_parts=appended(body.gm_parts, work.signed(new.gm_text)),
        image=new.image or body.image,
        source=body.source or new.source,
    )


def _rewritten(parts: tuple[Signed, ...], user: int, text: str) -> tuple[Signed, ...]:
    own = Signed(by=user, text=text.strip())
    if len(own.text) > PART_LENGTH:
        raise Refusal("page-too-long", limit=PART_LENGTH)
    if all(part.by != user for part in parts):
        parts = (*parts, own)
    kept = tuple(filter(None, (own if part.by == user else part for part in parts)))
    if len(kept) > MOST_PARTS:
        raise Refusal("page-crowded", limit=MOST_PARTS)
    return kept


def _part_of(parts: tuple[Signed, ...], user: int) -> str:
    return next((part.text for part in parts if part.by == user), "")


def _save(work: CampaignWork, row: PageRow | NoteRow, head: Heading, body: Page) -> None:
    if head != row.head and not reading.manages(work, row):
        raise Refusal("page-not-yours")
    old_head, old_body, row.head, row.body = row.head, row.body, head, body
    if isinstance(row, NoteRow) or (head, body) == (old_head, old_body):
        return
    event = PageEdited(kind="page_edited", page=row.id, title=head.title)
    # A secret title must not come out as the new name of somebody whom the players have met.
    renames = work.is_gm and head.title != old_head.title
    if renames and not (head.secret and namesakes.is_met(work, old_head.title)):
        namesakes.page_renamed(work, old_head.title, head.title)
        event = event.but(renamed=old_head.title)
    unseen = (head, body.but(gm_parts=())) == (old_head, old_body.but(gm_parts=()))
    work.relies_on(row, "head.title")
    work.record(event, secret=head.secret or unseen)


def _writable(work: CampaignWork, key: int) -> PageRow | NoteRow:
    row = reading.load(work, key)
    if isinstance(row, PageRow):
        require_seat(work)
    return row


def _removable(work: CampaignWork, key: int) -> PageRow | NoteRow:
    row = reading.load(work, key)
    shared = any(one.by != work.caller.user.id for one in row.body.parts[1:])
    if not reading.manages(work, row) or (shared and not work.is_gm):
        raise Refusal("page-not-yours")
    return row


def _in_earshot(work: CampaignWork) -> tuple[int, ...]:
    if not work.is_aside:
        return ()
    scene, own = work.scene_in(work.here), (row.id for row in Players.load(work).controlled())
    return tuple(sorted({*(scene.body.cast if scene else ()), *own}))


def _require_room(
    work: CampaignWork, table: type[PageRow | NoteRow], limit: int, **whose: int
) -> None:
    count = work.own(table).filter_by(**whose).with_only_columns(func.count(table.id))
    if (work.session.scalar(count) or 0) >= limit:
        raise Refusal("codex-full", limit=limit)
