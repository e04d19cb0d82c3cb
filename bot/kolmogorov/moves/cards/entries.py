"""The cards and log lines of moves, hits and the GM's rulings on them."""

from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line, excerpt
from bot.core.cards.markup import dotted, lines
from bot.core.cards.prose import opening, prose, quoted
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.kolmogorov.common.cards.changes import change_line, change_lines, reread_line
from bot.kolmogorov.common.cards.gear import gain_text
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.dice import cards as dice
from bot.kolmogorov.moves.cards.moves import move_title, verdict
from bot.kolmogorov.moves.cards.prompts import prompt_card
from bot.kolmogorov.moves.stored.events import (
    Adjusted,
    DamageDealt,
    LeaveAsked,
    LeaveRefused,
    LuckSpent,
    MoveAnswered,
    MoveMade,
    OptionPicked,
    PartyCalled,
    PromptEvent,
    RollRequested,
    Spent,
    ThreatMade,
    ThreatMet,
)
from bot.kolmogorov.moves.stored.letters import Summons
from rules.kolmogorov.changes import Change

drawers = EntryDrawers()


@drawers.card
def _(event: PromptEvent, t: Speech, entry: Entry) -> Card:
    if not isinstance(event, LuckSpent):
        return prompt_card(t, event.prompt)
    # No copy of the card that it changed: a copy would not follow what happens there next.
    body = lines(
        quoted(event.text),
        f"### {event_line(event, t)}",
        reread_line(t, event.reread),
        change_lines(t, event.changes),
    )
    return Card(body, colour=Colour.GOOD, rows=[[open_button(t, event.prompt.number)]])


@drawers.line
def _(event: MoveMade, t: Speech) -> str:
    play = event.prompt.play
    return dotted(
        excerpt(play.actor.name),
        move_title(t, play),
        verdict(t, play.roll) if play.roll else "",
        t("wounds", wounds=play.damage.wounds) if play.damage else "",
        "✏️" if event.prompt.corrected else "",
    )


@drawers.line
def _(event: OptionPicked, t: Speech) -> str:
    play = event.prompt.play
    if event.penetration and play.blow:
        option = gain_text(t, play.blow.gains[-1])
    else:
        option = t.of(play.rules.options[play.picked[-1]].label)
    return t("log-line-option_picked", number=event.prompt.number, option=option)


@drawers.line
def _(event: ThreatMade, t: Speech) -> str:
    blow = event.prompt.threat.blow
    return f"⚔️ {excerpt(blow.attacker.name)} → {excerpt(blow.target.name)}"


@drawers.line
def _(event: ThreatMet, t: Speech) -> str:
    threat = event.prompt.threat
    how = (
        t("threat.shield", name=threat.shield.name)
        if threat.shield
        else t(f"threat.{threat.stage}")
    )
    return t("log-line-option_picked", number=event.prompt.number, option=how)


@drawers.line
def _(event: LuckSpent, t: Speech) -> str:
    return t("log-line-luck_spent", number=event.prompt.number)


@drawers.line
def _(event: DamageDealt, t: Speech) -> str:
    hit = event.prompt.hit
    total = dice.damage_total(t, hit.damage)
    return dotted(
        f"💥 {excerpt(hit.target.name)}",
        f"~~{total}~~ 🍀" if hit.shrugged_by else total,
        "✏️" if event.prompt.corrected else "",
    )


@drawers.line
def _(event: RollRequested | LeaveAsked, t: Speech) -> str:
    name, move = excerpt(event.prompt.character.name), t.book.moves[event.prompt.move].name
    return t(f"log-line-{event.kind}", name=name, move=move)


@drawers.line
def _(event: PartyCalled, t: Speech) -> str:
    return t("log-line-party_called", move=t.book.moves[event.prompt.move].name)


@drawers.card
def _(event: LeaveRefused, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), colour=Colour.GM)


@drawers.line
def _(event: LeaveRefused, t: Speech) -> str:
    return t("leave.refused-line", number=event.number, name=excerpt(event.character.name))


@drawers.card
def _(event: MoveAnswered, t: Speech, entry: Entry) -> Card:
    move = t.book.moves[event.move].name
    about = t.plain("answer.about", number=event.number, name=event.character.name, move=move)
    return Card(
        prose(event.text, titles=True), t.plain("answer", name=entry.user.name), about, Colour.GM
    )


@drawers.line
def _(event: MoveAnswered, t: Speech) -> str:
    return t("log-line-move_answered", number=event.number, text=opening(event.text))


@drawers.card
def _(event: Adjusted, t: Speech, entry: Entry) -> Card:
    body = lines(t("adjusted"), change_lines(t, event.made), quoted(event.reason))
    return Card(body, colour=Colour.GM, gist=event_line(event, t))


@drawers.line
def _(event: Adjusted, t: Speech) -> str:
    return dotted(t("adjusted"), brief_changes(t, event.made), opening(event.reason))


@drawers.card
def _(event: Spent, t: Speech, entry: Entry) -> Card:
    return Card(lines(quoted(event.text), change_lines(t, event.changes)), event.character.name)


@drawers.line
def _(event: Spent, t: Speech) -> str:
    return change_line(t, event.changes)


def brief_changes(t: Speech, changes: tuple[Change, ...]) -> str:
    """A ruling on the whole party must still fit a line of the log."""
    return dotted(change_line(t, changes[:2]), "…" if changes[2:] else "")


def open_button(t: Speech, number: int) -> Button:
    return Button(t.plain("open-card", number=number), Route(Action.ENTRY, number), "primary")


def summons_card(t: Speech, letter: Summons) -> Card:
    sign, key = ("🛡️", "hit.shield") if letter.to_shield else ("💥", "hit.summons")
    body = f"{sign} {t(key, number=letter.number)}"
    return Card(body, rows=[[open_button(t, letter.number)]], notify=letter.notify)
