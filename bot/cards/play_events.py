"""The cards and log lines of rolls, moves and the GM's rulings on them."""

from bot.cards import dice, sheets
from bot.cards.card import Button, Card, Colour
from bot.cards.changes import change_line, change_lines
from bot.cards.entries import event_card, event_line, excerpt
from bot.cards.gear import gain_text
from bot.cards.markup import Markup, dotted, escape, lines, quote
from bot.cards.moves import move_title, verdict
from bot.cards.prompts import prompt_card
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.messages import events
from bot.messages.events import Entry
from bot.messages.letters import Summons
from bot.messages.prompts import MovePrompt
from rules.kolmogorov.damage import Damage
from rules.kolmogorov.rolls import MoveRoll


@event_card.register
def _(event: events.DiceRolled, t: Speech, entry: Entry) -> Card:
    return dice.roll_card(t, event)


@event_line.register
def _(event: events.DiceRolled, t: Speech) -> str:
    return dotted(f"{dice.formula(t, event.roll)} = **{event.roll.total}**", excerpt(event.comment))


@event_card.register
def _(event: events.DamageRolled, t: Speech, entry: Entry) -> Card:
    return dice.damage_card(t, event)


@event_line.register
def _(event: events.DamageRolled, t: Speech) -> str:
    return dotted(dice.damage_total(t, event.damage), excerpt(event.comment))


@event_card.register
def _(event: events.PromptEvent, t: Speech, entry: Entry) -> Card:
    if not isinstance(event, events.LuckSpent):
        return prompt_card(t, event.prompt)
    # No copy of the card that it changed: a copy would not follow what happens there next.
    body = lines(
        quote(event.text),
        f"### {event_line(event, t)}",
        _reread(t, event.reread),
        change_lines(t, event.changes),
    )
    return Card(body, colour=Colour.GOOD, rows=[[open_button(t, event.prompt.number)]])


@event_line.register
def _(event: events.MoveMade, t: Speech) -> str:
    play = event.prompt.play
    return dotted(
        excerpt(play.actor.name),
        move_title(t, play),
        verdict(t, play.roll) if play.roll else "",
        t("wounds", wounds=play.damage.wounds) if play.damage else "",
        "✏️" if event.prompt.corrected else "",
    )


@event_line.register
def _(event: events.OptionPicked, t: Speech) -> str:
    play = event.prompt.play
    if event.penetration and play.blow:
        option = gain_text(t, play.blow.gains[-1])
    else:
        option = t.of(play.rules.options[play.picked[-1]].label)
    return t("log-line.option_picked", number=event.prompt.number, option=option)


@event_line.register
def _(event: events.ThreatMade, t: Speech) -> str:
    blow = event.prompt.threat.blow
    return f"⚔️ {excerpt(blow.attacker.name)} → {excerpt(blow.target.name)}"


@event_line.register
def _(event: events.ThreatMet, t: Speech) -> str:
    threat = event.prompt.threat
    how = (
        t("threat.shield", name=threat.shield.name)
        if threat.shield
        else t(f"threat.{threat.stage}")
    )
    return t("log-line.option_picked", number=event.prompt.number, option=how)


@event_line.register
def _(event: events.LuckSpent, t: Speech) -> str:
    return t("log-line.luck_spent", number=event.prompt.number)


@event_line.register
def _(event: events.DamageDealt, t: Speech) -> str:
    hit = event.prompt.hit
    total = dice.damage_total(t, hit.damage)
    return dotted(
        f"💥 {excerpt(hit.target.name)}",
        f"~~{total}~~ 🍀" if hit.shrugged_by else total,
        "✏️" if event.prompt.corrected else "",
    )


@event_line.register
def _(event: events.RollRequested | events.LeaveAsked, t: Speech) -> str:
    name, move = excerpt(event.prompt.character.name), t.book.moves[event.prompt.move].name
    return t(f"log-line.{event.kind}", name=name, move=move)


@event_card.register
def _(event: events.LeaveRefused, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), colour=Colour.GM)


@event_line.register
def _(event: events.LeaveRefused, t: Speech) -> str:
    return t("leave.refused-line", number=event.number, name=excerpt(event.character.name))


@event_card.register
def _(event: events.MoveAnswered, t: Speech, entry: Entry) -> Card:
    move = t.book.moves[event.move].name
    about = t.plain("answer.about", number=event.number, name=event.character.name, move=move)
    return Card(escape(event.text), t.plain("answer", name=entry.user.name), about, Colour.GM)


