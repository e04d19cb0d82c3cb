"""The odds of a move before it is made, and the way from there to making it."""

from fractions import Fraction

from bot.core.cards.card import MENU_LENGTH, Button, Card, Choice, Field, Form, Menu, Row
from bot.core.cards.markup import Markup, dotted, lines, paragraphs, shorten
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.gear import attack_line, penetration_line
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.fights.cards.blows import dice_working
from bot.kolmogorov.fights.cards.foes import field_button
from bot.kolmogorov.fights.views import AttackForm, Forecast, OddsView, Order
from bot.kolmogorov.moves.cards.moves import MARKS, move_title, working
from bot.kolmogorov.moves.stored.prompts import PROSE_LENGTH
from rules.kolmogorov import odds
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.terms import Tag

_THRESHOLDS = 5


def odds_card(t: Speech, view: OddsView) -> Card:
    play, forecast = view.play, view.forecast
    outcomes = (
        f"{MARKS[outcome]} {t(f'range.{outcome}')} {_percent(t, chance)} ({chance * 36}/36)"
        for outcome, chance in view.outcomes.items()
    )
    forecasts = {"full": forecast, "partial": view.partial} if view.partial else {"any": forecast}
    body = paragraphs(
        lines(f"### {move_title(t, play)}", working(t, play.roll) if play.roll else "", *outcomes),
        *(
            _damage(t, play.blow.adding(one.dice), one, on)
            for on, one in forecasts.items()
            if play.blow and one
        ),
    )
    return Card(
        body,
        play.actor.name,
        t.plain("odds.unspent"),
        rows=_controls(t, forecast) if forecast else [],
    )


def attack_form(t: Speech, view: AttackForm) -> Form:
    text = Field("text", t.plain("odds.prose"), PROSE_LENGTH, long=True, required=False)
    return Form(t.plain("threat", name=view.foe), _route(Action.ATTACK, view.order), [text])


def _damage(t: Speech, blow: Blow, forecast: Forecast, on: str) -> Markup:
    chances, mean = forecast.wounds, odds.mean(forecast.wounds)
    terms = dotted(
        dice_working(t, blow),
        t("damage-armour", armour=forecast.armour) if forecast.armour else "",
        t("piercing", piercing=blow.piercing) if blow.piercing else "",
        t("odds.costly") if Tag.COSTLY in blow.tags else "",
    )
    heading = lines(f"**{t('odds.hit', dice=blow.dice, on=on)}**", f"-# {terms}")
    if not mean:
        return lines(heading, f"⚠️ {t('odds.harmless')}")
    counts = range(1, min(max(chances), _THRESHOLDS) + 1)
    ladder = (f"{count}+\u00a0**{_percent(t, odds.at_least(chances, count))}**" for count in counts)
    return lines(
        heading,
        t("odds.wounds", ladder=dotted(*ladder)),
        t("odds.mean", mean=_decimal(t, mean, 2)),
        "" if forecast.fells is None else t("odds.fells", chance=_percent(t, forecast.fells)),
        penetration_line(t, blow.attack),
        f"-# {t('odds.method')}",
    )


def _controls(t: Speech, forecast: Forecast) -> list[Row]:
    order, weapons = forecast.order, [t.book.weapon(key) for key in forecast.weapons[:MENU_LENGTH]]
    choices = [
        Choice(
            one.id,
            one.name[t.language],
            shorten(attack_line(t, one.attack), 100),
            one.id == order.weapon,
        )
        for one in weapons
    ]
    commit = Button(t.plain("odds.attack"), _route(Action.ATTACK_FORM, order), "danger", "⚔️")
    menu = Menu(
        t.plain("odds.weapon"), _route(Action.ODDS, order), choices if len(choices) > 1 else []
    )
    return [menu, [commit, field_button(t)]]


def _route(action: Action, order: Order) -> Route:
    return Route(action, order.foe, order.character, order.argument)


def _percent(t: Speech, chance: Fraction) -> Markup:
    """Never rounded to a certainty that it is not."""
    shown = min(max(chance, Fraction(1, 1000)), Fraction(999, 1000)) if 0 < chance < 1 else chance
    return Markup(f"{_decimal(t, shown * 100, int(0 < chance < 1))}%")


def _decimal(t: Speech, number: Fraction, places: int) -> Markup:
    return Markup(f"{float(number):.{places}f}".replace(".", t.plain("decimal-point")))
