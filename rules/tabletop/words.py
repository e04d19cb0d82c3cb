"""What a player writes freely on a sheet."""

import re
from collections.abc import Mapping

from rules.core.refusal import Refusal
from rules.core.words import WORD_LIMITS, tidied
from rules.tabletop.sheets import S

LIMITS = {
    "name": 80,  # The most that Discord shows over a post.
    "description": WORD_LIMITS["personality"],
    "portrait": WORD_LIMITS["portrait"],
    "link": 500,
}

_LINK = re.compile(r"(https?://)?(?:[^\W_][\w-]*\.)+[^\W\d_]{2,}(?::\d+)?(?:[/?#][^\s<>]*)?", re.I)


def worded(sheet: S, typed: Mapping[str, str]) -> S:
    """A box that the form did not have leaves its field alone."""
    given = {field: typed.get(field, getattr(sheet, field)) for field in LIMITS}
    for field, limit in LIMITS.items():
        if len(given[field].strip()) > limit:
            raise Refusal("words-too-long", field=field, limit=limit)
    if not (name := tidied("name", given["name"])):
        raise Refusal("sheet-nameless")
    return sheet.but(
        name=name,
        description=tidied("personality", given["description"]),
        portrait=tidied("portrait", given["portrait"]),
        link=_link(given["link"].strip().removeprefix("<").removesuffix(">")),
    )


def _link(typed: str) -> str:
    if not typed:
        return ""
    found = _LINK.fullmatch(typed)
    if found is None or len(link := typed if found[1] else f"https://{typed}") > LIMITS["link"]:
        raise Refusal("sheet-link")
    return link
