"""Where play may happen: in an open scene, or between scenes in the campaign's own channel."""

from sqlalchemy import func, select

from bot.db.campaigns import SceneRow
from bot.db.ledger import JournalRow
from bot.services.work import Work
from rules.core.refusal import Refusal


def scene_in(work: Work, channel_id: int) -> SceneRow | None:
    """Most interactions ask more than once, so the answer is kept."""
    scene = work.scene
    if scene and scene.thread_id == channel_id and scene in work.session:
        return scene
    work.scene = next(iter(work.all(SceneRow, thread_id=channel_id)), None)
    return work.scene


def require_stage(work: Work, channel_id: int | None = None) -> SceneRow | None:
    """The open scene here, or None between scenes."""
    channel_id = channel_id or work.here
    scene = scene_in(work, channel_id)
    if scene and scene.open:
        return scene
    if channel_id != work.require_campaign().home_id:
        raise Refusal("scene-closed" if scene else "not-a-scene")
    return None


def require_scene(work: Work) -> SceneRow:
    if scene := require_stage(work):
        return scene
    raise Refusal("outside-scene")


def round_start(work: Work, channel_id: int) -> int:
    """The number of the entry that began the round; between scenes, of the last masterpost."""
    if scene := scene_in(work, channel_id):
        return scene.body.since
    last = select(func.max(JournalRow.number)).filter_by(
        channel_id=channel_id, kind="masterpost", voided_by=None
    )
    return work.session.scalar(last.where(work.own_journal)) or 0
