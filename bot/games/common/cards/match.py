"""A game's own card, inside what every match shows: its notes, deadline and shared buttons."""

from dataclasses import replace
from itertools import chain
from typing import Any

from bot.core.cards.card import Button, Card, Colour, Menu, Row
from bot.core.cards.markup import bold, dotted, lines, moment, paragraphs
from bot.core.cards.notices import refusal_card
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.views import Refused
from bot.games.common.cards import screen
from bot.games.common.cards.lobby import help_button, lobby_card
from bot.games.common.cards.match_cards import Board, board_of, cards_of, seat_name
from bot.games.common.registry import rules_of
from bot.games.common.stored import AGAIN, CONFIRMED, MatchLetter, TurnReminder
from bot.games.common.views import HISTORY_PAGE, HowToPlay, MatchPage, PrivateMatch, ResignQuestion
from rules.core.refusal import Refusal


def letter_card(t: Speech, letter: MatchLetter) -> Card:
    if letter.match.state is None:
        return lobby_card(t, letter)
    board, cards = board_of(letter), cards_of(letter.game)
    for form in chain([cards.board(t, board)], cards.briefer(t, board)):
        card = _framed(t, board, form)
        if screen.height(card) <= screen.SCREEN:
            break
    return card


def _framed(t: Speech, board: Board[Any, Any], card: Card) -> Card:
    letter = board.letter
    deadline = int(letter.deadline.timestamp()) if letter.deadline else 0
    closing = lines(
        _question(t, board),
        *_unearned(t, board),
        *(_absences(t, letter) if board.live else ()),
        t("match.abandoned") if letter.phase == "abandoned" else "",
        f"-# {t('match.deadline', time=deadline)}" if deadline else "",
    )
    return replace(
        card,
        body=paragraphs(lines(*_notes(t, letter)), card.body, closing),
        rows=[*(_marked(row, board) for row in card.rows), _shared_buttons(t, board)],
        notify=letter.notify,
        gist=dotted(t(letter.game), *_why_pinged(t, board)) if letter.notify else card.gist,
    )


def reminder_card(t: Speech, letter: TurnReminder) -> Card:
    rules = rules_of(letter.game)
    body = lines(
        t("match-reminder", game=t(letter.game), time=int(letter.deadline.timestamp())),
        t("match-reminder.stakes" if rules.has_stakes else "match-reminder.computer"),
        f"-# {t('match-reminder.away')}",
    )
    show = Button(t.plain("match-reminder.show"), Route(Action.RESUME, letter.id, 0, "there"))
    gist = dotted(t(letter.game), t("match-reminder.gist"))
    return Card(body, colour=Colour.MIXED, rows=[[show]], notify=letter.notify, gist=gist)


def private_card(t: Speech, view: PrivateMatch) -> Card:
    card = letter_card(t, view.letter)
    if not view.resigning:
        return card
    play_on = Button(t.plain("match.play-on"), Route(Action.RESUME, view.letter.id))
    return replace(
        card,
        body=paragraphs(card.body, bold(t("match.resign-question"))),
        rows=[[_confirm_button(t, view.letter.id), play_on]],
    )


def page_card(t: Speech, view: MatchPage) -> Card:
    try:
        return cards_of(view.letter.game).page(t, board_of(view.letter), view.seat, view.name)
    except Refusal as refusal:
        return refusal_card(t, Refused(refusal.code, refusal.values))


def help_card(t: Speech, view: HowToPlay) -> Card:
    heading = f"### {t(view.game)}"
    if not cards_of(view.game).has_fine_print:
        return Card(lines(heading, t(f"{view.game}.help")))
    if view.fine_print:
        return Card(lines(heading, t(f"{view.game}.fine-print")))
    more = Route(Action.HOW_TO_PLAY, argument=f"{view.game}:fine-print")
    return Card(
        lines(heading, t(f"{view.game}.help")), rows=[[Button(t.plain("match.fine-print"), more)]]
    )


def resign_card(t: Speech, view: ResignQuestion) -> Card:
    question = t("match.resign-replaced" if view.replaced else "match.resign-question")
    return Card(question, colour=Colour.MIXED, rows=[[_confirm_button(t, view.match)]])


