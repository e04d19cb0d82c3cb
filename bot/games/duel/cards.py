"""The card of a duel."""

from bot.core.cards.card import Button, Card, Choice, Colour, Menu, Row
from bot.core.cards.kit import pips
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, paragraphs
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import Board, MatchCards
from bot.games.priests.cards.spells import tactic_line
from bot.games.priests.cards.words import checked, rolled
from rules.adnd.handbook import handbook
from rules.core.text import fold
from rules.duel.deeds import needed_to_hit
from rules.duel.game import usable_spells
from rules.duel.state import CHALLENGER, HOLDER, ROUNDS, STRIKE, Deed, Ring

_BAR = 10
_DEEDS_SHOWN = 12


class DuelCards(MatchCards[Ring, Deed]):
    retells = True

    def retell(self, t: Speech, board: Board[Ring, Deed]) -> str:
        return lines(*(_deed(t, board.state, deed) for deed in board.events))

    def summary(self, t: Speech, board: Board[Ring, Deed]) -> str:
        return " — ".join(_name(t, board.state, seat) for seat in (CHALLENGER, HOLDER))

    def board(self, t: Speech, board: Board[Ring, Deed]) -> Card:
        ring = board.state
        won = "" if ring.winner is None else t("duel.won", name=_name(t, ring, ring.winner))
        turn = t("duel.turn", name=_name(t, ring, ring.mover)) if board.live else ""
        body = paragraphs(
            lines(
                won and f"### {won}",
                *(_deed(t, ring, deed) for deed in board.events[-_DEEDS_SHOWN:]),
            ),
            *(_duellist(t, board, seat) for seat in (CHALLENGER, HOLDER)),
            turn,
        )
        author = t.plain("duel.round", round=ring.round, rounds=ROUNDS)
        colour = Colour.MIXED if board.live else Colour.NEUTRAL
        rows = _moves(t, board) if board.live else []
        gist = dotted(escape(author), won or turn)
        return Card(body, author, t.plain("duel.source"), colour, rows=rows, gist=gist)


def _name(t: Speech, ring: Ring, seat: int) -> str:
    """Plain text. Namesakes go by their sides."""
    name, other = (ring.duellists[at].name[t.language] for at in (seat, 1 - seat))
    return t.plain("duel.namesake", name=name, seat=seat) if fold(name) == fold(other) else name


def _duellist(t: Speech, board: Board[Ring, Deed], seat: int) -> Markup:
    duellist, user = board.state.duellists[seat], board.seats[seat].user
    druid = duellist.druid
    whose = f"👤\u00a0{escape(user.name)}" if user else f"🌲\u00a0{t('circle.computer')}"
    if user and user.name == duellist.name[t.language]:
        whose = "👤"
    shield = t("duel.shield", points=druid.temporary) if druid.temporary else ""
    full = -(-_BAR * druid.hit_points // druid.most_hit_points)  # Rounded up: 1 is not 0.
    summoned = handbook().spells[duellist.summoned].title if duellist.summoned else None
    return lines(
        dotted(bold(t.of(duellist.name)), whose),
        f"{druid.hit_points}/{druid.most_hit_points} {pips(full, _BAR)}",
        f"-# {t('duel.side', seat=seat, level=druid.level)}",
        dotted(
            shield,
            t("duel.ward", element=t(f"duel-element.{duellist.ward}")) if duellist.ward else "",
            f"🐾 {t.of(summoned)}" if summoned else "",
            t("duel.bound") if duellist.bound else "",
        ),
    )


def _deed(t: Speech, ring: Ring, deed: Deed) -> Markup:
    passed = bool(deed.check and deed.check.passed)
    sentence = t(
        f"duel-deed.{deed.what}",
        name=_name(t, ring, deed.seat),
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
