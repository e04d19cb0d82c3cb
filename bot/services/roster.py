"""A campaign's party, between its rows and the rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self

from sqlalchemy import select

from bot.db.campaigns import CharacterRow, DraftRow, MechRow
from bot.services.work import Work
from rules.core import search
from rules.core.refusal import Refusal
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.creation import Taken
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.party import Party
from rules.kolmogorov.sheets import Mech

Kind = Literal["character", "mech"]


@dataclass
class Roster:
    """Everybody in play. No two share a primary archetype, so it is always small."""

    work: Work
    characters: dict[int, CharacterRow]
    mechs: dict[int, MechRow]

    @classmethod
    async def load(cls, work: Work) -> Self:
        campaign, scalars = work.require_campaign().id, work.session.scalars
        characters = select(CharacterRow).filter_by(campaign_id=campaign, retired=False)
        mechs = select(MechRow).filter_by(campaign_id=campaign, retired=False)
        return cls(
            work,
            {row.id: row for row in await scalars(characters.order_by(CharacterRow.id))},
            {row.id: row for row in await scalars(mechs.order_by(MechRow.id))},
        )

    @property
    def party(self) -> Party:
        return Party(
            self.work.book,
            {key: row.body for key, row in self.characters.items()},
            {key: row.body for key, row in self.mechs.items()},
        )

    def save(self, party: Party) -> None:
        """Only the rows whose sheets differ are written."""
        for key, character in party.characters.items():
            self.characters[key].body = character
        for key, mech in party.mechs.items():
            self.mechs[key].body = mech

    def played_by(self, user_id: int) -> CharacterRow | None:
        return next((row for row in self.characters.values() if row.user_id == user_id), None)

    async def own(self) -> CharacterRow:
        """The caller's character."""
        if row := self.played_by(self.work.caller.user.id):
            return row
        draft = await draft_of(self.work, self.work.caller.user.id)
        state = "none" if draft is None else "submitted" if draft.submitted_as else "draft"
        raise Refusal("no-character", state=state)

    def players(self, subjects: Iterable[Subject]) -> tuple[int, ...]:
        keys = (subject.id for subject in subjects if subject.kind == "character")
        return tuple(
            dict.fromkeys(self.characters[k].user_id for k in keys if k in self.characters)
        )

    def taken(self, by_others_than: int) -> Taken:
        others = (row.body for row in self.characters.values() if row.user_id != by_others_than)
        return [(character.primary, character.secondary) for character in others]

    def dossier(self, row: CharacterRow) -> Dossier:
        mech = Mech() if row.body.mech is None else self.mechs[row.body.mech].body
        return Dossier(character=row.body, mech=mech)

    def subjects(self, *kinds: Kind) -> list[Subject]:
        party = self.party
        everybody = [*map(party.character, party.characters), *map(party.mech, party.mechs)]
        return [subject for subject in everybody if subject.kind in kinds]

    def find(self, typed: str, *kinds: Kind) -> Subject:
        return find_subject(typed, self.subjects(*kinds))


def key_of(subject: Subject) -> str:
    """What a suggestion sends back, so that namesakes stay apart."""
    return f"{subject.kind}:{subject.id}"


def find_subject(typed: str, subjects: list[Subject]) -> Subject:
    found = [subject for subject in subjects if key_of(subject) == typed]
    found = found or search.closest(typed, {subject: [subject.name] for subject in subjects})
    if len(found) > 1:
        raise Refusal("ambiguous", typed=typed, names=[subject.name for subject in found[:8]])
    if not found:
        raise Refusal("nobody-named", typed=typed)
    return found[0]


async def draft_of(work: Work, user_id: int) -> DraftRow | None:
    query = select(DraftRow).filter_by(campaign_id=work.require_campaign().id, user_id=user_id)
    return await work.session.scalar(query)
