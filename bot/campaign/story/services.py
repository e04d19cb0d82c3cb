"""Summing up a scene, and telling the story from those summaries."""

from sqlalchemy import select

from bot.campaign.codex.services import reading as codex
from bot.campaign.common.services import links
from bot.campaign.common.services.players import Players, ever_played
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.services.keeping import post_shown_by
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.stored.events import Masterpost
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.story.stored import SceneSummed
from bot.campaign.story.views import OpenScene, Story, Summary, SummaryForm
from bot.core.services.journal import entry_slot
from bot.core.tables import JournalRow
from bot.core.views import Notice

_ROOM = 1800  # Characters of summaries on a page, which leaves one message room for the rest.
_MOST_SUMMARIES = 12


def story(work: CampaignWork, before: int = 0) -> Story:
    """With the latest summaries; or with those before a scene, and nothing else."""
    campaign, roster, played = work.require_campaign().body, Players.load(work), ever_played(work)
    scenes = [
        scene
        for scene in work.all(SceneRow)
        if work.is_gm or not scene.body.private or played.intersection(scene.body.cast)
    ]
    past = [
        _summary(scene)
        for scene in scenes
        if (scene.body.summary or not scene.open) and (not before or scene.id < before)
    ]
    shown = _latest(past)
    return Story(
        campaign=campaign.name,
        pitch="" if shown != past else campaign.agreement.pitch.text,
        summaries=shown,
        earlier=len(past) - len(shown),
        unfinished=[one for one in codex.visible(work) if one.head.is_open and not before],
        party=[(row.user_name, row.body) for row in roster.characters.values() if not before],
        scenes=[_standing(roster, scene) for scene in scenes if scene.open and not before],
        gm=work.is_gm,
        playing=bool(roster.controlled()),
    )


def summary_form(work: CampaignWork, scene_id: int) -> SummaryForm:
    work.require_gm()
    return SummaryForm(_summary(work.fetch(SceneRow, scene_id)))


def sum_up(work: CampaignWork, scene_id: int, text: str) -> Notice:
    work.require_gm()
    scene = work.fetch(SceneRow, scene_id)
    if text.strip() == scene.body.summary.text:
        return Notice("post-unchanged")
    scene.body = scene.body.but(summary=work.signed(text))
    event = SceneSummed(title=scene.body.title, text=text.strip())
    work.record(event, channel_id=scene.thread_id, private=scene.body.private)
    return Notice("summary-saved")


def _latest(summaries: list[Summary]) -> list[Summary]:
    shown, room = list[Summary](), _ROOM
    for one in reversed(summaries[-_MOST_SUMMARIES:]):
        if (room := room - len(one.title) - len(one.text)) < 0:
            break
        shown.insert(0, one)
    return shown


def _summary(scene: SceneRow) -> Summary:
    return Summary(scene.id, scene.body.title, scene.body.summary.text)


def _standing(roster: Players, scene: SceneRow) -> OpenScene:
    work, slot = roster.work, entry_slot(scene.body.since)
    began = select(JournalRow.event).where(work.own_journal, JournalRow.number == scene.body.since)
    event = work.session.scalar(began)
    linked = event.link.rpartition("/")[2] if isinstance(event, Masterpost) else ""
    post = post_shown_by(work, int(linked)) if linked else None
    return OpenScene(
        rounds.board(roster, scene),
        post.body.text if post else event.words if event else "",
        links.to_slots(work, [(slot, scene.thread_id)])[slot],
        joined=any(row.id in scene.body.cast for row in roster.controlled()),
    )
