"""A page of the rules."""

from bot.core.cards.card import MENU_LENGTH, Card, Choice, Menu
from bot.core.cards.markup import Markup, dotted, lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.gear import attack_line, penetration_line
from bot.kolmogorov.common.cards.speech import Speech, value_name
from bot.kolmogorov.fights.cards.foes import beast_lines
from bot.kolmogorov.help.views import RulePage
from bot.kolmogorov.moves.cards.moves import GM_MARK, option_text
from rules.kolmogorov.content import (
    Affliction,
    Archetype,
    Beast,
    Entry,
    Hazard,
    Item,
    Move,
    Result,
    System,
    Trait,
    Weapon,
)
from rules.kolmogorov.rulebook import AVOID_DANGER, SHAKE_UP, SPEND_LUCK
from rules.kolmogorov.terms import Stat

_SELF_SETTLING = (AVOID_DANGER, SHAKE_UP, SPEND_LUCK)


def rule_card(t: Speech, view: RulePage) -> Card:
    entries = t.book.entries()
    entry = entries[view.key]
    footer = dotted(
        _kind(t, view.key),
        t.plain(f"origin.{entry.origin}"),
        f"§{entry.section}" if entry.section else "",
    )
    others = [
        Choice(key, entries[key].name[t.language], _kind(t, key))
        for key in view.others[:MENU_LENGTH]
    ]
    body = paragraphs(lines(f"### {t.of(entry.name)}", t.of(entry.text)), _details(t, entry))
    return Card(
        body, footer=footer, rows=[Menu(t.plain("rule.others"), Route(Action.RULE), others)]
    )


def _kind(t: Speech, key: str) -> str:
    return t.plain("rule-kind", kind=key.partition(".")[0])


def _details(t: Speech, entry: Entry) -> str:
    if isinstance(entry, Move):
        return _move(t, entry)
    if isinstance(entry, Trait):
        own = [move for move in t.book.moves.values() if move.trait == entry.id]
        return paragraphs(
            t("rule.archetype", name=t.book.archetypes[entry.archetype].name),
            "" if entry.effects or own else f"-# {t('rule.gm-trait')}",
            *(lines(f"**{t.of(move.name)}.** {t.of(move.text)}", _move(t, move)) for move in own),
        )
    if isinstance(entry, Archetype):
        return t("rule.traits", names=[trait.name for trait in t.book.traits_of(entry.id)])
    if isinstance(entry, Item | System):
        mount = entry.mount if isinstance(entry, System) else None
        return lines(
            attack_line(t, entry.attack) if entry.attack else t.of(entry.summary),
            t(f"rule.{mount}") if mount else "",
            penetration_line(t, entry.attack),
        )
    return _in_fight(t, entry)


def _in_fight(t: Speech, entry: Entry) -> str:
    if isinstance(entry, Weapon):
        return lines(attack_line(t, entry.attack), penetration_line(t, entry.attack))
    if isinstance(entry, Affliction) and entry.cleared_by:
        return t("rule.cleared-by", moves=[t.book.moves[key].name for key in entry.cleared_by])
    if isinstance(entry, Beast):
        return beast_lines(t, entry)
    return f"{entry.dice}d6" if isinstance(entry, Hazard) else ""


def _move(t: Speech, move: Move) -> Markup:
    if isinstance(move.stat, Stat):
        roll = t("rule.roll", stat=value_name(t, move.stat))
    else:
        roll = t(f"rule.stat-{move.stat or 'unrolled'}")
    trait = t("rule.needs-trait", name=t.book.traits[move.trait].name) if move.trait else ""
    results = (
        lines(
            f"{t(f'range.{outcome}') if move.stat else ''} {t.of(result.text)}".strip()
            + f"\u00a0{GM_MARK}" * _is_left_to_gm(move, result),
            *(f"- {option_text(t, move.options[key])}" for key in result.options),
        )
        for outcome, result in move.results.items()
    )
    limit = t(f"rule.limit-{move.limit}") if move.limit else ""
    calm = t("rule.needs-calm") if move.needs_calm else ""
    marked = any(_is_left_to_gm(move, result) for result in move.results.values()) or any(
        not option.effects for option in move.options.values()
    )
    note = f"-# {t('left-to-gm')}" if marked else ""
    return paragraphs(lines(roll, trait, limit, calm), *results, note)


def _is_left_to_gm(move: Move, result: Result) -> bool:
    """The engine has its own uses for some results that list no effect."""
    hits = move.attack and result is not move.miss
    return not (result.effects or result.options or hits or move.id in _SELF_SETTLING)
