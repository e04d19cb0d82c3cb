"""All the priest data, gathered and cross-checked."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Self

from pydantic import model_validator

from rules.adnd import content
from rules.adnd.staples import STAPLES
from rules.core.data import read_tables
from rules.core.model import Model


class Handbook(Model):
    levels: dict[int, content.Level]
    wisdom: dict[int, content.Wisdom]
    spheres: dict[str, content.Described]
    spells: dict[str, content.Spell]
    gear: dict[str, content.Gear]
    deities: dict[str, content.Deity]
    undead: dict[str, content.Undead]
    faiths: dict[str, content.Faith]
    powers: dict[str, content.Described]
    abilities: dict[str, content.Entry]
    races: dict[str, content.Entry]
    languages: dict[str, content.Entry]
    gifts: dict[str, content.Gift]
    tactics: dict[str, content.Tactic]
    trials: dict[str, content.Trial]
    elders: dict[str, content.Entry]

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        for keys, table in self._references():
            if missing := set(keys) - table.keys():
                raise ValueError(f"not defined: {sorted(missing)}")
        return self

    def _references(self) -> Iterator[tuple[Iterable[str], Mapping[str, object]]]:
        yield self.tactics, self.spells
        yield STAPLES, self.spells
        yield (trial.sphere for trial in self.trials.values()), self.spheres
        yield from ((spell.spheres, self.spheres) for spell in self.spells.values())
        yield from ((deity.weapons, self.gear) for deity in self.deities.values())
        for faith in self.faiths.values():
            yield faith.races, self.races
            yield faith.weapons, self.gear
            yield faith.major + faith.minor, self.spheres
            yield faith.powers, self.powers


@cache
def handbook() -> Handbook:
    return Handbook.model_validate(read_tables("rules.adnd"))
