"""The GM's part in moves: calling for them, answering them and correcting them."""

from bot.campaign.records.services import reading
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.core.services.words import prose
from bot.pbta.common.services.work import Work, at_table
from bot.pbta.moves.services import moves, prompts
from bot.pbta.moves.stored import CallCard, MoveAnswered, MoveCard, MoveCorrected, RollCalled
from bot.pbta.moves.views import AnswerForm, Settling, WhichTarget
from bot.tabletop.common.services import naming, waiting
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import CardRow
from rules.core.refusal import Refusal, require_offered
from rules.pbta import phrases, plays, rolls
from rules.pbta.content import NO_STAT, NOTHING
from rules.pbta.rolls import Situation
from rules.pbta.rulebook import PLAIN_ROLL


def ask(work: Work, who: str, typed: str | None, text: str, situation: Situation) -> None:
    work.require_gm()
    roster, book = Roster.load(work), work.book
    rows, said = naming.called_on(roster, who), phrases.read(book, typed or PLAIN_ROLL)
    if said.target:
        raise Refusal("pbta-no-move", typed=typed)
    key, move, situation = said.move, book.playable[said.move], said.situation.under(situation)
    stats = [situation.stat] if situation.stat else rolls.stat_choices(book, move)
    if not stats:
        raise Refusal("pbta-not-rolled", move=move.name)
    card = CallCard(
        move=key,
        name=move.name,
        situation=situation.but(stat=stats[0] if len(stats) == 1 else ""),
        stats=tuple((one, NOTHING if one == NO_STAT else book.addable[one]) for one in stats[:20]),
        characters=tuple(row.reference for row in rows),
    )
    card = prompts.create(work, card, work.here).body
    work.announce(RollCalled(card=card, text=text.strip(), notify=roster.players(card.characters)))


def answer_call(
    work: Work, number: int, stat: str, settling: int, target: str
) -> WhichTarget | None:
    """By the button on the card; or by a GM, `settling` for a player."""
    row, roster = waiting.fetch(work, number, CallCard), Roster.load(work)
    card = row.body
    called = {one.id for one in card.characters}
    actor, *_ = roster.actors(called, settling, lambda one: one.id not in card.rolled)
    require_in_play(work, row.channel_id)
    require_offered([stat], dict(card.stats))
    if prompts.has_lapsed(work, card):
        raise Refusal("pbta-call-lapsed")
    if stat not in (*work.book.addable, NO_STAT):
        raise Refusal(
            "pbta-no-stat", typed=dict(card.stats)[stat], stats=[*work.book.stats.values()]
        )
    if actor.id in card.rolled:
        raise Refusal("pbta-rolled-already")
    aim = work.book.playable[card.move].target
    targets = [one for one in roster.everybody if aim == "anyone" or one.id != actor.id]
    if aim and targets and not target:
        return WhichTarget(number, stat, settling, actor.reference, card.name, targets)
    aimed = roster.called(target) if aim and target else None
    intent = moves.Intent(actor, card.move, row.channel_id, Situation(stat=stat), aimed, call=row)
    moves.play(roster, intent)
    prompts.redraw(work, number, clicked=not settling)
    return None


def settling(work: Work, character: int, number: int) -> Settling:
    work.require_gm()
    if work.fetch(CardRow, number).kind not in prompts.KINDS:
        raise Refusal("gone")
    return Settling(reading.entry(work, prompts.entry_row(work, number)), character)


def answer_form(work: Work, number: int, origin: str = "") -> AnswerForm:
    return AnswerForm(number, _move(work, number).body.play.who.name, origin)


def answer(work: Work, number: int, text: str) -> None:
    row = _move(work, number)
    play, row.body = row.body.play, row.body.but(answered=True)
    work.relies_on(row, "body.answered")
    notify = Roster.load(work).players([play.who])
    event = MoveAnswered(number=number, who=play.who, move=play.name, text=prose(text))
    work.announce(event.but(notify=notify), channel_id=row.channel_id)
    prompts.redraw(work, number)


def correct(work: Work, number: int, reason: str, target: str | None, **amended: object) -> None:
    """`amended` are the fields of its situation that were wrong."""
    row, roster = _move(work, number), Roster.load(work)
    was = row.body.play
    if row.body.spent or (amended and not was.roll):
        raise Refusal("pbta-correct-unrolled", number=number)
    if was.who.id not in roster.characters:
        raise Refusal("sheet-retired", name=was.who.name)
    situation = was.roll.situation.but(**amended) if was.roll else Situation()
    aimed = roster.called(target).reference if target else was.target
    for one in filter(None, (was.who, aimed)):
        if one.id in roster.characters:
            work.relies_on(roster.characters[one.id], "retired")
    with at_table(roster) as table:
        now = table.correct(was, situation, aimed)
    if now == was:
        raise Refusal("pbta-correct-nothing")
    prompts.keep(row, row.body.but(play=now, corrected=True))
    event = MoveCorrected(
        number=number,
        who=was.who,
        move=was.name,
        was=was.roll,
        now=now.roll,
        target=aimed if aimed != was.target else None,
        changes=plays.net(table.changes),
        text=prose(reason),
        notify=roster.players([was.who]),
    )
    work.announce(event, channel_id=row.channel_id)
    prompts.redraw(work, number)


def _move(work: Work, number: int) -> CardRow:
    row = work.session.get(CardRow, (work.require_gm().id, number))
    if row is None or not isinstance(row.body, MoveCard):
        raise Refusal("pbta-no-such-move", number=number)
    return row
