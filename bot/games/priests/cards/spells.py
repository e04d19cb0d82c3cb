"""A spell, a sphere, and all that a priest can cast."""

from collections.abc import Sequence
from itertools import groupby

from bot.core.cards.card import Button, Card, Choice, Menu
from bot.core.cards.markup import dotted, lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.priests.cards.words import listed, standing, titles
from bot.games.priests.views import CasterPage, SpellPage, SpherePage
from rules.adnd import tables
from rules.adnd.content import Faith, Spell
from rules.adnd.handbook import handbook
from rules.adnd.terms import WISDOM_GATES, Ability


def spell_card(t: Speech, view: SpellPage) -> Card:
    book = handbook()
    spell, tactic = book.spells[view.key], book.tactics.get(view.key)
    spheres = listed(t, spell.spheres, book.spheres)
    casters = [faith.name for faith in book.faiths.values() if faith.grants(spell)]
    facts = lines(
        t("spell.level", level=spell.level, spheres=spheres, count=len(spell.spheres)),
        t("spell.casters", names=casters),
        t("spell.gate", least=gate) if (gate := WISDOM_GATES.get(spell.level)) else "",
        t(f"spell-healing.{spell.healing.kind}", dice=spell.healing.dice) if spell.healing else "",
        t("spell.duel", effect=tactic_line(t, spell.id)) if tactic else "",
    )
    other_name = spell.title["en" if t.language == "ru" else "ru"]
    notes = lines(
        f"-# {t('spell.printed', names=list(spell.printed))}" if spell.printed else "",
        f"-# {t('priest-note.astral')}" if spell.spheres == ("astral",) else "",
    )
    buttons = [
        Button(book.spheres[key].name[t.language], Route(Action.SPHERE, argument=key))
        for key in spell.spheres
    ]
    heading = lines(f"### {t.of(spell.title)}", f"-# {other_name}", t.of(spell.summary))
    return Card(paragraphs(heading, facts, notes), footer=t.plain("spell.source"), rows=[buttons])


def tactic_line(t: Speech, spell: str) -> str:
    """What it does in a duel, as plain text."""
    tactic = handbook().tactics[spell]
    element = t.plain(f"duel-element.{tactic.element}")
    return t.plain(f"duel-tactic.{tactic.kind}", dice=tactic.dice, element=element)


def sphere_card(t: Speech, view: SpherePage) -> Card:
    book = handbook()
    sphere = book.spheres[view.key]
    spells = [spell for spell in book.spells.values() if view.key in spell.spheres]
    access = (
        t(f"sphere.{_access(faith, view.key)}", name=faith.name) for faith in book.faiths.values()
    )
    body = paragraphs(
        lines(f"### {t('sphere', name=sphere.name)}", t.of(sphere.summary), *access),
        lines(*(f"`{level}` {dotted(*titles(t, group))}" for level, group in _by_level(spells))),
        f"-# {t('priest-note.astral')}" if view.key == "astral" else "",
    )
    others = [
        Choice(key, one.name[t.language], one.summary[t.language])
        for key, one in book.spheres.items()
        if key != view.key
    ]
    menu = Menu(t.plain("sphere.others"), Route(Action.SPHERE), others)
    return Card(body, footer=t.plain("priest-source.article"), rows=[menu])


def caster_card(t: Speech, view: CasterPage) -> Card:
    faith, level, wisdom = view.faith, view.level, view.wisdom
    slots, with_bonus = (tables.spell_slots(level, wisdom, bonus) for bonus in (False, True))
    spells = dict(_by_level(tables.spells_for(faith, level, wisdom)))
    parts: list[str] = []
    for rank, printed in enumerate(tables.level_row(level).slots, 1):
        if count := slots[rank - 1]:
            heading = t("caster.slots", rank=rank, slots=count, bonus=with_bonus[rank - 1] - count)
            parts.append(lines(heading, dotted(*titles(t, spells.get(rank, []))) or "—"))
        elif printed:
            parts.append(t("caster.gated", rank=rank, least=WISDOM_GATES[rank]))
    least, failure = faith.minimums[Ability.WISDOM], tables.wisdom_row(wisdom).failure
    notes = (
        t("caster.too-low", least=least) if wisdom < least else "",
        t("caster.bonus") if with_bonus != slots else "",
        t("caster.failure", percent=failure) if failure else "",
        t("priest-note.seventh") if level == 7 else "",
    )
    title = f"### {t('caster', who=standing(t, faith, level), wisdom=wisdom)}"
    body = paragraphs(*parts, lines(*(f"-# {note}" for note in notes if note)))
    return Card(lines(title, body), footer=t.plain("priest-source.article"))


def _access(faith: Faith, sphere: str) -> str:
    return "major" if sphere in faith.major else "minor" if sphere in faith.minor else "none"


def _by_level(spells: Sequence[Spell]) -> list[tuple[int, list[Spell]]]:
    return [(level, list(group)) for level, group in groupby(spells, lambda spell: spell.level)]
