"""What is written on a sheet and not counted: its texts, and its own dice such as damage."""

from rules.core.text import Language
from rules.core.words import tidied
from rules.pbta.content import NOTES, Attribute
from rules.pbta.rulebook import Rulebook, dice_of
from rules.pbta.sheets import Sheet


def of(book: Rulebook, sheet: Sheet) -> dict[str, Attribute]:
    return {k: one for k, one in book.attributes_of(sheet.playbook).items() if one.type in NOTES}


def read(book: Rulebook, sheet: Sheet, key: str, language: Language) -> str:
    attribute = book.attributes[key]
    if attribute.type == "Roll":
        return next((sheet.rolls[one] for one in attribute.label.both if one in sheet.rolls), "")
    return sheet.notes.get(key, attribute.words[language])


def write(book: Rulebook, sheet: Sheet, key: str, typed: str, language: Language) -> Sheet:
    """Dice become a saved roll, under their label in that language."""
    attribute, words = book.attributes[key], tidied("history", typed)
    if attribute.type != "Roll":
        return sheet.but(notes=sheet.notes | {key: words})
    rolls = {name: one for name, one in sheet.rolls.items() if name not in attribute.label.both}
    if words:
        dice_of(words := " ".join(words.split()))
        rolls[attribute.label[language]] = words
    return sheet.but(rolls=rolls)


def with_first_rolls(book: Rulebook, sheet: Sheet, language: Language) -> Sheet:
    for key, attribute in of(book, sheet).items():
        if attribute.type == "Roll":
            sheet = write(book, sheet, key, attribute.words[language], language)
    return sheet
