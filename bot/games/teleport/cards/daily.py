"""The daily building's shared result and standings. Neither shows a ladder or a move."""

from datetime import date

from bot.core.cards.card import Card, Colour
from bot.core.cards.markup import dotted, lines, paragraphs
from bot.core.cards.speech import Speech
from bot.games.common.cards.lists import placed
from bot.games.teleport.views import DailyResult, DailyStandings

_BAR = 8


def day_name(t: Speech, day: int) -> str:
    when = date.fromordinal(day)
    return t.plain("teleport-daily", day=when.day, month=when.month, year=when.year)


def result_card(t: Speech, view: DailyResult) -> Card:
    raid, position, par = view.raid, view.raid.position, view.raid.building.par or 0
    if position.won:
        # Only par itself fills the bar.
        filled = max(_BAR * position.charge // par, 1)
        verdict = t("teleport-daily.won", charge=position.charge, par=par)
    else:
        filled, verdict = 0, t(f"teleport-daily.{position.status.partition('_')[0]}")
    figures = dotted(
        t("teleport.moves", moves=raid.moves),
        t("teleport-daily.streak", days=view.streak) if view.streak else "",
        t("teleport.assisted") if raid.assisted else "",
    )
    body = lines(
        "🟩" * filled + "⬛" * (_BAR - filled), verdict, figures, f"-# {t('teleport-daily.invite')}"
    )
    author = dotted(t.plain("teleport"), view.name, day_name(t, view.day))
    return Card(body, author, colour=Colour.GOOD if position.won else Colour.BAD)


def standings_card(t: Speech, view: DailyStandings) -> Card:
    standings = [
        dotted(
            placed(one.place, one.name, own=one.own),
            f"⚡\u00a0{one.charge}",
            t("teleport.moves", moves=one.moves),
        )
        for one in view.standings
    ]
    streaks = t("teleport-daily.streaks", days=view.streak, longest=view.longest_streak)
    body = paragraphs(lines(*standings) or t("teleport-daily.nobody"), streaks)
    return Card(body, dotted(t.plain("teleport"), day_name(t, view.day)))
