"""Drawing all of an archive before it is let in: what cannot be shown must not be stored."""

from functools import partial

from bot.campaign.game_cards import GAME_CARDS, Drawings
from bot.campaign.items.cards import name_of
from bot.campaign.items.stored import Holding
from bot.campaign.pictures.reduction import check_copy
from bot.campaign.records.stored.archive import Archive, ArchivedEntry
from bot.core.cards.entries import event_card, event_line
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from bot.core.users import User
from rules.core.belongings import Belonging
from rules.core.refusal import Refusal
from rules.core.words import WORD_LIMITS, tidied


def check_drawable(archive: Archive) -> None:
    t = Speech(archive.campaign.language, archive.book())
    for field, draw in (*GAME_CARDS.get().drawings(t, archive), *_drawings(t, archive)):
        try:
            draw()
        except (LookupError, ValueError, OverflowError, Refusal):
            raise Refusal("archive-damaged", field=field) from None


def check_name(name: str) -> None:
    if not 0 < len(name.strip()) <= WORD_LIMITS["name"]:
        raise ValueError(name)


def _drawings(t: Speech, archive: Archive) -> Drawings:
    yield "campaign.name", partial(check_name, archive.campaign.name)
    for at, scene in enumerate(archive.scenes):
        yield f"scenes.{at}.body.title", partial(check_name, scene.body.title)
    for at, clock in enumerate(archive.clocks):
        yield f"clocks.{at}.body.name", partial(check_name, clock.body.name)
    for at, held in enumerate(archive.holdings):
        yield f"holdings.{at}.body", partial(_holding, t, held.body)
    for at, npc in enumerate(archive.npcs or ()):
        yield f"npcs.{at}.body.name", partial(check_name, npc.body.name)
        yield f"npcs.{at}.body.portrait", partial(tidied, "portrait", npc.body.portrait)
    for at, picture in enumerate(archive.pictures):
        yield f"pictures.{at}.data", partial(check_copy, picture.data)
    for at, entry in enumerate(archive.journal):
        yield f"journal.{at}.event", partial(_entry, t, entry)


def _holding(t: Speech, held: Holding) -> None:
    check_name(name_of(t, Belonging(name=held.name, gear=held.gear, note=held.note.text)))


def _entry(t: Speech, row: ArchivedEntry) -> None:
    user = User(id=row.user_id, name=row.user_name)
    event_card(row.event, t, Entry(number=row.number, user=user, at=row.at, event=row.event))
    event_line(row.event, t)
