"""Someone's matches, a leaderboard, and where games are allowed."""

from itertools import groupby

from bot.core.cards.card import Card, Choice, Menu
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, moment, paragraphs, shorten
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import board_of, cards_of
from bot.games.common.views import (
    GameChannels,
    Leaderboard,
    LeftMatches,
    MatchLine,
    MatchList,
    Standing,
)

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def matches_card(t: Speech, view: MatchList) -> Card:
    if not view.matches:
        return Card(t("match-list.empty"))
    listed, choices = [], []
    for number, one in enumerate(view.matches, 1):
        status, particulars = t(f"match-list.{one.status}"), _particulars(t, one)
        moved = one.letter and one.letter.match.moved_at
        when = t("match-list.moved", time=moment(moved, "R")) if moved else ""
        listed += [
            f"**{number}.** {dotted(bold(t(one.game)), f'<#{one.channel_id}>', status)}",
            f"-# {dotted(escape(particulars), when)}" if particulars or when else "",
        ]
        about = shorten(dotted(status, particulars), 100)
        choices.append(Choice(str(one.id), f"{number}. {t.plain(one.game)}", about))
    menu = Menu(t.plain("match-list.resume"), Route(Action.RESUME), choices)
    return Card(lines(f"### {t('match-list')}", *listed), rows=[menu])


def _particulars(t: Speech, line: MatchLine) -> str:
    """Plain text."""
    letter, parts = line.letter, [shorten(", ".join(line.company), 50)]
    if letter and letter.match.state is not None:
        parts.append(cards_of(line.game).summary(t, board_of(letter)))
        parts.append(t.plain("match-list.moves", moves=letter.match.moves))
    return " · ".join(filter(None, parts))


def left_card(t: Speech, view: LeftMatches) -> Card:
    told = (
        t(
            f"left-match.{one.fate}",
            game=Markup(f"[{t(one.game)} ↗]({one.link})"),
            until=moment(one.until, "f") if one.until else "",
        )
        for one in view.matches
    )
    return Card(lines(f"### {t('left-match')}", *(f"- {one}" for one in told)))


def leaderboard_card(t: Speech, view: Leaderboard) -> Card:
    tables = []
    for division, standings in groupby(view.standings, lambda one: one.division):
        settings = (t(f"{view.game}-setting.{name}", value=value) for name, value in division)
        heading = bold(dotted(*settings)) if division else ""
        tables.append(lines(heading, *(_standing(t, one) for one in standings)))
    if not any(one.place for one in view.standings):
        tables.insert(0, t("leaderboard.empty", game=view.game))
    return Card(lines(f"### 🏆 {t('leaderboard', game=t(view.game))}", paragraphs(*tables)))


def _standing(t: Speech, one: Standing) -> str:
    if not one.place:
        return f"-# {t('leaderboard.winless', name=one.name, played=one.played)}"
    figures = t("leaderboard.line", wins=one.wins, played=one.played, best=one.best)
    return lines(placed(one.place, one.name, own=one.own), f"-# {figures}")


def placed(place: int, name: str, *, own: bool) -> Markup:
    mark = _MEDALS.get(place, f"`{place}`")
    return Markup(f"{mark} {bold(name) if own else escape(name)}")


def channels_card(t: Speech, view: GameChannels) -> Card:
    channels = [Markup(f"<#{channel}>") for channel in view.exceptions]
    key = "game-channels.allowed" if view.allowed else "game-channels.forbidden"
    rule = t(key, count=len(channels), channels=channels)
    return Card(lines(rule, f"-# {t('game-channels.note')}"))
