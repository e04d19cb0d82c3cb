"""What only a GM may do to the party."""

from typing import Literal

from sqlalchemy import select

from bot.db.campaigns import PromptRow
from bot.messages.events import Adjusted, DamageDealt, LevelGranted, MoveAnswered, RollRequested
from bot.messages.prompts import HitPrompt, MovePrompt, RequestPrompt
from bot.messages.views import ProseForm
from bot.services import prompts
from bot.services.roster import Roster
from bot.services.stage import require_stage
from bot.services.words import prose
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import creation, harm, moves, rulings
from rules.kolmogorov.damage import throw_damage
from rules.kolmogorov.lookup import find_move
from rules.kolmogorov.moves import Situation
from rules.kolmogorov.rulebook import PLAIN_ROLL
from rules.kolmogorov.terms import CHARACTER_VALUES, MECH_VALUES, Track, Value


async def ask(work: Work, who: str, typed: str | None, text: str, situation: Situation) -> None:
    roster = await _on_stage(work)
    character, move = roster.find(who, "character"), find_move(typed or PLAIN_ROLL, work.book)
    if move.stat is None:
        raise Refusal("move-not-rolled", move=move.name)
    situation = situation.but(asked=True)
    moves.check_situation(move, situation)
    prompt = RequestPrompt(
        character=character, move=move.id, situation=situation, text=text.strip()
    )
    prompt = await prompts.create(work, prompt)
    await work.announce(RollRequested(prompt=prompt, notify=roster.players([character])))


async def answer_form(work: Work, number: int) -> ProseForm:
    _, prompt = await _move(work, number)
    return ProseForm("answer", record=number, about=prompt.play.actor.name)


async def answer(work: Work, number: int, text: str) -> None:
    row, prompt = await _move(work, number)
    work.clicked = prompt.but(answered=True, offers_luck=False)
    prompts.save(work, row, work.clicked)
    actor = prompt.play.actor
    event = MoveAnswered(
        number=number,
        move=prompt.play.move,
        character=actor,
        text=prose(text),
        notify=(await Roster.load(work)).players([actor]),
    )
    await work.announce(event, channel_id=row.channel_id)


async def deal_damage(work: Work, who: str, dice: int, piercing: int, text: str) -> None:
    roster = await _on_stage(work)
    target, faces = roster.find(who, "character", "mech"), throw_damage(dice, work.rng)
    number = await work.next_number()
    party, hit = harm.take_hit(roster.party, target, faces, number=number, piercing=piercing)
    roster.save(party)
    lucky = any(party.sheet(victim).left(Track.LUCK, work.book) for victim in hit.victims)
    prompt = HitPrompt(
        hit=hit,
        text=text.strip(),
        due=prompts.due_after(party, hit.changes),
        offers_luck=lucky and bool(hit.changes),
    )
    prompt = await prompts.create(work, prompt)
    await work.announce(DamageDealt(prompt=prompt, notify=roster.players(hit.victims)))


async def adjust(
    work: Work,
    who: str,
    value: Value | Literal["level"],
    amount: str,
    reason: str,
    *,
    maximum: bool,
) -> None:
    work.require_gm()
    roster = await Roster.load(work)
    subject, party = roster.find(who, "character", "mech"), roster.party
    if subject.kind == "character" and value in MECH_VALUES and value not in CHARACTER_VALUES:
        mech = party.characters[subject.id].mech  # "Pyotr's Ammo" can only mean his mech's.
        subject = subject if mech is None else party.mech(mech)
    party = rulings.adjust(party, subject, value, amount, maximum=maximum)
    roster.save(party)
    await work.announce(Adjusted(changes=party.changes, reason=prose(reason)))


async def grant_level(work: Work, who: str | None) -> None:
    """To one character, or to all who can still rise."""
    work.require_gm()
    roster = await Roster.load(work)
    party = roster.party
    everybody = roster.subjects("character")
    rising = [one for one in everybody if party.characters[one.id].level < creation.MAX_LEVEL]
    chosen = [roster.find(who, "character")] if who else rising or everybody
    if not chosen:
        raise Refusal("party-empty")
    for character in chosen:
        party = rulings.grant_level(party, character.id)
    roster.save(party)
    await work.announce(LevelGranted(changes=party.changes, notify=roster.players(chosen)))


async def _on_stage(work: Work) -> Roster:
    work.require_gm()
    await require_stage(work)
    return await Roster.load(work)


async def _move(work: Work, number: int) -> tuple[PromptRow, MovePrompt]:
    query = select(PromptRow).filter_by(campaign_id=work.require_gm().id, number=number)
    row = await work.session.scalar(query)
    if row is None or not isinstance(row.body, MovePrompt):
        raise Refusal("not-a-move", number=number)
    return row, row.body
