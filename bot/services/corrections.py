"""Reading a move or a hit again with the same dice: a forgotten modifier, a wrong target."""

from bot.db.campaigns import PromptRow
from bot.messages.events import Corrected
from bot.messages.prompts import HitPrompt, MovePrompt
from bot.services import prompts
from bot.services.roster import Roster
from bot.services.words import prose
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import harm, moves
from rules.kolmogorov.differences import differences
from rules.kolmogorov.moves import Amendment
from rules.kolmogorov.party import Party
from rules.kolmogorov.terms import Track


async def correct(
    work: Work,
    number: int,
    reason: str,
    who: str | None,
    amendment: Amendment,
    piercing: int | None,
) -> None:
    row = await work.session.get(PromptRow, (work.require_gm().id, number))
    was, roster = row.body if row else None, await Roster.load(work)
    if row is None or not isinstance(was, MovePrompt | HitPrompt):
        raise Refusal("correct-what", number=number)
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
    await prompts.save(work, row, prompt, news=True)
    event = Corrected.model_validate(
        {"prompt": prompt, "reason": prose(reason), "changes": differences(before, party), **old}
    )
    await work.announce(event.but(notify=roster.players(told)), channel_id=row.channel_id)


def _move(
    roster: Roster, was: MovePrompt, who: str | None, amendment: Amendment
) -> tuple[Party, MovePrompt]:
    move = roster.work.book.moves[was.play.move]
    target = roster.target_of(move, who) if who else None
    party, play = moves.amend(roster.party, was.play, amendment, target)
    if play == was.play:
        return party, was
    roster.relies_on(play.target)
    lucky = play.luck_would_help and party.sheet(play.actor).left(Track.LUCK, party.book) > 0
    answered = was.answered and play.outcome is was.play.outcome
    due = prompts.due_after(party, play.changes)
    return party, was.but(play=play, due=due, answered=answered, offers_luck=lucky and not answered)


def _hit(
    roster: Roster, was: HitPrompt, who: str | None, piercing: int | None
) -> tuple[Party, HitPrompt]:
    target = roster.find(who, "character", "mech") if who else was.hit.target
    damage = was.hit.damage
    piercing = damage.piercing if piercing is None else piercing
    party = roster.party.take_back(was.hit.changes)
    party, hit = harm.take_hit(party, target, damage.faces, number=was.number, piercing=piercing)
    if (hit.target, hit.damage) == (was.hit.target, damage):
        return roster.party, was
    return party, prompts.hit_prompt(roster, party, hit).but(number=was.number, text=was.text)
