"""The tables, spheres and spells, which need nothing set up."""

from bot.core.services.work import Work
from bot.games.priests.services.records import look_up_faith
from bot.games.priests.views import (
    TABLES,
    CasterPage,
    DeityPage,
    LevelPage,
    SpellPage,
    SpherePage,
    TablePage,
)
from rules.adnd import reading, tables
from rules.adnd.handbook import handbook
from rules.core.refusal import Refusal


def table(work: Work, name: str) -> TablePage:
    if name not in TABLES:
        raise Refusal("not-offered")
    return TablePage(name)


def weapons(work: Work, deity: str | None) -> DeityPage | TablePage:
    return (
        DeityPage(reading.find_entry(deity, handbook().deities)) if deity else TablePage("weapons")
    )


def sphere(work: Work, typed: str) -> SpherePage:
    return SpherePage(reading.find_entry(typed, handbook().spheres))


def spell(work: Work, typed: str) -> SpellPage:
    return SpellPage(reading.find_spell(typed).id)


def level(work: Work, faith: str, experience: str) -> LevelPage:
    page = LevelPage(look_up_faith(work, faith), reading.read_experience(experience))
    if page.experience < 0:
        raise Refusal("priest-experience-negative")
    return page


def caster(
    work: Work, typed: str, wisdom: int, level: int | None, experience: str | None
) -> CasterPage:
    faith = look_up_faith(work, typed)
    if experience is not None and level is None:
        return CasterPage(
            faith, tables.level_for(faith, reading.read_experience(experience)), wisdom
        )
    if level is None or experience is not None:
        raise Refusal("priest-level-or-experience")
    return CasterPage(faith, level, wisdom)
