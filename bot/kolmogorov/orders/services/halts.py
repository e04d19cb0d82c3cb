"""A breather or a rest for several characters at once."""

from bot.campaign.scenes.services import clocks
from bot.core.services.journal import Recorded
from bot.core.views import Notice
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import aftermath
from bot.kolmogorov.moves.services import moot, prompts, rulings
from bot.kolmogorov.moves.services.moves import deals_blows
from bot.kolmogorov.moves.stored.events import MoveMade, PartyCalled
from bot.kolmogorov.moves.stored.prompts import GatheringPrompt, MovePrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.core.refusal import Refusal, require_offered
from rules.kolmogorov import moves
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rulebook import REST
from rules.kolmogorov.terms import Condition

HALTS = ("breather", REST)


def call(work: Work, key: str, who: str, text: str) -> Notice | None:
    """Each makes the move itself, as house rules have it. The dying rest only if they are named."""
    roster = rulings.gm_roster(work)
    require_offered([key], HALTS)
    move, party, asked = work.book.moves[key], roster.party, Situation(asked=True)
    if move.withdrawn:
        raise Refusal("move-withdrawn", move=move.name)
    if move.stat:
        rulings.ask(work, who, key, text, asked)
        return None
    called = rulings.named(roster, who, "character")
    dying = [one for one in called if Condition.DYING in party.conditions(one.id)]
    left_out = dying if roster.means_everybody(who) else []
    if left_out == called:
        raise Refusal("halt-dying")
    for character in left_out:
        work.relies_on(roster.row(character), "body.spent.body", "body.adjustments")
    if key == REST:
        clocks.tick_for_rest(work, work.here)
    card = prompts.create(work, GatheringPrompt(move=key, situation=asked, text=text.strip()))
    entry = work.record(PartyCalled(prompt=card))
    made = [_make(roster, one, card) for one in called if one not in left_out]
    for recorded in (entry, *filter(None, made)):
        prompts.publish(work, recorded)
    return Notice("halt-dying", {"names": [one.name for one in left_out]}) if left_out else None


def _make(roster: Roster, character: Subject, card: GatheringPrompt) -> Recorded | None:
    """It is neither their move for the round nor one to answer. Returned if it needs a card."""
    work, move = roster.work, roster.work.book.moves[card.move]
    party, play = moves.make_move(
        moot.party_present(roster), character.id, move, work.rng, card.situation
    )
    roster.save(party)
    prompt = MovePrompt(
        play=play,
        request=card.number,
        due=prompts.due_after(party, play.changes),
        answered=True,
        gathering=card.number,
        apart=deals_blows(move),
    )
    prompt = prompts.create(work, prompt)
    recorded = work.record(MoveMade(prompt=prompt))
    aftermath.follow(roster, work.fetch(PromptRow, prompt.number))
    return recorded if prompt.apart else None
