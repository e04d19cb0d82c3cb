"""A move's card, and that of a call for one."""

from bot.core.cards import kit
from bot.core.cards.card import Button, Card, Colour, in_rows
from bot.core.cards.markup import (
    Markup,
    bold,
    dotted,
    escape,
    faces,
    lines,
    paragraphs,
    shorten,
    signed,
)
from bot.core.cards.prose import prose
from bot.core.cards.routes import Action, Route
from bot.pbta.common.cards.effects import option_text
from bot.pbta.common.cards.values import Speech, brief, change_lines
from bot.pbta.moves.stored import CallCard, MoveCard
from rules.core.dice.expressions import Pool, pools
from rules.core.dice.spelling import spell
from rules.pbta.content import Option
from rules.pbta.plays import Play, net
from rules.pbta.rolls import Roll
from rules.pbta.sheets import HOLD

LOOKS = {"full": kit.GOOD, "partial": kit.MIXED, "miss": kit.BAD}
_ON_BUTTON = 34  # What a phone shows of a label.
_OF_RULE = 600


def verdict(t: Speech, roll: Roll) -> Markup:
    total = str(roll.total).replace("-", "−")
    return Markup(f"{LOOKS[roll.band.tone].mark} {total} — {brief(t, roll.band.name)}")


def title(t: Speech, card: MoveCard) -> Markup:
    play = card.play
    name = brief(t, play.name, 100)
    if card.spent:
        return t("pbta-move.spent", move=name) if play.move else t("pbta-move.spent-bare")
    return Markup(f"{name} → {escape(shorten(play.target.name, 40))}") if play.target else name


def move_card(t: Speech, card: MoveCard, settling: int = 0) -> Card:
    play, roll, rule = card.play, card.play.roll, card.play.rule[t.language]
    is_cut = len(rule) > _OF_RULE
    changes = net((*filter(None, [card.spent]), *play.changes))
    body = paragraphs(
        lines(
            f"### {title(t, card)}",
            f"**{verdict(t, roll)}**" if roll else "",
            prose(play.outcome[t.language]),
            prose(f"{rule[:_OF_RULE].rsplit(maxsplit=1)[0]}…" if is_cut else rule),
            *(f"☑️ {t.of(play.options[key].label)}" for key in play.picked),
        ),
        change_lines(t, changes, play.who.id),
        _options(t, play),
        working(t, roll) if roll else "",
    )
    numbers = _numbers(t, play)
    picks = [
        Button(
            str(numbers.get(key, option.label[t.language])),
            Route(Action.PBTA_PICK, card.number, settling, key),
            "primary",
        )
        for key, option in _open_options(play).items()
    ]
    held = any(one.shift.key == HOLD + play.move and one.shift.after for one in changes)
    spend = Route(Action.PBTA_HOLD, play.who.id, card.number)
    read = Route(Action.PBTA_RULE, argument=f"moves:{play.move}")
    answer = Route(Action.PBTA_ANSWER_FORM, card.number)
    others = [
        *[Button(t.plain("pbta-move.spend"), spend, "primary")] * (held and not settling),
        *[Button(t.plain("pbta-move.read"), read, emoji="📖")] * is_cut,
        *[Button(t.plain("pbta-move.answer"), answer, emoji="✒️")] * (not card.answered),
    ]
    footer = dotted(
        t.plain("pbta-move.called", number=card.call) if card.call else "",
        t.plain("pbta-move.answered") if card.answered else "",
        t.plain("pbta-move.corrected") if card.corrected else "",
    )
    colour = LOOKS[roll.band.tone].colour if roll else Colour.NEUTRAL
    return Card(body, play.who.name, footer, colour, rows=[*in_rows(picks), others])


def _open_options(play: Play) -> dict[str, Option]:
    options = play.options.items() if play.owed > 0 else ()
    return {key: option for key, option in options if key not in play.picked}


def _numbers(t: Speech, play: Play) -> dict[str, int]:
    """Where no button can hold an option, they are numbered."""
    if all(len(one.label[t.language]) <= _ON_BUTTON for one in play.options.values()):
        return {}
    return {key: place for place, key in enumerate(play.options, 1)}


def _options(t: Speech, play: Play) -> Markup:
    """The buttons say it all, unless an option is long or does something."""
    options, numbers = _open_options(play), _numbers(t, play)
    if not options:
        return Markup()
    listed = [
        f"{f'**{numbers[key]}.**' if numbers else '-'} {option_text(t, option)}"
        for key, option in options.items()
        if numbers or any(one.effects for one in options.values())
    ]
    return lines(t("pbta-move.pick", count=play.owed), *listed)


def working(t: Speech, roll: Roll) -> Markup:
    thrown = " ".join(map(_faces, pools(roll.dice.expression)))
    added = (f"{_signed(one.amount)}\u00a0{brief(t, one.name, 30)}" for one in roll.modifiers)
    notes = dotted(
        t("pbta-edge", edge=roll.edge) if roll.edge else "",
        t("pbta-move.capped", amount=_signed(roll.added)) if roll.is_capped else "",
    )
    conditions = [brief(t, one) for one in roll.conditions[:5]]
    return lines(
        dotted(f"{escape(spell(roll.dice.expression))} {thrown}", *added),
        f"-# {notes}" if notes else "",
        f"-# {t('pbta-move.conditions', names=conditions)}" if conditions else "",
    )


def _signed(number: int) -> Markup:
    return signed(number) if number else Markup("+0")


def _faces(pool: Pool) -> str:
    kept = tuple(die.face for die in pool.dice if die.fate == "kept")
    dropped = (f"~~{die.face}~~" for die in pool.dice if die.fate != "kept")
    return " ".join((kit.d6(kept) if pool.sides == 6 else faces(kept), *dropped))


def call_card(t: Speech, card: CallCard, settling: int = 0) -> Card:
    situation, owing = card.situation, card.owing
    names = [bold(shorten(one.name, 40)) for one in owing]
    done = [escape(shorten(one.name, 40)) for one in card.characters if one not in owing]
    [(_, first), *others] = card.stats
    terms = dotted(
        escape(t.book.formula),
        t("pbta-call.any") if others else brief(t, first),
        signed(situation.bonus) if situation.bonus else "",
        signed(-situation.penalty) if situation.penalty else "",
        t("pbta-edge", edge=situation.edge) if situation.edge else "",
    )
    body = lines(
        f"### 🎲 {brief(t, card.name, 100)}",
        terms,
        t("pbta-call.owing", names=names) if names else "",
        f"-# {t('pbta-call.done', names=done)}" if done else "",
    )
    buttons = [
        Button(
            shorten(name[t.language], _ON_BUTTON) or t.plain("pbta-call.no-stat")
            if others
            else t.plain("pbta-call.roll"),
            Route(Action.PBTA_CALL, card.number, settling, key),
            "primary",
        )
        for key, name in card.stats
        if any(settling in (0, one.id) for one in owing)
    ]
    gist = dotted(f"🎲 {brief(t, card.name)}", ", ".join(names[:5]))
    return Card(body, colour=Colour.GM, rows=in_rows(buttons), gist=gist)


def check_card(t: Speech, card: object) -> None:
    """Raises if an imported one cannot be drawn."""
    if isinstance(card, MoveCard):
        move_card(t, card)
    elif isinstance(card, CallCard):
        call_card(t, card)
