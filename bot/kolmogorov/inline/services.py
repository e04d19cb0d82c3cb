"""What stands in `[[…]]` goes to the service of the command that it stands for."""

import re

from bot.campaign.game import Posts
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.dice import services as dice
from bot.kolmogorov.fights.services import fights
from bot.kolmogorov.inline import aiming
from bot.kolmogorov.moves.services import moves, prompts
from bot.kolmogorov.moves.stored.prompts import RequestPrompt, ThreatPrompt
from rules.core import notation
from rules.core.dice import Dice, Named
from rules.core.refusal import Refusal
from rules.kolmogorov import phrases
from rules.kolmogorov.lookup import stat_spellings
from rules.kolmogorov.phrases import Phrase
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.rulebook import AVOID_DANGER
from rules.kolmogorov.terms import Stat

_VERB = re.compile(r"(?:i\s+)?(?:roll|кидаю|бросаю|бросок)\s+(?=\d*[dкд]\d)", re.IGNORECASE)


class HussarPosts(Posts):
    def roll(self, work: Work, phrase: str, who: str | None, speaker: str) -> None:
        try:
            _roll(work, _VERB.sub("", phrase), who, speaker)
        except Refusal as refusal:
            if refusal.code == "no-character" and work.is_gm:
                raise Refusal("inline-gm") from None
            raise


def _roll(work: Work, phrase: str, who: str | None, speaker: str) -> None:
    if asked := _asked_for(work, phrase, who):
        return moves.make(work, who, asked, "", None, Situation())
    try:
        dice.roll(work, phrase, "", secret=False, who=who, speaker=speaker)
    except Refusal as refusal:
        if refusal.code != "dice-missing":
            raise
        _play(work, phrases.read(phrase, work.book), who)
    return None


def _asked_for(work: Work, phrase: str, who: str | None) -> str | None:
    """A card that calls for a move shows its dice, and writing those answers it."""
    try:
        dice_and_stat = notation.parse(phrase, stat_spellings(work.book)).terms
    except Refusal:
        return None
    wanted = (stat for stat in Stat if dice_and_stat == (Dice(count=2, sides=6), Named(name=stat)))
    if who is None or (stat := next(wanted, None)) is None:
        return None
    actor = Roster.load(work).acting(who).id
    for call in (row.body for row in prompts.pending(work) if row.channel_id == work.here):
        if isinstance(call, RequestPrompt) and call.character.id == actor:
            move, wanted_stat = call.move, call.situation.stat
        elif isinstance(call, ThreatPrompt) and call.threat.stage == "open":
            move, wanted_stat = AVOID_DANGER, None
        else:
            continue
        if actor in prompts.owed_by(call) and stat == (wanted_stat or work.book.moves[move].stat):
            return move
    return None


def _play(work: Work, phrase: Phrase, who: str | None) -> None:
    require_in_play(work)
    roster, move = Roster.load(work), work.book.moves.get(phrase.move)
    roster.acting(who)
    target, weapon = aiming.aim(roster, phrase, move)
    modifiers = (Modifier(amount=phrase.modifier, source="player"),) if phrase.modifier else ()
    stat = None if move and move.stat == phrase.stat else phrase.stat
    situation = Situation(
        stat=stat, modifiers=modifiers, weapon=weapon, non_lethal=phrase.non_lethal
    )
    if phrase.deed == "attack" or (move and move.attack and roster.party.hostile):
        fights.attack(work, who, target, "", situation, phrase.move)
    elif move:
        moves.make(work, who, move.id, "", target, situation)
    else:
        course = situation.but(course=-1 if phrase.deed == "advance" else 1)
        moves.make(work, who, AVOID_DANGER, "", target, course)
