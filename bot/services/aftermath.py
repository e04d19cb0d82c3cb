"""The blows that follow a move or a threat, each numbered and shown on the card that caused it."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from bot.db.campaigns import PromptRow
from bot.messages.events import DamageDealt, ThreatMet
from bot.messages.letters import Summons
from bot.messages.prompts import HitPrompt, MovePrompt, ThreatPrompt
from bot.services import prompts
from bot.services.roster import Roster, key_of
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import arms, blows, harm, threats
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.creation import require_offered
from rules.kolmogorov.damage import throw_damage
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play
from rules.kolmogorov.terms import Outcome
from rules.kolmogorov.threats import Threat

_CAUSES = {"move": "body.play", "hit": "body.hit", "threat": "body.threat"}


def with_play(prompt: MovePrompt, party: Party, play: Play) -> MovePrompt:
    """The prompt with a new state of its move, and what that leaves for the GM to decide."""
    missed = play.blow is not None and play.foe is not None and play.outcome is Outcome.MISS
    struck = any(isinstance(one, HitPrompt) and one.cause == "answer" for one in prompt.sequels)
    answer = missed and play.foe and not struck and arms.answer(party, play.foe.id, play.actor.id)
    caught = threats.bystanders(party, play.blow) if play.blow and play.damage else ()
    return prompt.but(play=play, offers_answer=bool(answer), bystanders=tuple(caught))


def revise(roster: Roster, row: PromptRow, prompt: MovePrompt) -> None:
    """Store a later state of a move, unless it contradicts a blow that has come of it."""
    was, work = row.body, roster.work
    assert isinstance(was, MovePrompt)
    turned = (was.play.outcome is Outcome.MISS) != (prompt.play.outcome is Outcome.MISS)
    spared = _sources(was.play) - _sources(prompt.play)
    for hit in (one for one in was.sequels if isinstance(one, HitPrompt)):
        retargeted = was.play.target != prompt.play.target
        if spared or ((turned or retargeted) and hit.cause in ("answer", "splash")):
            raise Refusal("blow-dealt", number=hit.number)
    prompts.keep(work, row, prompt)
    if turned and (call := _threat_of(work, prompt)):
        dodge(roster, call, prompt.play)


def follow(roster: Roster, row: PromptRow, was: Play | None = None) -> None:
    """Once a move's own entry is recorded: what it has brought on its maker, or averted."""
    prompt, work = row.body, roster.work
    assert isinstance(prompt, MovePrompt)
    play, dealt = prompt.play, _sources(was) if was else Counter[Subject]()
    for blow in play.ripostes:
        dealt[blow.attacker] -= 1
        if dealt[blow.attacker] < 0:
            _deal(roster, row, blow, "answer" if blow.attacker.kind == "foe" else "recoil")
    if call := _threat_of(work, prompt):
        if play.covers and not (was and was.covers):
            _cover(work, call)
        land(roster, call)
        if was and not prompt.host:
            prompts.redraw(work, call, news=True)


def dodge(roster: Roster, row: PromptRow, play: Play) -> None:
    """Read a dodge's outcome into its threat."""
    prompt = row.body
    assert isinstance(prompt, ThreatPrompt)
    # It is left `coming` when its hit has been undone.
    if prompt.threat.stage not in ("open", "failed", "dodged", "coming"):
        hits = (one.number for one in prompt.sequels if isinstance(one, HitPrompt))
        raise Refusal("blow-dealt", number=next(hits, row.id))
    set_threat(roster.work, row, threats.after_dodge(roster.party, prompt.threat, play.outcome))


def set_threat(work: Work, row: PromptRow, threat: Threat) -> None:
    prompts.keep(work, row, row.body.but(threat=threat))


def land(roster: Roster, row: PromptRow) -> None:
    """Roll the damage of a threat that nothing has stopped."""
    prompt = row.body
    if isinstance(prompt, ThreatPrompt) and prompt.threat.stage == "coming":
        _deal(roster, row, prompt.threat.blow, "attack")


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
    _deal(roster, row, blow, "answer")
    _show_to(roster, row, [blow.target])


def splash(work: Work, number: int, chosen: Sequence[str]) -> None:
    """A Wide blow deals 1d6 to those whom the GM names (§25)."""
    work.require_gm()
    row, roster = prompts.load(work, number)
    near = {key_of(subject): subject for subject in row.body.bystanders}
    require_offered(chosen, near)
    if chosen:
        prompts.keep(work, row, row.body.but(bystanders=()))
    for key in dict.fromkeys(chosen):
        faces, own = throw_damage(1, work.rng), work.next_number()
        party, hit = harm.take_hit(roster.party, near[key], faces, number=own)
        _record(roster, row, party, prompts.hit_prompt(roster, party, hit).but(cause="splash"))
    _show_to(roster, row, [near[key] for key in chosen])


def _show_to(roster: Roster, row: PromptRow, struck: list[Subject]) -> None:
    work, party = roster.work, roster.party
    prompts.show(work, row, news=True)
    victims = (one for target in struck for one in harm.victims(party, harm.struck(party, target)))
    if players := roster.players(victims):
        work.post(Summons(notify=players, number=row.body.host or row.id), row.channel_id)


def _deal(
    roster: Roster, row: PromptRow, blow: Blow, cause: Literal["attack", "answer", "recoil"]
) -> None:
    work, party = roster.work, roster.party
    if isinstance(row.body, ThreatPrompt):
        set_threat(work, row, row.body.threat.but(stage="hit"))
    blow = blows.roll(party, blow.at(party, harm.struck(party, blow.target)), work.rng)
    party, hit = harm.land(party, blow, work.next_number())
    caught = tuple(threats.bystanders(party, blow))
    _record(
        roster,
        row,
        party,
        prompts.hit_prompt(roster, party, hit).but(cause=cause, bystanders=caught),
    )


def _record(roster: Roster, row: PromptRow, party: Party, prompt: HitPrompt) -> None:
    roster.save(party)
    # Undoing the pick or the dodge that led to it undoes it too.
    roster.work.relies_on(row, _CAUSES[row.kind])
    prompt = prompts.create(roster.work, prompt.but(host=row.body.host or row.id), row.channel_id)
    roster.work.record(DamageDealt(prompt=prompt), channel_id=row.channel_id)


def _cover(work: Work, dodged: PromptRow) -> None:
    """The first comrade whom the same attack still threatens escapes it."""
    assert isinstance(dodged.body, ThreatPrompt)
    for row in prompts.pending(work):
        if isinstance(row.body, ThreatPrompt) and row.body.volley == dodged.body.volley:
            set_threat(work, row, row.body.threat.but(stage="covered"))
            work.relies_on(dodged, "body.sequels")
            work.record(ThreatMet(prompt=row.body), channel_id=row.channel_id)
            prompts.redraw(work, row, news=True)
            break


def _threat_of(work: Work, prompt: MovePrompt) -> PromptRow | None:
    call = work.fetch(PromptRow, prompt.request) if prompt.request else None
    return call if call and isinstance(call.body, ThreatPrompt) else None


def _sources(play: Play) -> Counter[Subject]:
    return Counter(blow.attacker for blow in play.ripostes)
