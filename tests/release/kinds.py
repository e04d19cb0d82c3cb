"""The tags under which events, letters and prompts are stored."""

from pydantic import TypeAdapter

from bot.core.events import EVENTS
from bot.core.letters import LETTERS
from bot.kolmogorov.moves.stored.prompts import AnyPrompt


def stored_kinds():
    prompts = TypeAdapter(AnyPrompt).json_schema()["discriminator"]["mapping"]
    families = {"event": EVENTS, "letter": LETTERS, "prompt": prompts}
    return sorted(f"{family} {kind}" for family, kinds in families.items() for kind in kinds)
