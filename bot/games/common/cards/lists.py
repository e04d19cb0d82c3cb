"""Someone's matches, a leaderboard, and where games are allowed."""

from bot.core.cards.card import Card, Choice, Menu
from bot.core.cards.markup import Markup, bold, dotted, escape, lines
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.common.views import GameChannels, Leaderboard, MatchList

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def matches_card(t: Speech, view: MatchList) -> Card:
    if not view.matches:
        return Card(t("match-list.empty"))
    listed, choices = [], []
    for number, one in enumerate(view.matches, 1):
        status = t(f"match-list.{one.status}")
        listed.append(f"{number}. {dotted(bold(t(one.game)), f'<#{one.channel_id}>', status)}")
        choices.append(Choice(str(one.id), f"{number}. {t.plain(one.game)}", status))
    menu = Menu(t.plain("match-list.resume"), Route(Action.RESUME), choices)
    return Card(lines(f"### {t('match-list')}", *listed), rows=[menu])


def leaderboard_card(t: Speech, view: Leaderboard) -> Card:
    standings = [
        lines(
            placed(one.place, one.name, own=one.own),
            f"-# {t('leaderboard.line', wins=one.wins, played=one.played, best=one.best)}",
        )
        for one in view.standings
    ]
    heading = f"### 🏆 {t('leaderboard', game=t(view.game))}"
    return Card(lines(heading, *(standings or [t("leaderboard.empty", game=view.game)])))


def placed(place: int, name: str, *, own: bool) -> Markup:
    mark = _MEDALS.get(place, f"`{place}`")
    return Markup(f"{mark} {bold(name) if own else escape(name)}")


def channels_card(t: Speech, view: GameChannels) -> Card:
    channels = [Markup(f"<#{channel}>") for channel in view.exceptions]
    key = "game-channels.allowed" if view.allowed else "game-channels.forbidden"
    rule = t(key, count=len(channels), channels=channels)
    return Card(lines(rule, f"-# {t('game-channels.note')}"))
