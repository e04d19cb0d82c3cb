"""What happened while a player was not looking."""

from dataclasses import replace
from itertools import groupby

from bot.core.cards.card import Button, Card
from bot.core.cards.markup import bold, lines, paragraphs, split_spans
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import board_of, cards_of, seat_name
from bot.games.common.registry import rules_of
from bot.games.common.views import HISTORY_PAGE, MatchHistory

_PAGE_LENGTH = 1200  # About a phone's screen.


def history_card(t: Speech, view: MatchHistory) -> Card:
    letter, board = view.letter, board_of(view.letter)
    read, cards = rules_of(letter.game).event_list.validate_python, cards_of(letter.game)
    turns = []
    for (seat, by_computer), moves in groupby(view.moves, lambda one: (one.seat, one.by_computer)):
        name = seat_name(t, board.seats, seat)
        if by_computer and board.seats[seat].user:
            name = t.plain("match.stand-in", name=name)
        told = lines(*(cards.retell(t, replace(board, events=read(one.events))) for one in moves))
        turns.append(lines(f"▸ {bold(name)}", told) if told else "")
    cut = f"-# {t('match-history.cut')}" if view.cut else ""
    pages = split_spans(paragraphs(cut, *turns) or t("match-history.empty"), _PAGE_LENGTH)
    page = min(view.page, len(pages) - 1)
    turning = [
        Button(t.plain(f"match-history.{word}"), board.page(f"{HISTORY_PAGE}{to}"))
        for word, to in (("earlier", page - 1), ("later", page + 1))
        if 0 <= to < len(pages)
    ]
    footer = f"{page + 1}/{len(pages)}" if turning else ""
    return Card(lines(f"### {t('match-history')}", pages[page]), footer=footer, rows=[turning])
