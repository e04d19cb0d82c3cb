"""The log: each line names the interaction that it came from, and none holds a secret."""

import logging
import re
from collections.abc import Iterable
from contextvars import ContextVar

interaction_id: ContextVar[int | None] = ContextVar("interaction_id", default=None)

# Whoever has the address of a webhook or of an interaction can post as the bot.
_TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_PASSWORD_IN_URL = re.compile(r"(://[^:/@\s]*:)\S+@")


def redact(text: str, secrets: Iterable[str]) -> str:
    for secret in filter(None, secrets):
        text = text.replace(secret, "***")
    return _PASSWORD_IN_URL.sub(r"\1***@", _TOKEN_IN_ADDRESS.sub(r"\1***", text))


class Formatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s%(interaction)s %(message)s")
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        """Tracebacks and other libraries' lines pass through here too."""
        key = interaction_id.get()
        record.interaction = f" [{key}]" if key else ""
        return redact(super().format(record), self._secrets)


def start(level: str, secrets: Iterable[str] = ()) -> None:
    """Libraries stay at warnings: their debug lines hold whatever people have written."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(level.upper())
    logging.getLogger("discord.gateway").setLevel(max(logging.getLogger("bot").level, logging.INFO))
