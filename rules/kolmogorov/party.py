"""A campaign's characters and mechs, the foes before them, and the steps that change them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from rules.core.refusal import Refusal
from rules.kolmogorov.changes import (
    Afflicted,
    Change,
    ForwardGiven,
    Harmed,
    Moved,
    Seated,
    Subject,
    TrackChanged,
)
from rules.kolmogorov.content import Affliction, Build
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.rulebook import Rulebook
from rules.kolmogorov.sheets import Character, Foe, Mech, Sheet
from rules.kolmogorov.terms import ARMOUR, Band, Condition, Size, Track


@dataclass(frozen=True)
class Party:
    """Immutable: each action returns a new party, with what it did added to `changes`."""

    book: Rulebook
    characters: dict[int, Character]
    mechs: dict[int, Mech] = field(default_factory=dict)
    foes: dict[int, Foe] = field(default_factory=dict)
    changes: tuple[Change, ...] = ()
    absent: frozenset[int] = frozenset()
    """The characters who are not in the scene with these foes."""

    @property
    def present(self) -> list[int]:
        return [key for key in self.characters if key not in self.absent]

    def character(self, key: int) -> Subject:
        return Subject(kind="character", id=key, name=self.characters[key].name)

    def mech(self, key: int) -> Subject:
        return Subject(kind="mech", id=key, name=self.mechs[key].name)

    def foe(self, key: int) -> Subject:
        return Subject(kind="foe", id=key, name=self.foes[key].name)

    def holds(self, subject: Subject) -> bool:
        return subject.id in self._sheets(subject)

    def sheet(self, subject: Subject) -> Sheet:
        if not self.holds(subject):
            raise Refusal("sheet-retired", name=subject.name)
        return self._sheets(subject)[subject.id]

    def _sheets(self, subject: Subject) -> Mapping[int, Sheet]:
        if subject.kind == "foe":
            return self.foes
        return self.mechs if subject.kind == "mech" else self.characters

    def fighter(self, key: int) -> Subject:
        """What fights for a character, and takes the blows: their mech, if they are in one."""
        aboard = self.characters[key].aboard
        return self.character(key) if aboard is None else self.mech(aboard)

    def build(self, subject: Subject) -> Build:
        sheet = self.sheet(subject)
        if isinstance(sheet, Foe):
            build = sheet.build
        elif isinstance(sheet, Mech):
            weapons = tuple(sheet.weapons(self.book))
            build = Build(size=Size.HUGE, nimble=True, nature="mech").but(weapons=weapons)
        else:
            carried = self.characters[subject.id].carried
            weapons = tuple(key for key in carried if self.book.gear(key).attack)
            build = Build().but(weapons=weapons)
        return build.but(armour=sheet.rating(ARMOUR, self.book))

    def afflictions(self, subject: Subject) -> list[Affliction]:
        return [self.book.afflictions[key] for key in self.sheet(subject).afflictions]

    @property
    def able(self) -> list[int]:
        """The foes and the allies that are still in the fight."""
        return [key for key, foe in self.foes.items() if not foe.is_down(self.book)]

    @property
    def standing(self) -> list[int]:
        """The hostile foes that are still in the fight."""
        return [key for key in self.able if not self.foes[key].ally]

    @property
    def allies(self) -> list[int]:
        """Those that are still in the fight."""
        return [key for key in self.able if self.foes[key].ally]

    @property
    def hostile(self) -> list[int]:
        """The foes that are no allies, standing or fallen."""
        return [key for key, foe in self.foes.items() if not foe.ally]

    def require_standing(self, foe: Subject) -> None:
        if foe.id not in self.standing:
            raise Refusal("foe-allied" if foe.id in self.allies else "foe-down", name=foe.name)

    def distance(self, key: int, foe: int) -> Band:
        return self.characters[key].distances.get(foe, self.foes[foe].distance)

    def crew(self, mech: int) -> list[int]:
        return [key for key, character in self.characters.items() if character.aboard == mech]

    def conditions(self, key: int) -> set[Condition]:
        character = self.characters[key]
        mech = None if character.aboard is None else self.mechs[character.aboard]
        body = character.left(Track.BODY, self.book)
        in_wreck = mech is not None and not mech.left(Track.HULL, self.book)
        holds = {
            Condition.ABOARD: mech is not None,
            Condition.ON_FOOT: mech is None,
            Condition.WOUNDED: body < character.rating(Track.BODY, self.book),
            Condition.BREATHLESS: not character.left(Track.BREATH, self.book),
            Condition.DYING: not body,
            Condition.IN_WRECK: in_wreck,
            Condition.NOT_IN_WRECK: not in_wreck,
            Condition.LOADED: mech is None or mech.left(Track.AMMO, self.book) > 0,
            Condition.FUELLED: mech is None or mech.left(Track.FUEL, self.book) > 0,
            Condition.CAN_EJECT: mech is not None and mech.left(Track.EJECTION, self.book) > 0,
            Condition.OWES_SHAKE_UP: bool(character.shake_ups),
        }
        return {condition for condition, true in holds.items() if true}

    def is_helpless(self, key: int) -> bool:
        """Dying, subdued, or in a mech that is wrecked or subdued."""
        borne = (*self.afflictions(self.character(key)), *self.afflictions(self.fighter(key)))
        plights = self.conditions(key) & {Condition.DYING, Condition.IN_WRECK}
        return bool(plights) or any(affliction.downs for affliction in borne)

    def put(self, subject: Subject, sheet: Sheet, *changes: Change) -> Self:
        party = replace(self, changes=self.changes + changes)
        if isinstance(sheet, Mech):
            return replace(party, mechs={**self.mechs, subject.id: sheet})
        if isinstance(sheet, Foe):
            return replace(party, foes={**self.foes, subject.id: sheet})
        assert isinstance(sheet, Character)
        return replace(party, characters={**self.characters, subject.id: sheet})

    def amend(self, key: int, *changes: Change, **fields: object) -> Self:
        return self.put(self.character(key), self.characters[key].but(**fields), *changes)

    def since(self, earlier: "Party") -> tuple[Change, ...]:
        return self.changes[len(earlier.changes) :]

    def shift(self, subject: Subject, track: Track, amount: int) -> Self:
        """Move a track by `amount`, or as far as its bounds allow."""
        sheet = self.sheet(subject)
        before, maximum = sheet.left(track, self.book), sheet.rating(track, self.book)
        after = max(0, min(before + amount, maximum))
        if after == before:
            return self
        change = TrackChanged(
            subject=subject, track=track, before=before, after=after, maximum=maximum
        )
        return self.put(subject, sheet.with_left(track, after, self.book), change)

    def restore(self, subject: Subject, track: Track) -> Self:
        return self.shift(subject, track, self.sheet(subject).rating(track, self.book))

    def give_forward(self, key: int, modifier: Modifier) -> Self:
        given = ForwardGiven(subject=self.character(key), modifier=modifier)
        return self.amend(key, given, forward=(*self.characters[key].forward, modifier))

    def seat(self, key: int, mech: int | None) -> Self:
        """Put a character into a mech, or on foot."""
        before = self.characters[key].aboard
        moved = mech if mech is not None else before
        if before == mech or moved is None:
            return self
        seated = Seated(subject=self.character(key), mech=self.mech(moved), aboard=mech is not None)
        party = self
        if mech is not None and self.mechs[mech].taken_from:
            party = party.put(self.mech(mech), self.mechs[mech].but(taken_from=None))
        for comrade in self.crew(mech)[:1] if mech is not None else ():
            for foe in self.foes:
                party = party.place_one(key, foe, self.distance(comrade, foe))
        return party.amend(key, seated, aboard=mech)

    def place(self, key: int, foe: int, band: Band) -> Self:
        """Set a character's distance to a foe. A crew moves together."""
        party, aboard = self, self.characters[key].aboard
        for one in [key] if aboard is None else self.crew(aboard):
            party = party.place_one(one, foe, band)
        return party

    def place_one(self, key: int, foe: int, band: Band) -> Self:
        before = self.distance(key, foe)
        if band is before:
            return self
        distances = {**self.characters[key].distances, foe: band}
        if band is self.foes[foe].distance:
            del distances[foe]
        moved = Moved(subject=self.character(key), foe=self.foe(foe), before=before, after=band)
        return self.amend(key, moved, distances=distances)

    def afflict(self, subject: Subject, affliction: str, *, cleared: bool = False) -> Self:
        sheet = self.sheet(subject)
        if (affliction in sheet.afflictions) != cleared:
            return self
        borne = tuple(sorted(set(sheet.afflictions) ^ {affliction}))
        if not cleared:  # A new hurt earns its cures another attempt.
            sheet = sheet.untended(*self.book.afflictions[affliction].cleared_by)
        change = Afflicted(subject=subject, affliction=affliction, cleared=cleared)
        return self.put(subject, sheet.but(afflictions=borne), change)

    def wound_foe(self, subject: Subject, wounds: int) -> Self:
        """Breath, then Body; or back, if negative. Overkill is kept, to reverse exactly."""
        foe, book = self.foes[subject.id], self.book
        breath, body = (foe.spent.get(track, 0) for track in (Track.BREATH, Track.BODY))
        soaked = min(wounds, foe.left(Track.BREATH, book)) if wounds > 0 else min(0, wounds + body)
        spent = {Track.BREATH: breath + soaked, Track.BODY: body + wounds - soaked}
        after = foe.but(spent={track: amount for track, amount in spent.items() if amount > 0})
        if after == foe:
            return self
        tracks = tuple(
            TrackChanged(
                subject=subject, track=one, before=was, after=now, maximum=foe.rating(one, book)
            )
            for one in spent
            if not foe.hidden and (was := foe.left(one, book)) != (now := after.left(one, book))
        )
        felled = foe.left(Track.BODY, book) > 0 and not after.left(Track.BODY, book)
        harmed = Harmed(subject=subject, wounds=wounds, tracks=tracks, felled=felled)
        return self.put(subject, after, harmed)
