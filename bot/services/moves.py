"""A player's moves, and the picks that follow them."""

from dataclasses import dataclass, field

from bot.db.campaigns import CharacterRow, PromptRow
from bot.messages.events import LeaveAsked, LeaveRefused, MoveMade, OptionPicked, Spent
from bot.messages.prompts import LeavePrompt, MovePrompt, RequestPrompt
from bot.services import clocks, luck, prompts, rounds
from bot.services.roster import Roster
from bot.services.stage import require_stage
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import moves
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Move
from rules.kolmogorov.lookup import find_move
from rules.kolmogorov.moves import Situation
from rules.kolmogorov.rulebook import FACE_DEATH, REST, SPEND_LUCK
from rules.kolmogorov.terms import Track


@dataclass(frozen=True)
class Intent:
    """A move that is about to be made."""

    actor: CharacterRow
    move: Move
    channel_id: int
    text: str = ""
    target: Subject | None = None
    situation: Situation = field(default_factory=Situation)
    call: PromptRow | None = None
    """The hit or the request that it answers."""
    settled: bool = False


async def make(
    work: Work, who: str | None, typed: str, text: str, target: str | None, situation: Situation
) -> None:
    """A move by command. If the GM or a hit has called for it, it answers that call."""
    scene = await require_stage(work)
    roster = await Roster.load(work)
    actor, move = await roster.acting(who), find_move(typed, work.book)
    if move.id == SPEND_LUCK:
        return await luck.spend_on_latest(roster, actor, text.strip())
    calls = (row for row in await prompts.pending(work) if _calls_for(row, actor, move, work.here))
    aimed = roster.target_of(move, target) if target else None
    intent = Intent(actor, move, work.here, text.strip(), aimed, situation, next(calls, None))
    if move.id == FACE_DEATH and intent.call is None:
        last = await prompts.last_move(work, actor.id)
        if last and isinstance(last.body, MovePrompt) and last.body.play.move == FACE_DEATH:
            raise Refusal("already-rolled")  # Death is faced once for each fall.
    free = intent.call or move.reaction or work.is_gm or work.require_campaign().body.free_moves
    if scene and not free and await rounds.has_moved(work, scene, actor.id):
        return await _ask_leave(roster, intent)
    return await _play(roster, intent)


async def answer_call(work: Work, number: int, move_id: str, settling: int | None = None) -> None:
    """A move by the button on the card that calls for it; or by the GM, `settling` for a player."""
    row, roster = await work.fetch(PromptRow, number), await Roster.load(work)
    move = find_move(move_id, work.book)
    actors = roster.actors(_concerned(row), settling)
    if isinstance(row.body, RequestPrompt):
        await require_stage(work, row.channel_id)
    actor = next((one for one in actors if _calls_for(row, one, move, row.channel_id)), None)
    if actor is None:
        raise Refusal("already-rolled")
    await _play(roster, Intent(actor, move, row.channel_id, call=row, settled=bool(settling)))


async def pick(work: Work, number: int, option: str, settling: int | None = None) -> None:
    row, roster = await work.fetch(PromptRow, number), await Roster.load(work)
    prompt = row.body
    if not isinstance(prompt, MovePrompt):
        raise Refusal("gone")
    roster.actors({prompt.play.actor.id}, settling)
    party, play = moves.pick(roster.party, prompt.play, option)
    roster.save(party)
    due = prompt.due + prompts.due_after(party, party.changes)
    settled = prompt.settled or bool(settling)
    prompt = prompt.but(play=play, due=due, offers_luck=False, settled=settled)
    await prompts.save(work, row, prompt, news=True)
    await work.record(OptionPicked(prompt=prompt), channel_id=row.channel_id)


