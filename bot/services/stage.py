"""Where play may happen: in an open scene, or between scenes in the campaign's own channel."""

from sqlalchemy import select

from bot.db.campaigns import SceneRow
from bot.services.work import Work
from rules.core.refusal import Refusal


async def scene_in(work: Work, channel_id: int) -> SceneRow | None:
    query = select(SceneRow).filter_by(campaign_id=work.require_campaign().id, thread_id=channel_id)
    return await work.session.scalar(query)


async def scene_here(work: Work) -> SceneRow | None:
    return await scene_in(work, work.caller.channel_id)


async def require_stage(work: Work, channel_id: int | None = None) -> None:
    channel_id = channel_id or work.caller.channel_id
    if channel_id == work.require_campaign().home_id:
        return
    scene = await scene_in(work, channel_id)
    if scene is None:
        raise Refusal("not-a-scene")
    if not scene.open:
        raise Refusal("scene-closed")
