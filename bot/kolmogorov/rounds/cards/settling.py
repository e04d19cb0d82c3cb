"""The card on which a GM picks or rolls for a missing player."""

from dataclasses import replace

from bot.core.cards.card import Button, Card, Menu, in_rows
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.moves.cards.prompts import prompt_card
from bot.kolmogorov.rounds.views import SettleView

_SETTLING = {Action.PICK: Action.SETTLE_PICK, Action.ANSWER_CALL: Action.SETTLE_CALL}


def settle_card(t: Speech, view: SettleView) -> Card:
    """The player's own card, with buttons that say for whom the GM is pressing them."""
    waiting = (view.prompt.but(sequels=()), *view.owed)
    buttons = [
        replace(one, route=replace(one.route, action=action, version=view.character.id))
        for prompt in waiting
        for row in prompt_card(t, prompt).rows
        if not isinstance(row, Menu)
        for one in row
        if (action := _SETTLING.get(one.route.action))
    ]
    desk = Button(t.plain("player.desk"), Route(Action.DESK))
    return replace(prompt_card(t, view.prompt), rows=in_rows([*buttons, desk]))
