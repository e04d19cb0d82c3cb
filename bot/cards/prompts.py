"""The cards that wait for somebody: a move, a hit and a call for a roll."""

from dataclasses import replace

from bot.cards.card import Button, Card, Colour, in_rows
from bot.cards.changes import change_lines, modifier
from bot.cards.dice import damage_colour, damage_lines, damage_total, faces
from bot.cards.gear import gear_line
from bot.cards.markup import Markup, bold, dotted, lines, paragraphs, quote, signed
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.messages.letters import PromptLetter
from bot.messages.prompts import AnyPrompt, HitPrompt, LeavePrompt, MovePrompt, RequestPrompt
from rules.kolmogorov.content import Item, Option, System
from rules.kolmogorov.moves import Play
from rules.kolmogorov.rolls import MoveRoll, outcome
from rules.kolmogorov.terms import Outcome, Stat

COLOURS = {Outcome.FULL: Colour.GOOD, Outcome.PARTIAL: Colour.MIXED, Outcome.MISS: Colour.BAD}
MARKS = {Outcome.FULL: "✅", Outcome.PARTIAL: "⚠️", Outcome.MISS: "❌"}


def letter_card(t: Speech, letter: PromptLetter) -> Card:
    return prompt_card(t, letter.prompt)


def prompt_card(t: Speech, prompt: AnyPrompt) -> Card:
    if isinstance(prompt, MovePrompt):
        card = _move_card(t, prompt)
    elif isinstance(prompt, HitPrompt):
        card = _hit_card(t, prompt)
    elif isinstance(prompt, RequestPrompt):
        card = _request_card(t, prompt)
    else:
        card = _leave_card(t, prompt)
    return replace(card, footer=dotted(f"#{prompt.number}", card.footer))


def verdict(t: Speech, roll: MoveRoll) -> Markup:
    total = "10+" if roll.lucky else str(roll.total).replace("-", "−")
    return Markup(f"{MARKS[roll.outcome]} {total} — {t(f'outcome.{roll.outcome}')}")


def option_text(t: Speech, option: Option) -> Markup:
    label = t.of(option.label)
    return Markup(f"{bold(label)} — {t.of(option.text)}") if option.text else label


def _move_card(t: Speech, prompt: MovePrompt) -> Card:
    play, roll = prompt.play, prompt.play.roll
    move = t.book.moves[play.move]
    aimed = play.target and play.target != play.actor
    title = f"{t.of(move.name)} → {bold(play.target.name)}" if aimed and play.target else ""
    body = paragraphs(
        lines(
            quote(prompt.text),
            f"### {title or t.of(move.name)}",
            lines(f"**{verdict(t, roll)}**", _working(t, roll)) if roll else "",
        ),
        lines(t.of(play.result(t.book).text), _trait_notes(t, play)),
        _options(t, prompt),
        _weapons(t, prompt) if play.outcome is not Outcome.MISS else "",
        lines(change_lines(t, play.changes), _due_lines(t, prompt)),
    )
    picks = [
        Button(move.options[key].label[t.language], _route(Action.PICK, prompt, key), "primary")
        for key in play.result(t.book).options
        if key not in play.picked and play.picks_left(t.book)
    ]
    others = _reaction_buttons(t, prompt, t.plain("move.luck"))
    if not prompt.answered:
        others.append(Button(t.plain("move.answer"), _route(Action.ANSWER_FORM, prompt), emoji="✒️"))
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
        rows=[*in_rows(picks), *in_rows(others)],
    )


def _working(t: Speech, roll: MoveRoll) -> Markup:
    """How the total came about, and what was offered but did not count."""
    stat = f"{signed(roll.stat_value) if roll.stat_value else '+0'}\u00a0" if roll.stat else ""
    counted = [modifier(t, one) for at, one in enumerate(roll.modifiers) if at in roll.counted]
    unused = [modifier(t, one) for at, one in enumerate(roll.modifiers) if at not in roll.counted]
    traits = t.book.traits
    saved = roll.safety_trait if outcome(roll.total) is Outcome.MISS and not roll.lucky else None
    return lines(
        dotted(
            f"2d6 {faces(roll.faces)}",
            f"{stat}{t.value(roll.stat)}" if roll.stat else "",
            *counted,
            t("move.might", amount=signed(-roll.might)) if roll.might else "",
        ),
        f"-# {t('move.unused', modifiers=unused[:8])}" if unused else "",
        f"-# {t('move.swapped', trait=traits[roll.stat_trait].name)}" if roll.stat_trait else "",
        f"-# {t('move.saved', trait=traits[saved].name)}" if saved else "",
        f"🍀 {t('move.lucky', total=roll.total)}" if roll.lucky else "",
    )


def _trait_notes(t: Speech, play: Play) -> Markup:
    """The result's text gives the plain figures, so a trait that betters them is named."""
    reached = any(change.subject == play.target for change in play.changes)
    notes = {
        "move.extra-pick": play.extra_picks if play.result(t.book).picks else (),
        "move.amplified": play.amplifiers if reached else (),
    }
    traits = t.book.traits
    return lines(*(f"-# {t(key, trait=traits[one].name)}" for key in notes for one in notes[key]))


