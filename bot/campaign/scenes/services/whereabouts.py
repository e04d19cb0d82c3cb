"""Where play may happen: in an open scene, or between scenes in the campaign's own channel."""

from sqlalchemy import func, select

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.scenes.tables import SceneRow
from bot.core.tables import JournalRow
from rules.core.refusal import Refusal


def require_in_play(work: CampaignWork, channel_id: int | None = None) -> SceneRow | None:
    """The open scene here, or None between scenes."""
    channel_id = channel_id or work.here
    scene = work.scene_in(channel_id)
    if scene and scene.open:
        return scene
    if channel_id != work.require_campaign().home_id:
        raise Refusal("scene-closed" if scene else "not-a-scene")
    return None


def require_scene(work: CampaignWork) -> SceneRow:
    if scene := require_in_play(work):
        return scene
    raise Refusal("outside-scene")


def round_start(work: CampaignWork, channel_id: int) -> int:
    """The number of the entry that began the round; between scenes, of the last masterpost."""
    if scene := work.scene_in(channel_id):
        return scene.body.since
    last = select(func.max(JournalRow.number)).filter_by(
        channel_id=channel_id, kind="masterpost", voided_by=None
    )
    return work.session.scalar(last.where(work.own_journal)) or 0
