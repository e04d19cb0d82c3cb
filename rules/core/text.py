"""Text in two languages, and the ways in which people type it."""

import unicodedata
from typing import Literal, Self

from rules.core.model import Model

Language = Literal["ru", "en"]
LANGUAGES: tuple[Language, ...] = ("ru", "en")

_QWERTY = "`qwertyuiop[]asdfghjkl;'zxcvbnm,."
_JCUKEN = "ёйцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_QWERTY + _JCUKEN, _JCUKEN + _QWERTY)


class Text(Model):
    ru: str
    en: str

    @classmethod
    def same(cls, words: str) -> Self:
        """For what a user wrote, which is not translated."""
        return cls(ru=words, en=words)

    def __getitem__(self, language: Language) -> str:
        return self.ru if language == "ru" else self.en

    @property
    def both(self) -> tuple[str, str]:
        return self.ru, self.en


def fold(text: str) -> str:
    """Drop the differences that nobody means: case, ё for е, and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def other_layout(text: str) -> str:
    """What the same keys would have typed with the keyboard switched: `kjdrj` is `ловко`."""
    return text.lower().translate(_OTHER_LAYOUT)
