"""Opening and closing scenes, and the masterposts that end their rounds."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.stored import UNSIGNED
from bot.campaign.posts.services import inline
from bot.campaign.scenes.services import riding, upkeep
from bot.campaign.scenes.services.whereabouts import require_in_play, require_scene
from bot.campaign.scenes.stored.bodies import Scene
from bot.campaign.scenes.stored.events import Masterpost, SceneClosed, SceneOpened
from bot.campaign.scenes.tables import SceneRow
from bot.core.services.words import one_line, prose
from bot.core.views import ProseForm, View
from rules.core.reference import Reference
from rules.core.refusal import Refusal

Posture = Literal["mounted", "on_foot"]

MAX_OPEN_SCENES = 20


class Opening(NamedTuple):
    thread_id: int
    title: str
    text: str
    posture: Posture | None
    private: bool
    chapter: str | None = None


def check_opening(work: CampaignWork, title: str, posture: Posture | None = None) -> None:
    """Everything that could refuse, asked before a thread is made for nothing."""
    work.require_gm()
    work.require_heeded(party=posture)
    one_line(title)
    if len(work.all(SceneRow, open=True)) >= MAX_OPEN_SCENES:
        raise Refusal("too-many-scenes", limit=MAX_OPEN_SCENES)


def open_scene(work: CampaignWork, opening: Opening, image: str = "") -> None:
    """Open a scene in a thread, or reopen the one that was closed there."""
    thread_id, title, text, posture, private, chapter = opening
    work.require_gm()
    roster, scene = Players.load(work), work.scene_in(thread_id)
    if scene and scene.open:
        raise Refusal("scene-already-open", title=scene.body.title)
    # A ping would let everybody into a private thread, so there the GM chooses the cast.
    free = (key for key, row in roster.characters.items() if not (private or row.presence.benched))
    kept, left_out = (scene.body.cast, scene.body.left_out) if scene else ((), ())
    body = Scene(
        title=one_line(title),
        private=private,
        cast=tuple(dict.fromkeys([*kept, *(key for key in free if not left_out)])),
        left_out=left_out,
        round=scene.body.round if scene else 1,
        since=work.next_number(),
        began=work.caller.at,
        chapter=scene.body.chapter if scene else chapter,
        beat=scene.body.beat if scene else 0,
        pace=scene.body.pace if scene else None,
        summary=scene.body.summary if scene else UNSIGNED,
    )
    if scene:
        scene.open, scene.body = True, body
    else:
        work.add(SceneRow(thread_id=thread_id, body=body))
    upkeep.enrol(work, thread_id)
    cast = [one for one in roster.everybody if one.id in body.cast]
    changes = work.game.rounds.open_scene(work, thread_id, body.cast, posture)
    event = SceneOpened(
        title=body.title,
        text=text.strip(),
        changes=changes,
        notify=roster.present(cast),
        image=image,
    )
    work.announce(event, channel_id=thread_id)
    _roll_inside(work, text, thread_id)


def close_scene(work: CampaignWork, text: str, answer: str = "") -> View | None:
    work.require_gm()
    return end(work, require_scene(work), text, answer)


def end(work: CampaignWork, scene: SceneRow, text: str, answer: str = "") -> View | None:
    def announce(freed: tuple[Reference, ...]) -> None:
        scene.open = False
        event = SceneClosed(title=scene.body.title, text=text.strip(), freed=freed)
        work.announce(event.but(scene=scene.id))

    return work.game.rounds.close_scene(work, scene, answer, announce)


def masterpost_form(work: CampaignWork, scene_id: int = 0, origin: str = "") -> ProseForm:
    scene = _scene_to_post_in(work, scene_id)
    record, closes = (scene.id, scene.body.round) if scene else (0, 0)
    return ProseForm("masterpost", record, closes, argument=origin)


def masterpost(
    work: CampaignWork,
    text: str,
    scene_id: int = 0,
    closes: int = 0,
    image: str = "",
    *,
    link: str = "",
    riders: Callable[[CampaignWork], None] | None = None,
) -> View | None:
    """End the round. A form says which it `closes`, in case another GM got there first.

    Whatever `riders` does goes out on the same card.
    """
    scene, roster = _scene_to_post_in(work, scene_id), Players.load(work)
    channel_id = scene.thread_id if scene else work.here
    cast = [one for one in roster.everybody if scene is None or one.id in scene.body.cast]
    event = Masterpost(
        text=text.strip() if link else prose(text),
        image=image,
        link=link,
        round=scene.body.round if scene else None,
    )
    if scene and closes not in (0, scene.body.round):
        raise Refusal("round-over", round=closes)

    def announce(freed: tuple[Reference, ...]) -> None:
        if scene:
            scene.body = scene.body.but(
                round=scene.body.round + 1, since=work.next_number(), began=work.caller.at
            )
        told = event.but(freed=freed, notify=roster.present(cast))
        recorded = work.record(told, channel_id=channel_id)
        work.publish(riding.carry(work, recorded, riders) if riders else recorded)

    unanswered = work.game.rounds.end_round(work, channel_id, announce)
    _roll_inside(work, text, channel_id)
    return unanswered


def _roll_inside(work: CampaignWork, text: str, channel_id: int) -> None:
    if inline.phrases(text):
        inline.roll(work if channel_id == work.here else work.in_thread(channel_id), text)


def _scene_to_post_in(work: CampaignWork, scene_id: int) -> SceneRow | None:
    work.require_gm()
    thread_id = work.fetch(SceneRow, scene_id).thread_id if scene_id else None
    return require_in_play(work, thread_id)
