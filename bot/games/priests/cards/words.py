"""Phrases and layouts that the priests' cards share."""

from collections.abc import Iterable, Mapping, Sequence

from bot import locales
from bot.core.cards.kit import d6, track
from bot.core.cards.markup import Markup, faces, lines, signed
from bot.core.cards.speech import Speech
from rules.adnd.checks import Check
from rules.adnd.circle import FAVOUR_HIT_POINTS
from rules.adnd.content import Entry, Faith, Spell
from rules.adnd.tables import experience_for
from rules.adnd.terms import HIEROPHANT, INITIATE, TOP_LEVEL
from rules.adnd.trials import INSIGHT_BONUS, MOST_FAVOURS, MOST_INSIGHT
from rules.core.dice import Dice, Roll, normal_form

INSIGHT_PERCENT = 5 * INSIGHT_BONUS


def grouped(t: Speech, number: int) -> Markup:
    return Markup(locales.grouped(t.language, number))


def listed(t: Speech, keys: Iterable[str], entries: Mapping[str, Entry]) -> Markup:
    return Markup(", ".join(t.of(entries[key].name) for key in keys) or "—")


def titles(t: Speech, spells: Iterable[Spell]) -> list[Markup]:
    return sorted(t.of(spell.title) for spell in spells)


def rank(t: Speech, level: int) -> Markup:
    return t(f"druid-rank.level-{min(max(level, INITIATE), HIEROPHANT)}")


def standing(t: Speech, faith: Faith, level: int) -> Markup:
    """`Cleric, level 5`; a druid goes by their rank."""
    name = rank(t, level) if faith.id == "druid" else t.of(faith.name)
    initiate = faith.id == "druid" and level <= INITIATE
    return t("priest.initiate" if initiate else "priest.standing", name=name, level=level)


def boons(t: Speech, insight: int, favours: int) -> Markup:
    """What a druid has stored up by patience and by rites."""
    bonus, points = insight * INSIGHT_PERCENT, favours * FAVOUR_HIT_POINTS
    sharpened = t("trial.insight", track=track("", insight, MOST_INSIGHT), bonus=bonus)
    favoured = t("trial.favours", track=track("", favours, MOST_FAVOURS), points=points)
    return lines(sharpened if insight else "", favoured if favours else "")


def rolled(t: Speech, roll: Roll) -> Markup:
    thrown = ((one.term.sides, one.faces) for one in roll.terms if isinstance(one.term, Dice))
    shown = " ".join(d6(fell) if sides == 6 else faces(fell) for sides, fell in thrown)
    formula = normal_form(tuple(one.term for one in roll.terms), {})
    return Markup(f"{formula}: {shown} → **{roll.total}**")


def checked(t: Speech, check: Check) -> Markup:
    total = f" {signed(check.bonus)} = {check.face + check.bonus}" if check.bonus else ""
    return t("priest.check", roll=Markup(f"`{check.face}`{total}"), needed=check.needed)


def grid(rows: Sequence[Sequence[object]], *, labelled: bool = False) -> Markup:
    """A table in a code block. A phone shows about 30 characters of one without wrapping."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    drawn = (
        " ".join(
            cell.ljust(width) if labelled and not at else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in cells
    )
    return Markup("```\n" + "\n".join(drawn) + "\n```")


def next_level(t: Speech, faith: Faith, level: int, experience: int) -> str:
    if level == TOP_LEVEL:
        return ""
    lacking = experience_for(faith, level + 1) - experience
    if lacking > 0:
        return t("priest.next-level", level=level + 1, lacking=grouped(t, lacking))
    return t(
        "priest.needs-title" if level + 1 == HIEROPHANT else "priest.needs-seat", level=level + 1
    )
