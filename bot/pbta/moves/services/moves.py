"""Making a move, picking its options, and spending its hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.campaign.scenes.tables import SceneRow
from bot.core.views import Notice
from bot.pbta.common.services.work import Work, at_table
from bot.pbta.moves.services import prompts
from bot.pbta.moves.stored import CallCard, MoveCard, MoveMade, OptionPicked
from bot.pbta.moves.views import Holdings, MoveForm
from bot.tabletop.common.services import naming, waiting
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import CardRow, SheetRow
from rules.core.refusal import Refusal, require_offered
from rules.pbta import phrases, sheets
from rules.pbta.phrases import Phrase
from rules.pbta.rolls import Situation
from rules.pbta.rulebook import PLAIN_ROLL


@dataclass(frozen=True)
class Intent:
    actor: SheetRow
    move: str
    channel_id: int
    situation: Situation = field(default_factory=Situation)
    target: SheetRow | None = None
    text: str = ""
    call: CardRow | None = None


def make(work: Work, who: str | None, phrase: Phrase, text: str = "") -> None:
    """If the GM has called for it, it answers that call."""
    require_in_play(work)
    roster, key = Roster.load(work), phrase.move
    actor = _actor(roster, who, phrase)
    target = _target(roster, phrase) if phrase.target else None
    intent = Intent(actor, key, work.here, phrase.situation, target, text.strip())
    if number := answered_by(work, intent):
        call = work.fetch(CardRow, number)
        return play(roster, replace(intent, move=call.body.move, call=call))
    if key not in sheets.known_moves(work.book, actor.body):
        raise Refusal("pbta-not-known", name=actor.body.name, move=work.book.moves[key].name)
    work.relies_on(actor, f"body.scores.move:{key}")
    return play(roster, intent)


def make_if_called(work: Work, who: str | None, typed: str, text: str) -> bool:
    """A call shows its dice and its stat, and people give just those to `/roll`."""
    try:
        phrase = phrases.read(work.book, typed)
    except Refusal:
        return False
    roster = Roster.load(work)
    owing = _called_for(roster, phrase) if phrase.situation.stat else []
    if not owing or _actor(roster, who, phrase) not in owing:
        return False
    make(work, who, phrase, text)
    return True


def _called_for(roster: Roster, phrase: Phrase) -> list[SheetRow]:
    """Those of the caller's characters who owe that roll here."""
    work = roster.work
    intents = (Intent(row, phrase.move, work.here, phrase.situation) for row in roster.controlled())
    return [one.actor for one in intents if answered_by(work, one)]


def _actor(roster: Roster, who: str | None, phrase: Phrase) -> SheetRow:
    """Of a player's several, the only one who is called on for it, or who has the move."""
    if not who and len(roster.controlled()) > 1 and len(owing := _called_for(roster, phrase)) == 1:
        return roster.actors({owing[0].id})[0]
    book = roster.work.book
    return naming.acting(roster, who, lambda row: phrase.move in sheets.known_moves(book, row.body))


def _target(roster: Roster, phrase: Phrase) -> SheetRow:
    """People name the foe whom they strike, but foes have no sheets here."""
    try:
        return roster.called(phrase.target)
    except Refusal as refusal:
        move = roster.work.book.playable[phrase.move]
        if move.target or refusal.code != "nobody-named" or refusal.values.get("near"):
            raise
        raise Refusal("pbta-needs-no-target", move=move.name, typed=phrase.target) from None


def answered_by(work: Work, intent: Intent) -> int | None:
    """The number of the oldest call that it fits; one for that very move before any other."""
    calls = [row for row in prompts.pending(work) if _answers(intent, row)]
    return min(calls, key=lambda row: row.body.move != intent.move).id if calls else None


def _answers(intent: Intent, row: CardRow) -> bool:
    """A call shows its dice and its stat, so a plain roll of those answers it too."""
    card, stat = row.body, intent.situation.stat
    if not isinstance(card, CallCard) or row.channel_id != intent.channel_id:
        return False
    if all(one.id != intent.actor.id for one in card.owing):
        return False
    fits = stat in dict(card.stats)
    return fits or not stat if intent.move == card.move else fits and intent.move == PLAIN_ROLL


