"""Characters, mechs and foes, and the numbers that follow from their making (§4, §24)."""

from abc import abstractmethod
from typing import Annotated, Literal, Self, get_args

from pydantic import Field

from rules.core.model import Label, Model, OneWith, Undoes, Words
from rules.kolmogorov.content import Build
from rules.kolmogorov.effects import Raise, Talent, TraitEffect
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.rulebook import Rulebook
from rules.kolmogorov.terms import ARMOUR, Band, Stat, Track, Value

Reaction = Literal["ask", "dodge", "defend", "take"]
"""To a foe's attack. `defend` dodges too, and spends active defence if that fails."""
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)

_BARE_MECH: dict[Value, int] = {Track.FUEL: 2, Track.AMMO: 2, Track.HULL: 3}


class Sheet(Model):
    name: Label = ""
    adjustments: Annotated[dict[Value, int], Undoes.BY_KEY] = Field(default_factory=dict)
    """The GM's lasting changes to ratings."""
    spent: Annotated[dict[Track, int], Undoes.BY_KEY] = Field(default_factory=dict)
    """Kept instead of what is left, so that a track follows its maximum when that moves."""
    afflictions: Annotated[tuple[Label, ...], Undoes.WHOLE] = ()
    tended: Annotated[dict[Label, int], Undoes.BY_KEY] = Field(default_factory=dict)
    """By each move that gets one attempt: the fewest `wounds` that it has had since the last."""

    @property
    def wounds(self) -> int:
        return self.spent.get(Track.BODY, 0) + self.spent.get(Track.HULL, 0)

    def is_tended(self, move: str) -> bool:
        """Whether a move has been tried on it since it was last hurt."""
        return move in self.tended and self.wounds <= self.tended[move]

    @abstractmethod
    def _built(self, value: Value, book: Rulebook) -> int:
        """The rating by the rules alone."""

    def rating(self, value: Value, book: Rulebook) -> int:
        """A stat, Armour, or a track's maximum."""
        rating = self._built(value, book) + self.adjustments.get(value, 0)
        return rating if isinstance(value, Stat) else max(0, rating)

    def left(self, track: Track, book: Rulebook) -> int:
        return max(0, self.rating(track, book) - self.spent.get(track, 0))

    def with_left(self, track: Track, left: int, book: Rulebook) -> Self:
        """The sheet with a track set, within its bounds."""
        maximum = self.rating(track, book)
        spent = {**self.spent, track: maximum - max(0, min(left, maximum))}
        sheet = self.but(spent={track: amount for track, amount in spent.items() if amount})
        return sheet.but(tended={key: min(was, sheet.wounds) for key, was in self.tended.items()})

    def untended(self, *moves: str) -> Self:
        return self.but(tended={key: was for key, was in self.tended.items() if key not in moves})

    def with_rating(self, value: Value, rating: int, book: Rulebook) -> Self:
        adjustments = {**self.adjustments, value: rating - self._built(value, book)}
        return self.but(adjustments={key: amount for key, amount in adjustments.items() if amount})


class Mech(Sheet):
    frame: str = "broadsword"
    systems: Annotated[tuple[str, ...], Undoes.WHOLE] = ()
    taken_from: int | None = None
    """The id of the foe whose it was, until somebody boards it."""

    def _built(self, value: Value, book: Rulebook) -> int:
        fitted = sum(book.systems[system].raises == value for system in self.systems)
        return _BARE_MECH.get(value, 0) + fitted

    def weapons(self, book: Rulebook) -> list[str]:
        return [system for system in self.systems if book.systems[system].attack]


class Foe(Sheet):
    build: Build
    hidden: bool = False
    """Players are not shown its Breath and Body."""
    distance: Band = Band.NEAR
    """From every character who has not changed theirs."""
    fight: int = 0
    """The number of the entry with which its fight began."""
    looted: Annotated[tuple[Label, ...], Undoes.AS_SET] = ()
    """The gear that has been taken from it."""
    ally: bool = False
    """It fights on the party's side."""

    def _built(self, value: Value, book: Rulebook) -> int:
        build = self.build
        built: dict[Value, int] = {
            ARMOUR: build.armour, Track.BODY: build.body, Track.BREATH: build.breath
        }  # fmt: skip
        return built.get(value, 0)

    def is_down(self, book: Rulebook) -> bool:
        downed = any(book.afflictions[key].downs for key in self.afflictions)
        return downed or not self.left(Track.BODY, book)


class Character(Sheet):
    """A hussar. In a draft, whatever is not chosen yet is empty."""

    portrait: Words = ""
    personality: Words = ""
    history: Words = ""
    primary: str = ""
    secondary: str = ""
    stats: Annotated[dict[Stat, int], Undoes.WHOLE] = Field(default_factory=dict)
    traits: Annotated[tuple[str, ...], Undoes.WHOLE] = ()
    items: Annotated[tuple[str, ...], Undoes.WHOLE] = ()
    """The two that they were made with."""
    gear: Annotated[dict[Label, int], Undoes.BY_KEY] = Field(default_factory=dict)
    """How many of each weapon or vest they have gained since, or lost."""
    level: Annotated[int, OneWith("traits")] = 1
    """It pays for a trait."""

    reaction: Reaction = "ask"
    mech: int | None = None
    """The id of their own mech."""
    aboard: int | None = None
    """The id of the mech that they are in."""
    distances: Annotated[dict[int, Band], Undoes.BY_KEY] = Field(default_factory=dict)
    """By the foe's id, where it is not the distance at which that foe appeared."""
    forward: Annotated[tuple[Modifier, ...], Undoes.WHOLE] = ()
    """Bonuses and penalties that wait for their next roll."""
    shaken_by: Annotated[tuple[int, ...], Undoes.AS_SET] = ()
    """The numbers of the critical hits that bar their moves until a masterpost."""
    shake_ups: Annotated[tuple[int, ...], Undoes.WHOLE] = ()
    """The numbers of the critical hits whose shake-up they have yet to roll."""

    def _built(self, value: Value, book: Rulebook) -> int:
        raised = sum(
            effect.amount
            for _, effect in self.trait_effects(book)
            if isinstance(effect, Raise) and effect.value == value
        )
        if isinstance(value, Stat):
            return self.stats.get(value, 0) + raised
        if value is Track.BREATH:
            return self.rating(Stat.FIERCE, book) + 2 + raised
        if value is ARMOUR:  # Vests do not stack.
            worn = (book.items[key] for key in self.carried if key in book.items)
            return max((item.armour for item in worn), default=0) + raised
        return {Track.BODY: 3, Track.LUCK: 1}.get(value, 0) + raised

    @property
    def carried(self) -> dict[str, int]:
        counts = {
            key: self.items.count(key) + self.gear.get(key, 0) for key in (*self.items, *self.gear)
        }
        return {key: count for key, count in counts.items() if count > 0}

    def carrying(self, key: str, count: int) -> Self:
        gear = {**self.gear, key: count - self.items.count(key)}
        return self.but(gear={key: more for key, more in gear.items() if more})

    def trait_effects(self, book: Rulebook) -> list[tuple[str, TraitEffect]]:
        return [(trait, effect) for trait in self.traits for effect in book.traits[trait].effects]

    def has_knack(self, talent: Talent, book: Rulebook) -> bool:
        return any(effect.do == talent for _, effect in self.trait_effects(book))

    @property
    def archetypes(self) -> tuple[str, ...]:
        return tuple(archetype for archetype in (self.primary, self.secondary) if archetype)

    def gets_mech(self, book: Rulebook) -> bool:
        return all(book.archetypes[archetype].has_mech for archetype in self.archetypes)
