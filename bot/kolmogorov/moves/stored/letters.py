"""The letters that redraw a prompt's card, or call people to it."""

from typing import Literal

from bot.core.letters import Letter
from bot.kolmogorov.moves.stored.prompts import AnyPrompt
from rules.core.model import UserIds


class PromptLetter(Letter):
    """A card as it now stands."""

    kind: Literal["prompt"] = "prompt"
    prompt: AnyPrompt


class Summons(Letter):
    """An edit pings nobody, so a hit that the GM adds to an old card is pointed out."""

    only_pings = True

    kind: Literal["summons"] = "summons"
    notify: UserIds
    number: int
    to_shield: bool = False
    """The hit has yet to land, and they may take it instead."""
