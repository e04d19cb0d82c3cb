"""Help for whoever asks."""

from bot.core.cards.card import Button, Card
from bot.core.cards.markup import lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.tabletop.game_cards import tabletop_cards
from bot.tabletop.help.views import TableHelp

_BUTTONS = {
    "make-character": ("character.create", Action.SHEET_FORM),
    "returned": ("character.edit", Action.SHEET_FORM),
    "todo": ("desk.player", Action.TODO),
    "recap": ("board.recap", Action.RECAP),
    "desk": ("board.desk", Action.DESK),
}


def help_card(t: Speech, view: TableHelp) -> Card:
    body = paragraphs(
        lines(f"### {t('table-help')}", f"👉 {t(f'table-step.{view.step}', count=view.count)}"),
        tabletop_cards(t).help(t, view.role),
        t("table-help.anywhere"),
    )
    ways = filter(None, [_BUTTONS.get(view.step)])
    buttons = [
        Button(t.plain(label), Route(action, 0, view.sent), "primary") for label, action in ways
    ]
    return Card(body, rows=[buttons], gist=t("table-help.blank"))
