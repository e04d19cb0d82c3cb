"""A move's card: the roll, its choices, and an attack's damage."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.core.cards import kit
from bot.core.cards.card import Button, Card, Colour, in_rows
from bot.core.cards.markup import (
    Markup,
    bold,
    dotted,
    escape,
    lines,
    paragraphs,
    shorten,
    signed,
)
from bot.core.cards.prose import quoted
from bot.core.cards.routes import Action
from bot.kolmogorov.common.cards.changes import change_lines, modifier
from bot.kolmogorov.common.cards.gear import gain_label, gear_line
from bot.kolmogorov.common.cards.speech import Speech, value_name
from bot.kolmogorov.dice.cards import damage_total
from bot.kolmogorov.fights.cards.blows import blow_dice, blow_effects, dice_working
from bot.kolmogorov.moves.cards.reactions import due_lines, reaction_buttons, route, splash_menu
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from rules.core.text import Text
from rules.kolmogorov.content import Option
from rules.kolmogorov.effects import Effect, Forward, Shift
from rules.kolmogorov.plays import Play
from rules.kolmogorov.rolls import MoveRoll, outcome
from rules.kolmogorov.terms import Outcome

_LOOKS = {Outcome.FULL: kit.GOOD, Outcome.PARTIAL: kit.MIXED, Outcome.MISS: kit.BAD}
COLOURS = {key: look.colour for key, look in _LOOKS.items()}
MARKS = {key: look.mark for key, look in _LOOKS.items()}
GM_MARK = "✒️"
"""On what the bot does not apply. The message `left-to-gm` explains it."""
_BIDDING = re.compile(
    r"(?:^|(?<=[.!?])\s+)(?:Pick|Ask|Выбери|Задай)\b(?!.*\b(?:and|и)\b)[^.;:!?\d]*\.$"
)
"""A result's last sentence, if it only tells the player to choose."""


def verdict(t: Speech, roll: MoveRoll) -> Markup:
    total = "10+" if roll.lucky else str(roll.total).replace("-", "−")
    return Markup(f"{MARKS[roll.outcome]} {total} — {t(f'outcome.{roll.outcome}')}")


def final_text(t: Speech, text: Text, effects: Sequence[Effect], stronger: int) -> Markup:
    """With what it does to its target made that much stronger, as traits make it."""
    aimed = (one for one in effects if isinstance(one, Shift | Forward) and one.on == "target")
    figures = Counter(str(abs(one.amount)) for one in aimed if stronger)

    def final(found: re.Match[str]) -> str:
        figures[found[0]] -= 1
        return str(int(found[0]) + stronger) if figures[found[0]] >= 0 else found[0]

    return escape(re.sub(r"\b\d\b", final, text[t.language]))


def option_text(t: Speech, option: Option, stronger: int = 0) -> Markup:
    label = t.of(option.label)
    more = option.text and final_text(t, option.text, option.effects, stronger)
    said = f"{bold(label)} — {more}" if more else label
    return Markup(said if option.effects else f"{said}\u00a0{GM_MARK}")


def move_title(t: Speech, play: Play) -> Markup:
    name = t.of(play.rules.name)
    if play.course:
        name = t("course", way="in" if play.course < 0 else "back", bands=abs(play.course))
    aimed = play.target and play.target != play.actor
    return Markup(f"{name} → {bold(play.target.name)}") if aimed and play.target else name


def move_card(t: Speech, prompt: MovePrompt) -> Card:
    play, roll = prompt.play, prompt.play.roll
    heading = (
        dotted(bold(play.actor.name), move_title(t, play))
        if prompt.host
        else f"### {move_title(t, play)}"
    )
    body = (lines if prompt.host else paragraphs)(
        lines(
            quoted(prompt.text),
            heading,
            f"**{verdict(t, roll)}**" if roll else "",
            _result(t, play),
            _trait_notes(t, play),
            _picked(t, play),
        ),
        lines(
            f"**{t('move.lapsed')}**" if play.lapsed else _harm(t, play),
            change_lines(t, play.costs + play.changes),
            f"-# {t('move.riposte', number=prompt.riposte)}" if prompt.riposte else "",
        ),
        lines(due_lines(t, prompt), _options(t, play)),
        _weapons(t, prompt) if play.outcome is not Outcome.MISS else "",
        lines(working(t, roll) if roll else "", "" if play.lapsed else _blow(t, play)),
    )
    labels = {key: play.rules.options[key].label[t.language] for key in play.options}
    if play.blow:
        labels |= {key: shorten(gain_label(t, gain), 80) for key, gain in play.blow.offers.items()}
    picks = [Button(labels[key], route(Action.PICK, prompt, key), "primary") for key in labels]
    others = reaction_buttons(t, prompt, t.plain("move.luck"))
    if prompt.offers_answer:
        others.append(
            Button(t.plain("move.strike-back"), route(Action.STRIKE_BACK, prompt), emoji="💥")
        )
    if not (prompt.answered or prompt.host):
        others.append(Button(t.plain("move.answer"), route(Action.ANSWER_FORM, prompt), emoji="✒️"))
    notes = (
        t.plain("move.requested", number=prompt.request) if prompt.request else "",
        t.plain("move.answered") if prompt.answered else "",
        t.plain("move.settled") if prompt.settled else "",
        t.plain("move.corrected") if prompt.corrected else "",
    )
    return Card(
        body,
        author=play.actor.name,
        portrait=prompt.portrait,
        footer=dotted(*notes),
        colour=COLOURS[play.outcome] if roll else Colour.NEUTRAL,
        rows=[*in_rows(picks), *in_rows(others), splash_menu(t, prompt)],
    )


