"""The characters and mechs of one campaign, and the elementary things that befall them."""

from dataclasses import dataclass, field, replace
from typing import Self

from rules.core.refusal import Refusal
from rules.kolmogorov.changes import Change, ForwardGiven, Seated, Shaken, Subject, TrackChanged
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.rulebook import Rulebook
from rules.kolmogorov.sheets import Character, Mech, Sheet
from rules.kolmogorov.terms import Condition, Track


@dataclass(frozen=True)
class Party:
    """Immutable: each action returns a new party, with what it did added to `changes`."""

    book: Rulebook
    characters: dict[int, Character]
    mechs: dict[int, Mech] = field(default_factory=dict)
    changes: tuple[Change, ...] = ()

    def character(self, key: int) -> Subject:
        return Subject(kind="character", id=key, name=self.characters[key].name)

    def mech(self, key: int) -> Subject:
        return Subject(kind="mech", id=key, name=self.mechs[key].name)

    def sheet(self, subject: Subject) -> Sheet:
        sheet = (self.mechs if subject.kind == "mech" else self.characters).get(subject.id)
        if sheet is None:
            raise Refusal("sheet-retired", name=subject.name)
        return sheet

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
            Condition.OWES_SHAKE_UP: bool(character.shake_ups),
        }
        return {condition for condition, true in holds.items() if true}

    def put(self, subject: Subject, sheet: Sheet, *changes: Change) -> Self:
        party = replace(self, changes=self.changes + changes)
        if isinstance(sheet, Mech):
            return replace(party, mechs={**self.mechs, subject.id: sheet})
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
        return self.amend(key, seated, aboard=mech)

    def take_back(self, changes: tuple[Change, ...]) -> Self:
        """Reverse some changes, leaving alone whatever else has happened since."""
        party = self
        for change in reversed(changes):
            party = party._take_back(change)
        return replace(party, changes=self.changes)

    def _take_back(self, change: Change) -> Self:
        sheet, key = self.sheet(change.subject), change.subject.id
        if isinstance(change, TrackChanged):
            return self.shift(change.subject, change.track, change.before - change.after)
        if isinstance(change, Seated) and change.mech.id in self.mechs:
            return self.seat(key, None if change.aboard else change.mech.id)
        if isinstance(sheet, Character) and isinstance(change, Shaken):
            return self.amend(
                key,
                shaken_by=tuple(hit for hit in sheet.shaken_by if hit != change.hit),
                shake_ups=tuple(hit for hit in sheet.shake_ups if hit != change.hit),
            )
        waiting = list(sheet.forward) if isinstance(sheet, Character) else []
        if isinstance(change, ForwardGiven) and change.modifier in waiting:
            waiting.remove(change.modifier)
            return self.amend(key, forward=tuple(waiting))
        raise Refusal("cannot-take-back", name=change.subject.name)
