"""Where play may happen: in an open scene, or between scenes in the campaign's own channel."""

from bot.db.campaigns import SceneRow
from bot.services.work import Work
from rules.core.refusal import Refusal


async def scene_in(work: Work, channel_id: int) -> SceneRow | None:
    return next(iter(await work.all(SceneRow, thread_id=channel_id)), None)


async def require_stage(work: Work, channel_id: int | None = None) -> SceneRow | None:
    """The open scene here, or None between scenes."""
    channel_id = channel_id or work.here
    scene = await scene_in(work, channel_id)
    if scene and scene.open:
        return scene
    if channel_id != work.require_campaign().home_id:
        raise Refusal("scene-closed" if scene else "not-a-scene")
    return None


async def require_scene(work: Work) -> SceneRow:
    if scene := await require_stage(work):
        return scene
    raise Refusal("outside-scene")