def _confirm_button(t: Speech, match_id: int) -> Button:
    return Button(t.plain("match.resign"), Route(Action.RESIGN, match_id), "danger")


def _marked(row: Row, board: Board[Any, Any]) -> Row:
    """A button that loses at once is dulled, and carries a warning."""
    game, state = rules_of(board.letter.game), board.state

    def loses(button: Button) -> bool:
        action = button.route.argument.partition("|")[2]
        offered = button.route.action is Action.MATCH_MOVE and not button.disabled
        return offered and any(game.loses_at_once(state, at, action) for at in game.to_move(state))

    if isinstance(row, Menu):
        return row
    return [replace(one, style="secondary", emoji="⚠️") if loses(one) else one for one in row]


def _question(t: Speech, board: Board[Any, Any]) -> str:
    if not (action := board.letter.question):
        return ""
    why = cards_of(board.letter.game).warning(t, board, action)
    return " ".join(filter(None, (t("match.loses"), why, t("match.loses-question"))))


def _notes(t: Speech, letter: MatchLetter) -> list[str]:
    """With stakes the computer plays for nobody, and being late is the end of it."""
    stakes, told = rules_of(letter.game).has_stakes, []
    for note in letter.notes:
        what = "forfeit" if stakes and note.what in ("late", "away") else note.what
        told.append(t(f"match-note.{what}", name=seat_name(t, letter.match.seats, note.seat)))
    return [*dict.fromkeys(told)]


def _unearned(t: Speech, board: Board[Any, Any]) -> list[str]:
    """For those whose seat has won without them. The leaderboard reads the outcome the same way."""
    match, outcome = board.letter.match, board.outcome
    if outcome is None:
        return []
    owners = {user.id: user for at in outcome.winners if (user := match.seats[at].user)}
    names = [user.name for user in owners.values() if not match.result_of(user.id, outcome)[0]]
    return [t("match.unearned", name=name) for name in names]


def _absences(t: Speech, letter: MatchLetter) -> list[str]:
    away = {seat.user: seat.away_until for seat in letter.match.seats}
    return [
        f"-# {t('match.away', name=user.name, until=moment(until, 'D'))}"
        for user, until in away.items()
        if user and until
    ]


def _why_pinged(t: Speech, board: Board[Any, Any]) -> list[str]:
    """One line serves all who are pinged, so it says "your" only if that is true of each."""
    letter = board.letter
    if not board.live:
        return [t("match.over")]
    movers = (board.seats[at].person for at in rules_of(letter.game).to_move(board.state))
    called = {one.id: one.name for one in movers if one and one.id in letter.notify}
    if len(called) == len(letter.notify):
        return [t("match.your-turn")]
    missed = (note for note in letter.notes if note.what in ("late", "away", "left_behind"))
    told = (t(f"match-gist.{n.what}", name=seat_name(t, board.seats, n.seat)) for n in missed)
    return [*dict.fromkeys(told), t("match-gist.turn", names=[*called.values()]) if called else ""]


def _shared_buttons(t: Speech, board: Board[Any, Any]) -> list[Button]:
    letter, buttons = board.letter, []
    if board.live:
        resign = Button(t.plain("match.resign"), Route(Action.RESIGN_QUESTION, letter.id))
        confirm = Button(
            t.plain("match.confirm"), board.move(letter.question, page=CONFIRMED), "danger"
        )
        buttons += [help_button(t, letter.game), confirm if letter.question else resign]
    elif cards_of(letter.game).offers_again:
        buttons.append(Button(t.plain("match.again"), board.route(Action.LOBBY, AGAIN), "primary"))
    if cards_of(letter.game).retells and len(letter.match.people) > 1 and letter.match.moves:
        buttons.append(Button(t.plain("match-history.open"), board.page(f"{HISTORY_PAGE}0")))
    if board.live and any(seat.presence == "away" for seat in board.seats):
        buttons.append(Button(t.plain("match.back"), Route(Action.COME_BACK, letter.id), "success"))
    return buttons
