"""The journal and the posts as one story: a recap, or the whole chronicle."""

from collections.abc import Iterator
from heapq import merge
from itertools import islice, takewhile

from sqlalchemy import func, select

from bot.campaign.codex.services import reading as codex
from bot.campaign.common.services import links
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.stored import Post
from bot.campaign.posts.tables import PostRow
from bot.campaign.records.services import log, reading, timeline
from bot.campaign.records.services.timeline import Row
from bot.campaign.records.views import Chapter, Chronicle, Recap, Told
from bot.campaign.scenes.stored.events import SceneOpened
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.setup.tables import CampaignRow
from bot.core.copies import Copy
from bot.core.events import Entry
from bot.core.spool import Series, Spool, Spooled
from bot.core.tables import JournalRow, PictureRow
from bot.db.progress import Progress, silent
from rules.core.refusal import Refusal

RECAP_LENGTH = 15
_MOST_COUNTED = 30
"""Of what a recap leaves out."""
_AT_ONCE = 200


def recap(work: CampaignWork) -> Recap:
    """Since the caller's last post: in this scene, or from outside one, in all that they see."""
    campaign, scene = work.require_campaign(), work.scene_in(work.here)
    where = {"campaign_id": campaign.id} | ({"channel_id": work.here} if scene else {})
    posts = timeline.newest_posts(work, select(PostRow).filter_by(**where))
    entries = timeline.newest_entries(work, select(JournalRow).filter_by(**where))
    told = (row for row in posts if not row.body.chatter)
    newest: Iterator[Row] = merge(entries, told, key=timeline.place, reverse=True)
    since = takewhile(lambda row: not _is_post_of(row, work.caller.user.id), newest)
    seen = (row for row in since if log.may_see(work, row) and not _is_folded(row))
    latest = [*islice(seen, RECAP_LENGTH)][::-1]
    omitted = len([*islice(seen, _MOST_COUNTED + 1)])
    link = links.to_slots(work, [(timeline.slot(row), row.channel_id) for row in latest])
    items = zip(latest, _items(work, latest), strict=True)
    shown = [Told(item, link[timeline.slot(row)]) for row, item in items]
    return Recap(shown, min(omitted, _MOST_COUNTED), countless=omitted > _MOST_COUNTED)


def _is_post_of(row: Row, user_id: int) -> bool:
    if isinstance(row, PostRow) or row.user_id != user_id:
        return row.user_id == user_id
    return not row.voided_by and (row.character_id is not None or row.kind == "masterpost")


def check_chronicle(work: CampaignWork, *, for_gm: bool) -> CampaignRow:
    return work.require_gm() if for_gm else work.require_campaign()


def chronicle(
    work: CampaignWork,
    *,
    whole: bool,
    for_gm: bool,
    spool: Spool | None = None,
    progress: Progress = silent,
) -> Chronicle:
    """The players' edition is the same whoever asks for it, so that a GM can pass it on."""
    campaign, spool = check_chronicle(work, for_gm=for_gm), spool or Spool(on_disk=False)
    scenes = {scene.thread_id: scene.body.title for scene in work.all(SceneRow)}
    only = None if whole or work.here not in scenes else work.here
    where = {"campaign_id": campaign.id} | ({"channel_id": only} if only else {})
    public = ("table", "thread") if only else ("table",)
    # A thread's row has the title of its latest scene, and what came before the first has none.
    openings = select(JournalRow.channel_id).filter_by(**where, kind="scene_opened", voided_by=None)
    openings = openings if for_gm else openings.where(JournalRow.audience.in_(public))
    chapters = _Chapters(spool, scenes | dict.fromkeys(work.session.scalars(openings), ""))
    rows = (
        row
        for row in _oldest_first(work, where, progress)
        if (for_gm or (log.audience(row) in public and not getattr(row, "voided_by", None)))
        and (for_gm or not _is_paperwork(row))
        and not _is_folded(row)
        and (not _shown_on(row) or getattr(row, "voided_by", None))
    )
    cast = [(row.user_name, row.body) for row in work.all(work.game.characters)]
    shown, private = {one.portrait for _, one in cast}, False
    while batch := [*islice(rows, _AT_ONCE)]:
        for row, item in zip(batch, _items(work, batch), strict=True):
            chapters.add(row, item)
            shown.update(_shows(row))
            private |= log.audience(row) == "thread"
    if not (told := chapters.in_order()):
        raise Refusal("chronicle-empty")
    pages = [] if only else codex.for_chronicle(work, for_gm=for_gm)
    pictures = _pictures(work, shown | {page.image for _, page in pages}, spool)
    names = _names(work, for_gm)
    return Chronicle(campaign.body.name, for_gm, cast, told, private, names, pictures, pages)


