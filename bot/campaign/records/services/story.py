"""The journal and the posts as one story: a recap, or the whole chronicle."""

from sqlalchemy import func, select

from bot.campaign.codex.services import reading as codex
from bot.campaign.common.services import links
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.pictures.services import album
from bot.campaign.posts.services.keeping import post_slot
from bot.campaign.posts.stored import Post
from bot.campaign.posts.tables import PostRow
from bot.campaign.records.services import log, reading
from bot.campaign.records.stored.archive import MAX_BYTES
from bot.campaign.records.views import Chapter, Chronicle, Recap, Told
from bot.campaign.scenes.stored.events import SceneOpened
from bot.campaign.scenes.tables import SceneRow
from bot.core.events import Entry
from bot.core.services.journal import entry_slot
from bot.core.tables import JournalRow
from rules.core.refusal import Refusal

RECAP_LENGTH = 15


def recap(work: CampaignWork) -> Recap:
    """Since the caller's last post: in this scene, or from outside one, in all that they see."""
    campaign, user = work.require_campaign(), work.caller.user.id
    scene = work.scene_in(work.here)
    where = {"campaign_id": campaign.id} | ({"channel_id": work.here} if scene else {})
    spoke = JournalRow.character_id.is_not(None) | (JournalRow.kind == "masterpost")
    moved = select(func.max(JournalRow.number)).filter_by(**where, user_id=user, voided_by=None)
    moved = moved.where(spoke)
    said = select(PostRow).filter_by(**where, user_id=user).order_by(PostRow.id.desc())
    with work.session.scalars(said.execution_options(yield_per=20)) as posts:
        last_post = next((_place(row) for row in posts if not row.body.chatter), (0, 0))
    since = max((work.session.scalar(moved) or 0, 0), last_post)
    shown = [
        row
        for row in _rows(work, where, since[0])
        if _place(row) > since and log.may_see(work, row) and not _is_dull(row, ("folded",))
    ]
    latest = shown[-RECAP_LENGTH:]
    link = links.to_slots(work, [(_slot(row), row.channel_id) for row in latest])
    items = _items(work, latest)
    told = [Told(item, link[_slot(row)]) for row, item in zip(latest, items, strict=True)]
    return Recap(told, len(shown) - len(latest))


def chronicle(work: CampaignWork, *, whole: bool, for_gm: bool) -> Chronicle:
    """The players' edition is the same whoever asks for it, so that a GM can pass it on."""
    campaign = work.require_gm() if for_gm else work.require_campaign()
    scenes = {scene.thread_id: scene.body.title for scene in work.all(SceneRow)}
    only = None if whole or work.here not in scenes else work.here
    where = {"campaign_id": campaign.id} | ({"channel_id": only} if only else {})
    public = ("table", "thread") if only else ("table",)
    rows = [
        row
        for row in _rows(work, where, 0)
        if (for_gm or (log.audience(row) in public and not getattr(row, "voided_by", None)))
        and not _is_dull(row, ("folded",) if for_gm else ("folded", "paperwork"))
        and (not _shown_on(row) or getattr(row, "voided_by", None))
    ]
    if not rows:
        raise Refusal("chronicle-empty")
    cast = [(row.user_name, row.body) for row in work.all(work.game.characters)]
    private = any(log.audience(row) == "thread" for row in rows)
    chapters = _chapters(work, rows, scenes)
    shown = {one.portrait for _, one in cast} | {name for row in rows for name in _shows(row)}
    pages = [] if only else codex.for_chronicle(work, for_gm=for_gm)
    shown |= {page.image for _, page in pages}
    kept = [one for one in album.by_worth(work) if (one.link or one.name) in shown]
    pictures = [one.copy for one in album.within(kept, MAX_BYTES)]
    names, unread = _names(work, for_gm), len(kept) - len(pictures)
    return Chronicle(
        campaign.body.name, for_gm, cast, chapters, private, names, pictures, unread, pages
    )


def _shows(row: JournalRow | PostRow) -> tuple[str, ...]:
    """The names of its pictures, and the link of its portrait."""
    if isinstance(row, PostRow):
        return (*row.body.images, row.body.portrait)
    return (row.event.picture,)


def _names(work: CampaignWork, for_gm: bool) -> dict[str, str]:
    people = {f"@{row.user_id}": row.user_name for row in work.all(work.game.characters)}
    people |= {f"@{gm.id}": gm.name for gm in work.require_campaign().body.gms}
    scenes = (one for one in work.all(SceneRow) if for_gm or not one.body.private)
    return people | {f"#{scene.thread_id}": scene.body.title for scene in scenes}


def _chapters(
    work: CampaignWork, rows: list[JournalRow | PostRow], titles: dict[int, str]
) -> list[Chapter]:
    """A scene is told in one piece, where it began; what happens between scenes, as it comes."""
    chapters: list[Chapter] = []
    by_thread: dict[int, Chapter] = {}
    # A thread's row has the title of its latest scene, and what came before the first has none.
    opened = {row.channel_id for row in rows if _title(row)}
    for row, item in zip(rows, _items(work, rows), strict=True):
        thread, chapter = row.channel_id, by_thread.get(row.channel_id)
        title = _title(row) or ("" if thread in opened else titles.get(thread, ""))
        if title and (chapter is None or chapter.title != title):
            chapters.append(chapter := Chapter(title, []))
            by_thread[thread] = chapter
        elif chapter is None:
            if not chapters or chapters[-1].title:
                chapters.append(Chapter("", []))
            chapter = chapters[-1]
        chapter.told.append(item)
    return chapters


def _title(row: JournalRow | PostRow) -> str:
    standing = isinstance(row, JournalRow) and not row.voided_by
    event = getattr(row, "event", None)
    return event.title if standing and isinstance(event, SceneOpened) else ""


def _rows(work: CampaignWork, where: dict[str, int], after: int) -> list[JournalRow | PostRow]:
    entries = select(JournalRow).filter_by(**where).where(JournalRow.number > after)
    posts = select(PostRow).filter_by(**where).where(PostRow.after >= after)
    told = (row for row in work.session.scalars(posts) if not row.body.chatter)
    rows: list[JournalRow | PostRow] = [*work.session.scalars(entries), *told]
    return sorted(rows, key=_place)


def _items(work: CampaignWork, rows: list[JournalRow | PostRow]) -> list[Entry | Post]:
    read = iter(reading.entries(work, [row for row in rows if isinstance(row, JournalRow)]))
    return [row.body if isinstance(row, PostRow) else next(read) for row in rows]


def _place(row: JournalRow | PostRow) -> tuple[int, int]:
    return (row.after, row.id) if isinstance(row, PostRow) else (row.number, 0)


def _slot(row: JournalRow | PostRow) -> str:
    return (
        post_slot(row.id) if isinstance(row, PostRow) else entry_slot(_shown_on(row) or row.number)
    )


def _shown_on(row: JournalRow | PostRow) -> int | None:
    return row.event.shown_on if isinstance(row, JournalRow) else None


def _is_dull(row: JournalRow | PostRow, told: tuple[str, ...]) -> bool:
    return isinstance(row, JournalRow) and row.event.told in told
