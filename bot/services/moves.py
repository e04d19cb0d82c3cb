"""A player's moves, and the picks that follow them."""

from bot.db.campaigns import CharacterRow, PromptRow
from bot.messages.events import MoveMade, OptionPicked, Spent
from bot.messages.prompts import MovePrompt, RequestPrompt
from bot.services import luck, prompts
from bot.services.roster import Roster
from bot.services.stage import require_stage
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import moves
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Move
from rules.kolmogorov.lookup import find_move
from rules.kolmogorov.moves import Situation
from rules.kolmogorov.rulebook import FACE_DEATH, SPEND_LUCK
from rules.kolmogorov.terms import Track


async def make(work: Work, typed: str, text: str, target: str | None, situation: Situation) -> None:
    """A move by command. If the GM or a hit has called for it, it answers that call."""
    await require_stage(work)
    roster = await Roster.load(work)
    actor, move = await roster.own(), find_move(typed, work.book)
    if move.id == SPEND_LUCK:
        return await luck.spend_on_latest(roster, actor, text.strip())
    aimed = None
    if target and not move.target:
        raise Refusal("move-has-no-target", move=move.name)
    if target:
        aimed = _find_target(roster, target, move)
    calls = (row for row in await prompts.pending(work) if _calls_for(work, row, actor, move))
    call = next(calls, None)
    if move.id == FACE_DEATH and call is None:
        last = await prompts.last_move(work, actor.id)
        if last and isinstance(last.body, MovePrompt) and last.body.play.move == FACE_DEATH:
            raise Refusal("already-rolled")  # Death is faced once for each fall.
    return await _play(roster, actor, move, call, text.strip(), aimed, situation)


async def answer_call(work: Work, number: int, move_id: str) -> None:
    """A move by the button on the card that calls for it."""
    row, roster = await prompts.numbered(work, number), await Roster.load(work)
    actor, move = roster.played_by(work.caller.user.id), find_move(move_id, work.book)
    if actor is None or actor.id not in _concerned(row):
        raise Refusal("not-yours")
    if isinstance(row.body, RequestPrompt):
        await require_stage(work, row.channel_id)
    if not _calls_for(work, row, actor, move, anywhere=True):
        raise Refusal("already-rolled")
    await _play(roster, actor, move, row, channel_id=row.channel_id)
    work.clicked = row.body


async def pick(work: Work, number: int, option: str) -> None:
    row, roster = await prompts.numbered(work, number), await Roster.load(work)
    actor, prompt = roster.played_by(work.caller.user.id), row.body
    if not isinstance(prompt, MovePrompt) or actor is None or actor.id != row.character_id:
        raise Refusal("not-yours")
    party, play = moves.pick(roster.party, prompt.play, option)
    roster.save(party)
    due = prompt.due + prompts.due_after(party, party.changes)
    prompt = prompt.but(play=play, due=due, offers_luck=False)
    prompts.save(work, row, prompt)
    await work.announce(OptionPicked(prompt=prompt), channel_id=row.channel_id, redraws=True)


async def spend(work: Work, track: Track, text: str) -> None:
    await require_stage(work)
    roster = await Roster.load(work)
    actor = await roster.own()
    party = moves.spend(roster.party, actor.id, track)
    roster.save(party)
    event = Spent(character=party.character(actor.id), changes=party.changes, text=text.strip())
    await work.announce(event)


async def _play(
    roster: Roster,
    actor: CharacterRow,
    move: Move,
    call: PromptRow | None,
    text: str = "",
    target: Subject | None = None,
    situation: Situation = Situation(),  # noqa: B008 - it is frozen
    channel_id: int | None = None,
) -> None:
    work = roster.work
    request = call.body if call and isinstance(call.body, RequestPrompt) else None
    if request:
        situation = request.situation.but(
            modifiers=request.situation.modifiers + situation.modifiers,
            might=max(request.situation.might, situation.might),
        )
    party, play = moves.make_move(roster.party, actor.id, move, work.rng, situation, target)
    roster.save(party)
    prompt = MovePrompt(
        play=play,
        text=text,
        portrait=actor.body.portrait,
        request=request.number if request else None,
        weapons=moves.weapons_at_hand(party, actor.id, move),
        offers_luck=play.luck_would_help and actor.body.left(Track.LUCK, work.book) > 0,
        due=prompts.due_after(party, play.changes),
    )
    prompt = await prompts.create(work, prompt, channel_id)
    if call and request:
        prompts.save(work, call, request.but(rolled=prompt.number))
    elif call:
        left = (due for due in call.body.due if (due.character.id, due.move) != (actor.id, move.id))
        # Luck shrugs off a hit only until its victim has moved.
        prompts.save(work, call, call.body.but(due=tuple(left), offers_luck=False))
    await work.announce(MoveMade(prompt=prompt), channel_id=channel_id)


def _calls_for(
    work: Work, row: PromptRow, actor: CharacterRow, move: Move, *, anywhere: bool = False
) -> bool:
    prompt = row.body
    if not isinstance(prompt, RequestPrompt):
        return any((due.character.id, due.move) == (actor.id, move.id) for due in prompt.due)
    here = anywhere or row.channel_id == work.caller.channel_id
    return here and row.pending and (prompt.character.id, prompt.move) == (actor.id, move.id)


def _concerned(row: PromptRow) -> set[int]:
    prompt = row.body
    if isinstance(prompt, RequestPrompt):
        return {prompt.character.id}
    named = (prompt.play.actor,) if isinstance(prompt, MovePrompt) else prompt.hit.victims
    return {subject.id for subject in (*named, *(due.character for due in prompt.due))}


def _find_target(roster: Roster, typed: str, move: Move) -> Subject:
    if move.target != "mech":
        return roster.find(typed, "character")
    # A mech is as often known by its pilot's name as by its own.
    subject, party = roster.find(typed, "character", "mech"), roster.party
    mech = party.characters[subject.id].mech if subject.kind == "character" else None
    return subject if mech is None else party.mech(mech)
