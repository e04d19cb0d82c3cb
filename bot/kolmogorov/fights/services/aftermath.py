"""The blows that follow a move or a threat, each numbered and shown on the card that caused it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal

from bot.campaign.common.services.players import key_of
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import moot, prompts
from bot.kolmogorov.moves.stored.events import DamageDealt, ThreatMade, ThreatMet
from bot.kolmogorov.moves.stored.letters import Summons
from bot.kolmogorov.moves.stored.prompts import HitPrompt, MovePrompt, ThreatPrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.core.refusal import Refusal, require_offered
from rules.kolmogorov import arms, blows, consequences, harm, threats
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play
from rules.kolmogorov.terms import Outcome
from rules.kolmogorov.threats import Threat

_CAUSES = {"move": "body.play", "hit": "body.hit", "threat": "body.threat"}


def with_play(prompt: MovePrompt, party: Party, play: Play) -> MovePrompt:
    """The prompt with a new state of its move, and what that leaves for the GM to decide."""
    missed = play.blow is not None and play.foe is not None and play.outcome is Outcome.MISS
    struck = any(isinstance(one, HitPrompt) and one.cause == "answer" for one in prompt.sequels)
    may_answer = missed and not (struck or prompt.riposte)
    answer = may_answer and play.foe and arms.answer(party, play.foe.id, play.actor.id)
    caught = threats.bystanders(party, play.blow) if play.blow and play.damage else ()
    return prompt.but(play=play, offers_answer=bool(answer), bystanders=tuple(caught))


def revise(roster: Roster, row: PromptRow, prompt: MovePrompt) -> None:
    """Store a later state of a move, unless it contradicts a blow that has come of it."""
    was, work = row.body, roster.work
    assert isinstance(was, MovePrompt)
    turned = (was.play.outcome is Outcome.MISS) != (prompt.play.outcome is Outcome.MISS)
    spared = _sources(was.play) - _sources(prompt.play)
    retargeted = was.play.target != prompt.play.target
    lucky = prompt.play.roll and prompt.play.roll.lucky and was.play.luck_would_help
    if lucky and consequences.reconsider(roster.party, prompt.play).lapsed:
        raise Refusal("move-lapsed")  # The Luck would buy nothing.
    if was.riposte and (spared or turned or retargeted):
        raise Refusal("blow-dealt", number=was.riposte)
    for hit in (one for one in was.sequels if isinstance(one, HitPrompt)):
        if spared or ((turned or retargeted) and hit.cause in ("answer", "splash")):
            raise Refusal("blow-dealt", number=hit.number)
    if prompt.bystanders and prompt.play.blow:
        near = threats.bystanders(moot.party_present(roster), prompt.play.blow)
        prompt = prompt.but(bystanders=tuple(near))
    prompts.keep(work, row, prompt)
    if turned and (call := moot.dodged_by(work, prompt)):
        dodge(roster, call, prompt.play)


def follow(roster: Roster, row: PromptRow, was: Play | None = None) -> None:
    """Once a move's own entry is recorded: what it has brought on its maker, or averted."""
    prompt, work = row.body, roster.work
    assert isinstance(prompt, MovePrompt)
    play, dealt = prompt.play, _sources(was) if was else Counter[Subject]()
    for blow in play.ripostes:
        dealt[blow.attacker] -= 1
        if dealt[blow.attacker] < 0 and blow.attacker.kind == "foe":
            _answer(roster, row, blow, traded=True)
        elif dealt[blow.attacker] < 0:
            _deal(roster, row, blow, "recoil")
    if play.covers and not (was and was.covers):
        _cover(roster, row)
    if call := moot.dodged_by(work, prompt):
        land(roster, call)
        if was and not prompt.host:
            prompts.redraw(work, call, news=True)


def dodge(roster: Roster, row: PromptRow, play: Play) -> None:
    """Read a dodge's outcome into its threat."""
    prompt = row.body
    assert isinstance(prompt, ThreatPrompt)
    # It is left `coming` when its hit has been undone.
    if prompt.threat.stage not in ("open", "failed", "certain", "dodged", "coming"):
        hits = (one.number for one in prompt.sequels if isinstance(one, HitPrompt))
        raise Refusal("blow-dealt", number=next(hits, row.id))
    threat = threats.after_dodge(moot.party_present(roster), prompt.threat, play.outcome)
    set_threat(roster.work, row, threat)


def set_threat(work: Work, row: PromptRow, threat: Threat) -> None:
    prompts.keep(work, row, row.body.but(threat=threat))


def land(roster: Roster, row: PromptRow) -> None:
    """Roll the damage of a threat that nothing has stopped."""
    prompt, party = row.body, roster.party
    if not (isinstance(prompt, ThreatPrompt) and prompt.threat.stage == "coming"):
        return
    threat = threats.reconsider(party, prompt.threat)
    if threat.stage == "coming":
        party, threat = threats.evade(party, threat)
    if threat.stage == "coming":
        _deal(roster, row, threat.blow, "attack")
    else:
        roster.save(party)
        set_threat(roster.work, row, threat)
        roster.work.record(ThreatMet(prompt=prompt.but(threat=threat)), channel_id=row.channel_id)


