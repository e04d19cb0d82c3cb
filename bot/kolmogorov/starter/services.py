"""The starter adventure: opening it, handing out its hussars, and playing its beats."""

from dataclasses import replace

from bot.campaign.scenes.services import clocks, rounds, scenes
from bot.campaign.scenes.tables import ClockRow, SceneRow
from bot.campaign.setup.services import campaigns
from bot.campaign.setup.stored import Campaign
from bot.core.views import Notice, View
from bot.kolmogorov.common.services.roster import Roster, draft_of
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import foes
from bot.kolmogorov.moves.services import rulings
from bot.kolmogorov.rounds.services.scenes import loose_ends
from bot.kolmogorov.rounds.views import Unanswered
from bot.kolmogorov.sheets.services import review
from bot.kolmogorov.sheets.stored import Draft
from bot.kolmogorov.sheets.tables import DraftRow
from bot.kolmogorov.starter.stored import LessonGiven, Recruited
from bot.kolmogorov.starter.views import BeatForm, Briefing, Recruits, Welcome
from rules.core.refusal import Refusal
from rules.core.text import Language
from rules.kolmogorov import creation
from rules.kolmogorov.starter import Beat, Chapter, starter


def check_start(work: Work, language: Language | None) -> str:
    """Returns the title for the first thread, once nothing is left that could refuse."""
    if work.campaign:
        scenes.check_opening(work, "-")
        if work.caller.parent_id and work.campaign.channel_id == work.caller.channel_id:
            raise Refusal("adventure-confined")  # Threads beside it are another campaign's.
        if open_chapter(work):
            raise Refusal("adventure-running")
    return _first().title[work.table_language if work.campaign else language or work.language]


def start(work: Work, name: str, language: Language | None, thread_id: int) -> Briefing:
    """In a new campaign, or in the caller's own."""
    check_start(work, language)
    if work.campaign is None:
        campaigns.found(
            work, Campaign(name=name, language=language or work.language, gms=(work.caller.user,))
        )
        campaigns.announce(work, "campaign_started", starter=True)
    return _open(work, _first(), thread_id)


def open_chapter(work: Work) -> SceneRow | None:
    running = [scene for scene in work.all(SceneRow, open=True) if scene.body.chapter]
    return next(
        (scene for scene in running if scene.thread_id == work.here),
        running[-1] if running else None,
    )


def brief(work: Work) -> Briefing:
    work.require_gm()
    if scene := open_chapter(work):
        return _briefing(scene)
    raise Refusal("no-adventure")


def beat_form(work: Work, scene_id: int, beat: int) -> BeatForm:
    scene, chapter = _due(work, scene_id, beat)
    last = beat == len(chapter.beats)
    title = chapter.title if last else chapter.beats[beat].label
    text = chapter.closing if last else chapter.beats[beat].text
    ends = loose_ends(work.in_thread(scene.thread_id), scene) if last else None
    return BeatForm(scene_id, beat, title[work.language], text[work.table_language], ends)


def next_title(work: Work, scene_id: int, beat: int) -> str | None:
    """The title of the thread that this beat needs, if it ends its scene and another follows."""
    _, chapter = _due(work, scene_id, beat)
    following = starter().after(chapter.id) if beat == len(chapter.beats) else None
    return following.title[work.table_language] if following else None


def play_beat(work: Work, scene_id: int, beat: int, text: str, thread_id: int | None) -> View:
    """A masterpost with all that it brings; or the scene's end, and the next one's opening."""
    scene, chapter = _due(work, scene_id, beat)
    there = work.in_thread(scene.thread_id)
    if beat < len(chapter.beats):
        scene.body = scene.body.but(beat=beat)
        unanswered = _left_open(scenes.masterpost(there, text))
        _bring_on(there, chapter.beats[beat])
        return replace(_briefing(scene), unanswered=unanswered)
    work.relies_on(scene, "body.beat")
    unanswered = _left_open(scenes.close_scene(there, text))
    names = {name for one in chapter.beats if one.clock for name in one.clock.name.both}
    for clock in (row for row in work.all(ClockRow) if row.body.name in names):
        clocks.remove(there, clock.id)
    if (following := starter().after(chapter.id)) and thread_id:
        return replace(_open(work, following, thread_id), unanswered=unanswered)
    party = Roster.load(there).party
    if any(one.level < creation.MAX_LEVEL for one in party.characters.values()):
        rulings.grant_level(there, None)
    return Notice("adventure-over")


