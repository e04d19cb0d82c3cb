"""Drawing all of an archive before it is let in: what cannot be shown must not be stored."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.cards import sheets
from bot.cards.changes import modifier
from bot.cards.entries import event_card, event_line
from bot.cards.foes import affliction_names, sighting_lines
from bot.cards.prompts import prompt_card
from bot.cards.speech import Speech
from bot.messages.archive import Archive, ArchivedEntry
from bot.messages.events import Entry
from bot.messages.table import User
from rules.core.refusal import Refusal
from rules.kolmogorov import house, standard_rulebook
from rules.kolmogorov.dossier import WORD_LIMITS, Dossier, with_words
from rules.kolmogorov.field import sight
from rules.kolmogorov.party import Party
from rules.kolmogorov.sheets import Character, Foe


def prove(archive: Archive) -> None:
    try:
        book = archive.house_rules.book()
        house.check(book, standard_rulebook())
    except (ValueError, Refusal):
        raise Refusal("archive-damaged", field="house_rules") from None
    for field, draw in _proofs(Speech(archive.campaign.language, book), archive):
        try:
            draw()
        except (LookupError, ValueError, OverflowError, Refusal):
            raise Refusal("archive-damaged", field=field) from None


def _proofs(t: Speech, archive: Archive) -> Iterator[tuple[str, Callable[[], object]]]:
    yield "campaign.name", partial(_name, archive.campaign.name)
    for at, character in enumerate(archive.characters):
        yield f"characters.{at}.body", partial(_character, t, character.body)
    for at, mech in enumerate(archive.mechs):
        yield f"mechs.{at}.body", partial(sheets.mech_text, t, mech.body)
        yield f"mechs.{at}.body.name", partial(_name, mech.body.name)
    for at, foe in enumerate(archive.foes):
        yield f"foes.{at}.body", partial(_foe, t, foe.body)
    for at, draft in enumerate(archive.drafts):
        yield f"drafts.{at}.body", partial(sheets.dossier_text, t, draft.body.dossier)
    for at, scene in enumerate(archive.scenes):
        yield f"scenes.{at}.body.title", partial(_name, scene.body.title)
    for at, clock in enumerate(archive.clocks):
        yield f"clocks.{at}.body.name", partial(_name, clock.body.name)
    for at, prompt in enumerate(archive.prompts):
        yield f"prompts.{at}.body", partial(prompt_card, t, prompt.body)
    for at, entry in enumerate(archive.journal):
        yield f"journal.{at}.event", partial(_entry, t, entry)


def _character(t: Speech, character: Character) -> None:
    _name(character.name)
    with_words(character, **{field: getattr(character, field) for field in WORD_LIMITS})
    sheets.dossier_text(t, Dossier(character=character))
    affliction_names(t, character.afflictions)
    for given in character.forward:
        modifier(t, given)


def _foe(t: Speech, foe: Foe) -> None:
    _name(foe.name)
    sighting_lines(t, sight(Party(t.book, {}, foes={0: foe}), 0, gm=True))


def _entry(t: Speech, row: ArchivedEntry) -> None:
    user = User(id=row.user_id, name=row.user_name)
    event_card(row.event, t, Entry(number=row.number, user=user, at=row.at, event=row.event))
    event_line(row.event, t)


def _name(name: str) -> None:
    if not 0 < len(name.strip()) <= WORD_LIMITS["name"]:
        raise ValueError(name)
