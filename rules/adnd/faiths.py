"""Building a faith of one's own, and weighing it against the cleric and the druid."""

from collections.abc import Sequence
from typing import Literal

from rules.adnd.content import Faith
from rules.adnd.handbook import handbook
from rules.adnd.terms import LEAST_WISDOM, Ability
from rules.core.refusal import Refusal
from rules.core.text import Text

Part = Literal["requirements", "weapons", "spheres", "powers", "ethos"]
PARTS: tuple[Part, ...] = ("requirements", "weapons", "spheres", "powers", "ethos")
Advice = Literal["many-powers", "no-powers", "wide-arsenal", "warlike", "peaceful", "weak", "vast"]

ADVISED_POWERS = 2
MOST_OWN_POWERS = 4
_WAR_WEAPONS = {"axe", "sword", "sabre"}
_PEACE_WEAPONS = {"lasso", "net"}


def sketch(name: str, deity: str | None = None) -> Faith:
    """A faith to start from, with the weapons that the article suggests for its deity."""
    book = handbook()
    weapons = book.deities[deity].weapons if deity else ()
    return Faith(name=Text.same(name), races=tuple(book.races), weapons=weapons)


def options(field: str) -> list[str]:
    """What may be picked for one of a faith's lists."""
    book = handbook()
    spheres = [key for key in book.spheres if key != "all"]  # Every faith has All.
    return {
        "races": list(book.races),
        "weapons": [key for key, gear in book.gear.items() if gear.slot == "weapon"],
        "armour": ["any", "natural", "none"],
        "major": spheres,
        "minor": spheres,
        "powers": list(book.powers),
    }.get(field, [])


def pick(faith: Faith, field: str, values: Sequence[str]) -> Faith:
    offered = options(field)
    picked = tuple(key for key in offered if key in values)
    if not offered or len(picked) != len(values) or (field == "armour" and len(picked) != 1):
        raise Refusal("not-offered")
    if field == "major":
        minor = tuple(key for key in faith.minor if key not in picked)
        return faith.but(major=("all", *picked), minor=minor)
    if field == "minor":
        return faith.but(major=tuple(key for key in faith.major if key not in picked), minor=picked)
    return faith.but(**{field: picked[0] if field == "armour" else picked})


def require(faith: Faith, minimums: dict[Ability, int]) -> Faith:
    if minimums.get(Ability.WISDOM, LEAST_WISDOM) < LEAST_WISDOM:
        raise Refusal("faith-wisdom", least=LEAST_WISDOM)
    wanted = {Ability.WISDOM: LEAST_WISDOM, **minimums}
    return faith.but(minimums={key: wanted[key] for key in Ability if key in wanted})


def grant(faith: Faith, powers: Sequence[str]) -> Faith:
    if len(powers) > MOST_OWN_POWERS:
        raise Refusal("faith-own-powers", limit=MOST_OWN_POWERS)
    return faith.but(own_powers=tuple(powers))


def missing(faith: Faith) -> list[Part]:
    """The parts that a faith cannot be founded without. It may do without weapons or powers."""
    done: dict[Part, object] = {
        "requirements": faith.races,
        "spheres": faith.major[1:] or faith.minor,
        "ethos": faith.ethos.en,
    }
    return [part for part, value in done.items() if not value]


def breadth(faith: Faith) -> int:
    """How many of the spells it grants."""
    return sum(map(faith.grants, handbook().spells.values()))


def advice(faith: Faith) -> list[Advice]:
    """The article's advice on balance. It gives no figures, so the thresholds are ours."""
    cleric, druid = handbook().faiths["cleric"], handbook().faiths["druid"]
    spells, powers = breadth(faith), len(faith.powers + faith.own_powers)
    narrow = spells < min(breadth(cleric), breadth(druid)) // 2
    peaceful = set(faith.weapons) <= _PEACE_WEAPONS
    warlike = bool(_WAR_WEAPONS & set(faith.weapons))
    wide = len(faith.weapons) > len(cleric.weapons)
    applies: dict[Advice, bool] = {
        "many-powers": powers > ADVISED_POWERS,
        "no-powers": not powers,
        "wide-arsenal": wide and not narrow,
        "warlike": warlike and (powers > 1 or not narrow),
        "peaceful": peaceful and (narrow or powers < ADVISED_POWERS),
        "weak": narrow and not (wide or warlike or peaceful) and powers == 1,
        "vast": spells > max(breadth(cleric), breadth(druid)),
    }
    return [code for code, holds in applies.items() if holds]
