"""Telling table talk from a post, by the marks that people put on it in either language."""

import re

_LABEL = r"(?:ooc|оос|оок|offtop(?:ic)?|off[- ]topic|офф?топ\w*|нрп|нон[- ]?рп|non[- ]?rp)"
# These also begin ordinary sentences, so they need their colon or their brackets.
_WEAK_LABEL = r"(?:off|офф?|вне\s+(?:игры|роли)|out\s+of\s+character)"
_ASIDES = (
    r"\(\(.*?(?:\)\)|\Z)",
    r"\{\{.*?\}\}",
    rf"\[{_LABEL}\].*?\[/{_LABEL}\]",
    rf"[(\[](?:{_LABEL}\b[: ]|{_WEAK_LABEL}:)[^\n)\]]*[)\]]",
    rf"^[ *_|~>#(\[-]*(?://|\\\\|{_LABEL}(?![^\W_])|{_WEAK_LABEL} *[:\])])[^\n]*",
    r"https?://\S+",
    r"//[^\n]*",
    r"\A(?:tul!|pk;|!)[a-z][^\n]*",  # Another bot's command.
    r"<(?:a?:\w+:|@[!&]?|#)\d+>|@everyone|@here",
    r":\w+:|(?<!\w)(?:[:;=]-?[dpр]|[xх][dд]+)(?!\w)",  # Faces that are made of letters.
)
_NO_POST = re.compile("|".join(_ASIDES), re.IGNORECASE | re.MULTILINE | re.DOTALL)
_LETTER = re.compile(r"[^\W\d_]")


def is_chatter(text: str) -> bool:
    """Whether no word is left once the asides, links and emoji are taken out."""
    return not _LETTER.search(_NO_POST.sub(" ", text))
