"""Reading what people type: experience, ability scores and names."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

from rules.adnd.content import Entry, Spell
from rules.adnd.handbook import handbook
from rules.adnd.terms import SCORES, Ability
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import Text, fold

MOST_EXPERIENCE = 999_999_999

_SCALES = {
    **dict.fromkeys(("k", "к", "т", "тыс", "тысяч", "тысяча", "тысячи", "thousand"), 10**3),
    **dict.fromkeys(("m", "м", "kk", "кк", "млн", "million"), 10**6),
}
_EXPERIENCE = re.compile(
    r"(?P<sign>[-−–—+]?) ?(?P<digits>[0-9][0-9 ,.'’_]{0,20}?) ?"
    rf"(?P<scale>{'|'.join(_SCALES)})?\.? ?(?:xp|exp|оп|опыта?)?"
)
_WHOLE = re.compile(r"\d+|[1-9]\d{0,2}(?P<gap>[ ,.'’_])\d{3}(?:(?P=gap)\d{3})*")
_FRACTION = re.compile(r"\d+[.,]\d+")

_SCORE = r"(?P<name>[^\W\d]+)[ .:=]*(?P<sign>>=|≥|>)? ?(?P<score>[0-9]{1,3})\+?"
_GAPS = " ,;/"
_MOST_NAMED = 10
# Other Russian translations' words.
_ALSO = {"constitution": ("Телосложение", "Выносливость"), "charisma": ("Харизма",)}


def read_experience(typed: str) -> int:
    """`27 500`, `27,500`, `27.5k` and `27,5 тыс.` are all 27500. A sign is kept."""
    # Folding would turn 10³ into 103.
    found = None if re.search("[¹²³⁰-⁹]", typed) else _EXPERIENCE.fullmatch(fold(typed))
    amount = _amount(found["digits"], _SCALES.get(found["scale"], 1)) if found else None
    if found is None or amount is None or amount % 1 or amount > MOST_EXPERIENCE:
        raise Refusal("priest-experience-unreadable", typed=typed)
    return int(amount) if found["sign"] in "+" else -int(amount)


def _amount(digits: str, scale: int) -> Decimal | None:
    # Before a scale, as in 1.125m, a lone point or comma is a decimal one.
    if scale > 1 and _FRACTION.fullmatch(digits):
        return Decimal(digits.replace(",", ".")) * scale
    return Decimal(re.sub(r"\D", "", digits)) * scale if _WHOLE.fullmatch(digits) else None


def read_abilities(typed: str) -> dict[Ability, int]:
    """Six numbers in the sheet's order, or all six by name."""
    numbers = re.split(f"[{_GAPS}]+", fold(typed).strip(_GAPS))
    if len(numbers) == len(Ability) and all(re.fullmatch("[0-9]{1,3}", one) for one in numbers):
        return _in_range(dict(zip(Ability, map(int, numbers), strict=True)))
    scores = _named_scores(typed)
    if scores is None or len(scores) < len(Ability):
        raise Refusal("priest-abilities-unreadable", typed=typed)
    return _in_range({ability: scores[ability] for ability in Ability})


def read_minimums(typed: str) -> dict[Ability, int]:
    """`Strength 14, Con > 12`. As in the article, `>` means strictly more."""
    scores = _named_scores(typed)
    if scores is None:
        raise Refusal("faith-minimums-unreadable", typed=typed)
    return _in_range(scores)


def _named_scores(typed: str) -> dict[Ability, int] | None:
    text = fold(typed)
    if re.sub(_SCORE, "", text).strip(_GAPS):
        return None
    names = {
        ability: (*handbook().abilities[ability].name.both, *_ALSO.get(ability, ()))
        for ability in Ability
    }
    scores = {}
    for found in re.finditer(_SCORE, text):
        meant = search.meant(found["name"], names, abbreviated=True)
        if len(meant) != 1 or meant[0] in scores:
            return None
        scores[meant[0]] = int(found["score"]) + (found["sign"] == ">")
    return scores


def _in_range(scores: dict[Ability, int]) -> dict[Ability, int]:
    if any(score not in SCORES for score in scores.values()):
        raise Refusal("priest-score-range", least=SCORES[0], most=SCORES[-1])
    return scores


def spell_names(spells: Iterable[Spell]) -> dict[str, tuple[str, ...]]:
    return {spell.id: (*spell.title.both, spell.id, *spell.printed) for spell in spells}


def entry_names(entries: Mapping[str, Entry]) -> dict[str, tuple[str, ...]]:
    return {key: (*entry.name.both, key) for key, entry in entries.items()}


def find_spell(typed: str, among: Iterable[Spell] = ()) -> Spell:
    """By its English, Russian or misprinted name. A tie goes to the spells `among` these.

    It forgives typos, so it is for looking a spell up. One to act on comes from `meant_spell`.
    """
    return _one_spell(typed, search.closest(typed, spell_names(handbook().spells.values())), among)


def meant_spell(typed: str, among: Iterable[Spell] = ()) -> Spell:
    """As `find_spell`, but a mistyped name is refused, with the spells that come near it."""
    spells = handbook().spells
    names = spell_names(spells.values())
    if found := search.meant(typed, names, abbreviated=True):
        return _one_spell(typed, found, among)
    near = [spells[key].title for key in search.closest(typed, names)[:_MOST_NAMED]]
    raise Refusal("priest-spell-unknown", typed=typed, near=near)


def find_entry(typed: str, entries: Mapping[str, Entry]) -> str:
    """It forgives typos, so it is for looking an entry up."""
    found = search.closest(typed, entry_names(entries))
    return _only(typed, {key: entries[key].name for key in found}, "priest-entry-unknown")


def meant_entry(typed: str, entries: Mapping[str, Entry]) -> str:
    unknown = Refusal("priest-entry-unknown", typed=typed)
    return search.the_one(
        typed, entry_names(entries), lambda key: entries[key].name, unknown, abbreviated=True
    )


def _one_spell(typed: str, found: list[str], among: Iterable[Spell]) -> Spell:
    spells = handbook().spells
    # The article prints two spells as Protection from Evil; that is the true name of only one.
    named = [key for key in found if fold(typed) in map(fold, (key, *spells[key].title.both))]
    likely = [spell.id for spell in dict.fromkeys(among) if spell.id in found]
    titles = {key: spells[key].title for key in named or likely or found}
    return spells[_only(typed, titles, "priest-spell-unknown")]


def _only(typed: str, found: Mapping[str, Text], refusal: str) -> str:
    if not found:
        raise Refusal(refusal, typed=typed)
    if len(found) > 1:
        raise Refusal("ambiguous", typed=typed, names=list(found.values())[:_MOST_NAMED])
    return next(iter(found))
