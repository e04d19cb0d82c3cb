"""A PbtA game's boxes in a character's form, and the forms and menus that mark a sheet."""

from bot.core.cards.card import MENU_LENGTH, ROWS_IN_CARD, Button, Card, Choice, Field, Form, Menu
from bot.core.cards.markup import lines
from bot.core.cards.routes import Action, Route
from bot.pbta.common.cards.values import Speech, brief, figure
from bot.pbta.sheets.cards.sheets import part_menus
from bot.pbta.sheets.views import Part, Parts
from rules.core.text import Text
from rules.pbta import creation, notes, parts
from rules.pbta.content import NAME_LENGTH, NOTHING, TEXT_LENGTH
from rules.pbta.rulebook import offered
from rules.pbta.sheets import Sheet


def own_fields(t: Speech, sheet: Sheet, *, new: bool) -> list[Field]:
    book, playbooks = t.book, offered(t.book.playbooks)
    fields = [_playbook(t, sheet, new=new)] * bool(playbooks)
    if not book.stats:
        return fields
    preset = any(one.stats for one in playbooks.values())
    stats = {key: sheet.scores.get(f"stat:{key}", 0) for key in book.stats}
    written = creation.write_stats(book, stats, t.language)
    array = ", ".join(f"{one:+}" if one else "0" for one in book.stat_array)
    about = [
        t.plain("pbta-form.preset") * preset,
        t.plain("pbta-form.array", numbers=array) * bool(array),
    ]
    label, blank = t.plain("pbta-form.stats"), new and preset and not sheet.scores
    value, about_it = "" if blank else written, " ".join(about).strip() * new
    return [*fields, Field("stats", label, TEXT_LENGTH, value, written, True, False, about_it)]


def _playbook(t: Speech, sheet: Sheet, *, new: bool) -> Field:
    """More than a menu holds are typed."""
    language, label = t.language, t.plain("pbta-form.playbook")
    choices = [
        Choice(key, one.name[language], one.text[language], key == sheet.playbook)
        for key, one in offered(t.book.playbooks).items()
    ]
    if len(choices) <= MENU_LENGTH:
        return Field("playbook", label, NAME_LENGTH, required=new, choices=choices)
    own = next((one.label for one in choices if one.selected), "")
    return Field(
        "playbook", label, NAME_LENGTH, own, required=new, about=t.plain("pbta-form.typed")
    )


def parts_card(t: Speech, view: Parts) -> Card:
    menus = part_menus(t, view.character, view.sheet)[:ROWS_IN_CARD]
    return Card(t("pbta-sheet.which"), view.sheet.name, rows=menus)


def part_card(t: Speech, view: Part) -> Card | Form:
    part = parts.of(t.book, view.sheet)[view.key]
    attribute = t.book.attributes.get(view.key.removeprefix("list:").partition(":")[2])
    is_own = attribute and not view.key.startswith(("stat:", "hold:"))
    about = attribute.description if attribute and is_own else NOTHING
    if part.lines:
        return _list(t, view, part, about)
    if value := part.value:
        now = figure(value.shape, value.now, value.boxes if value.shape != "bonus" else 0)
        label, hint = t.plain("pbta-amount.label", now=now), t.plain("pbta-amount.hint")
        fields = [
            Field("amount", label, 10, hint=hint, about=about[t.language]),
            Field("text", t.plain("pbta-amount.reason"), 300, required=False),
        ]
    else:
        words = notes.read(t.book, view.sheet, view.key.removeprefix("note:"), t.language)
        label, long = part.name[t.language], not attribute or attribute.type != "Roll"
        fields = [Field("text", label, TEXT_LENGTH, words, "", long, False, about[t.language])]
    route = Route(Action.PBTA_WRITE_PART, view.character, view.seal, view.tag)
    return Form(part.name[t.language], route, fields)


def _list(t: Speech, view: Part, part: parts.Part, about: Text) -> Card:
    ticks = (part.lines or {}).items()
    choices = [Choice(key, one.name[t.language], selected=bool(one.now)) for key, one in ticks]
    menus = [
        Menu(
            t.plain("pbta-sheet.tick"),
            Route(Action.PBTA_TICK, view.character, view.seal, f"{at}:{view.key}"),
            choices[at : at + MENU_LENGTH],
            any_number=not part.single,
        )
        for at in range(0, len(choices), MENU_LENGTH)
    ]
    body = lines(f"### {brief(t, part.name)}", t.of(about), f"-# {t('pbta-sheet.public')}")
    back = Button(t.plain("character.sheet"), Route(Action.PBTA_SHEET, view.character), emoji="📋")
    return Card(body, view.sheet.name, rows=[*menus, [back]])
