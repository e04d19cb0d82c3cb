"""A player's moves, and the picks that follow them."""

from dataclasses import dataclass, field, replace

from bot.campaign.desks.services import absence
from bot.campaign.scenes.services import clocks, rounds
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import aftermath, meeting
from bot.kolmogorov.moves.services import limits, luck, moot, prompts, traces
from bot.kolmogorov.moves.stored.events import (
    LeaveAsked,
    LeaveRefused,
    MoveMade,
    OptionPicked,
    Spent,
)
from bot.kolmogorov.moves.stored.letters import Summons
from bot.kolmogorov.moves.stored.prompts import (
    GatheringPrompt,
    LeavePrompt,
    LeaveReason,
    MovePrompt,
    RequestPrompt,
    ThreatPrompt,
)
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.tables import CharacterRow
from rules.core.refusal import Refusal
from rules.kolmogorov import moves
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Move
from rules.kolmogorov.lookup import find_move
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rulebook import AVOID_DANGER, FACE_DEATH, REST, SPEND_LUCK
from rules.kolmogorov.terms import Track
from rules.kolmogorov.threats import dodge_terms, dodgers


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
    host: int | None = None
    clicked: bool = False
    """Its player pressed a button for it, and so is looking at the card that called for it."""


def make(
    work: Work, who: str | None, typed: str, text: str, target: str | None, situation: Situation
) -> None:
    require_in_play(work)
    roster = Roster.load(work)
    actor, move = roster.acting(who), find_move(typed, work.book)
    if move.id == SPEND_LUCK:
        return luck.spend_on_latest(roster, actor, text.strip())
    aimed = roster.target_of(move, target) if target else None
    return attempt(roster, Intent(actor, move, work.here, text.strip(), aimed, situation))


def attempt(roster: Roster, intent: Intent) -> None:
    """A move by command. If the GM, a hit or a foe has called for it, it answers that call."""
    work, actor, move = roster.work, intent.actor, intent.move
    by_order = work.caller.user.id not in (actor.user_id, actor.played_by)
    call = open_call(work, intent) if roster.waiting else None
    intent = replace(intent, call=call, settled=by_order)
    if move.id == FACE_DEATH and intent.call is None:
        last = prompts.last_move(work, actor.id)
        if last and isinstance(last.body, MovePrompt) and last.body.play.move == FACE_DEATH:
            raise Refusal("already-rolled")  # Death is faced once for each fall.
    if not intent.call and (why := _needs_leave(roster, intent)):
        return _ask_leave(roster, intent, why)
    return _play(roster, intent)


def open_call(work: Work, intent: Intent) -> PromptRow | None:
    calls = (
        row
        for row in prompts.pending(work)
        if _calls_for(row, intent.actor, intent.move, work.here)
        and not (intent.situation.course and isinstance(row.body, ThreatPrompt))
    )
    return next(calls, None)


def answer_call(
    work: Work, number: int, move_id: str, settling: int | None = None, *, helped: bool = False
) -> None:
    """A move by the button on the card that calls for it; or by the GM, `settling` for a player."""
    row, roster = prompts.load(work, number)
    move = find_move(move_id, work.book)

    def called(one: CharacterRow) -> bool:
        return _calls_for(row, one, move, row.channel_id)

    actor, *_ = roster.actors(_concerned(row), settling, called)
    if isinstance(row.body, RequestPrompt):
        require_in_play(work, row.channel_id)
    if not called(actor):
        raise Refusal("already-rolled")
    # A reaction stays on the card that demanded it, unless its player must be told of it.
    own_card = settling or isinstance(row.body, RequestPrompt) or row.body.shown_on != row.body.host
    host = None if own_card else row.body.host or row.id
    intent = Intent(actor, move, row.channel_id, call=row, settled=bool(settling), host=host)
    _play(roster, replace(intent, situation=Situation(helped=helped), clicked=not settling))


def dodge_unasked(roster: Roster, row: PromptRow, actor: CharacterRow) -> None:
    move = roster.work.book.moves[AVOID_DANGER]
    _play(roster, Intent(actor, move, row.channel_id, call=row, host=row.id))


