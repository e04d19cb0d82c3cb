"""The tags under which events, letters and prompts are stored."""

from pydantic import TypeAdapter

from bot.messages.events import AnyEvent
from bot.messages.letters import AnyLetter
from bot.messages.prompts import AnyPrompt


def stored_kinds():
    families = {"event": AnyEvent, "letter": AnyLetter, "prompt": AnyPrompt}
    return sorted(
        f"{family} {kind}"
        for family, shape in families.items()
        for kind in TypeAdapter(shape).json_schema()["discriminator"]["mapping"]
    )
