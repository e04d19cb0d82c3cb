"""Tidying what people write. Discord holds it to its length, but lets blanks through."""

import re

from rules.core.refusal import Refusal


def one_line(text: str) -> str:
    return prose(" ".join(text.split()))


def file_name(title: str, ending: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", title))[:60]
    return f"{stem or 'kolmogorov'}.{ending}"


def prose(text: str) -> str:
    if not text.strip():
        raise Refusal("text-empty")
    return text.strip()
