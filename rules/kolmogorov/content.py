"""The entries of the rulebook. Their text is plain: no markup is read in it."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rules.core.model import Model
from rules.core.text import Text
from rules.kolmogorov.effects import Effect, TraitEffect
from rules.kolmogorov.terms import Band, Condition, Origin, Outcome, Stat, Value


def _at_most(limit: int) -> AfterValidator:
    def check(text: Text) -> Text:
        if not all(0 < len(version) <= limit for version in text.both):
            raise ValueError(f"must be 1 to {limit} characters in each language")
        return text

    return AfterValidator(check)


# The limits keep a name on a phone's button, a summary in a menu, and a whole move on one card.
Name = Annotated[Text, _at_most(32)]
Summary = Annotated[Text, _at_most(100)]
Sentence = Annotated[Text, _at_most(300)]
Passage = Annotated[Text, _at_most(1200)]


class Entry(Model):
    id: str = Field(pattern=r"^[a-z][a-z0-9_]{0,31}$")
    name: Name
    text: Passage
    origin: Origin
    section: int | None = None
    """The section of the game's text that holds it, or would have."""
    aliases: tuple[str, ...] = ()
    """Other words under which people look for it, in either language."""


class Pick(Entry):
    """An entry that a builder offers in a menu."""

    summary: Summary


class Archetype(Pick):
    has_mech: bool = True


class Trait(Pick):
    archetype: str
    text: Sentence
    effects: tuple[TraitEffect, ...] = ()


class Attack(Model):
    dice: int = Field(ge=1, le=12)
    bands: tuple[Band, ...] = Field(min_length=1)
    piercing: int = Field(default=0, ge=0)
    tags: tuple[str, ...] = ()
    non_lethal: bool = False
    penetration: Sentence | None = None
    """What each 4 on the damage dice does."""


class Item(Pick):
    """Personal gear (§4)."""

    armour: int = 0
    attack: Attack | None = None


class System(Pick):
    """What fills one of a mech's four slots (§24): an upgrade, or a mounted or hand weapon."""

    raises: Value | None = None
    mount: Literal["mounted", "hand"] | None = None
    attack: Attack | None = None

    @model_validator(mode="after")
    def _is_upgrade_or_weapon(self) -> Self:
        if not (self.raises is not None) == (self.mount is None) == (self.attack is None):
            raise ValueError("needs either `raises`, or both `mount` and `attack`")
        return self


class Option(Model):
    """One thing that a player may pick after a move."""

    label: Name
    text: Annotated[Text, _at_most(160)] | None = None
    """Left out where the label says it all."""
    effects: tuple[Effect, ...] = ()


class Result(Model):
    text: Sentence
    effects: tuple[Effect, ...] = ()
    picks: int = 0
    options: tuple[str, ...] = Field(default=(), max_length=6)


class Move(Entry):
    text: Sentence
    """When the move is made."""
    stat: Stat | Literal["any", "none"] | None = None
    """What is added to 2d6: a stat, any stat that is named, or nothing. Absent if not rolled."""
    target: Literal["ally", "anyone", "mech"] | None = None
    """Another character; any character, oneself by default; a mech, one's own by default."""
    requires: tuple[Condition, ...] = ()
    trait: str | None = None
    """Only those with this trait have the move."""
    reaction: bool = False
    """An answer to harm, open even to the shaken and the dying."""
    attack: Literal["melee", "ranged"] | None = None
    full: Result
    """The result of 10+, and the only one of a move that is not rolled."""
    partial: Result | None = None
    miss: Result | None = None
    options: dict[Annotated[str, Field(pattern=r"^[a-z_]{1,24}$")], Option] = Field(
        default_factory=dict
    )

    @property
    def results(self) -> dict[Outcome, Result]:
        results = {Outcome.FULL: self.full, Outcome.PARTIAL: self.partial, Outcome.MISS: self.miss}
        return {outcome: result for outcome, result in results.items() if result}

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if len(self.results) != (len(Outcome) if self.stat else 1):
            raise ValueError("a rolled move has three results, any other has only `full`")
        for result in self.results.values():
            if unknown := set(result.options) - self.options.keys():
                raise ValueError(f"unknown options: {sorted(unknown)}")
            if bool(result.picks) != bool(result.options) or result.picks > len(result.options):
                raise ValueError("`picks` must be between 1 and the number of `options`")
        parts: list[Result | Option] = [*self.results.values(), *self.options.values()]
        for part in parts:
            if not self.target and any(getattr(e, "on", "") == "target" for e in part.effects):
                raise ValueError("an effect is on the target, but the move has none")
        return self


class Filler(Model):
    """A ready name or personality for a random character."""

    id: str
    text: Text
