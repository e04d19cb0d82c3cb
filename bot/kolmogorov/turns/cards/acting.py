"""The buttons and the forms with which a player acts from the board."""

from bot.core.cards.card import MENU_LENGTH, Button, Choice, Field, Form
from bot.core.cards.markup import dotted, shorten
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.gear import attack_line
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.moves.stored.prompts import PROSE_LENGTH
from bot.kolmogorov.turns.views import MoveForm, StrikeForm
from rules.kolmogorov.arms import UNWIELDINESS
from rules.kolmogorov.terms import Outcome


def buttons(t: Speech, *, fighting: bool, character: int = 0, scene: int = 0) -> list[Button]:
    """Without a character they are for whoever taps them."""
    move = Button(t.plain("deed.move"), Route(Action.MOVE_FORM, character, scene), "primary", "🎲")
    strike = Route(Action.STRIKE_FORM, character, scene)
    return [Button(t.plain("deed.attack"), strike, "danger", "⚔️"), move] if fighting else [move]


def move_form(t: Speech, view: MoveForm) -> Form:
    moves = [t.book.moves[key] for key in view.moves[:MENU_LENGTH]]
    choices = [Choice(one.id, one.name[t.language], one.text[t.language]) for one in moves]
    targets = [Choice(f"{one.kind}:{one.id}", one.name) for one in view.targets[:MENU_LENGTH]]
    fields = [
        Field("move", t.plain("deed.move"), 0, choices=choices),
        _prose(t),
        Field("target", t.plain("deed.target"), 0, required=False, choices=targets),
    ]
    return Form(view.character.name, Route(Action.MOVE, view.character.id, view.scene), fields)


def strike_form(t: Speech, view: StrikeForm) -> Form:
    ways = [Choice(way, t.plain("course", way=way, bands=1)) for way in ("in", "back")]
    shots = [
        Choice(
            f"{one.foe.id}:{one.weapon}",
            dotted(shorten(one.foe.name, 40), t.book.weapon(one.weapon).name[t.language]),
            dotted(
                f"−{UNWIELDINESS} {t.plain('modifier.unwieldy')}" if one.unwieldy else "",
                t.plain("deed.distance", band=t.plain(f"band.{one.distance}")),
                attack_line(t, t.book.weapon(one.weapon).attack),
            ),
        )
        for one in view.shots[: MENU_LENGTH - len(ways)]
    ]
    fields = [Field("shot", t.plain("deed.shot"), 0, choices=[*shots, *ways]), _prose(t)]
    for outcome in (one for one in (Outcome.FULL, Outcome.PARTIAL) if one in view.picks):
        picks = [Choice(key, label[t.language]) for key, label in view.picks[outcome].items()]
        label, about = t.plain("deed.ahead", outcome=outcome), t.plain("deed.later")
        fields.append(Field(outcome.value, label, 0, required=False, about=about, choices=picks))
    return Form(view.character.name, Route(Action.STRIKE, view.character.id, view.scene), fields)


def _prose(t: Speech) -> Field:
    return Field("text", t.plain("odds.prose"), PROSE_LENGTH, long=True, required=False)
