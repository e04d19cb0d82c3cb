"""Reading what somebody asks for: "What did the ferryman say in March?"."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.core.wordforms import WORD, Sought

LONGEST = 66
"""Of the words that count, which have to fit into the id of the button for older results."""

_FILLER = frozenset(
    """a about an and are at be did do does for from he her his how i in is it me my of on or our s
    said say says she tell that the their they to told us was we were what when where which who why
    with you а был была были было в во где говорил говорила говорили зачем и из к как когда кто куда
    ли мне мы на нам о об он она они от по почему про рассказывал рассказывала с сказал сказала
    сказали со там у что это я""".split()  # noqa: SIM905
)
_MONTHS = (
    "january february march april may june july august september october november december",
    "январе феврале марте апреле мае июне июле августе сентябре октябре ноябре декабре",
)
# Only after its preposition, since hussars also march.
_IN_MONTH = {
    (preposition, month): number
    for preposition, months in zip(("in", "в"), _MONTHS, strict=True)
    for number, month in enumerate(months.split(), 1)
}


@dataclass(frozen=True)
class Query:
    words: tuple[Sought, ...]
    """The longest first, since it is likely to be the rarest."""
    month: int | None = None

    @classmethod
    def read(cls, typed: str) -> Self:
        words, month = WORD.findall(fold(typed)), None
        for at, pair in enumerate(pairwise(words)):
            if pair in _IN_MONTH:
                words, month = words[:at] + words[at + 2 :], _IN_MONTH[pair]
                break
        meant = [word for word in words if word not in _FILLER] or ([] if month else words)
        if not (meant or month):
            raise Refusal("search-empty")
        query = cls(
            tuple(map(Sought.of, sorted(set(meant), key=lambda one: (-len(one), one)))), month
        )
        if len(str(query)) > LONGEST:
            raise Refusal("search-long", limit=LONGEST)
        return query

    def __str__(self) -> str:
        """It reads back as the same query."""
        when = ["in", _MONTHS[0].split()[self.month - 1]] if self.month else []
        return " ".join([*when, *(one.word for one in self.words)])

    def is_in(self, *texts: str) -> bool:
        whole = "\n".join(texts)
        return all(one.place_in(whole) is not None for one in self.words)