def pick(work: Work, number: int, option: str, settling: int | None = None) -> None:
    row, roster = prompts.load(work, number)
    was = row.body
    if isinstance(was, ThreatPrompt) and option == "helped":
        return answer_call(work, number, AVOID_DANGER, settling, helped=True)
    if isinstance(was, ThreatPrompt):
        return meeting.meet(roster, row, option, settling)
    if not isinstance(was, MovePrompt):
        raise Refusal("gone")
    roster.actors({was.play.actor.id}, settling)
    party = moot.party_present(roster)
    if option in moot.judged(work, party, was, row.channel_id).play.barred and was.play.options:
        raise Refusal("pick-impossible", option=was.play.rules.options[option].label)
    party, play = moves.pick(party, was.play, option, work.rng)
    roster.save(party)
    due = was.due + prompts.due_after(party, party.changes)
    prompt = aftermath.with_play(was, party, play)
    prompt = prompt.but(due=due, offers_luck=False, settled=was.settled or bool(settling))
    if play.picked != was.play.picked and not play.rules.options[option].effects:
        prompt = prompt.but(answered=False)  # An earlier answer cannot have met this question.
    aftermath.revise(roster, row, prompt)
    event = OptionPicked(prompt=prompt, penetration=play.picked == was.play.picked)
    work.record(event, channel_id=row.channel_id)
    aftermath.follow(roster, row, was.play)
    if play.picked != was.play.picked:
        traces.leave(work, row, option)
    return prompts.show(work, row, news=True)


def rule_on_leave(work: Work, number: int, *, allowed: bool) -> None:
    """Allowing a move also makes it, which spares its player a day."""
    work.require_gm()
    row, roster = prompts.load(work, number)
    asked = row.body
    if not isinstance(asked, LeavePrompt) or not row.pending:
        raise Refusal("gone")
    prompts.save(work, row, asked.but(allowed=allowed))
    notify = roster.players([asked.character])
    if not allowed:
        refusal = LeaveRefused(number=number, character=asked.character, notify=notify)
        return work.announce(refusal, channel_id=row.channel_id)
    require_in_play(work, row.channel_id)
    actor, move = roster.row(asked.character), work.book.moves[asked.move]
    intent = Intent(actor, move, row.channel_id, asked.text, asked.target, asked.situation)
    if moves.obstacle(roster.party, actor.id, move) or (
        asked.why != "again" and _beyond_limit(roster, intent)
    ):
        raise Refusal("leave-overtaken", name=asked.character.name)
    return _play(roster, intent)


def spend(work: Work, who: str | None, track: Track, text: str) -> None:
    require_in_play(work)
    roster = Roster.load(work)
    actor = roster.acting(who)
    party = moves.spend(roster.party, actor.id, track)
    roster.save(party)
    event = Spent(character=party.character(actor.id), changes=party.changes, text=text.strip())
    work.announce(event)


def deals_blows(move: Move) -> bool:
    """Hits are shown on the card of the move that caused them, so it needs one of its own."""
    return bool(move.attack) or any(one.do in ("answer", "recoil") for one in move.effects)


def _needs_leave(roster: Roster, intent: Intent) -> LeaveReason | None:
    """Refuses a roll that is one too many: the GM overrules that by asking for it."""
    work, move, key = roster.work, intent.move, intent.actor.id
    if refusal := _beyond_limit(roster, intent):
        if move.stat:
            raise refusal
        return None if work.is_gm else "again"
    if move.reaction or work.is_gm:
        return None
    if move.needs_calm and limits.is_fighting(work, key, intent.channel_id):
        return "fight"
    scene = None if work.require_campaign().body.free_moves else work.scene_in(work.here)
    return "second" if scene and limits.has_moved(work, scene, key) else None


def _beyond_limit(roster: Roster, intent: Intent) -> Refusal | None:
    if not intent.move.limit:
        return None
    party, key = roster.party, intent.actor.id
    play = moves.declare(party, key, intent.move, intent.situation, intent.target)
    return limits.exceeded(roster, play, intent.channel_id)


def _ask_leave(roster: Roster, intent: Intent, why: LeaveReason) -> None:
    work, party, key = roster.work, roster.party, intent.actor.id
    moves.declare(party, key, intent.move, intent.situation, intent.target)
    for row in prompts.pending(work):
        if isinstance(row.body, LeavePrompt) and row.body.character.id == key:
            raise Refusal("leave-pending", number=row.id)
    prompt = LeavePrompt(
        character=party.character(key),
        move=intent.move.id,
        target=intent.target,
        situation=intent.situation,
        why=why,
        text=intent.text,
    )
    work.announce(LeaveAsked(prompt=prompts.create(work, prompt), notify=work.gm_ids))


