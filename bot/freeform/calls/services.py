"""Calling for a roll, and answering the call."""

from collections import Counter
from contextlib import suppress

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.views import Task
from bot.campaign.game import Debt
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.campaign.scenes.tables import SceneRow
from bot.freeform.calls.stored import Call, CallWaived, RollCalled
from bot.freeform.calls.views import CallForm, CallToSettle
from bot.tabletop.common.services import naming, waiting
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import CardRow, SheetRow
from bot.tabletop.rolls import services as rolling
from rules.core.dice.expressions import Request, pools
from rules.core.refusal import Refusal
from rules.tabletop import rolls

MOST_OWED = 25


def ask(work: CampaignWork, who: str, dice: str, text: str) -> None:
    """Whoever lacks a number or a saved roll that it names is asked what they roll."""
    work.require_gm()
    scene, roster, dice = require_in_play(work), Roster.load(work), " ".join(dice.split())
    rows = naming.named(roster, who)
    owed = Counter(one.character for one in debts(work))
    for row in rows:
        if owed[row.id] >= MOST_OWED:
            raise Refusal("calls-too-many", name=row.body.name, limit=MOST_OWED)
        # A ping would let them into the thread.
        if scene and scene.body.private and row.id not in scene.body.cast:
            raise Refusal("call-outside-cast", name=row.body.name)
        _read(row, dice)
        work.relies_on(row, "retired")
    called = tuple(row.reference for row in rows)
    waiting.open_card(
        work, Call(dice=dice, owed=tuple(sorted(one.id for one in called))), work.here
    )
    notify = roster.players(called)
    work.announce(RollCalled(characters=called, dice=dice, text=text.strip(), notify=notify))


def answer(work: CampaignWork, number: int, character: int) -> CallForm | None:
    """By the call's own dice, if the character's sheet can supply them."""
    card, row = _owing(work, number, character)
    if _wanted(row, card.body.dice) is None:
        return _form(work, card, row)
    _roll(work, card, row, card.body.dice, "")
    return None


def form(work: CampaignWork, number: int) -> CallForm:
    return _form(work, *_owing(work, number, 0))


def answer_with(work: CampaignWork, number: int, character: int, dice: str, comment: str) -> None:
    _roll(work, *_owing(work, number, character), dice, comment)


def answered_by(work: CampaignWork, character: int, sides: int | str) -> int | None:
    """The oldest call here that a roll of such dice answers, though it came by no button."""
    row = work.fetch(SheetRow, character)
    for card in waiting.pending(work, Call):
        if card.channel_id == work.here and character in card.body.owed:
            wanted = _wanted(row, card.body.dice)
            if wanted is None or sides_of(wanted.requests[0]) == sides:
                return card.id
    return None


def sides_of(request: Request) -> int | str:
    return pools(request.expression)[0].sides


def strike_off(card: CardRow, *characters: int) -> None:
    card.body = card.body.but(owed=tuple(one for one in card.body.owed if one not in characters))
    card.pending = bool(card.body.owed)


def to_settle(work: CampaignWork, number: int, character: int) -> CallToSettle:
    work.require_gm()
    card, row = _owing(work, number, character)
    return CallToSettle(card.id, row.reference, card.body.dice)


def waive(work: CampaignWork, number: int, character: int) -> None:
    work.require_gm()
    card, row = _owing(work, number, character)
    strike_off(card, row.id)
    work.effects.removes_buttons = True
    work.announce(CallWaived(character=row.reference, call=card.id), channel_id=card.channel_id)


def drop_all(work: CampaignWork, channel_id: int) -> None:
    for card in waiting.pending(work, Call):
        if card.channel_id == channel_id:
            strike_off(card, *card.body.owed)


def debts(work: CampaignWork) -> list[Debt]:
    cards = waiting.pending(work, Call)
    playing = Roster.load(work).characters if cards else {}
    return [
        Debt(key, card.channel_id, card.body, called=True)
        for card in cards
        for key in card.body.owed
        if key in playing
    ]


def tasks(work: CampaignWork) -> list[Task]:
    """The caller's own, wherever play goes on."""
    if not (cards := waiting.pending(work, Call)):
        return []
    playing = (
        row for row in Roster.load(work).controlled() if row.played_by == work.caller.user.id
    )
    names = {row.id: row.body.name for row in playing}
    threads = (scene.thread_id for scene in work.all(SceneRow, open=True))
    places = {work.require_campaign().home_id, *threads}
    owed = [
        (card, names[key])
        for card in cards
        for key in card.body.owed
        if key in names and card.channel_id in places
    ]
    return waiting.tasks(work, "call", owed)


def _owing(work: CampaignWork, number: int, character: int) -> tuple[CardRow, SheetRow]:
    """A GM may roll for a character whom they name."""
    card, roster = waiting.fetch(work, number, Call), Roster.load(work)
    owed = {key for key in card.body.owed if character in (0, key)} & roster.characters.keys()
    require_in_play(work, card.channel_id)
    try:
        row = roster.actors(owed, character if work.is_gm else None)[0]
    except Refusal:
        raise Refusal("call-not-owed", number=number) from None
    work.relies_on(row, "retired")
    return card, row


def _wanted(row: SheetRow, dice: str) -> rolls.Wanted | None:
    """The sheet may have changed since the call, in any way."""
    with suppress(Refusal):
        return _read(row, dice)
    return None


def _read(row: SheetRow, dice: str) -> rolls.Wanted | None:
    try:
        return rolls.read(dice, row.body.values, row.body.rolls)
    except Refusal as refusal:
        if refusal.code in ("dice-missing", "sheet-lacks"):
            return None
        raise


def _form(work: CampaignWork, card: CardRow, row: SheetRow) -> CallForm:
    return CallForm(card.id, row.reference, card.body.dice, rolling.names_on(work, row))


def _roll(work: CampaignWork, card: CardRow, row: SheetRow, dice: str, comment: str) -> None:
    event = rolling.rolled(work, row, dice, comment)
    strike_off(card, row.id)
    work.announce(event.but(answers=card.id), channel_id=card.channel_id)
