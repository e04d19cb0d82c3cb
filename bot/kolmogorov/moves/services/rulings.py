"""What only a GM may do to the party."""

from typing import Literal

from bot.campaign.records.views import EntryView
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.core.services.words import prose
from bot.core.views import ProseForm
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.events import Adjusted, DamageDealt, MoveAnswered, RollRequested
from bot.kolmogorov.moves.stored.prompts import MovePrompt, RequestPrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.stored import LevelGranted
from rules.core.refusal import Refusal
from rules.kolmogorov import creation, harm, moves, rulings
from rules.kolmogorov.damage import throw_damage
from rules.kolmogorov.lookup import find_entry, find_move
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rulebook import PLAIN_ROLL, offered
from rules.kolmogorov.terms import CHARACTER_VALUES, MECH_VALUES, Value


def ask(work: Work, who: str, typed: str | None, text: str, situation: Situation) -> None:
    roster = gm_roster(work)
    character, move = roster.find(who, "character"), find_move(typed or PLAIN_ROLL, work.book)
    if move.stat is None:
        raise Refusal("move-not-rolled", move=move.name)
    situation = situation.but(asked=True)
    moves.check_situation(move, situation)
    prompt = RequestPrompt(
        character=character, move=move.id, situation=situation, text=text.strip()
    )
    prompt = prompts.create(work, prompt)
    work.announce(RollRequested(prompt=prompt, notify=roster.players([character])))


def answer_form(work: Work, number: int, origin: str = "") -> ProseForm:
    _, prompt = _move(work, number)
    return ProseForm("answer", record=number, about=prompt.play.actor.name, argument=origin)


def answer(work: Work, number: int, text: str) -> None:
    row, prompt = _move(work, number)
    prompts.save(work, row, prompt.but(answered=True, offers_luck=False, offers_answer=False))
    actor = prompt.play.actor
    event = MoveAnswered(
        number=number,
        move=prompt.play.move,
        character=actor,
        text=prose(text),
        notify=Roster.load(work).players([actor]),
    )
    work.announce(event, channel_id=row.channel_id)


def deal_damage(
    work: Work, who: str, dice: int | None, hazard: str | None, piercing: int, text: str
) -> None:
    """A card and a throw of its own for each target. A hazard is a preset number of dice."""
    roster = gm_roster(work)
    hazard = hazard and find_entry(hazard, offered(work.book.hazards), "hazard")
    if dice is None:
        if not hazard:
            raise Refusal("damage-unsaid")
        dice = work.book.hazards[hazard].dice
    if roster.means_everybody(who):
        named = [roster.party.character(key) for key in rounds.cast_here(roster)]
    else:
        named = roster.find_several(who, "character", "mech", "foe")
    for place, target in enumerate(dict.fromkeys(harm.struck(roster.party, one) for one in named)):
        faces, number = throw_damage(dice, work.rng), work.next_number()
        party, hit = harm.take_hit(roster.party, target, faces, number=number, piercing=piercing)
        prompt = prompts.hit_prompt(roster, party, hit)
        roster.save(party)
        prompt = prompt.but(text="" if place else text.strip(), hazard=hazard or "")
        prompt = prompts.create(work, prompt)
        work.announce(DamageDealt(prompt=prompt, notify=roster.players(hit.victims)))


def adjust(
    work: Work,
    who: str,
    value: Value | Literal["level"],
    amount: str,
    reason: str,
    *,
    maximum: bool,
) -> EntryView | None:
    work.require_gm()
    roster = Roster.load(work)
    subject, party = roster.find(who, "character", "mech", "foe"), roster.party
    if subject.kind == "character" and value in MECH_VALUES and value not in CHARACTER_VALUES:
        mech = party.characters[subject.id].mech  # "Pyotr's Ammo" can only mean his mech's.
        subject = subject if mech is None else party.mech(mech)
    party = rulings.adjust(party, subject, value, amount, maximum=maximum)
    roster.save(party)
    event = Adjusted(changes=party.changes, reason=prose(reason), exact=rulings.is_exact(amount))
    if subject.kind == "foe" and party.foes[subject.id].hidden:
        return EntryView(work.record(event, secret=True).entry)
    work.announce(event)
    return None


def grant_level(work: Work, who: str | None) -> None:
    """To one character, or to all who can still rise."""
    work.require_gm()
    roster = Roster.load(work)
    party = roster.party
    everybody = roster.require_party()
    rising = [one for one in everybody if party.characters[one.id].level < creation.MAX_LEVEL]
    chosen = [roster.find(who, "character")] if who else rising or everybody
    for character in chosen:
        party = rulings.grant_level(party, character.id)
    roster.save(party)
    work.announce(LevelGranted(changes=party.changes, notify=roster.players(chosen)))


def gm_roster(work: Work) -> Roster:
    work.require_gm()
    require_in_play(work)
    return Roster.load(work)


def _move(work: Work, number: int) -> tuple[PromptRow, MovePrompt]:
    row = work.session.get(PromptRow, (work.require_gm().id, number))
    if row is None or not isinstance(row.body, MovePrompt):
        raise Refusal("not-a-move", number=number)
    return row, row.body
