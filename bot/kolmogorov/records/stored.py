"""The game's part of the file that a campaign is exported as."""

from collections.abc import Iterator

from pydantic import Field

from bot.campaign.records.stored.archive import (
    Archive,
    ArchivedCharacter,
    ArchivedRecord,
    Id,
    Name,
    UserId,
)
from bot.kolmogorov.fights.stored import Encounter, KeptFoe
from bot.kolmogorov.moves.stored.prompts import AnyPrompt
from bot.kolmogorov.sheets.stored import Draft
from rules.core.refusal import Refusal
from rules.kolmogorov import house
from rules.kolmogorov.house import HouseRules
from rules.kolmogorov.rulebook import Rulebook, standard_rulebook
from rules.kolmogorov.sheets import Character, Foe, Mech


class ArchivedHussar(ArchivedCharacter):
    body: Character


class ArchivedMech(ArchivedRecord):
    retired: bool
    body: Mech


class ArchivedFoe(ArchivedRecord):
    long = True

    scene: int
    retired: bool
    body: Foe


class ArchivedKeptFoe(ArchivedRecord):
    key: Name
    body: KeptFoe


class ArchivedEncounter(ArchivedRecord):
    body: Encounter


class ArchivedDraft(ArchivedRecord):
    user_id: UserId
    user_name: Name
    submitted_as: Id | None
    body: Draft


class ArchivedPrompt(ArchivedRecord):
    long = True
    numbered_as_entry = True

    scene: int
    character_id: Id | None
    pending: bool
    body: AnyPrompt


class HussarArchive(Archive):
    house_rules: HouseRules = HouseRules()
    characters: list[ArchivedHussar]
    mechs: list[ArchivedMech]
    foes: list[ArchivedFoe]
    kept_foes: list[ArchivedKeptFoe] = Field(default_factory=list)
    encounters: list[ArchivedEncounter] = Field(default_factory=list)
    drafts: list[ArchivedDraft]
    prompts: list[ArchivedPrompt]

    def book(self) -> Rulebook:
        try:
            book = self.house_rules.book()
            house.check(book, standard_rulebook())
        except (ValueError, Refusal):
            raise Refusal("archive-damaged", field="house_rules") from None
        return book

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        mechs = {mech.id for mech in self.mechs}
        running = {mech.id for mech in self.mechs if not mech.retired}
        for at, row in enumerate(self.characters):
            if not {row.body.mech, row.body.aboard} <= {None, *(mechs if row.retired else running)}:
                yield f"characters.{at}.body.mech"
        if len({row.key for row in self.kept_foes}) < len(self.kept_foes):
            yield "kept_foes"
        if len({draft.user_id for draft in self.drafts}) < len(self.drafts):
            yield "drafts"
        characters = {None, *(row.id for row in self.characters)}
        for at, prompt in enumerate(self.prompts):
            if prompt.character_id not in characters or prompt.body.number != prompt.id:
                yield f"prompts.{at}"