def working(t: Speech, roll: MoveRoll) -> Markup:
    """How the total came about, and what was offered but did not count."""
    stat = f"{signed(roll.stat_value) if roll.stat_value else '+0'}\u00a0" if roll.stat else ""
    counted = [modifier(t, one) for at, one in enumerate(roll.modifiers) if at in roll.counted]
    unused = [modifier(t, one) for at, one in enumerate(roll.modifiers) if at not in roll.counted]
    traits = t.book.traits
    missed = outcome(roll.total) is Outcome.MISS and not roll.lucky
    saved = roll.safety_trait if missed or not roll.faces else None
    return lines(
        dotted(
            f"2d6 {kit.d6(roll.faces)}".strip(),
            f"{stat}{value_name(t, roll.stat)}" if roll.stat else "",
            *counted,
            t("move.might", amount=signed(-roll.might)) if roll.might else "",
        ),
        f"-# {t('move.unused', modifiers=unused[:8])}" if unused else "",
        f"-# {t('move.swapped', trait=traits[roll.stat_trait].name)}" if roll.stat_trait else "",
        f"-# {t('move.saved', trait=traits[saved].name)}" if saved else "",
        f"🍀 {t('move.lucky', total=roll.total)}" if roll.lucky else "",
    )


def _result(t: Speech, play: Play) -> Markup:
    """Once there is nothing left to pick, `Pick one.` would read as still owed."""
    said = final_text(t, play.result.text, play.result.effects, len(play.amplifiers))
    return Markup(_BIDDING.sub("", said)) if play.result.picks and not play.options else said


def _trait_notes(t: Speech, play: Play) -> Markup:
    """Why its figures are not the rulebook's."""
    reached = any(change.subject == play.target for change in play.changes)
    notes = {
        "move.extra-pick": play.extra_picks if play.result.picks else (),
        "move.amplified": play.amplifiers if reached else (),
    }
    traits = t.book.traits
    return lines(*(f"-# {t(key, trait=traits[one].name)}" for key in notes for one in notes[key]))


def picks_made(t: Speech, play: Play) -> list[str]:
    """A label such as `Get grazed: 1 wound` says enough, since the change to the sheet follows."""
    said = []
    for option in (play.rules.options[key] for key in play.picked):
        label = t.of(option.label)
        enough = option.effects and re.search(r"\d", label)
        said.append(f"☑️ {label if enough else option_text(t, option, len(play.amplifiers))}")
    return said


def _picked(t: Speech, play: Play) -> Markup:
    worded = any(not play.rules.options[key].effects for key in play.picked)
    return lines(*picks_made(t, play), f"-# {t('left-to-gm')}" if worded else "")


def _options(t: Speech, play: Play) -> Markup:
    if not play.options:
        return Markup()
    # The buttons say it all, unless some option has more to it than its label.
    options = play.rules.options
    explained = any(options[key].text for key in play.options)
    stronger = len(play.amplifiers)
    listed = [f"-# • {option_text(t, options[key], stronger)}" for key in play.options if explained]
    return lines(f"👉 {t('move.pick', count=play.picks_left)}", *listed)


def _harm(t: Speech, play: Play) -> Markup:
    blow = play.blow
    if blow is None or play.outcome is Outcome.MISS:
        return Markup()
    if play.damage:
        return lines(f"💥 **{damage_total(t, play.damage)}**", blow_effects(t, blow, play.damage))
    return (
        lines(f"💥 **{t('blow.choose')}**", blow_effects(t, blow, None))
        if blow.choices
        else Markup()
    )


def _blow(t: Speech, play: Play) -> Markup:
    blow = play.blow
    if blow is None or play.outcome is Outcome.MISS:
        return Markup()
    if play.damage or blow.choices:
        return blow_dice(t, blow, play.damage)
    return Markup(f"-# {t('blow.coming', dice=dice_working(t, blow))}" if play.options else "")


def _weapons(t: Speech, prompt: MovePrompt) -> Markup:
    listed = [f"-# {gear_line(t, t.book.weapon(key))}" for key in prompt.weapons]
    return lines(f"-# {t('move.weapons')}", *listed) if listed else Markup()
