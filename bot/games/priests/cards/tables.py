"""The tables, each narrow enough for a phone."""

from collections.abc import Callable
from itertools import groupby

from bot.core.cards.card import Card, Choice, Menu
from bot.core.cards.markup import lines, paragraphs, signed
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.priests.cards.faiths import five_parts
from bot.games.priests.cards.words import grid, grouped, listed, next_level, rank, standing
from bot.games.priests.views import TABLES, DeityPage, LevelPage, TableName, TablePage
from rules.adnd import tables
from rules.adnd.checks import TURNING_COLUMNS
from rules.adnd.handbook import handbook
from rules.adnd.terms import DRUID, HIEROPHANT, INITIATE, SPELL_LEVELS, Threat

_TURNING_COLUMNS_SHOWN = 6


def table_card(t: Speech, view: TablePage) -> Card:
    source = "edition" if view.name in ("wisdom", "saves", "turning") else "article"
    others = [Choice(name, t.plain(f"priest-table.{name}")) for name in TABLES if name != view.name]
    return Card(
        lines(f"### {t(f'priest-table.{view.name}')}", _BODIES[view.name](t)),
        footer=t.plain(f"priest-source.{source}"),
        rows=[Menu(t.plain("priest-table"), Route(Action.PRIEST_TABLE), others)],
    )


def deity_card(t: Speech, view: DeityPage) -> Card:
    deity = handbook().deities[view.key]
    weapons = t("faith.weapons", names=listed(t, deity.weapons, handbook().gear))
    return Card(lines(f"### {t.of(deity.name)}", weapons), footer=t.plain("priest-source.article"))


def level_card(t: Speech, view: LevelPage) -> Card:
    level = tables.level_for(view.faith, view.experience)
    body = lines(
        f"### {standing(t, view.faith, level)}",
        t("priest.experience", experience=grouped(t, view.experience)),
        next_level(t, view.faith, level, view.experience),
        t("priest.hit-dice", dice=tables.level_row(level).hit_dice),
        f"-# {t('priest-note.seats')}" if view.faith.id == "druid" and level >= DRUID else "",
    )
    return Card(body, footer=t.plain("priest-source.article"))


def _experience(t: Speech) -> str:
    rows = [(row.id, row.cleric, row.druid, row.hit_dice) for row in handbook().levels.values()]
    heads = [t.plain(f"priest-column.{key}") for key in ("level", "cleric", "druid", "dice")]
    return lines(grid([heads, *rows]), t("priest-note.experience"), t("priest-note.seats"))


def _slots(t: Speech) -> str:
    rows = [
        (row.id, "|", *(f"{count or '·':>2}" for count in row.slots))
        for row in handbook().levels.values()
    ]
    heads = (t.plain("priest-column.level"), "|", *SPELL_LEVELS)
    return lines(grid([heads, *rows]), t("priest-note.slots"), f"-# {t('priest-note.seventh')}")


def _classes(t: Speech) -> str:
    faiths = handbook().faiths.values()
    return paragraphs(*(lines(f"### {t.of(one.name)}", five_parts(t, one)) for one in faiths))


def _ranks(t: Speech) -> str:
    ranks = (
        f"**{rank(t, level)}** · {t(f'druid-rank-rule.level-{level}')}"
        for level in range(INITIATE, HIEROPHANT + 1)
    )
    gifts = (
        f"- **{level}**: {'; '.join(t.of(gift.name) for gift in gained)}"
        for level, gained in groupby(handbook().gifts.values(), lambda gift: gift.level)
    )
    return lines(paragraphs(*ranks), *gifts)


def _weapons(t: Speech) -> str:
    book = handbook()
    deities = book.deities.values()
    return lines(*(f"**{t.of(one.name)}**: {listed(t, one.weapons, book.gear)}" for one in deities))


def _wisdom(t: Speech) -> str:
    rows = [
        (
            row.id,
            "".join(str(extra) for extra in row.bonus).rstrip("0").ljust(len(row.bonus)),
            f"{row.failure}%" if row.failure else "·",
            signed(row.defence) if row.defence else "·",
        )
        for row in handbook().wisdom.values()
    ]
    score, failure, mind = (t.plain(f"priest-column.{k}") for k in ("wisdom", "failure", "mind"))
    heads = (score, "".join(map(str, SPELL_LEVELS)), failure, mind)
    return lines(grid([heads, *rows]), t("priest-note.wisdom"))


def _saves(t: Speech) -> str:
    rows = []
    for saves, band in groupby(handbook().levels.values(), lambda row: row.saves):
        first, *_, last = band
        rows.append((f"{first.id}-{last.id}", *saves, first.thac0))
    letters = "ABCDE"
    legend = (f"`{a}` {t(f'priest-threat.{b}')}" for a, b in zip(letters, Threat, strict=True))
    heads = (t.plain("priest-column.level"), *letters, "THAC0")
    return lines(grid([heads, *rows]), *legend, t("priest-note.saves"))


def _turning(t: Speech) -> str:
    halves = []
    for start in range(0, len(TURNING_COLUMNS), _TURNING_COLUMNS_SHOWN):
        part = slice(start, start + _TURNING_COLUMNS_SHOWN)
        rows = [(one.name[t.language], *one.turning[part]) for one in handbook().undead.values()]
        heads = (t.plain("priest-column.level"), *list(TURNING_COLUMNS)[part])
        halves.append(grid([heads, *rows], labelled=True))
    by_dice = [
        f"{one.name[t.language]} {one.hit_dice}"
        for one in handbook().undead.values()
        if one.hit_dice
    ]
    return lines(*halves, t("priest-note.turning"), f"-# {t('priest-note.undead', names=by_dice)}")


_BODIES: dict[TableName, Callable[[Speech], str]] = {
    "experience": _experience,
    "slots": _slots,
    "classes": _classes,
    "ranks": _ranks,
    "weapons": _weapons,
    "wisdom": _wisdom,
    "saves": _saves,
    "turning": _turning,
}
