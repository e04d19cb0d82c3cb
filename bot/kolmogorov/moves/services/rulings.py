"""What only a GM may do to the party."""

from typing import Literal

from bot.campaign.records.views import EntryView
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.core.services.journal import Recorded
from bot.core.services.words import prose
from bot.core.views import ProseForm
from bot.kolmogorov.common.services.roster import Kind, Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.events import (
    Adjusted,
    DamageDealt,
    MoveAnswered,
    PartyCalled,
    RollRequested,
)
from bot.kolmogorov.moves.stored.prompts import GatheringPrompt, MovePrompt, RequestPrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.stored import LevelGranted
from rules.core.refusal import Refusal
from rules.kolmogorov import creation, harm, moves, rulings
from rules.kolmogorov.changes import Subject, TrackChanged
from rules.kolmogorov.damage import throw_damage
from rules.kolmogorov.lookup import find_entry, find_move
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rulebook import PLAIN_ROLL, offered
from rules.kolmogorov.terms import Value

ANYBODY: tuple[Kind, ...] = ("character", "mech", "foe")


def ask(work: Work, who: str, typed: str | None, text: str, situation: Situation) -> None:
    roster = gm_roster(work)
    characters, move = named(roster, who, "character"), find_move(typed or PLAIN_ROLL, work.book)
    if move.stat is None:
        raise Refusal("move-not-rolled", move=move.name)
    rounds.require_in_cast(roster, (one.id for one in characters))
    situation = situation.but(asked=True)
    moves.check_situation(move, situation)
    request = RequestPrompt(character=characters[0], move=move.id, situation=situation)
    notify = roster.players(characters)
    if len(characters) == 1:
        prompt = prompts.create(work, request.but(text=text.strip()))
        return work.announce(RollRequested(prompt=prompt, notify=notify))
    card = GatheringPrompt(move=move.id, situation=situation, text=text.strip())
    called = work.record(PartyCalled(prompt=prompts.create(work, card), notify=notify))
    for character in characters:
        part = request.but(character=character, gathering=called.entry.number)
        work.record(RollRequested(prompt=prompts.create(work, part)))
    return prompts.publish(work, called)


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
    struck = (harm.struck(roster.party, one) for one in named(roster, who, *ANYBODY))
    for place, target in enumerate(dict.fromkeys(struck)):
        faces, number = throw_damage(dice, work.rng), work.next_number()
        party, hit = harm.take_hit(roster.party, target, faces, number=number, piercing=piercing)
        rounds.require_in_cast(roster, (one.id for one in hit.victims))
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
    """What concerns hidden foes is an entry of its own, for the GM's eyes."""
    work.require_gm()
    roster = Roster.load(work)
    party, subjects = roster.party, named(roster, who, *ANYBODY)
    subjects = list(dict.fromkeys(rulings.bearer(party, one, value) for one in subjects))
    if len(subjects) > 1 or roster.means_everybody(who):
        if roster.means_everybody(who):  # Not everybody has a mech.
            subjects = [one for one in subjects if rulings.has_value(one, value)] or subjects
        party = rulings.adjust_all(party, subjects, value, amount, maximum=maximum)
    else:
        party = rulings.adjust(party, subjects[0], value, amount, maximum=maximum)
    event = Adjusted(changes=(), reason=prose(reason) if reason else "")
    event = event.but(exact=rulings.is_exact(amount))
    hidden = [one for one in subjects if one.kind == "foe" and party.foes[one.id].hidden]
    if shown := [one for one in subjects if one not in hidden]:
        work.publish(rule(roster, party, event, shown))
    return EntryView(rule(roster, party, event, hidden, secret=True).entry) if hidden else None


def rule(
    roster: Roster, party: Party, event: Adjusted, subjects: list[Subject], *, secret: bool = False
) -> Recorded:
    """Save and record what a ruling does to some sheets."""
    changes = tuple(one for one in party.changes if one.subject in subjects)
    for subject in subjects:
        roster.save(roster.party.put(subject, party.sheet(subject)))
    # A track that was at its bound stays there, and leaves no patch.
    for change in (one for one in changes if isinstance(one, TrackChanged)):
        roster.work.relies_on(roster.record(change.subject), f"body.spent.{change.track}")
    return roster.work.record(event.but(changes=changes), secret=secret)


def grant_level(work: Work, who: str | None, reason: str = "") -> None:
    """To those named; or to the whole party, or everybody here, who can still rise."""
    work.require_gm()
    roster = Roster.load(work)
    party, everybody = roster.party, roster.require_party()
    chosen = named(roster, who, "character") if who else everybody
    if not who or roster.means_everybody(who):
        rising = [one for one in chosen if party.characters[one.id].level < creation.MAX_LEVEL]
        chosen = rising or chosen
    for character in chosen:
        party = rulings.grant_level(party, character.id)
    roster.save(party)
    # A ping would let those outside a private scene into it.
    scene = work.scene_in(work.here)
    outsiders = {one.id for one in chosen} - set(scene.body.cast if scene else ())
    where = work.require_campaign().home_id if work.is_aside and outsiders else None
    event = LevelGranted(
        changes=party.changes, reason=reason.strip(), notify=roster.players(chosen)
    )
    work.announce(event, channel_id=where)


def named(roster: Roster, typed: str, *kinds: Kind) -> list[Subject]:
    """One name, or a list. Everybody means the characters who are here."""
    if roster.means_everybody(typed):
        return [roster.party.character(key) for key in rounds.cast_here(roster)]
    return roster.find_several(typed, *kinds)


def gm_roster(work: Work) -> Roster:
    work.require_gm()
    require_in_play(work)
    return Roster.load(work)


def _move(work: Work, number: int) -> tuple[PromptRow, MovePrompt]:
    row = work.session.get(PromptRow, (work.require_gm().id, number))
    if row is None or not isinstance(row.body, MovePrompt):
        raise Refusal("not-a-move", number=number)
    return row, row.body