def announce(
    roster: Roster,
    prompt: ThreatPrompt,
    channel_id: int,
    react: Callable[[Work, int], None] | None = None,
) -> None:
    """Give a threat its card, once its target could `react`, and tell all whom it concerns."""
    work = roster.work
    prompt = moot.judged(work, moot.party_present(roster), prompt, channel_id)
    prompt = prompts.create(work, prompt, channel_id)
    shields = prompt.shields if prompt.threat.stage == "certain" else ()
    event = ThreatMade(prompt=prompt, notify=roster.players((*prompt.threat.victims, *shields)))
    entry = work.record(event, channel_id=channel_id)
    land(roster, work.fetch(PromptRow, prompt.number))
    if react:
        react(work, prompt.number)
    prompts.publish(work, entry)


def strike_back(work: Work, number: int) -> None:
    """The GM's plainest answer to a missed attack."""
    work.require_gm()
    row, roster = prompts.load(work, number)
    prompt = row.body
    if not (isinstance(prompt, MovePrompt) and prompt.offers_answer and prompt.play.foe):
        raise Refusal("gone")
    actor, foe = roster.row(prompt.play.actor), prompt.play.foe
    blow = arms.answer(roster.party, foe.id, actor.id)
    if blow is None:
        raise Refusal("no-answer", name=foe.name)
    prompts.keep(work, row, prompt.but(offers_answer=False, offers_luck=False, answered=True))
    landed = _answer(roster, row, blow, traded=False)
    _show_to(roster, row, [blow.target] if landed else [])


def splash(work: Work, number: int, chosen: Sequence[str]) -> None:
    """A Wide blow deals 1d6 to those whom the GM names (§25)."""
    work.require_gm()
    row, roster = prompts.load(work, number)
    prompt = row.body
    near = {key_of(subject): subject for subject in prompt.bystanders}
    require_offered(chosen, near)
    wide = prompt.play.blow if isinstance(prompt, MovePrompt) else None
    wide = prompt.hit.blow if isinstance(prompt, HitPrompt) else wide
    if not (chosen and wide):
        return prompts.show(work, row)
    still_near = {key_of(one) for one in threats.bystanders(moot.party_present(roster), wide)}
    for key in (key for key in chosen if key not in still_near):
        raise Refusal("splash-gone", name=near[key].name)
    prompts.keep(work, row, prompt.but(bystanders=()))
    for key in dict.fromkeys(chosen):
        spill = blows.bare(roster.party, wide.attacker, 1, near[key], non_lethal=wide.non_lethal)
        _deal(roster, row, spill, "splash")
    return _show_to(roster, row, [near[key] for key in chosen])


def _show_to(roster: Roster, row: PromptRow, struck: list[Subject]) -> None:
    work, party = roster.work, roster.party
    prompts.show(work, row, news=True)
    victims = (one for target in struck for one in harm.victims(party, harm.struck(party, target)))
    if players := roster.players(victims):
        work.post(Summons(notify=players, number=row.body.host or row.id), row.channel_id)


def _answer(roster: Roster, row: PromptRow, blow: Blow, *, traded: bool) -> bool:
    """A foe strikes back. Returns whether it landed at once, with nothing to turn it aside."""
    work, party = roster.work, moot.party_present(roster)
    party, threat = threats.incoming(party, blow.at(party, harm.struck(party, blow.target)))
    # With a masterpost it is shown there, and not far up the thread on the move's card.
    if threat.stage == "coming" and not work.ride:
        _deal(roster, row, blow, "answer")
        return True
    roster.save(party)
    work.relies_on(row, "body.play")
    prompts.keep(work, row, row.body.but(riposte=work.next_number()))
    prompt = ThreatPrompt(threat=threat.but(traded=traded), answers=row.id)
    announce(roster, prompt, row.channel_id)
    return False


def _deal(
    roster: Roster,
    row: PromptRow,
    blow: Blow,
    cause: Literal["attack", "answer", "recoil", "splash"],
) -> None:
    work, party = roster.work, moot.party_present(roster)
    if isinstance(row.body, ThreatPrompt):
        set_threat(work, row, row.body.threat.but(stage="hit"))
    blow = blows.roll(party, blow.at(party, harm.struck(party, blow.target)), work.rng)
    party, hit = harm.land(party, blow, work.next_number())
    caught = tuple(threats.bystanders(party, blow))
    prompt = prompts.hit_prompt(roster, party, hit).but(cause=cause, bystanders=caught)
    _record(roster, row, party, prompt)


def _record(roster: Roster, row: PromptRow, party: Party, prompt: HitPrompt) -> None:
    roster.save(party)
    # Undoing the pick or the dodge that led to it undoes it too.
    roster.work.relies_on(row, _CAUSES[row.kind])
    prompt = prompts.create(roster.work, prompt.but(host=row.body.host or row.id), row.channel_id)
    roster.work.record(DamageDealt(prompt=prompt), channel_id=row.channel_id)


def _cover(roster: Roster, move: PromptRow) -> None:
    work, prompt = roster.work, move.body
    assert isinstance(prompt, MovePrompt)
    row = moot.rescuable(work, roster.party, prompt, move.channel_id)
    if row and isinstance(row.body, ThreatPrompt):
        set_threat(work, row, row.body.threat.but(stage="covered"))
        work.relies_on(move, "body.play")
        work.record(ThreatMet(prompt=row.body), channel_id=row.channel_id)
        prompts.redraw(work, row, news=True)


def _sources(play: Play) -> Counter[Subject]:
    return Counter(blow.attacker for blow in play.ripostes)
