"""A campaign's party, between its rows and the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from sqlalchemy import Select, and_, bindparam, exists, select, union

from bot.campaign.common.services.players import Players, find_subject, refuse_departed
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.tables import CharacterRow, DraftRow, MechRow
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Move
from rules.kolmogorov.creation import Taken
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.party import Party
from rules.kolmogorov.sheets import Mech, Sheet

Kind = Literal["character", "mech", "foe"]

EVERYBODY = ("*", "all", "everybody", "everyone", "все", "всех", "всем", "party", "отряд")


def _in_play() -> Select[CharacterRow, MechRow, FoeRow, bool]:
    """A row for each sheet, in order of id. One statement costs much less than three."""
    wanted = {
        table: and_(table.campaign_id == bindparam("campaign"), ~table.retired)
        for table in (CharacterRow, MechRow, FoeRow)
    }
    wanted[FoeRow] &= FoeRow.channel_id == bindparam("channel")
    ids = union(*(select(table.id).where(test) for table, test in wanted.items())).subquery()
    waiting = exists().where(PromptRow.campaign_id == bindparam("campaign"), PromptRow.pending)
    query = select(CharacterRow, MechRow, FoeRow, waiting).select_from(ids)
    for table, test in wanted.items():
        query = query.outerjoin(table, and_(test, table.id == ids.c.id))
    return query.order_by(ids.c.id)


_IN_PLAY = _in_play()


@dataclass
class Roster(Players[CharacterRow]):
    """Everybody in play, and the foes in one channel. It is always small."""

    work: Work
    mechs: dict[int, MechRow]
    foes: dict[int, FoeRow]
    channel_id: int | None = None
    """Where the foes are, if not here."""
    waiting: bool = True
    """Whether any prompt was pending when it was loaded, which spares most moves a query."""

    @classmethod
    def load(cls, work: Work, channel_id: int | None = None) -> Self:
        here = channel_id or work.here
        where = {"campaign": work.require_campaign().id, "channel": here}
        rows = work.session.execute(_IN_PLAY, where).all()
        return cls(
            work,
            {row.id: row for row, _, _, _ in rows if row},
            {row.id: row for _, row, _, _ in rows if row and not _is_secret(work, row, here)},
            {row.id: row for _, _, row, _ in rows if row},
            channel_id,
            any(waiting for *_, waiting in rows),
        )

    @property
    def party(self) -> Party:
        return Party(
            self.work.book,
            {key: row.body for key, row in self.characters.items()},
            {key: row.body for key, row in self.mechs.items()},
            {key: row.body for key, row in self.foes.items()},
        )

    def save(self, party: Party) -> None:
        """A row whose sheet is untouched is left alone, so that a flush need not compare it."""
        kinds: list[tuple[Mapping[int, Any], Mapping[int, Sheet]]] = [
            (self.characters, party.characters),
            (self.mechs, party.mechs),
            (self.foes, party.foes),
        ]
        for rows, sheets in kinds:
            for key, sheet in sheets.items():
                if rows[key].body is not sheet and rows[key].body != sheet:
                    rows[key].body = sheet

    def row(self, character: Subject) -> CharacterRow:
        self.party.sheet(character)  # Refuses if they have retired.
        return self.characters[character.id]

    def record(self, subject: Subject) -> CharacterRow | MechRow | FoeRow:
        self.party.sheet(subject)
        if subject.kind == "foe":
            return self.foes[subject.id]
        return self.mechs[subject.id] if subject.kind == "mech" else self.row(subject)

    def relies_on(self, *subjects: Subject | None) -> None:
        for subject in filter(None, subjects):
            self.work.relies_on(self.record(subject))

    def require_party(self) -> list[Subject]:
        if party := self.subjects("character"):
            return party
        raise Refusal("party-empty")

    def taken(self, by_others_than: int) -> Taken:
        others = (row.body for row in self.characters.values() if row.user_id != by_others_than)
        return [(character.primary, character.secondary) for character in others]

    def dossier(self, row: CharacterRow) -> Dossier:
        mech = Mech() if row.body.mech is None else self.mechs[row.body.mech].body
        return Dossier(character=row.body, mech=mech)

    def subjects(self, *kinds: Kind) -> list[Subject]:
        party = self.party
        everybody = [*map(party.character, party.characters), *map(party.mech, party.mechs)]
        everybody += map(party.foe, party.foes)
        return [subject for subject in everybody if subject.kind in kinds]

    def find(self, typed: str, *kinds: Kind) -> Subject:
        found = find_subject(typed, self.subjects(*kinds))
        refuse_departed(typed, found, lambda: self._departed(*kinds))
        return found

    def find_opponent(self, typed: str) -> Subject:
        """Of the foes that a word fits, it means those who still fight."""
        try:
            return self.find(typed, "foe")
        except Refusal as refusal:
            party = self.party
            standing = [*map(party.foe, party.standing)]
            names = {one: [one.name] for one in standing}
            if refusal.code != "ambiguous" or not search.meant(typed, names):
                raise
            found = find_subject(typed, standing)
            refuse_departed(typed, found, lambda: self._departed("foe"))
            return found

    def _departed(self, *kinds: Kind) -> list[str]:
        work, rows = self.work, list[CharacterRow | FoeRow]()
        if "character" in kinds:
            rows += work.all(CharacterRow, retired=True)
        if "foe" in kinds:
            rows += work.all(FoeRow, channel_id=self.channel_id or work.here, retired=True)
        return [row.body.name for row in rows]

    def means_everybody(self, typed: str) -> bool:
        """Unless it is somebody's name. `*` always does."""
        word = fold(typed)
        names = (fold(one.name) for one in self.subjects("character", "mech", "foe"))
        return word == EVERYBODY[0] or (word in EVERYBODY and word not in names)

    def find_several(self, typed: str, *kinds: Kind) -> list[Subject]:
        """A list with commas, unless the whole of it is somebody's name."""
        whole = any(fold(one.name) == fold(typed) for one in self.subjects(*kinds))
        parts = [] if whole else [part.strip() for part in typed.split(",") if part.strip()]
        return list(dict.fromkeys(self.find(part, *kinds) for part in parts or [typed]))

    def target_of(self, move: Move, typed: str) -> Subject:
        if move.target is None:
            if not self.foes:
                raise Refusal("move-has-no-target", move=move.name)
            return self.find(typed, "foe")
        if move.target != "mech":
            return self.find(typed, "character")
        # A mech is as often known by its pilot's name as by its own.
        subject, party = self.find(typed, "character", "mech"), self.party
        mech = party.characters[subject.id].mech if subject.kind == "character" else None
        return subject if mech is None else party.mech(mech)


def _is_secret(work: Work, mech: MechRow, channel_id: int) -> bool:
    """A foe's mech that stands empty in a private scene is known only there."""
    key = mech.body.taken_from
    foe = key and work.session.get(FoeRow, (mech.campaign_id, key))
    return bool(foe and foe.channel_id != channel_id and work.audience(foe.channel_id) == "thread")


def require_serving(work: Work, character: int) -> None:
    """A sheet's buttons outlive its hussar. Zero is whoever the caller plays."""
    if character and (row := work.fetch(CharacterRow, character)).retired:
        raise Refusal("sheet-retired", name=row.body.name)


def draft_of(work: Work, user_id: int) -> DraftRow | None:
    return work.session.scalar(work.own(DraftRow).filter_by(user_id=user_id))
