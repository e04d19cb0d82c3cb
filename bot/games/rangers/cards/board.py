"""The card that everybody sees: the news, the standings, the turn in hand and the map."""

from collections.abc import Sequence
from itertools import groupby

from bot.core.cards.card import PAGE_LENGTH, Button, Card, Colour
from bot.core.cards.markup import Markup, dotted, lines, paragraphs
from bot.games.rangers.cards import story
from bot.games.rangers.cards.choices import decision, helm_note
from bot.games.rangers.cards.pages import galaxy_picture
from bot.games.rangers.cards.words import Teller
from rules.rangers.events import Captured, Duelled, Event
from rules.rangers.state import OVERRUN

# The rest is for the notes that every match adds.
_ROOM = PAGE_LENGTH - 500


def board_card(tell: Teller) -> Card:
    state, t, board = tell.state, tell.t, tell.board
    in_hand = state.ranger.log if state.landed and not state.ending else ()
    earlier = board.events[: max(len(board.events) - len(in_hand), 0)]
    asked, rows = decision(tell) if board.live else (Markup(""), [])
    heading = _ending(tell) if state.ending else _turn(tell) if board.live else ""
    standings = _standings(tell) if not in_hand else ""
    # On a crowded card the news shrinks first. The logbook keeps it all.
    for news, told in (
        (_news(tell, earlier, full=True), story.in_full(tell, in_hand)),
        (_news(tell, earlier, full=False), story.in_full(tell, in_hand)),
        ("", story.in_brief(tell, in_hand)),
    ):
        body = paragraphs(news, standings, lines(heading, told.rstrip()), asked)
        if len(body) <= _ROOM:
            break
    # Discord puts a picture between the text and the buttons, so under a question there is none.
    asking = board.live and state.landed
    pages = [
        Button(t.plain(f"rangers-page.{name}"), board.page(name))
        for name in (*(["map"] if asking else ()), "ship", "atlas", "log")
    ]
    return Card(
        body,
        author=dotted(
            t.plain("rangers"),
            t.plain("rangers.round", round=state.round, last=state.settings.rounds),
        ),
        footer=helm_note(tell) if board.live and not asking else "",
        colour=_colour(tell),
        rows=[*rows, pages],
        picture=None if asking else galaxy_picture(tell),
    )


def _news(tell: Teller, events: Sequence[Event], *, full: bool) -> Markup:
    """A turn that involves a person is told in full, since they may not have seen it."""
    moves = (event for event in events if not isinstance(event, Captured))
    told: list[str] = []
    for seat, group in groupby(moves, key=lambda event: event.seat):
        turn = list(group)
        brief = story.in_brief(tell, turn)
        involved = [seat, *(event.rival for event in turn if isinstance(event, Duelled))]
        if full and any(tell.board.seats[at].person for at in involved):
            told.append(lines(tell.ranger(seat), story.in_full(tell, turn).rstrip()))
        elif brief:
            told.append(f"{tell.ranger(seat)}: {brief}")
    captures = story.in_full(tell, (event for event in events if isinstance(event, Captured)))
    return paragraphs(*told, captures)


def _standings(tell: Teller) -> Markup:
    state, t = tell.state, tell.t
    seats = sorted(state.order, key=state.standing, reverse=True) if state.ending else state.order
    rows = [
        dotted(
            tell.ranger(seat),
            t(f"rangers-score.{state.settings.goal}", score=state.score(seat)),
            tell.credits(state.rangers[seat].credits),
        )
        for seat in seats
    ]
    held = t("rangers.occupied", count=len(state.occupied), limit=OVERRUN)
    goal = t("rangers-setting.goal", value=state.settings.goal)
    return lines(f"-# {goal}", *rows, f"-# {held}" if state.occupied else "")


def _turn(tell: Teller) -> Markup:
    state = tell.state
    where = dotted(f"📍 {tell.whereabouts(state.seat)}", tell.credits(state.ranger.credits))
    return lines(f"### {tell.t('rangers.turn', name=tell.ranger(state.seat))}", where)


def _ending(tell: Teller) -> Markup:
    t, outcome = tell.t, tell.board.outcome
    assert outcome
    if not outcome.winners:
        return lines(f"### {t('rangers-end.defeat')}", t(f"rangers-end.{tell.state.ending}"))
    winners = [tell.ranger(seat) for seat in outcome.winners]
    verdict = t("rangers-end.winners", count=len(winners), names=winners)
    return lines(f"### {t(f'rangers-end.{tell.state.settings.goal}')}", verdict)


def _colour(tell: Teller) -> Colour:
    if outcome := tell.board.outcome:
        return Colour.GOOD if outcome.winners else Colour.BAD
    return Colour.MIXED if tell.state.encounters else Colour.NEUTRAL
