"""Reading a move or a hit again with the same dice: a forgotten modifier, a wrong target."""

from bot.db.campaigns import PromptRow
from bot.messages.events import Corrected
from bot.messages.prompts import HitPrompt, MovePrompt
from bot.services import aftermath, prompts
from bot.services.roster import Roster
from bot.services.words import prose
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import blows, harm, moves
from rules.kolmogorov.differences import differences
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Amendment
from rules.kolmogorov.reversal import take_back
from rules.kolmogorov.terms import Track


def correct(
    work: Work,
    number: int,
    reason: str,
    who: str | None,
    amendment: Amendment,
    piercing: int | None,
) -> None:
    row = work.session.get(PromptRow, (work.require_gm().id, number))
    was = row.body if row else None
    if row is None or not isinstance(was, MovePrompt | HitPrompt):
        raise Refusal("correct-what", number=number)
    roster = Roster.load(work, row.channel_id)
    before = roster.party
    changes = was.play.changes if isinstance(was, MovePrompt) else was.hit.changes
    if len(harm.reactions_due(before, changes)) > len(was.due):
        raise Refusal("correct-answered", number=number)
    prompt: MovePrompt | HitPrompt
    old: dict[str, object]
    if isinstance(was, MovePrompt):
        if piercing is not None:
            raise Refusal("correct-nothing")
        party, prompt = _move(roster, was, who, amendment)
        old = {"was": was.play.roll, "was_target": was.play.target}
        told = [prompt.play.actor]
    else:
        if amendment != Amendment():
            raise Refusal("correct-nothing")
        party, prompt = _hit(roster, was, who, piercing)
        old = {"was": was.hit.damage, "was_target": was.hit.target}
        told = [*was.hit.victims, *prompt.hit.victims]
    if prompt == was:
        raise Refusal("correct-nothing")
    prompt = prompt.but(corrected=True)
    roster.save(party)
    if isinstance(prompt, MovePrompt):
        aftermath.revise(roster, row, prompt)
    else:
        prompts.keep(work, row, prompt)
    event = Corrected.model_validate(
        {"prompt": prompt, "reason": prose(reason), "changes": differences(before, party), **old}
    )
    entry = work.record(event.but(notify=roster.players(told)), channel_id=row.channel_id)
    if isinstance(was, MovePrompt):
        aftermath.follow(roster, row, was.play)
    prompts.show(work, row, news=True)
    work.publish(entry)


def _move(
    roster: Roster, was: MovePrompt, who: str | None, amendment: Amendment
) -> tuple[Party, MovePrompt]:
    move = was.play.rules
    target = roster.target_of(move, who) if who else None
    party, play = moves.amend(roster.party, was.play, amendment, roster.work.rng, target)
    if play == was.play:
        return party, was
    lucky = play.luck_would_help and party.sheet(play.actor).left(Track.LUCK, party.book) > 0
    answered = was.answered and play.outcome is was.play.outcome
    due = prompts.due_after(party, play.changes)
    prompt = aftermath.with_play(was, party, play)
    return party, prompt.but(due=due, answered=answered, offers_luck=lucky and not answered)


def _hit(
    roster: Roster, was: HitPrompt, who: str | None, piercing: int | None
) -> tuple[Party, HitPrompt]:
    target = roster.find(who, "character", "mech", "foe") if who else was.hit.target
    damage, blow = was.hit.damage, was.hit.blow
    party = take_back(roster.party, was.hit.changes)
    if blow:
        attack = blow.attack if piercing is None else blow.attack.but(piercing=piercing)
        blow = blow.but(attack=attack).at(party, harm.struck(party, target))
        party, hit = harm.land(party, blows.roll(party, blow, roster.work.rng), was.number)
    else:
        piercing = damage.piercing if piercing is None else piercing
        party, hit = harm.take_hit(
            party, target, damage.faces, number=was.number, piercing=piercing
        )
    if (hit.target, hit.damage) == (was.hit.target, damage):
        return roster.party, was
    fresh = prompts.hit_prompt(roster, party, hit)
    return party, was.but(hit=hit, due=fresh.due, offers_luck=fresh.offers_luck)
