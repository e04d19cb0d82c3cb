"""A priest's sheet, and the prayer book in which spells are prepared."""

from collections import Counter
from collections.abc import Sequence

from bot.core.cards.card import MENU_LENGTH, Button, Card, Choice, Colour, Menu, Row
from bot.core.cards.markup import Markup, dotted, escape, lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.priests.cards.faiths import armour_line, power_lines
from bot.games.priests.cards.words import grouped, listed, next_level, standing
from bot.games.priests.views import LastWord, PrayerBook, PriestSheet
from rules.adnd.checks import save_needed
from rules.adnd.content import Spell
from rules.adnd.handbook import handbook
from rules.adnd.priest import Priest
from rules.adnd.tables import level_row
from rules.adnd.terms import Threat

_CONFIRMATIONS = {
    "priest": Action.DELETE_PRIEST,
    "faith": Action.DELETE_FAITH,
    "circle": Action.CIRCLE,
}


def sheet_card(t: Speech, view: PriestSheet) -> Card:
    priest = view.priest
    body = paragraphs(
        summary(t, priest),
        lines(f"**{t('priest.spells')}**", _slot_lines(t, priest)),
        _combat(t, priest),
        lines(*power_lines(t, priest.faith), _languages(t, priest), _gifts(t, priest)),
        f"-# {t('priest.in-circle')}" if view.in_circle else "",
    )
    buttons = [Button(t.plain("prayers"), Route(Action.PRAYERS, view.id), "primary")]
    if not view.in_play:
        route = Route(Action.PRIEST_SHEET, view.id, argument="play")
        buttons.append(Button(t.plain("priest.play"), route, "success"))
    footer = t.plain("priest.source")
    return Card(body, view.player, footer, rows=[buttons] if view.own else [])


def summary(t: Speech, priest: Priest) -> Markup:
    book = handbook()
    scores = (
        f"{t.of(book.abilities[key].name)}\u00a0**{score}**"
        for key, score in priest.abilities.items()
    )
    return lines(
        f"### {escape(priest.name)}",
        dotted(standing(t, priest.faith, priest.level), t.of(book.races[priest.race].name)),
        dotted(*scores),
        hit_points(t, priest),
        progress(t, priest),
    )


def hit_points(t: Speech, priest: Priest) -> Markup:
    left, most = priest.hit_points, priest.most_hit_points
    return t("priest.hit-points", left=left, most=most, temporary=priest.temporary)


def progress(t: Speech, priest: Priest) -> Markup:
    return lines(
        t("priest.experience", experience=grouped(t, priest.experience)),
        next_level(t, priest.faith, priest.level, priest.experience),
    )


def prayers_card(t: Speech, view: PrayerBook) -> Card:
    priest, rank = view.priest, view.rank

    def route(argument: str) -> Route:
        return Route(Action.PREPARE, view.id, view.version, argument)

    levels = [
        Choice(str(one), t.plain("prayers.level", rank=one, free=free), selected=one == rank)
        for one, free in enumerate(priest.free_slots, 1)
        if priest.slots[one - 1]
    ]
    rows: list[Row] = [Menu(t.plain("prayers"), Route(Action.PRAYERS, view.id), levels)]
    if priest.free_slots[rank - 1]:
        offered = _choices(t, priest.castable, rank)
        for at in range(0, len(offered), MENU_LENGTH):
            label = t.plain("prayers.add-more" if at else "prayers.add")
            rows.append(Menu(label, route(f"add:{at}"), offered[at : at + MENU_LENGTH]))
    if not priest.spent:
        ready = _choices(t, priest.ready_spells, rank)
        rows.append(Menu(t.plain("prayers.forget"), route("forget"), ready))
    full = not any(priest.free_slots)
    rows.append(
        [
            Button(t.plain("prayers.fill"), route(f"fill:{rank}"), disabled=full),
            Button(t.plain("prayers.back"), Route(Action.PRIEST_SHEET, view.id)),
        ]
    )
    note = f"-# {t('prayers.begun' if priest.spent else 'prayers.hint')}"
    return Card(lines(f"### {t('prayers')}", _slot_lines(t, priest), note), priest.name, rows=rows)


def last_word_card(t: Speech, view: LastWord) -> Card:
    argument = "leave" if view.purpose == "circle" else ""
    route = Route(_CONFIRMATIONS[view.purpose], view.record, argument=argument)
    confirm = Button(t.plain(f"last-word-{view.purpose}.confirm"), route, "danger")
    return Card(
        t(f"last-word-{view.purpose}", name=view.name), colour=Colour.MIXED, rows=[[confirm]]
    )


def _choices(t: Speech, spells: Sequence[Spell], rank: int) -> list[Choice]:
    choices = (
        Choice(spell.id, spell.title[t.language], spell.summary[t.language])
        for spell in spells
        if spell.level == rank
    )
    return sorted(choices, key=lambda choice: choice.label)


def _slot_lines(t: Speech, priest: Priest) -> Markup:
    spells = handbook().spells

    def named(keys: Sequence[str], rank: int) -> list[str]:
        counts = Counter(t.of(spells[key].title) for key in keys if spells[key].level == rank)
        return [name + (f"\u00a0×{n}" if n > 1 else "") for name, n in sorted(counts.items())]

    drawn = []
    for rank, (slots, free) in enumerate(zip(priest.slots, priest.free_slots, strict=True), 1):
        spent = (f"~~{name}~~" for name in named(priest.spent, rank))
        empty = t("prayers.free", free=free) if free else ""
        if slots:
            label = t("prayers.rank", rank=rank)
            drawn.append(f"{label} {dotted(*named(priest.ready, rank), *spent, empty)}")
    return lines(*drawn)


def _combat(t: Speech, priest: Priest) -> Markup:
    gear = handbook().gear
    saves = (
        f"{t(f'priest-threat-short.{threat}')}\u00a0{save_needed(priest.level, threat)}"
        for threat in Threat
    )
    return lines(
        t("priest.saves", saves=dotted(*saves), thac0=level_row(priest.level).thac0),
        t("priest.gear", names=listed(t, priest.gear.values(), gear)),
        f"-# {t('priest.permitted', names=listed(t, priest.faith.weapons, gear))}",
        f"-# {armour_line(t, priest.faith)}",
    )


def _languages(t: Speech, priest: Priest) -> str:
    if "tongues" not in priest.faith.powers:
        return ""
    named = handbook().languages
    known = [named[word].name if word in named else word for word in priest.languages]
    free = priest.language_slots - len(known)
    return t("priest.languages", names=[t("priest.secret-language"), *known], free=free)


def _gifts(t: Speech, priest: Priest) -> str:
    gifts = [gift.name for gift in handbook().gifts.values() if gift.level <= priest.level]
    if priest.calling != "druid" or not gifts:
        return ""
    return t("priest.gifts", names=Markup("; ".join(map(t.of, gifts))))
