"""What a move's card and a hit's share: the rolls that harm demands, Luck, and the GM's menu."""

from bot.core.cards.card import MENU_LENGTH, Button, Choice, Menu
from bot.core.cards.markup import Markup, lines
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.moves.stored.prompts import AnyPrompt, HitPrompt, MovePrompt


def due_lines(t: Speech, prompt: AnyPrompt) -> Markup:
    owed: dict[str, list[str]] = {}
    for due in prompt.due:
        owed.setdefault(due.move, []).append(due.character.name)
    moves = t.book.moves
    return lines(*(f"❗ {t('hit.due', move=moves[key].name, names=owed[key])}" for key in owed))


def reaction_buttons(t: Speech, prompt: MovePrompt | HitPrompt, luck: str) -> list[Button]:
    moves = dict.fromkeys(key for due in prompt.due for key in (due.move, due.instead) if key)
    buttons = [call_button(t, prompt, key) for key in moves]
    if prompt.offers_luck:
        buttons.append(Button(luck, route(Action.LUCK, prompt), emoji="🍀"))
    return buttons


def splash_menu(t: Speech, prompt: AnyPrompt) -> Menu:
    near = prompt.bystanders[:MENU_LENGTH]
    choices = [Choice(f"{one.kind}:{one.id}", one.name) for one in near]
    return Menu(t.plain("blow.splash"), route(Action.SPLASH, prompt), choices, any_number=True)


def call_button(t: Speech, prompt: AnyPrompt, move: str) -> Button:
    label = t.book.moves[move].name[t.language]
    die = "🎲" if t.book.moves[move].stat else None
    return Button(label, route(Action.ANSWER_CALL, prompt, move), "primary", die)


def route(action: Action, prompt: AnyPrompt, argument: str = "") -> Route:
    """A prompt's own state refuses a second click, so its buttons need no version."""
    return Route(action, prompt.number, argument=argument)