class _Chapters:
    """A scene is told in one piece, where it began; what happens between scenes, as it comes."""

    def __init__(self, spool: Spool, titles: dict[int, str]) -> None:
        self._all: list[tuple[str, Spooled[Entry | Post]]] = []
        self._setup: Spooled[Entry | Post] = spool.series()
        self._spool, self._titles = spool, titles
        self._by_thread: dict[int, int] = {}

    def add(self, row: Row, item: Entry | Post) -> None:
        thread, chapters = row.channel_id, self._all
        title, at = _title(row) or self._titles.get(thread, ""), self._by_thread.get(thread)
        if not (title or self._by_thread) and _is_paperwork(row):
            self._setup.append(item)
            return
        if title and (at is None or chapters[at][0] != title):
            at = self._by_thread[thread] = len(chapters)
            chapters.append((title, self._spool.series()))
        elif at is None and (not chapters or chapters[-1][0]):
            chapters.append(("", self._spool.series()))
        chapters[-1 if at is None else at][1].append(item)

    def in_order(self) -> list[Chapter]:
        """A book opens with its story, so the paperwork that came before that follows it."""
        setup = [Chapter("", self._setup, setup=True)] if len(self._setup) else []
        return [Chapter(title, items) for title, items in self._all] + setup


def _oldest_first(work: CampaignWork, where: dict[str, int], progress: Progress) -> Iterator[Row]:
    session, streamed = work.session, {"yield_per": _AT_ONCE}
    entries = select(JournalRow).filter_by(**where).order_by(JournalRow.number)
    posts = select(PostRow).filter_by(**where).order_by(PostRow.after, PostRow.id)
    counts = (
        select(func.count()).select_from(one).filter_by(**where) for one in (JournalRow, PostRow)
    )
    total = sum(session.scalar(count) or 0 for count in counts)
    rows: Iterator[Row] = merge(
        session.scalars(entries, execution_options=streamed),
        session.scalars(posts, execution_options=streamed),
        key=timeline.place,
    )
    for done, row in enumerate(rows):
        progress("reading", done, total)
        if not (isinstance(row, PostRow) and row.body.chatter):
            yield row


def _pictures(work: CampaignWork, shown: set[str], spool: Spool) -> Series[Copy]:
    own = select(PictureRow.name, PictureRow.description, PictureRow.link)
    own = own.filter_by(campaign_id=work.require_campaign().id)
    copies = spool.series()
    for name, description, link in work.session.execute(own).all():
        if (link or name) in shown:
            data = work.session.execute(own.with_only_columns(PictureRow.data).filter_by(name=name))
            copies.append(Copy(name, data.scalar_one(), description, link))
    return copies


def _shows(row: Row) -> tuple[str, ...]:
    """The names of its pictures, and the link of its portrait."""
    if isinstance(row, PostRow):
        return (*row.body.images, row.body.portrait)
    return (row.event.picture,)


def _names(work: CampaignWork, for_gm: bool) -> dict[str, str]:
    people = {f"@{row.user_id}": row.user_name for row in work.all(work.game.characters)}
    people |= {f"@{gm.id}": gm.name for gm in work.require_campaign().body.gms}
    scenes = (one for one in work.all(SceneRow) if for_gm or not one.body.private)
    return people | {f"#{scene.thread_id}": scene.body.title for scene in scenes}


def _title(row: Row) -> str:
    standing = isinstance(row, JournalRow) and not row.voided_by
    event = getattr(row, "event", None)
    return event.title if standing and isinstance(event, SceneOpened) else ""


def _items(work: CampaignWork, rows: list[Row]) -> list[Entry | Post]:
    read = iter(reading.entries(work, [row for row in rows if isinstance(row, JournalRow)]))
    return [row.body if isinstance(row, PostRow) else next(read) for row in rows]


def _shown_on(row: Row) -> int | None:
    return row.event.shown_on if isinstance(row, JournalRow) else None


def _is_folded(row: Row) -> bool:
    return isinstance(row, JournalRow) and row.event.told == "folded"


def _is_paperwork(row: Row) -> bool:
    return isinstance(row, JournalRow) and row.event.is_paperwork
