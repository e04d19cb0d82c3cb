"""The bot's sentences, with this game's rulebook."""

from bot.core.cards import speech
from bot.core.cards.markup import Markup
from rules.kolmogorov.rulebook import Rulebook
from rules.kolmogorov.terms import Value

Speech = speech.Speech[Rulebook]


def value_name(t: Speech, value: Value) -> Markup:
    return t.of(t.book.values[value].name)
