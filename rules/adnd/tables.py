"""Reading the tables by level and Wisdom."""

from rules.adnd.content import Faith, Level, Spell, Wisdom
from rules.adnd.handbook import handbook
from rules.adnd.terms import CLASSES, SPELL_LEVELS, TOP_LEVEL, WISDOM_GATES
from rules.core.refusal import Refusal


def level_row(level: int) -> Level:
    if level not in handbook().levels:
        raise Refusal("priest-level-range", limit=TOP_LEVEL)
    return handbook().levels[level]


def wisdom_row(wisdom: int) -> Wisdom:
    if wisdom not in handbook().wisdom:
        raise Refusal("priest-wisdom-range", limit=max(handbook().wisdom))
    return handbook().wisdom[wisdom]


def faith_of(faith: str | Faith) -> Faith:
    if isinstance(faith, Faith):
        return faith
    if faith not in CLASSES:
        raise Refusal("faith-unknown", typed=faith)
    return handbook().faiths[faith]


def experience_for(faith: str | Faith, level: int) -> int:
    """The article gives other faiths no column, so they share the cleric's."""
    row = level_row(level)
    return row.druid if faith_of(faith).id == "druid" else row.cleric


def level_for(faith: str | Faith, xp: int) -> int:
    """By experience alone: a druid also needs a seat from level 12."""
    if xp < 0:
        raise Refusal("priest-experience-negative")
    return max(level for level in handbook().levels if experience_for(faith, level) <= xp)


def spell_slots(level: int, wisdom: int, bonus: bool = False) -> tuple[int, ...]:
    """Slots for spell levels 1 to 7. `bonus` adds 2nd edition's for high Wisdom."""
    columns = zip(SPELL_LEVELS, level_row(level).slots, wisdom_row(wisdom).bonus, strict=True)
    return tuple(
        slots + (extra if bonus else 0) if slots and wisdom >= WISDOM_GATES.get(rank, 0) else 0
        for rank, slots, extra in columns
    )


def spells_for(faith: str | Faith, level: int, wisdom: int) -> list[Spell]:
    """What such a priest can cast, by spell level and then by English name."""
    slots, granting = spell_slots(level, wisdom), faith_of(faith)
    spells = handbook().spells.values()
    return [spell for spell in spells if slots[spell.level - 1] and granting.grants(spell)]
