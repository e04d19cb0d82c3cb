"""The card of a duel."""

from bot.core.cards.card import Button, Card, Choice, Colour, Menu, Row
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import Board, MatchCards
from bot.games.priests.cards.spells import tactic_line
from bot.games.priests.cards.words import checked, rolled
from rules.adnd.handbook import handbook
from rules.duel.deeds import needed_to_hit
from rules.duel.game import usable_spells
from rules.duel.state import ROUNDS, STRIKE, Deed, Duellist, Ring

_BAR = 10
_DEEDS_SHOWN = 12


class DuelCards(MatchCards[Ring, Deed]):
    def board(self, t: Speech, board: Board[Ring, Deed]) -> Card:
        ring = board.state
        if ring.winner is not None:
            status = t("duel.won", name=ring.duellists[ring.winner].name)
        else:
            status = (
                t("duel.turn", name=ring.duellists[ring.mover].name) if board.live else Markup()
            )
        body = paragraphs(
            lines(
                f"### ⚔️ {t('duel.round', round=ring.round, rounds=ROUNDS)}",
                *(_deed(t, ring, deed) for deed in board.events[-_DEEDS_SHOWN:]),
            ),
            *(_duellist(t, one, seat) for seat, one in enumerate(ring.duellists)),
            status,
        )
        colour = Colour.MIXED if board.live else Colour.NEUTRAL
        rows = _moves(t, board) if board.live else []
        return Card(body, footer=t.plain("duel.source"), colour=colour, rows=rows)


def _duellist(t: Speech, duellist: Duellist, seat: int) -> Markup:
    druid = duellist.druid
    full = -(-_BAR * druid.hit_points // druid.most_hit_points)  # Rounded up: 1 is not 0.
    summoned = handbook().spells[duellist.summoned].title if duellist.summoned else None
    return lines(
        dotted(bold(t.of(duellist.name)), t("duel.side", seat=seat, level=druid.level)),
        f"`{'█' * full}{'░' * (_BAR - full)}` {druid.hit_points}/{druid.most_hit_points}",
        t("duel.ward", element=t(f"duel-element.{duellist.ward}")) if duellist.ward else "",
        f"🐾 {t.of(summoned)}" if summoned else "",
        t("duel.bound") if duellist.bound else "",
    )


def _deed(t: Speech, ring: Ring, deed: Deed) -> Markup:
    passed = bool(deed.check and deed.check.passed)
    sentence = t(
        f"duel-deed.{deed.what}",
        name=ring.duellists[deed.seat].name,
        spell=handbook().spells[deed.spell].title if deed.spell else "",
        amount=deed.amount,
        passed=int(passed),
    )
    check = checked(t, deed.check) if deed.check else ""
    working = dotted(
        check if deed.what == "strike" else "",
        rolled(t, deed.roll) if deed.roll else "",
        t("duel.save", check=check) if check and deed.what != "strike" else "",
        t("duel.halved") if passed and deed.what == "blast" else "",
        t("duel.warded") if deed.warded else "",
    )
    return lines(sentence, f"-# {working}" if working else "")


def _moves(t: Speech, board: Board[Ring, Deed]) -> list[Row]:
    ring, spells = board.state, handbook().spells
    mover = ring.duellists[ring.mover]
    choices = [
        Choice(
            key,
            f"{spells[key].title[t.language]} ×{mover.druid.ready.count(key)}",
            tactic_line(t, key),
        )
        for key in usable_spells(mover)
    ]
    menu = Menu(t.plain("duel.cast"), board.move(), choices)
    percent = 5 * (21 - needed_to_hit(ring, ring.mover))
    label = t.plain("duel.strike", dice=mover.weapon_dice, percent=percent)
    return [menu, [Button(label, board.move(STRIKE), "primary")]]


CARDS = DuelCards()
