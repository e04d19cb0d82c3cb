"""These games' part of the file that a campaign is exported as."""

from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field

from bot.campaign.records.stored.archive import Archive, ArchivedCharacter, ArchivedRecord, Id
from bot.tabletop.common.stored import MOST_PLAYING, AnySheet, AnyWaiting
from rules.tabletop.sheets import Sheet


class ArchivedSheet(ArchivedCharacter):
    body: AnySheet


class ArchivedCard(ArchivedRecord):
    long = True
    numbered_as_entry = True

    scene: int
    character_id: Id | None
    pending: bool
    body: AnyWaiting


class TabletopArchive(Archive):
    one_each = False
    most_playing = MOST_PLAYING
    sheet: ClassVar[type[Sheet]] = Sheet
    """The game's own kind."""

    characters: list[ArchivedSheet]
    waiting_cards: list[ArchivedCard] = Field(default_factory=list)

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        for at, row in enumerate(self.characters):
            if not isinstance(row.body, self.sheet):
                yield f"characters.{at}.body.kind"
        characters = {None, *(row.id for row in self.characters)}
        for at, card in enumerate(self.waiting_cards):
            sheet = getattr(card.body, "sheet", None)
            foreign = sheet is not None and not isinstance(sheet, self.sheet)
            if foreign or card.character_id not in characters or card.body.number != card.id:
                yield f"waiting_cards.{at}"
