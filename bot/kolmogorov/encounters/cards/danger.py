"""How dangerous some foes are for the party."""

from bot.core.cards.card import Card, Colour
from bot.core.cards.markup import Markup, dotted, lines, paragraphs
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.encounters.views import DangerView
from bot.kolmogorov.fights.cards.foes import field_button
from rules.kolmogorov.simulation import Danger, Rating

_MARKS = dict(zip(Rating, "🟢🟡🟠🔴💀", strict=True))
_STEP = 5  # Percent. So few fights would make anything finer a pretence.


def danger_card(t: Speech, view: DangerView) -> Card:
    body = lines(f"### ⚖️ {t('danger')}", danger_lines(t, view))
    return Card(body, colour=Colour.GM, rows=[[field_button(t)]])


def danger_lines(t: Speech, view: DangerView) -> Markup:
    rated = [(one.posture, one.danger) for one in view.trials if one.danger]
    if not rated:
        return t("danger.nobody")
    verdicts = (
        _verdict(t, danger, t(f"danger.{posture}") if rated[1:] else "")
        for posture, danger in rated
    )
    return paragraphs(*verdicts, f"-# {t('danger.method', fights=rated[0][1].fights)}")


def _verdict(t: Speech, danger: Danger, posture: str) -> Markup:
    rating = f"{_MARKS[danger.rating]} **{t(f'danger-rating.{danger.rating}')}**"
    wins = round(danger.wins * 100 / _STEP) * _STEP
    bound = "under" if wins < _STEP else "over" if wins > 100 - _STEP else "about"
    cost = dotted(
        t("danger.downed", number=_tenths(t, danger.downed), hussars=danger.hussars),
        t("danger.wrecks", number=_tenths(t, danger.wrecks)) if danger.wrecks >= 0.05 else "",
        t("danger.rounds", number=round(danger.rounds)),
    )
    return lines(
        dotted(rating, posture),
        t("danger.wins", bound=bound, percent=max(_STEP, min(wins, 100 - _STEP))),
        f"-# {t('danger.cost', cost=cost)}",
    )


def _tenths(t: Speech, number: float) -> Markup:
    return Markup(f"{number:.1f}".replace(".", t.plain("decimal-point")))