def _play(roster: Roster, intent: Intent) -> None:
    work, actor, move, call = roster.work, intent.actor, intent.move, intent.call
    situation, request, gathering = intent.situation, None, None
    if call and isinstance(call.body, RequestPrompt):
        situation, request = call.body.situation.with_players(situation), call.id
        gathering = call.body.gathering
    elif call and isinstance(call.body, ThreatPrompt):
        if actor.id not in dodgers(roster.party, call.body.threat):
            raise Refusal("cannot-dodge", name=actor.body.name)
        terms = dodge_terms(roster.party, call.body.threat)
        situation, request = terms.with_players(situation), call.id
    if actor.presence.benched and not call and actor.user_id == work.caller.user.id:
        absence.unbench(work, actor)  # Or they would fight where no foe could reach them.
    rounds.join_cast(work, intent.channel_id, actor.id)
    party = moot.party_present(roster)
    party, play = moves.make_move(party, actor.id, move, work.rng, situation, intent.target)
    roster.save(party)
    prompt = MovePrompt(
        play=play,
        text=intent.text,
        portrait=actor.body.portrait,
        request=request,
        weapons=() if play.blow else moves.weapons_at_hand(party, actor.id, move),
        offers_luck=play.luck_would_help and actor.body.left(Track.LUCK, work.book) > 0,
        due=prompts.due_after(party, play.changes),
        settled=intent.settled,
        host=intent.host,
        gathering=gathering,
        apart=bool(gathering) and (deals_blows(move) or not intent.clicked),
    )
    prompt = moot.judged(work, party, aftermath.with_play(prompt, party, play), intent.channel_id)
    prompt = prompts.create(work, prompt, intent.channel_id)
    if call:
        _answer(roster, call, prompt)
    if move.id == REST:
        clocks.tick_for_rest(work, intent.channel_id)
    # A bare roll that was called for is no post: the table still waits to hear from its player.
    posted = bool(intent.text) or not (call or move.reaction)
    notify = () if actor.played_by == work.caller.user.id else (actor.played_by,)
    entry = work.record(
        MoveMade(prompt=prompt, notify=notify),
        channel_id=intent.channel_id,
        character_id=actor.id if posted else None,
    )
    aftermath.follow(roster, work.fetch(PromptRow, prompt.number))
    if call:
        prompts.show(work, call, news=bool(prompt.shown_on))
    if not prompt.shown_on:
        prompts.publish(work, entry)
    if call and isinstance(call.body, ThreatPrompt) and call.body.threat.stage == "certain":
        shields = roster.players(call.body.shields)
        work.post(Summons(notify=shields, number=call.id, to_shield=True), call.channel_id)


def _answer(roster: Roster, call: PromptRow, made: MovePrompt) -> None:
    work, asked, play = roster.work, call.body, made.play
    if isinstance(asked, RequestPrompt):
        prompts.keep(work, call, asked.but(rolled=made.number))
    elif isinstance(asked, ThreatPrompt):
        aftermath.dodge(roster, call, play)
    else:
        left = (due for due in asked.due if not due.is_met_by(play.actor.id, play.move))
        # Luck shrugs off a hit only until its victim has moved.
        prompts.keep(work, call, asked.but(due=tuple(left), offers_luck=False))


def _calls_for(row: PromptRow, actor: CharacterRow, move: Move, channel_id: int) -> bool:
    prompt, here = row.body, row.pending and row.channel_id == channel_id
    if isinstance(prompt, RequestPrompt):
        return here and (prompt.character.id, prompt.move) == (actor.id, move.id)
    if isinstance(prompt, ThreatPrompt):
        dodges = move.id == AVOID_DANGER and prompt.threat.stage == "open"
        return here and dodges and actor.id in _concerned(row)
    return any(due.is_met_by(actor.id, move.id) for due in prompt.due)


def _concerned(row: PromptRow) -> set[int]:
    prompt = row.body
    if isinstance(prompt, RequestPrompt | LeavePrompt):
        return {prompt.character.id}
    if isinstance(prompt, ThreatPrompt):
        return {victim.id for victim in prompt.threat.victims}
    if isinstance(prompt, GatheringPrompt):
        return set(prompt.parts)
    named = (prompt.play.actor,) if isinstance(prompt, MovePrompt) else prompt.hit.victims
    return {subject.id for subject in (*named, *(due.character for due in prompt.due))}
