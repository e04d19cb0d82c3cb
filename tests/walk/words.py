"""Planted words. Everything typed begins with one that is unique, and tells who typed it."""

import re
from itertools import count

PLANTED = re.compile(r"zq\d+[pn]\d+z")

_PROSE = {
    "en": (
        "edges along the wall.", "says *nothing* at all.", "waves. (( back on Monday ))",
        "hides ||a knife||.", "looks about [[read a situation]] [[nonsense]].", "fires [[attack]].",
    ),
    "ru": (
        "крадётся вдоль стены.", "молчит, и _очень_ громко.", "машет. (( буду завтра ))",
        "прячет **нож.", "прыгает [[2к6+ловко]].", "бежит [[сближаюсь]] [[атакую]].",
    ),
}  # fmt: skip


class Pen:
    def __init__(self, writer, language, inline=()):
        """`inline` takes the place of Kolmogorov World's rolls."""
        self.prose_mark = f"zq{writer}p"
        """It begins every word of theirs that an erasure must remove."""
        self._name_mark = f"zq{writer}n"
        self._phrases = _PROSE[language]
        if inline:
            plain = (one for one in self._phrases if "[[" not in one)
            self._phrases = (*plain, *(f"tries [[{one}]]." for one in inline))
        self._numbers = count()

    def word(self):
        return f"{self.prose_mark}{next(self._numbers)}z"

    def prose(self, rng):
        # The word comes first, so that an excerpt still holds it.
        return f"{self.word()} {rng.choice(self._phrases)}"

    def name(self):
        """Of a campaign, a scene, a foe or a rule. It is the table's, and outlasts its author."""
        return f"{self._name_mark}{next(self._numbers)}z"
