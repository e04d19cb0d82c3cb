"""Tidying what people write. Discord holds it to its length, but lets blanks through."""

from rules.core.refusal import Refusal


def one_line(text: str) -> str:
    return prose(" ".join(text.split()))


def prose(text: str) -> str:
    if not text.strip():
        raise Refusal("text-empty")
    return text.strip()
