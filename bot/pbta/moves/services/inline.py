"""What stands in `[[…]]`: a move if it names one, and otherwise dice."""

from bot.pbta.common.services.work import Work
from bot.pbta.moves.services import moves
from bot.tabletop.rolls.services import TabletopPosts
from rules.core.refusal import Refusal
from rules.pbta import phrases


class PbtaPosts(TabletopPosts):
    def roll(self, work: Work, phrase: str, who: str | None, speaker: str) -> None:
        try:
            move = phrases.read(work.book, phrase)
        except Refusal as no_move:
            try:
                return super().roll(work, phrase, who, speaker)
            except Refusal as no_dice:
                raise no_move if no_dice.code == "dice-missing" else no_dice from None
        if speaker and not who:
            raise Refusal("pbta-npc-move")
        return moves.make(work, who, move)
