"""A sheet, as its game's file lays it out."""

from bot.core.cards.card import MENU_LENGTH, Button, Choice, Menu, Row
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, paragraphs, signed
from bot.core.cards.prose import opening
from bot.core.cards.routes import Action, Route
from bot.pbta.common.cards.values import Speech, brief, figure, value_text
from bot.tabletop.characters.views import SheetView
from rules.pbta import notes, parts, sheets
from rules.pbta.sheets import FORWARD, HOLD, ONGOING, Sheet, Value

_MOST_VITALS = 3
_OF_NOTE = 200


def sheet_text(t: Speech, sheet: Sheet) -> Markup:
    book, found = t.book, sheets.values(t.book, sheet)
    numbers = [one for key, one in found.items() if key.startswith("track:")]
    stats = (
        f"{brief(t, name)}\u00a0**{signed(found[f'stat:{key}'].now)}**"
        for key, name in book.stats.items()
    )
    return paragraphs(
        lines(dotted(*stats), *_marks(t, found, "toggle:"), *_bonuses(t, found)),
        lines(
            *(value_text(t, one) for one in _tracks(found)),
            dotted(*(value_text(t, one) for one in numbers if _is_plain(one))),
            *_marks(t, {k: one for k, one in found.items() if one.shape == "tick"}, "track:"),
            *_lists(t, found),
        ),
        lines(*_notes(t, sheet)),
    )


def vitals(t: Speech, sheet: Sheet) -> Markup:
    found = sheets.values(t.book, sheet)
    # A resource such as hit points may never have been given a maximum.
    tracks = [
        one
        for key, one in found.items()
        if one.shape == "track" or (one.shape == "count" and one.now and _is_resource(t, key))
    ][:_MOST_VITALS]
    return dotted(*(value_text(t, one) for one in tracks), *_bonuses(t, found)[:_MOST_VITALS])


def _is_resource(t: Speech, key: str) -> bool:
    kind, _, name = key.partition(":")
    return kind == "track" and t.book.attributes[name].type == "Resource"


def _tracks(found: dict[str, Value]) -> list[Value]:
    return [one for one in found.values() if one.shape in ("track", "xp") and one.boxes]


def _is_plain(value: Value) -> bool:
    return value.shape in ("count", "bonus") or not value.boxes


def _bonuses(t: Speech, found: dict[str, Value]) -> list[Markup]:
    passing = (one for key, one in found.items() if key.startswith((FORWARD, ONGOING, HOLD)))
    return [value_text(t, one) for one in passing if one.now]


def _marks(t: Speech, found: dict[str, Value], prefix: str) -> list[Markup]:
    return [value_text(t, one) for key, one in found.items() if key.startswith(prefix) and one.now]


def _lists(t: Speech, found: dict[str, Value]) -> list[str]:
    named = {f"mark:{key}:": brief(t, one.label) for key, one in t.book.attributes.items()}
    drawn = []
    for prefix, name in (named | {"move:": t("pbta-sheet.moves")}).items():
        ticked = [one.removeprefix("☑️ ") for one in _marks(t, found, prefix)]
        drawn += [f"**{name}:** {dotted(*ticked)}"] * bool(ticked)
    return drawn


def _notes(t: Speech, sheet: Sheet) -> list[str]:
    drawn = []
    for key, attribute in notes.of(t.book, sheet).items():
        if words := notes.read(t.book, sheet, key, t.language):
            shown = f"🎲 {escape(words)}" if attribute.type == "Roll" else opening(words, _OF_NOTE)
            drawn.append(f"{bold(attribute.label[t.language] + ':')} {shown}")
    return drawn


def sheet_rows(t: Speech, view: SheetView) -> list[Row]:
    key, sheet = view.character, view.sheet
    move = Button(t.plain("pbta-move.make"), Route(Action.PBTA_MOVE_FORM, key), "primary", "🎲")
    spend = Button(t.plain("pbta-move.spend"), Route(Action.PBTA_HOLD, key))
    buttons = [move, *[spend] * bool(sheets.held(t.book, sheet))] * view.playable
    menus = part_menus(t, key, sheet) if view.playable or view.editable else []
    if len(menus) > 1:
        return [[*buttons, Button(t.plain("pbta-sheet.change"), Route(Action.PBTA_PART, key))]]
    return [buttons, *menus]


def part_menus(t: Speech, character: int, sheet: Sheet) -> list[Menu]:
    choices = [
        Choice(key, part.name[t.language], _state(part))
        for key, part in parts.of(t.book, sheet).items()
    ]
    menus = []
    for at in range(0, len(choices), MENU_LENGTH):
        some = choices[at : at + MENU_LENGTH]
        span = f"{some[0].label[:40]} … {some[-1].label[:40]}"
        label = span if len(choices) > MENU_LENGTH else t.plain("pbta-sheet.change")
        menus.append(Menu(label, Route(Action.PBTA_PART, character, at), some))
    return menus


def _state(part: parts.Part) -> str:
    if one := part.value:
        return figure(one.shape, one.now, one.boxes if one.shape != "bonus" else 0)
    return f"☑️ {sum(line.now for line in part.lines.values())}" if part.lines else ""
