"""Giving all that a campaign holds of one channel to another. None of it is a change to undo."""

from typing import Any

from sqlalchemy import String, cast, delete, literal, select, update
from sqlalchemy.orm import undefer

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import record_tables
from bot.campaign.posts.tables import PostRow
from bot.campaign.scenes.tables import SceneRow, Upkeep, UpkeepRow
from bot.campaign.setup.tables import CampaignRow
from bot.core.tables import JournalRow, MessageRow, OutboxRow
from bot.db.patches import Fields

HOME = 1 << 30
"""Above any scene's id."""


def nowhere(campaign: CampaignRow, scene_id: int = 0) -> int:
    """A number that no channel has, for a scene with no thread."""
    return -(campaign.id << 31) - scene_id


def relocate(work: CampaignWork, old: int, new: int) -> Upkeep:
    """Returns what had been done for the scene there, which is forgotten."""
    campaign, session = work.require_campaign(), work.session
    upkeep = session.get(UpkeepRow, old)
    if upkeep:
        session.delete(upkeep)
    _forget_messages(work, old, upkeep.body.since if upkeep else 0)
    move_words(work, old, new)
    for table in record_tables().values():
        for column in {"channel_id", "thread_id"}.intersection(table.__table__.columns.keys()):
            rows = update(table).filter_by(campaign_id=campaign.id, **{column: old})
            session.execute(rows.values({column: new}))
    if campaign.home_id == old:
        session.execute(update(CampaignRow).filter_by(id=campaign.id).values(home_id=new))
    readdress_letters(work, old, new)
    _readdress_patches(work, old, new)
    return upkeep.body if upkeep else Upkeep()


def move_words(work: CampaignWork, old: int, new: int) -> None:
    for table in (JournalRow, PostRow):
        rows = update(table).filter_by(campaign_id=work.require_campaign().id, channel_id=old)
        work.session.execute(rows.values(channel_id=new))


def scene_or_home(work: CampaignWork, channel_id: int) -> tuple[SceneRow | None, int]:
    """The scene in a channel, and the number that stands for that channel once it is gone."""
    scene = work.scene_in(channel_id)
    return scene, nowhere(work.require_campaign(), scene.id if scene else HOME)


def closed_with_thread(work: CampaignWork) -> SceneRow | None:
    """Any closed scene that still has a thread of its own."""
    closed = work.own(SceneRow).filter_by(open=False).where(SceneRow.thread_id > 0)
    own = closed.where(SceneRow.thread_id != work.require_campaign().home_id)
    return work.session.scalar(own.limit(1))


def _forget_messages(work: CampaignWork, channel_id: int, board: int) -> None:
    own = {"campaign_id": work.require_campaign().id}
    slots: list[Any] = [
        select(literal(f"{kind}:") + cast(key, String)).filter_by(**own, channel_id=channel_id)
        for kind, key in (("entry", JournalRow.number), ("post", PostRow.id))
    ]
    for some in (*slots, [f"board:{board}"]):
        shown = delete(MessageRow).filter_by(**own).where(MessageRow.slot.in_(some))
        work.session.connection().execute(shown)


def readdress_letters(work: CampaignWork, old: int, new: int) -> None:
    """News that never arrived is parked while it has nowhere to go."""
    waiting = select(OutboxRow).filter_by(campaign_id=work.require_campaign().id, channel_id=old)
    for row in work.session.scalars(waiting).all():
        if not row.is_news or row.mode == "refresh":
            work.session.delete(row)
        elif new < 0:
            row.channel_id, row.due_at, row.trouble, row.attempts = new, None, "gone", 1
        else:
            row.channel_id, row.trouble, row.attempts = new, None, 0
            row.due_at = row.written_at = work.caller.at
            work.effects.wakes_courier = True


def _readdress_patches(work: CampaignWork, old: int, new: int) -> None:
    """An undoing that deleted a record holds its channel, to put it back if that is undone."""

    def moved(fields: Fields | None) -> Fields | None:
        keys = [key for key in ("channel_id", "thread_id") if fields and fields.get(key) == old]
        return fields and fields | dict.fromkeys(keys, new)

    naming = cast(JournalRow.patches, String).contains(str(old))
    undoings = JournalRow.kind.in_(("undone", "redone"))
    entries = select(JournalRow).where(work.own_journal, undoings, naming)
    for entry in work.session.scalars(entries.options(undefer(JournalRow.patches))).all():
        patches: list[Any] = [
            {**one, "before": moved(one["before"]), "after": moved(one["after"])}
            for one in entry.patches
        ]
        entry.patches = patches
