"""The entries of the rulebook. Their text is plain: no markup is read in it."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from rules.core.model import Model
from rules.core.text import Text
from rules.kolmogorov.effects import Dice, Effect, TraitEffect
from rules.kolmogorov.rolls import MAX_MIGHT
from rules.kolmogorov.terms import Band, Condition, Origin, Outcome, Size, Stat, Tag, Track, Value

MAX_FOE_BODY = 60
MAX_FOE_ARMOUR = 12
MAX_FOE_WEAPONS = 4

Nature = Literal["living", "machine", "mech", "structure"]
Mount = Literal["mounted", "hand"]
Limit = Literal["scene", "fight", "hurt", "gm"]


def _at_most(limit: int) -> AfterValidator:
    def check(text: Text) -> Text:
        if not all(0 < len(version) <= limit for version in text.both):
            raise PydanticCustomError("length", "1 to {limit} characters", {"limit": limit})
        return text

    return AfterValidator(check)


def undefined(key: str, entry: str = "") -> PydanticCustomError:
    return PydanticCustomError("undefined", "{entry} needs `{key}`", {"key": key, "entry": entry})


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
    aliases: tuple[str, ...] = Field(default=(), max_length=20)
    """Other words under which people look for it, in either language."""
    withdrawn: bool = False
    """No longer offered. It is never deleted, because sheets and old cards may still name it."""


class Pick(Entry):
    """An entry that a builder offers in a menu."""

    summary: Summary


class Archetype(Pick):
    has_mech: bool = True


class Trait(Pick):
    archetype: str
    text: Sentence
    effects: tuple[TraitEffect, ...] = Field(default=(), max_length=4)


class Gain(Model):
    """What a 4 on a damage die does."""

    dice: int = Field(default=0, ge=0, le=2)
    piercing: int = Field(default=0, ge=0, le=12)
    tags: tuple[Tag, ...] = Field(default=(), max_length=len(Tag))
    inflicts: str | None = None


class Attack(Model):
    dice: int = Field(ge=1, le=12)
    bands: tuple[Band, ...] = Field(default=(Band.MELEE, Band.NEAR, Band.FAR), min_length=1)
    piercing: int = Field(default=0, ge=0, le=12)
    tags: tuple[Tag, ...] = Field(default=(), max_length=len(Tag))
    non_lethal: bool = False
    on_four: tuple[Gain, ...] = Field(default=(), max_length=3)
    """The penetrating effect; with several, the attacker chooses for each 4."""


class Item(Pick):
    """Personal gear (§4)."""

    armour: int = Field(default=0, ge=0, le=MAX_FOE_ARMOUR)
    attack: Attack | None = None


class System(Pick):
    """What fills one of a mech's four slots (§24): an upgrade, or a mounted or hand weapon."""

    raises: Value | None = None
    mount: Mount | None = None
    attack: Attack | None = None

    @model_validator(mode="after")
    def _is_upgrade_or_weapon(self) -> Self:
        if not (self.raises is not None) == (self.mount is None) == (self.attack is None):
            raise PydanticCustomError("system", "either `raises`, or both `mount` and `attack`")
        return self


class Weapon(Entry):
    """Anything that attacks. Those that no builder offers are fists, rams, and foes' own."""

    attack: Attack
    mount: Mount | None = None
    spends: Track | None = None
    """A charge that each use takes."""


class Hazard(Entry):
    """One of §3's yardsticks of damage."""

    dice: int = Field(ge=1, le=12)


class Affliction(Entry):
    """What players call a condition: it stays on a sheet until a move or the GM clears it."""

    holds: bool = False
    """Its bearer cannot change the distance."""
    hampers: bool = False
    """Its bearer deals 1d6 less, however many such it has."""
    exposes: bool = False
    """Attacks on a foe get +1, and a character dodges at -1."""
    disables: Mount | None = None
    downs: bool = False
    """Its bearer is out of the fight."""
    evades: bool = False
    """The next attack on its bearer misses, and clears it. So does the end of the fight."""
    living_only: bool = False
    cleared_by: tuple[str, ...] = ()
    """Moves that clear it, unless they miss."""


class Build(Model):
    """What matters about a body in a fight."""

    size: Size = Size.HUMAN
    armour: int = Field(default=0, ge=0, le=MAX_FOE_ARMOUR)
    body: int = Field(default=3, ge=1, le=MAX_FOE_BODY)
    breath: int = Field(default=0, ge=0, le=MAX_FOE_BODY)
    might: int = Field(default=0, ge=0, le=MAX_MIGHT)
    nimble: bool = False
    nature: Nature = "living"
    """A mech can be taken and boarded; a structure suffers from Destructive attacks."""
    weapons: tuple[str, ...] = Field(default=(), max_length=MAX_FOE_WEAPONS)


class Beast(Entry, Build):
    """A foe in the bestiary."""

    @property
    def build(self) -> Build:
        return Build(**{name: getattr(self, name) for name in Build.model_fields})


class Trace(Model):
    """What a pick leaves behind it: a thing that its maker owns, or a debt that they owe."""

    kind: Literal["item", "debt"]
    name: Name


class Option(Model):
    """One thing that a player may pick after a move."""

    label: Name
    text: Annotated[Text, _at_most(160)] | None = None
    """Left out where the label says it all."""
    effects: tuple[Effect, ...] = Field(default=(), max_length=8)
    leaves: Trace | None = None


class Result(Model):
    text: Sentence
    effects: tuple[Effect, ...] = Field(default=(), max_length=8)
    picks: int = Field(default=0, ge=0)
    options: tuple[str, ...] = Field(default=(), max_length=6)

    @property
    def dice(self) -> int:
        """What it adds to an attack's damage before any pick."""
        return sum(effect.amount for effect in self.effects if isinstance(effect, Dice))


class Move(Entry):
    text: Sentence
    """When the move is made."""
    stat: Stat | Literal["any", "none"] | None = None
    """What is added to 2d6: a stat, any stat that is named, or nothing. Absent if not rolled."""
    target: Literal["ally", "anyone", "mech"] | None = None
    """Another character; any character, oneself by default; a mech, one's own by default.
    A move with none may be made against a foe."""
    requires: tuple[Condition, ...] = ()
    trait: str | None = None
    """Only those with this trait have the move."""
    reaction: bool = False
    """An answer to harm, open even to the shaken and the dying."""
    limit: Limit | None = None
    """Once a scene or a fight, for each target; once on a patient until they are hurt again; or
    as often as its text says, which only the GM can judge."""
    needs_calm: bool = False
    """In mid-fight it takes the GM's leave."""
    attack: Literal["melee", "ranged", "ram"] | None = None
    """Unless it misses, it deals a weapon's damage to its foe."""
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

    @property
    def effects(self) -> list[Effect]:
        parts: list[Result | Option] = [*self.results.values(), *self.options.values()]
        return [effect for part in parts for effect in part.effects]

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if len(self.results) != (len(Outcome) if self.stat else 1):
            raise PydanticCustomError("results", "three results if rolled, else only `full`")
        for result in self.results.values():
            if unknown := set(result.options) - self.options.keys():
                raise undefined(min(unknown))
            if bool(result.picks) != bool(result.options) or result.picks > len(result.options):
                raise PydanticCustomError("picks", "`picks` from 1 to the number of `options`")
        if not self.target and any(getattr(one, "on", "") == "target" for one in self.effects):
            raise PydanticCustomError("no_target", "an effect is on a target that the move lacks")
        return self


class Filler(Model):
    """A ready name or personality for a random character."""

    id: str
    text: Text
