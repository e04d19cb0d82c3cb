"""Private pages: the price of help, and the best line. `line:12` is the page after 12 moves."""

from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.markup import lines
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import Board
from bot.games.teleport.cards.board import board_card
from bot.games.teleport.cards.station import KEYS, move_text, position_text
from rules.core.refusal import Refusal
from rules.teleport.game import Moved, Raid, move
from rules.teleport.solver import Solution
from rules.teleport.station import start


def page_card(t: Speech, board: Board[Raid, Moved], name: str) -> Card:
    if name == "replay":
        watch = Button(t.plain("teleport-replay.watch"), board.own("replay"), "primary")
        return Card(
            t("teleport-replay.warning"), colour=Colour.MIXED, rows=[[watch, *_back(t, board)]]
        )
    if name == "hint":
        take = Button(t.plain("teleport-hint.take"), board.own("hint"), emoji="💡")
        play_on = Button(t.plain("match.play-on"), Route(Action.RESUME, board.letter.id), "primary")
        return Card(t("teleport-hint.warning"), colour=Colour.MIXED, rows=[[play_on, take]])
    if name == "board":
        return board_card(t, board)
    _, moves, *_ = (*name.split(":"), "")
    if board.state.replay is None or not moves.isdecimal():
        raise Refusal("not-offered")
    return _line_card(t, board, board.state.replay, int(moves))


def _line_card(t: Speech, board: Board[Raid, Moved], best: Solution, shown: int) -> Card:
    last = len(best.line)
    shown = min(shown, last)
    positions, events = [start(board.state.building.ladders)], []
    for command in best.line:
        position, moved = move(positions[-1], command)
        positions.append(position)
        events.append(moved)
    stops = [0, *(at for at, moved in enumerate(events, 1) if moved.payout_used), last]
    targets = {
        "⏮️": max((stop for stop in stops if stop < shown), default=0),
        "◀️": max(shown - 1, 0),
        "▶️": min(shown + 1, last),
        "⏭️": min((stop for stop in stops if stop > shown), default=last),
    }
    # Two buttons may lead to one page, and each needs an id of its own.
    buttons = [
        Button("", board.page(f"line:{to}:{place}"), emoji=emoji, disabled=to == shown)
        for place, (emoji, to) in enumerate(targets.items())
    ]
    keys = [
        f"**[{key.value}]**" if at == shown else str(key.value)
        for at, key in enumerate(best.line, 1)
    ]
    moved = events[shown - 1]
    body = lines(
        position_text(t, positions[shown], best.charge),
        f"{KEYS[moved.command]} {move_text(t, moved, positions[shown])}" if shown else "",
        f"-# {' '.join(keys)}",
    )
    author = t.plain("teleport-replay.title", move=shown, moves=last)
    return Card(body, author, t.plain("teleport-replay.footer"), rows=[buttons, _back(t, board)])


def _back(t: Speech, board: Board[Raid, Moved]) -> list[Button]:
    """A private game's own card has been replaced by this page."""
    back = Button(t.plain("teleport-replay.back"), board.page("board"))
    return [back] if board.letter.match.private else []