async def rule_on_leave(work: Work, number: int, *, allowed: bool) -> None:
    """Allowing a second move also makes it, which spares its player a day."""
    work.require_gm()
    row, roster = await work.fetch(PromptRow, number), await Roster.load(work)
    asked = row.body
    if not isinstance(asked, LeavePrompt) or not row.pending:
        raise Refusal("gone")
    await prompts.save(work, row, asked.but(allowed=allowed))
    notify = roster.players([asked.character])
    if not allowed:
        refusal = LeaveRefused(number=number, character=asked.character, notify=notify)
        return await work.announce(refusal, channel_id=row.channel_id)
    await require_stage(work, row.channel_id)
    actor, move = roster.row(asked.character), work.book.moves[asked.move]
    if moves.obstacle(roster.party, actor.id, move):
        raise Refusal("leave-overtaken", name=asked.character.name)
    intent = Intent(actor, move, row.channel_id, asked.text, asked.target, asked.situation)
    return await _play(roster, intent)


async def spend(work: Work, who: str | None, track: Track, text: str) -> None:
    await require_stage(work)
    roster = await Roster.load(work)
    actor = await roster.acting(who)
    party = moves.spend(roster.party, actor.id, track)
    roster.save(party)
    event = Spent(character=party.character(actor.id), changes=party.changes, text=text.strip())
    await work.announce(event)


async def _ask_leave(roster: Roster, intent: Intent) -> None:
    work, party, key = roster.work, roster.party, intent.actor.id
    moves.check_move(party, key, intent.move, intent.situation, intent.target)
    for row in await prompts.pending(work):
        if isinstance(row.body, LeavePrompt) and row.body.character.id == key:
            raise Refusal("leave-pending", number=row.id)
    prompt = LeavePrompt(
        character=party.character(key),
        move=intent.move.id,
        target=intent.target,
        situation=intent.situation,
        text=intent.text,
    )
    roster.relies_on(prompt.character, intent.target)
    await work.announce(LeaveAsked(prompt=await prompts.create(work, prompt), notify=work.gm_ids))


async def _play(roster: Roster, intent: Intent) -> None:
    work, actor, move, call = roster.work, intent.actor, intent.move, intent.call
    request = call.body if call and isinstance(call.body, RequestPrompt) else None
    situation = request.situation.with_players(intent.situation) if request else intent.situation
    party, play = moves.make_move(roster.party, actor.id, move, work.rng, situation, intent.target)
    roster.relies_on(play.actor, play.target)
    roster.save(party)
    prompt = MovePrompt(
        play=play,
        text=intent.text,
        portrait=actor.body.portrait,
        request=request.number if request else None,
        weapons=moves.weapons_at_hand(party, actor.id, move),
        offers_luck=play.luck_would_help and actor.body.left(Track.LUCK, work.book) > 0,
        due=prompts.due_after(party, play.changes),
        settled=intent.settled,
    )
    prompt = await prompts.create(work, prompt, intent.channel_id)
    if call and request:
        await prompts.save(work, call, request.but(rolled=prompt.number))
    elif call:
        left = (due for due in call.body.due if (due.character.id, due.move) != (actor.id, move.id))
        # Luck shrugs off a hit only until its victim has moved.
        await prompts.save(work, call, call.body.but(due=tuple(left), offers_luck=False))
    if move.id == REST:
        await clocks.tick_for_rest(work, intent.channel_id)
    await rounds.join_cast(work, intent.channel_id, actor.id)
    # A bare roll that was called for is no post: the table still waits to hear from its player.
    posted = bool(intent.text) or not (call or move.reaction)
    notify = () if actor.played_by == work.caller.user.id else (actor.played_by,)
    event = MoveMade(prompt=prompt, notify=notify)
    await work.announce(
        event, channel_id=intent.channel_id, character_id=actor.id if posted else None
    )


def _calls_for(row: PromptRow, actor: CharacterRow, move: Move, channel_id: int) -> bool:
    prompt = row.body
    if not isinstance(prompt, RequestPrompt):
        return any((due.character.id, due.move) == (actor.id, move.id) for due in prompt.due)
    here = row.pending and row.channel_id == channel_id
    return here and (prompt.character.id, prompt.move) == (actor.id, move.id)


def _concerned(row: PromptRow) -> set[int]:
    prompt = row.body
    if isinstance(prompt, RequestPrompt | LeavePrompt):
        return {prompt.character.id}
    named = (prompt.play.actor,) if isinstance(prompt, MovePrompt) else prompt.hit.victims
    return {subject.id for subject in (*named, *(due.character for due in prompt.due))}
