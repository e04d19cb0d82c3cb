"""Telling table talk from a post, by the marks that people put on it in either language."""

import re

_LABEL = r"(?:ooc|оос|оок|offtop(?:ic)?|off[- ]topic|офф?топ\w*|нрп|нон[- ]?рп|non[- ]?rp)"
# These also begin ordinary sentences, so they need their colon or their brackets.
_WEAK_LABEL = r"(?:off|офф?|вне\s+(?:игры|роли)|out\s+of\s+character)"
_ASIDES = (
    r"\(\(.*?\)\)|\(\([^)]*\)?",
    r"\{\{.*?\}\}",
    rf"\[{_LABEL}\].*?\[/{_LABEL}\]",
    rf"[(\[](?:{_LABEL}\b[: ]|{_WEAK_LABEL}:)[^\n)\]]*[)\]]",
    rf"^[ *_|~>#(\[/-]*(?://|\\\\|{_LABEL}(?![^\W_])|{_WEAK_LABEL} *[:\])])[^\n]*",
    r"https?://\S+",
    r"//[^\n]*",
    r"\A(?:tul!|pk;|!|/(?!me ))[a-z][^\n]*",  # Another bot's command, or one sent as text.
    r"\b(?:lo+l|lmao|rofl|brb|afk|ло+л|кек|(?:ах){2,}а?)\b",
    r"<(?:a?:\w+:|@[!&]?|#)\d+>|@everyone|@here",
    r":\w+:|(?<!\w)(?:[:;=]-?[dpр]|[xх][dд]+)(?!\w)",  # Faces that are made of letters.
)
_NO_POST = re.compile("|".join(_ASIDES), re.IGNORECASE | re.MULTILINE | re.DOTALL)
# A proxy bot's prefix, such as "h:", names the speaker and says nothing.
_PREFIX = re.compile(r"\A\w{1,16}[:>](?!//)")
_LETTER = re.compile(r"[^\W\d_]")


def is_chatter(text: str) -> bool:
    """Whether no word is left once the asides, links and emoji are taken out."""
    readings = {text, _PREFIX.sub("", text).lstrip()}
    return not all(_LETTER.search(_NO_POST.sub(" ", one)) for one in readings)
