"""The card that gathers one move from several characters, with each one's result and controls."""

from bot.core.cards.card import ROWS_IN_CARD, Button, Card, Choice, Colour, Menu, Row, in_rows
from bot.core.cards.entries import excerpt
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs, shorten, signed
from bot.core.cards.prose import quoted
from bot.core.cards.routes import Action
from bot.kolmogorov.common.cards.changes import change_lines, modifier
from bot.kolmogorov.common.cards.speech import Speech, value_name
from bot.kolmogorov.moves.cards.moves import MARKS, picks_made, verdict, working
from bot.kolmogorov.moves.cards.reactions import due_lines, route
from bot.kolmogorov.moves.stored.prompts import GatheringPrompt, MovePrompt, Part, RequestPrompt
from rules.kolmogorov.terms import Stat

_NAME_LENGTH = 24  # On a button, beside other words.


def asked_terms(t: Speech, prompt: RequestPrompt | GatheringPrompt) -> Markup:
    situation = prompt.situation
    stat = situation.stat or t.book.moves[prompt.move].stat
    return dotted(
        f"2d6+{value_name(t, stat)}" if isinstance(stat, Stat) else "2d6",
        *(modifier(t, one) for one in situation.modifiers),
        t("move.might", amount=signed(-situation.might)) if situation.might else "",
    )


def gathering_card(t: Speech, prompt: GatheringPrompt) -> Card:
    move, parts = t.book.moves[prompt.move], [prompt.parts[key] for key in sorted(prompt.parts)]
    made = [one for one in parts if isinstance(one, MovePrompt) and not one.apart]
    owed = [one for one in parts if isinstance(one, RequestPrompt) and not one.lapsed]
    rows = _rows(t, owed, made)
    worded = (one.play.rules.options[key] for one in made for key in one.play.picked)
    notes = {
        "gathering.how": owed,
        "gathering.more": rows[ROWS_IN_CARD:],
        "left-to-gm": any(not option.effects for option in worded),
    }
    name = t.of(move.name)
    heading = lines(f"### 🎲 {name}", asked_terms(t, prompt)) if move.stat else f"### ⛺ {name}"
    drawn = [_part(t, one) for one in parts]
    body = paragraphs(
        lines(quoted(prompt.text), heading),
        paragraphs(*drawn) if move.stat and len(owed) < len(parts) else lines(*drawn),
        lines(*_results(t, made), *(f"-# {t(key)}" for key in notes if notes[key])),
    )
    author = "request.author" if move.stat else "gathering.author"
    plays = (one.play for one in parts if isinstance(one, MovePrompt))
    marks = (f"{excerpt(one.actor.name)}\u00a0{MARKS[one.outcome]}" for one in plays if one.roll)
    return Card(
        body,
        author=t.plain(author),
        gist=dotted(t(author), name, *marks),
        colour=Colour.GM,
        rows=[*rows, *_answers(t, prompt, made)][:ROWS_IN_CARD],
    )


def _part(t: Speech, part: Part) -> str:
    if isinstance(part, RequestPrompt):
        name = bold(part.character.name)
        waiting = dotted(f"⏳ {name}", f"#{part.number}")  # As the board and the desk call it.
        return dotted(name, t("move.unneeded")) if part.lapsed else waiting
    play, name = part.play, bold(part.play.actor.name)
    changes = change_lines(t, play.costs + play.changes)
    heading = dotted(name, verdict(t, play.roll) if play.roll else "")
    if part.apart:
        return lines(heading, f"-# {t('gathering.apart', number=part.number)}")
    if play.roll:
        first, *rest = working(t, play.roll).splitlines()
        corrected = t("move.corrected") if part.corrected else ""
        heading = lines(heading, f"-# {dotted(f'#{part.number}', first, corrected)}", *rest)
    elif not play.result.picks:
        return lines(changes or f"{name}: {t('gathering.unchanged')}", due_lines(t, part))
    left = t("move.pick", count=play.picks_left) if play.options else ""
    return lines(heading, *picks_made(t, play), left, changes, due_lines(t, part))


def _results(t: Speech, made: list[MovePrompt]) -> list[str]:
    """What each result means, once for all who got it."""
    plays = {one.play.outcome: one.play for one in made}
    return [
        f"-# {f'{mark} ' if play.roll else ''}{t.of(play.result.text)}"
        for outcome, mark in MARKS.items()
        if (play := plays.get(outcome))
    ]


def _rows(t: Speech, owed: list[RequestPrompt], made: list[MovePrompt]) -> list[Row]:
    """Each control is one character's, so a double click cannot act for a second one on loan."""
    buttons = [
        Button(
            _short(one.character.name), route(Action.ANSWER_CALL, one, one.move), "primary", "🎲"
        )
        for one in owed
    ]
    for one in made:
        name = _short(one.play.actor.name)
        for key in dict.fromkeys(key for due in one.due for key in (due.move, due.instead) if key):
            label = t.plain("gathering.due", name=name, move=t.book.moves[key].name)
            buttons.append(Button(label, route(Action.ANSWER_CALL, one, key), "primary", "❗"))
        if one.offers_luck:
            label = t.plain("gathering.luck", name=name)
            buttons.append(Button(label, route(Action.LUCK, one), emoji="🍀"))
    return [*in_rows(buttons), *(_picks(t, one) for one in made if one.play.options)]


def _picks(t: Speech, part: MovePrompt) -> Menu:
    options = {key: part.play.rules.options[key] for key in part.play.options}
    choices = [
        Choice(key, one.label[t.language], shorten(one.text[t.language], 100) if one.text else "")
        for key, one in options.items()
    ]
    name = _short(part.play.actor.name)
    return Menu(t.plain("gathering.pick", name=name), route(Action.PICK, part), choices)


def _answers(t: Speech, prompt: GatheringPrompt, made: list[MovePrompt]) -> list[Menu]:
    choices = [
        Choice(str(one.number), f"#{one.number} {_short(one.play.actor.name)}")
        for one in made
        if not one.answered
    ]
    menu = Menu(t.plain("move.answer"), route(Action.ANSWER_FORM, prompt), choices)
    return [menu] if choices else []


def _short(name: str) -> str:
    return shorten(name, _NAME_LENGTH)