def recruits(work: Work) -> Recruits:
    return Recruits(_free(_recruiting(work)))


def recruit(work: Work, key: str) -> View:
    """A ready-made hussar needs no approval: the GM gave it by starting the adventure."""
    roster, user = _recruiting(work), work.caller.user
    creation.require_offered([key], starter().recruits)
    chosen, scene = starter().recruits[key], open_chapter(work)
    assert scene
    if key not in _free(roster):
        return Recruits(_free(roster), beaten_to=chosen.name[work.table_language])
    dossier, draft = chosen.dossier(work.table_language), draft_of(work, user.id)
    if draft and (draft.body.dossier.character.personality or draft.body.dossier.character.history):
        raise Refusal("recruit-over-draft")
    draft = draft or work.add(DraftRow(user_id=user.id, user_name=user.name, body=Draft()))
    draft.body = Draft(dossier=dossier)
    row, chapter = review.enlist(roster, draft), starter().chapters[scene.body.chapter or ""]
    row.body = row.body.but(aboard=row.body.mech if chapter.posture == "mounted" else None)
    rounds.join_cast(work, scene.thread_id, row.id)
    elsewhere = None if work.here == scene.thread_id else scene.thread_id
    # A ping is what adds somebody to a thread.
    event = Recruited(
        name=row.body.name, summary=chosen.summary, notify=(user.id,) if elsewhere else ()
    )
    work.announce(event, channel_id=scene.thread_id)
    return Welcome(dossier, chapter.beats[scene.body.beat].moves, elsewhere)


def _recruiting(work: Work) -> Roster:
    roster = Roster.load(work)
    if playing := roster.played_by(work.caller.user.id):
        raise Refusal("has-character", name=playing.body.name)
    if not open_chapter(work):
        raise Refusal("recruiting-over")
    return roster


def _free(roster: Roster) -> list[str]:
    """Those who could join this party under its rules."""
    work, free = roster.work, []
    for key, one in starter().recruits.items():
        try:
            one.dossier(work.table_language).check(roster.taken(work.caller.user.id), work.book)
        except Refusal:
            continue
        free.append(key)
    return free


def _open(work: Work, chapter: Chapter, thread_id: int) -> Briefing:
    there, first, language = work.in_thread(thread_id), chapter.beats[0], work.table_language
    opening = scenes.Opening(
        thread_id, chapter.title[language], first.text[language], chapter.posture, False, chapter.id
    )
    scenes.open_scene(there, opening)
    _bring_on(there, first, recruiting=chapter == _first())
    return brief(there)


def _bring_on(work: Work, beat: Beat, *, recruiting: bool = False) -> None:
    """Whatever the GM's own changes have made impossible is left out."""
    for arrival in beat.foes:
        if not work.book.foes[arrival.foe].withdrawn:
            foes.add(work, arrival.foe, foes.Entrance(1, arrival.distance, arrival.hidden))
    if clock := beat.clock:
        name = clock.name[work.table_language]
        if all(row.body.name != name for row in work.all(ClockRow)):
            clocks.start(work, name, clock.size, secret=False, on_rest=clock.on_rest)
    if beat.lesson:
        work.announce(LessonGiven(text=beat.lesson, moves=beat.moves, recruiting=recruiting))


def _due(work: Work, scene_id: int, beat: int) -> tuple[SceneRow, Chapter]:
    work.require_gm()
    scene = work.fetch(SceneRow, scene_id)
    if not (scene.open and scene.body.chapter and beat == scene.body.beat + 1):
        raise Refusal("beat-played")
    return scene, starter().chapters[scene.body.chapter]


def _briefing(scene: SceneRow) -> Briefing:
    return Briefing(scene.id, scene.thread_id, scene.body.chapter or "", scene.body.beat)


def _first() -> Chapter:
    return next(iter(starter().chapters.values()))


def _left_open(view: View | None) -> Unanswered | None:
    return view if isinstance(view, Unanswered) else None