def play(roster: Roster, intent: Intent) -> None:
    work, actor, call, situation = roster.work, intent.actor, intent.call, intent.situation
    if call:
        situation = situation.under(call.body.situation)
        prompts.keep(call, call.body.but(rolled=call.body.rolled | {actor.id: True}))
    target = intent.target.reference if intent.target else None
    for row in filter(None, (actor, intent.target)):
        work.relies_on(row, "retired")
    rounds.join_cast(work, intent.channel_id, actor.id)
    with at_table(roster) as table:
        made = table.make(actor.reference, intent.move, target, situation, work.rng)
    # A bare roll that was called for is no post: the table still waits to hear from its player.
    _announce(work, intent, MoveCard(play=made, call=call.id if call else 0), posted=not call)
    if call:
        prompts.redraw(work, call.id)


def _announce(work: Work, intent: Intent, card: MoveCard, *, posted: bool) -> None:
    actor = intent.actor
    settled = work.caller.user.id not in (actor.user_id, actor.played_by)
    event = MoveMade(
        card=prompts.create(work, card, intent.channel_id).body,
        text=intent.text,
        portrait=actor.body.portrait,
        settled=settled,
        notify=(actor.played_by,) if settled else (),
    )
    poster = actor.id if posted or intent.text else None
    work.announce(event, channel_id=intent.channel_id, character_id=poster)


def form(work: Work, character: int, scene: int) -> MoveForm:
    roster = Roster.load(work)
    actor = roster.actors({character})[0] if character else roster.acting(None)
    require_in_play(_in_scene(work, scene))
    known = sheets.known_moves(work.book, actor.body)
    aims = any(move.target for move in known.values())
    return MoveForm(actor.reference, scene, [*known], roster.everybody if aims else [])


def make_from_form(work: Work, character: int, scene: int, boxes: Mapping[str, str]) -> None:
    phrase = phrases.read(work.book, boxes.get("move", ""))
    said = phrases.situation_of(work.book, f"{boxes.get('stat', '')} {boxes.get('modifier', '')}")
    phrase = Phrase(phrase.move, phrase.situation.under(said), boxes.get("target") or phrase.target)
    make(_in_scene(work, scene), f"character:{character}", phrase, boxes.get("text", ""))


def _in_scene(work: Work, scene: int) -> Work:
    """A GM comes from the desk, which may be open anywhere."""
    return work.in_thread(work.fetch(SceneRow, scene).thread_id) if scene else work


def pick(work: Work, number: int, option: str, settling: int = 0) -> None:
    row, roster = waiting.fetch(work, number, MoveCard), Roster.load(work)
    was = row.body.play
    [actor] = roster.actors({was.who.id}, settling)
    work.relies_on(actor, "retired")
    with at_table(roster) as table:
        prompts.keep(row, row.body.but(play=table.pick(was, option)))
    event = OptionPicked(number=number, who=was.who, option=option, label=was.options[option].label)
    work.record(event, channel_id=row.channel_id)
    prompts.redraw(work, number, clicked=not settling)


def holdings(work: Work, character: int, source: int) -> Holdings:
    """All that a character holds; or from a move's card, what that move gave."""
    [actor] = Roster.load(work).actors({character})
    held = sheets.held(work.book, actor.body)
    if source:
        move = waiting.fetch(work, source, MoveCard).body.play.move
        held = {key: count for key, count in held.items() if key == move}
    if not held:
        raise Refusal("pbta-no-hold", name=actor.body.name)
    return Holdings(actor.reference, held, source)


def spend(work: Work, character: int, source: int, move: str, option: str) -> Holdings | Notice:
    require_in_play(work)
    roster = Roster.load(work)
    [actor] = roster.actors({character})
    require_offered([move], ["", *work.book.moves])
    with at_table(roster) as table:
        bought = table.spend(actor.reference, move, option)
    card = MoveCard(play=bought, spent=table.changes[0])
    _announce(work, Intent(actor, move, work.here), card, posted=False)
    held = sheets.held(work.book, actor.body)
    if move in held or (held and not source):
        return holdings(work, character, source)
    return Notice("pbta-hold-spent")