@event_line.register
def _(event: events.MoveAnswered, t: Speech) -> str:
    return t("log-line.move_answered", number=event.number, text=excerpt(event.text))


@event_card.register
def _(event: events.Adjusted, t: Speech, entry: Entry) -> Card:
    body = lines(t("adjusted"), change_lines(t, event.changes), quote(event.reason))
    return Card(body, colour=Colour.GM)


@event_line.register
def _(event: events.Adjusted, t: Speech) -> str:
    return dotted(t("adjusted"), change_line(t, event.changes), excerpt(event.reason))


@event_card.register
def _(event: events.Spent, t: Speech, entry: Entry) -> Card:
    return Card(lines(quote(event.text), change_lines(t, event.changes)), event.character.name)


@event_line.register
def _(event: events.Spent, t: Speech) -> str:
    return change_line(t, event.changes)


@event_card.register
def _(event: events.LevelGranted, t: Speech, entry: Entry) -> Card:
    body = lines(f"### ⭐ {t('level-granted')}", change_lines(t, event.changes))
    return Card(body, colour=Colour.GOOD, rows=[[sheets.trait_button(t)]])


@event_line.register
def _(event: events.LevelGranted, t: Speech) -> str:
    names = dict.fromkeys(change.subject.name for change in event.changes)
    return t("log-line.level_granted", text=excerpt(", ".join(names)))


@event_card.register
def _(event: events.TraitTaken, t: Speech, entry: Entry) -> Card:
    trait = t.book.traits[event.trait]
    body = lines(f"### ⭐ {t('new-trait', trait=trait.name)}", t.of(trait.text))
    return Card(body, event.character.name, colour=Colour.GOOD)


@event_line.register
def _(event: events.TraitTaken, t: Speech) -> str:
    trait = t("new-trait", trait=t.book.traits[event.trait].name)
    return dotted(excerpt(event.character.name), trait)


@event_card.register
def _(event: events.Corrected, t: Speech, entry: Entry) -> Card:
    prompt = event.prompt
    now = prompt.play.roll if isinstance(prompt, MovePrompt) else prompt.hit.damage
    target = prompt.play.target if isinstance(prompt, MovePrompt) else prompt.hit.target
    aimed = event.was_target and target and event.was_target != target
    body = lines(
        f"### ✏️ {t('corrected', number=prompt.number)}",
        f"~~{_reading(t, event.was)}~~ → **{_reading(t, now)}**" if now != event.was else "",
        f"~~{excerpt(event.was_target.name)}~~ → **{excerpt(target.name)}**"
        if aimed and event.was_target and target
        else "",
        _reread(t, event.reread),
        change_lines(t, event.changes),
        quote(event.reason),
    )
    return Card(body, colour=Colour.GM, rows=[[open_button(t, prompt.number)]])


@event_line.register
def _(event: events.Corrected, t: Speech) -> str:
    return dotted(t("corrected", number=event.prompt.number), excerpt(event.reason))


@event_card.register
def _(event: events.Undone, t: Speech, entry: Entry) -> Card:
    body = lines(f"### ↩️ {_undone(t, event)}", change_lines(t, event.changes), quote(event.reason))
    return Card(body, colour=Colour.GM)


@event_line.register
def _(event: events.Undone, t: Speech) -> str:
    return dotted(_undone(t, event), excerpt(event.reason))


def open_button(t: Speech, number: int) -> Button:
    return Button(t.plain("open-card", number=number), Route(Action.ENTRY, number), "primary")


def _undone(t: Speech, event: events.Undone) -> str:
    return t(event.kind, numbers=_listed(event.numbers))


def _reread(t: Speech, numbers: tuple[int, ...]) -> str:
    return t("reread", numbers=_listed(numbers)) if numbers else ""


def _listed(numbers: tuple[int, ...]) -> Markup:
    return Markup(", ".join([f"#{one}" for one in numbers[:12]] + ["…"] * (len(numbers) > 12)))


def _reading(t: Speech, reading: MoveRoll | Damage | None) -> str:
    if isinstance(reading, Damage):
        return t("wounds", wounds=reading.wounds)
    return verdict(t, reading) if reading else ""


def summons_card(t: Speech, letter: Summons) -> Card:
    sign, key = ("🛡️", "hit.shield") if letter.to_shield else ("💥", "hit.summons")
    body = f"{sign} {t(key, number=letter.number)}"
    return Card(body, rows=[[open_button(t, letter.number)]], notify=letter.notify)