def _options(t: Speech, prompt: MovePrompt) -> Markup:
    play, options = prompt.play, t.book.moves[prompt.play.move].options
    picked = [f"☑️ {option_text(t, options[key])}" for key in play.picked]
    if not (left := play.picks_left(t.book)):
        return lines(*picked)
    offered = [key for key in play.result(t.book).options if key not in play.picked]
    # A button says it all when its option has no longer text.
    explained = any(options[key].text for key in offered)
    listed = [f"- {option_text(t, options[key])}" for key in offered if explained]
    return lines(*picked, t("move.pick", count=left), *listed)


def _weapons(t: Speech, prompt: MovePrompt) -> Markup:
    entries = t.book.entries() if prompt.weapons else {}
    weapons = [entries[key] for key in prompt.weapons]
    listed = [f"-# {gear_line(t, one)}" for one in weapons if isinstance(one, Item | System)]
    return lines(f"-# {t('move.weapons')}", *listed) if listed else Markup()


def _hit_card(t: Speech, prompt: HitPrompt) -> Card:
    hit = prompt.hit
    body = paragraphs(
        lines(
            quote(prompt.text),
            f"### 💥 {damage_total(t, hit.damage)}",
            damage_lines(t, hit.damage),
        ),
        lines(
            f"🍀 {t('hit.shrugged', name=hit.shrugged_by.name)}" if hit.shrugged_by else "",
            t("hit.empty") if not hit.victims else "",
            change_lines(t, hit.changes) or t("hit.harmless"),
            _due_lines(t, prompt),
        ),
    )
    return Card(
        body,
        author=t.plain("hit.target", name=hit.target.name),
        footer=t.plain("move.corrected") if prompt.corrected else "",
        colour=Colour.NEUTRAL if hit.shrugged_by else damage_colour(hit.damage),
        rows=in_rows(_reaction_buttons(t, prompt, t.plain("hit.luck"))),
    )


def _due_lines(t: Speech, prompt: AnyPrompt) -> Markup:
    owed: dict[str, list[str]] = {}
    for due in prompt.due:
        owed.setdefault(due.move, []).append(due.character.name)
    moves = t.book.moves
    return lines(*(f"❗ {t('hit.due', move=moves[key].name, names=owed[key])}" for key in owed))


def _reaction_buttons(t: Speech, prompt: MovePrompt | HitPrompt, luck: str) -> list[Button]:
    buttons = [_call_button(t, prompt, key) for key in dict.fromkeys(d.move for d in prompt.due)]
    if prompt.offers_luck:
        buttons.append(Button(luck, _route(Action.LUCK, prompt), emoji="🍀"))
    return buttons


def _request_card(t: Speech, prompt: RequestPrompt) -> Card:
    move, situation = t.book.moves[prompt.move], prompt.situation
    stat = situation.stat or move.stat
    terms = dotted(
        f"2d6+{t.value(stat)}" if isinstance(stat, Stat) else "2d6",
        *(modifier(t, one) for one in situation.modifiers),
        t("move.might", amount=signed(-situation.might)) if situation.might else "",
    )
    heading = f"### 🎲 {t('request', name=prompt.character.name, move=move.name)}"
    status = t("request.rolled", number=prompt.rolled) if prompt.rolled else t("request.how")
    return Card(
        lines(quote(prompt.text), heading, terms, f"-# {status}"),
        author=t.plain("request.author"),
        colour=Colour.GM,
        rows=[] if prompt.rolled else [[_call_button(t, prompt, prompt.move)]],
    )


def _leave_card(t: Speech, prompt: LeavePrompt) -> Card:
    asked = t("leave", move=t.book.moves[prompt.move].name)
    if prompt.allowed is not None:
        verdict = t("leave.allowed" if prompt.allowed else "leave.refused")
        # Once allowed, the words are on the move's own card.
        body = lines("" if prompt.allowed else quote(prompt.text), asked, f"-# {verdict}")
        return Card(body, prompt.character.name)
    buttons = [
        Button(t.plain("leave.allow"), _route(Action.LEAVE, prompt, "yes"), "success"),
        Button(t.plain("leave.refuse"), _route(Action.LEAVE, prompt, "no")),
    ]
    body = lines(quote(prompt.text), f"✋ {asked}", f"-# {t('leave.how')}")
    return Card(body, prompt.character.name, colour=Colour.MIXED, rows=[buttons])


def _call_button(t: Speech, prompt: AnyPrompt, move: str) -> Button:
    label = t.book.moves[move].name[t.language]
    return Button(label, _route(Action.ANSWER_CALL, prompt, move), "primary", "🎲")


def _route(action: Action, prompt: AnyPrompt, argument: str = "") -> Route:
    """A prompt's own state refuses a second click, so its buttons need no version."""
    return Route(action, prompt.number, argument=argument)
