"""Calling for a roll, and answering the call."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.views import Task
from bot.campaign.game import Debt
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.campaign.scenes.tables import SceneRow
from bot.core.events import Entry
from bot.freeform.calls.stored import Call, CallWaived, RollCalled
from bot.freeform.calls.views import CallForm, CallToSettle
from bot.tabletop.common.services import naming, waiting
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import CardRow, SheetRow
from bot.tabletop.rolls import services as rolling
from rules.core.dice.expressions import Request, pools
from rules.core.notation.vocabulary import CLEAR_DICE
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.tabletop import rolls

MOST_OWED = 25


def ask(work: CampaignWork, who: str, dice: str, text: str) -> None:
    """Whoever lacks a number or a saved roll that it names is asked what they roll."""
    work.require_gm()
    roster, dice = Roster.load(work), " ".join(dice.split())
    rows = naming.called_on(roster, who)
    owed = Counter(one.character for one in debts(work))
    for row in rows:
        if owed[row.id] >= MOST_OWED:
            raise Refusal("calls-too-many", name=row.body.name, limit=MOST_OWED)
        _read(row, dice)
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


def answered_by(work: CampaignWork, character: int, sides: int | str, title: str) -> int | None:
    """The oldest call here that a roll of such dice answers, though it came by no button."""
    row = work.fetch(SheetRow, character)
    for card in waiting.pending(work, Call):
        if card.channel_id == work.here and character in card.body.owed:
            wanted = _wanted(row, card.body.dice)
            if sides_of(wanted.requests[0]) == sides if wanted else _may_be(card.body.dice, title):
                return card.id
    return None


def _may_be(called: str, title: str) -> bool:
    """Words do not say which dice, but a saved `Axe` is no answer to `Perception`."""
    return fold(title) in fold(called) or fold(called) in fold(title)


def sides_of(request: Request) -> int | str:
    return pools(request.expression)[0].sides


def strike_off(work: CampaignWork, card: CardRow, *characters: int) -> None:
    card.body = card.body.but(owed=tuple(one for one in card.body.owed if one not in characters))
    card.pending = bool(card.body.owed)
    waiting.redraw(work, card.id)


def _excuse(work: CampaignWork, card: CardRow, *characters: int) -> None:
    card.body = card.body.but(excused=tuple(sorted({*card.body.excused, *characters})))
    strike_off(work, card, *characters)


def as_they_stand(work: CampaignWork, entries: list[Entry]) -> list[Entry]:
    keys = [one.number for one in entries if isinstance(one.event, RollCalled)]
    calls = waiting.bodies(work, keys)
    return [_as_it_stands(one, calls.get(one.number)) for one in entries]


def _as_it_stands(entry: Entry, call: object) -> Entry:
    event = entry.event
    if not (isinstance(event, RollCalled) and isinstance(call, Call)):
        return entry
    settled = [one.id for one in event.characters if one.id not in call.owed]
    rolled = tuple(key for key in settled if key not in call.excused)
    excused = tuple(key for key in settled if key in call.excused)
    return entry.but(event=event.but(rolled=rolled, excused=excused))


def to_settle(work: CampaignWork, number: int, character: int) -> CallToSettle:
    work.require_gm()
    card, row = _owing(work, number, character)
    return CallToSettle(card.id, row.reference, card.body.dice)


def waive(work: CampaignWork, number: int, character: int) -> None:
    work.require_gm()
    card, row = _owing(work, number, character)
    _excuse(work, card, row.id)
    work.effects.removes_buttons = True
    work.announce(CallWaived(character=row.reference, call=card.id), channel_id=card.channel_id)


def drop_all(work: CampaignWork, channel_id: int) -> None:
    for card in waiting.pending(work, Call):
        if card.channel_id == channel_id:
            _excuse(work, card, *card.body.owed)


def debts(work: CampaignWork) -> list[Debt]:
    cards = waiting.pending(work, Call)
    playing = Roster.load(work).characters if cards else {}
    return [
        Debt(key, card.channel_id, card.body, called=True)
        for card in cards
        for key in card.body.owed
        if key in playing
    ]


def tasks(work: CampaignWork, *, gm: bool = False) -> list[Task]:
    """Wherever play goes on: the caller's own, or for a GM everybody's."""
    if not (cards := waiting.pending(work, Call)):
        return []
    rows = Roster.load(work).characters.values()
    names = {row.id: row.body.name for row in rows if gm or row.played_by == work.caller.user.id}
    threads = (scene.thread_id for scene in work.all(SceneRow, open=True))
    places = {work.require_campaign().home_id, *threads}
    owed = [
        (card, key)
        for card in cards
        for key in card.body.owed
        if key in names and card.channel_id in places
    ]
    listed = waiting.tasks(work, "call", [(card, names[key]) for card, key in owed])
    return [
        replace(task, character=key, debtor=key if gm else 0)
        for task, (_, key) in zip(listed, owed, strict=True)
    ]


def _owing(work: CampaignWork, number: int, character: int) -> tuple[CardRow, SheetRow]:
    """A GM may roll for a character whom they name."""
    card, roster = waiting.fetch(work, number, Call), Roster.load(work)
    owed = {key for key in card.body.owed if character in (0, key)} & roster.characters.keys()
    require_in_play(work, card.channel_id)
    try:
        likely = roster.likely([one for one in roster.controlled() if one.id in owed])[:1]
        row, *_ = roster.actors(owed, character if work.is_gm else None, lambda one: one in likely)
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
    """A call in words alone, such as `Perception`, is what the roll is for."""
    called, names = card.body.dice, rolling.names_on(work, row)
    if _wanted(row, called) or re.search(CLEAR_DICE, called, re.IGNORECASE):
        return CallForm(card.id, row.reference, called, names)
    dice = rolling.with_usual_dice(work, row, called)
    return CallForm(card.id, row.reference, dice, names, "" if dice else called)


def _roll(work: CampaignWork, card: CardRow, row: SheetRow, dice: str, comment: str) -> None:
    event = rolling.rolled(work, row, dice, comment)
    strike_off(work, card, row.id)
    work.announce(event.but(answers=card.id), channel_id=card.channel_id)
