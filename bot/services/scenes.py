"""Opening and closing scenes, and the masterposts that end their rounds."""

from typing import Literal, NamedTuple

from sqlalchemy import select

from bot.db.campaigns import PromptRow, SceneRow
from bot.messages.desks import Unanswered
from bot.messages.events import Masterpost, SceneClosed, SceneOpened
from bot.messages.prompts import LeavePrompt, RequestPrompt
from bot.messages.table import Scene
from bot.messages.views import ProseForm
from bot.services import foes, prompts, tasks, unanswered, upkeep
from bot.services.roster import Roster
from bot.services.stage import require_scene, require_stage, scene_in
from bot.services.words import one_line, prose
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import harm
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.terms import Condition, Track

Posture = Literal["mounted", "on_foot"]

MAX_OPEN_SCENES = 20


class Opening(NamedTuple):
    thread_id: int
    title: str
    text: str
    posture: Posture | None
    private: bool
    chapter: str | None = None


def check_opening(work: Work, title: str) -> None:
    """Everything that could refuse, asked before a thread is made for nothing."""
    work.require_gm()
    one_line(title)
    if len(work.all(SceneRow, open=True)) >= MAX_OPEN_SCENES:
        raise Refusal("too-many-scenes", limit=MAX_OPEN_SCENES)


def open_scene(work: Work, opening: Opening) -> None:
    """Open a scene in a thread, or reopen the one that was closed there."""
    thread_id, title, text, posture, private, chapter = opening
    work.require_gm()
    roster, scene = Roster.load(work, thread_id), scene_in(work, thread_id)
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
    )
    if scene:
        scene.open, scene.body = True, body
    else:
        work.add(SceneRow(thread_id=thread_id, body=body))
    upkeep.enrol(work, thread_id)
    party = roster.party
    cast = [one for one in roster.subjects("character") if one.id in body.cast]
    # Whoever is in a wreck has yet to escape it.
    movable = [one for one in cast if Condition.IN_WRECK not in party.conditions(one.id)]
    for one in movable if posture else ():
        mech = party.characters[one.id].mech
        drivable = mech and party.mechs[mech].left(Track.HULL, work.book)
        party = party.seat(one.id, mech if posture == "mounted" and drivable else None)
    roster.save(party)
    event = SceneOpened(
        title=body.title, text=text.strip(), changes=party.changes, notify=roster.present(cast)
    )
    work.announce(event, channel_id=thread_id)


def close_scene(work: Work, text: str) -> None:
    work.require_gm()
    scene = require_scene(work)
    scene.open = False
    for row in prompts.pending(work):
        if row.channel_id == scene.thread_id and isinstance(row.body, RequestPrompt | LeavePrompt):
            prompts.keep(work, row, row.body.but(lapsed=True))
            prompts.redraw(work, row)
    roster = Roster.load(work)
    freed = _lift_bar(roster, scene.thread_id)
    foes.clear(roster)
    work.announce(SceneClosed(title=scene.body.title, text=text.strip(), freed=freed))


def masterpost_form(work: Work, scene_id: int = 0, origin: str = "") -> ProseForm:
    scene = _stage(work, scene_id)
    record, closes = (scene.id, scene.body.round) if scene else (0, 0)
    return ProseForm("masterpost", record, closes, argument=origin)


def masterpost(work: Work, text: str, scene_id: int = 0, closes: int = 0) -> Unanswered | None:
    """End the round. A form says which it `closes`, in case another GM got there first."""
    scene, roster = _stage(work, scene_id), Roster.load(work)
    channel_id, cast = scene.thread_id if scene else work.here, roster.subjects("character")
    waiting = awaiting_word(work, channel_id)
    event = Masterpost(text=prose(text), freed=_lift_bar(roster, channel_id))
    if scene:
        if closes not in (0, scene.body.round):
            raise Refusal("round-over", round=closes)
        cast = [one for one in cast if one.id in scene.body.cast]
        event = event.but(round=scene.body.round)
        scene.body = scene.body.but(
            round=scene.body.round + 1, since=work.next_number(), began=work.caller.at
        )
    for row in prompts.pending(work):  # A new round brings a move that needs no leave.
        if row.channel_id == channel_id and isinstance(row.body, LeavePrompt):
            prompts.save(work, row, row.body.but(allowed=False))
            waiting.append(row)
    work.clicked = None
    number = work.next_number()
    work.announce(event.but(notify=roster.present(cast)), channel_id=channel_id)
    kept = [row for row in unanswered.picked(work) if row in waiting]
    dropped = [row for row in waiting if row not in kept]
    view = Unanswered(tasks.for_gm(work, dropped), tasks.for_gm(work, kept), number)
    return view if waiting else None


def awaiting_word(work: Work, channel_id: int) -> list[PromptRow]:
    picked = [row for row in unanswered.picked(work) if row.channel_id == channel_id]
    return list(dict.fromkeys([*picked, *unanswered.of_round(work, channel_id)]))


def _stage(work: Work, scene_id: int) -> SceneRow | None:
    work.require_gm()
    thread_id = work.fetch(SceneRow, scene_id).thread_id if scene_id else None
    return require_stage(work, thread_id)


def _lift_bar(roster: Roster, channel_id: int) -> tuple[Subject, ...]:
    """Free the shaken, except from hits in other open scenes, which have their own masterposts."""
    work, before = roster.work, roster.party
    hits = [hit for character in before.characters.values() for hit in character.shaken_by]
    elsewhere = (
        select(PromptRow.id)
        .join(SceneRow, SceneRow.thread_id == PromptRow.channel_id)
        .where(PromptRow.campaign_id == work.require_campaign().id, PromptRow.id.in_(hits))
        .where(SceneRow.open, SceneRow.thread_id != channel_id)
    )
    after = harm.lift_bar(before, set(work.session.scalars(elsewhere)))
    roster.save(after)
    return tuple(
        before.character(key)
        for key, character in before.characters.items()
        if character.shaken_by and not (after.characters[key].shaken_by or after.is_helpless(key))
    )
