"""What the game does when a scene opens, a round ends or a scene closes."""

import zlib
from collections.abc import Sequence

from sqlalchemy import select

from bot.campaign.game import Announce
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.tables import SceneRow
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import foes
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.prompts import (
    AnyPrompt,
    LeavePrompt,
    MovePrompt,
    RequestPrompt,
    ThreatPrompt,
)
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.rounds.services import tasks, unanswered
from bot.kolmogorov.rounds.views import LooseEnds, Unanswered
from rules.kolmogorov import harm
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.terms import Condition, Track

FIGHT_FUEL = 1


def awaiting_word(work: Work, channel_id: int) -> list[PromptRow]:
    picked = [row for row in unanswered.picked(work) if row.channel_id == channel_id]
    return list(dict.fromkeys([*picked, *unanswered.of_round(work, channel_id)]))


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


def seat(
    work: Work, thread_id: int, cast: Sequence[int], posture: str | None
) -> tuple[Change, ...]:
    roster = Roster.load(work, thread_id)
    party = roster.party
    # Whoever is in a wreck has yet to escape it.
    movable = [key for key in party.characters if Condition.IN_WRECK not in party.conditions(key)]
    for key in (key for key in movable if posture and key in cast):
        work.relies_on(roster.characters[key], "body.aboard")  # They may be seated so already.
        mech = party.characters[key].mech
        drivable = mech and party.mechs[mech].left(Track.HULL, work.book)
        party = party.seat(key, mech if posture == "mounted" and drivable else None)
    roster.save(party)
    return party.changes


def end_round(work: Work, channel_id: int, announce: Announce) -> Unanswered | None:
    waiting, freed = awaiting_word(work, channel_id), _lift_bar(Roster.load(work), channel_id)
    for row in prompts.pending(work):  # A new round brings a move that needs no leave.
        if row.channel_id == channel_id and isinstance(row.body, LeavePrompt):
            prompts.save(work, row, row.body.but(allowed=False))
            waiting.append(row)
    work.effects.clicked = None
    number = work.next_number()
    announce(freed)
    kept = [row for row in unanswered.picked(work) if row in waiting]
    dropped = [row for row in waiting if row not in kept]
    view = Unanswered(tasks.for_gm(work, dropped), tasks.for_gm(work, kept), number)
    return view if waiting else None


def close(work: Work, scene: SceneRow, answer: str, announce: Announce) -> Unanswered | None:
    """Returns the moves and the requests that it leaves with no answer."""
    here = [row for row in prompts.pending(work) if row.channel_id == scene.thread_id]
    waiting = tasks.for_gm(work, awaiting_word(work, scene.thread_id))
    waiting += tasks.for_gm(work, [row for row in here if row.kind == "leave"])
    waiting += tasks.owed(Roster.load(work), [row for row in here if row.kind == "request"])
    if answer == "fuel" and Roster.load(work).party.hostile:
        foes.end_fight(work, FIGHT_FUEL, "")
    for row in here:
        if row.pending and isinstance(row.body, RequestPrompt | LeavePrompt):
            prompts.keep(work, row, row.body.but(lapsed=True))
            prompts.redraw(work, row)
    roster = Roster.load(work)
    freed = _lift_bar(roster, scene.thread_id)
    foes.clear(roster)
    announce(freed)
    return Unanswered(waiting, []) if waiting else None


def loose_ends(work: Work, scene: SceneRow) -> LooseEnds | None:
    """`work` must be in the scene's thread. A request is none: nothing has been rolled for it."""
    roster = Roster.load(work)
    rows = [row for row in prompts.pending(work) if row.channel_id == scene.thread_id]
    lapsing = [row for row in rows if _needs_foes(row.body)]
    asked = [
        row
        for row in awaiting_word(work, scene.thread_id)
        if any(map(unanswered.is_question, unanswered.in_words(row)))
    ]
    dropped = tasks.owed(roster, lapsing) + tasks.for_gm(work, asked)
    kept = tasks.owed(
        roster, [row for row in rows if row.kind in ("move", "hit") and row not in lapsing]
    )
    party = roster.party
    fighters = dict.fromkeys(
        map(party.fighter, rounds.anybody_here(roster) if party.hostile else ())
    )
    mechs = [one.name for one in fighters if party.sheet(one).left(Track.FUEL, work.book)]
    facts = [(task.kind, task.record) for task in (*dropped, *kept)], mechs
    seal = zlib.crc32(repr(facts).encode()) % 10**9
    return LooseEnds(scene.id, seal, dropped, kept, mechs, scene.body.title) if any(facts) else None


def _needs_foes(prompt: AnyPrompt) -> bool:
    if isinstance(prompt, MovePrompt):
        return prompt.play.blow is not None and prompt.play.awaits_player
    return isinstance(prompt, ThreatPrompt)
