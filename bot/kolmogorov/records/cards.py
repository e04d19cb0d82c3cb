"""Every sheet and prompt of an archive, to be drawn before it is let in."""

from functools import partial

from bot.campaign.game_cards import Drawings
from bot.campaign.records.cards.validation import check_name
from bot.kolmogorov.common.cards.changes import modifier
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.fights.cards.foes import affliction_names, sighting_lines
from bot.kolmogorov.moves.cards.prompts import prompt_card
from bot.kolmogorov.records.stored import HussarArchive
from bot.kolmogorov.sheets.cards import sheets
from rules.core.words import WORD_LIMITS
from rules.kolmogorov.dossier import Dossier, with_words
from rules.kolmogorov.field import sight
from rules.kolmogorov.party import Party
from rules.kolmogorov.sheets import Character, Foe


def drawings(t: Speech, archive: HussarArchive) -> Drawings:
    for at, character in enumerate(archive.characters):
        yield f"characters.{at}.body", partial(_character, t, character.body)
    for at, mech in enumerate(archive.mechs):
        yield f"mechs.{at}.body", partial(sheets.mech_text, t, mech.body)
        yield f"mechs.{at}.body.name", partial(check_name, mech.body.name)
    for at, foe in enumerate(archive.foes):
        yield f"foes.{at}.body", partial(_foe, t, foe.body)
    for at, kept in enumerate(archive.kept_foes):
        yield f"kept_foes.{at}.body", partial(_foe, t, kept.body)
    for at, encounter in enumerate(archive.encounters):
        yield f"encounters.{at}.body.name", partial(check_name, encounter.body.name)
        for waiting in encounter.body.foes:
            yield f"encounters.{at}.body.foes", partial(_foe, t, waiting)
    for at, draft in enumerate(archive.drafts):
        yield f"drafts.{at}.body", partial(sheets.dossier_text, t, draft.body.dossier)
    for at, prompt in enumerate(archive.prompts):
        yield f"prompts.{at}.body", partial(prompt_card, t, prompt.body)


def _character(t: Speech, character: Character) -> None:
    check_name(character.name)
    with_words(character, **{field: getattr(character, field) for field in WORD_LIMITS})
    sheets.dossier_text(t, Dossier(character=character))
    affliction_names(t, character.afflictions)
    for given in character.forward:
        modifier(t, given)


def _foe(t: Speech, foe: Foe) -> None:
    check_name(foe.name)
    sighting_lines(t, sight(Party(t.book, {}, foes={0: foe}), 0, gm=True))
