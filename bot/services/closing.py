"""Closing a scene, after asking the GM about whatever that would leave unfinished."""

import zlib

from bot.db.campaigns import SceneRow, UpkeepRow
from bot.messages.desks import LooseEnds, Unanswered
from bot.messages.prompts import AnyPrompt, MovePrompt, ThreatPrompt
from bot.messages.views import Notice, View
from bot.services import foes, prompts, rounds, scenes, tasks, unanswered
from bot.services.roster import Roster
from bot.services.stage import require_scene
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov.terms import Track

FIGHT_FUEL = 1


def ask_or_close(work: Work, text: str) -> View | None:
    work.require_gm()
    scene = require_scene(work)
    if ends := loose_ends(work, scene):
        row = work.session.get_one(UpkeepRow, scene.thread_id)  # A button cannot hold the post.
        row.body = row.body.but(closing=(work.caller.user.id, text))
        return ends
    return close(work, text, fuel=False)


def confirm(work: Work, scene_id: int, seal: int, *, fuel: bool) -> View:
    work.require_gm()
    scene = work.fetch(SceneRow, scene_id)
    row = work.session.get(UpkeepRow, scene.thread_id)
    author, text = (row and row.body.closing) or (0, "")
    if not (row and scene.open and work.here == scene.thread_id and author == work.caller.user.id):
        raise Refusal("gone")
    if (ends := loose_ends(work, scene)) and ends.seal != seal:
        return ends
    row.body = row.body.but(closing=None)
    return close(work, text, fuel=fuel) or Notice("scene-closed")


def close(work: Work, text: str, *, fuel: bool) -> Unanswered | None:
    """Returns the moves and the requests that it leaves with no answer."""
    here = [row for row in prompts.pending(work) if row.channel_id == work.here]
    waiting = tasks.for_gm(work, scenes.awaiting_word(work, work.here))
    waiting += tasks.for_gm(work, [row for row in here if row.kind == "leave"])
    waiting += tasks.owed(Roster.load(work), [row for row in here if row.kind == "request"])
    if fuel and Roster.load(work).foes:
        foes.end_fight(work, FIGHT_FUEL, "")
    scenes.close_scene(work, text)
    return Unanswered(waiting, []) if waiting else None


def loose_ends(work: Work, scene: SceneRow) -> LooseEnds | None:
    """`work` must be in the scene's thread. A request is none: nothing has been rolled for it."""
    roster = Roster.load(work)
    rows = [row for row in prompts.pending(work) if row.channel_id == scene.thread_id]
    lapsing = [row for row in rows if _needs_foes(row.body)]
    asked = [
        row
        for row in scenes.awaiting_word(work, scene.thread_id)
        if any(map(unanswered.is_question, unanswered.in_words(row)))
    ]
    dropped = tasks.owed(roster, lapsing) + tasks.for_gm(work, asked)
    kept = tasks.owed(
        roster, [row for row in rows if row.kind in ("move", "hit") and row not in lapsing]
    )
    party = roster.party
    fighters = dict.fromkeys(map(party.fighter, rounds.anybody_here(roster) if party.foes else ()))
    mechs = [one.name for one in fighters if party.sheet(one).left(Track.FUEL, work.book)]
    facts = [(task.kind, task.record) for task in (*dropped, *kept)], mechs
    seal = zlib.crc32(repr(facts).encode()) % 10**9
    return LooseEnds(scene.id, dropped, kept, mechs, seal) if any(facts) else None


def _needs_foes(prompt: AnyPrompt) -> bool:
    if isinstance(prompt, MovePrompt):
        return prompt.play.blow is not None and prompt.play.awaits_player
    return isinstance(prompt, ThreatPrompt)
