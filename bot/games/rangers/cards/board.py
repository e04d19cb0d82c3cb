"""The card that everybody sees: the news, the standings, the turn in hand and the map."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import groupby

from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.markup import Markup, dotted, lines, paragraphs
from bot.games.rangers.cards import story
from bot.games.rangers.cards.choices import decision, helm_note
from bot.games.rangers.cards.pages import galaxy_picture
from bot.games.rangers.cards.words import Teller
from rules.rangers.events import Captured, Duelled, Event, Flew, Liberated
from rules.rangers.state import OVERRUN


class Cut(IntEnum):
    """What a crowded card gives up, each with all before it."""

    NOTHING = 0
    MAP = 1
    DICE = 2
    DETAIL = 3
    """Each turn becomes a line, and the standings only scores."""
    ROUTINE = 4
    """All news but duels and systems that change hands; and a question's trimmings."""
    STANDINGS = 5


def board_card(tell: Teller, cut: Cut = Cut.NOTHING) -> Card:
    state, t, board = tell.state, tell.t, tell.board
    in_hand = state.ranger.log if state.landed and not state.ending else ()
    earlier = board.events[: max(len(board.events) - len(in_hand), 0)]
    asked, rows = decision(tell, terse=cut >= Cut.ROUTINE) if board.live else (Markup(""), [])
    heading = _ending(tell) if state.ending else _turn(tell) if board.live else ""
    ranked = not in_hand and (cut < Cut.STANDINGS or not board.live)
    body = paragraphs(
        _news(tell, earlier, cut),
        _standings(tell, terse=cut >= Cut.DETAIL) if ranked else "",
        lines(heading, _so_far(tell, in_hand, cut).rstrip()),
        asked,
    )
    # Discord puts a picture between the text and the buttons, so under a question there is none.
    asking = board.live and state.landed
    pages = [
        Button(t.plain(f"rangers-page.{name}"), board.page(name)) for name in ("map", "ship", "log")
    ]
    turn = t("rangers.turn", name=board.name(t, state.seat)) if board.live else t("match.over")
    return Card(
        body,
        author=dotted(
            t.plain("rangers"),
            t.plain("rangers.round", round=state.round, last=state.settings.rounds),
        ),
        footer=helm_note(tell) if board.live and not asking else "",
        colour=_colour(tell),
        rows=[*rows, pages],
        picture=None if asking or cut >= Cut.MAP else galaxy_picture(tell, around=state.seat),
        gist=dotted(t("rangers"), turn),
    )


def _so_far(tell: Teller, turn: Sequence[Event], cut: Cut) -> Markup:
    """The turn in hand. Its player has read on earlier cards all but the latest move."""
    if cut < Cut.DICE:
        return story.in_full(tell, turn)
    latest = turn[-len(tell.board.events) :] if cut >= Cut.DETAIL else turn
    if cut >= Cut.STANDINGS:
        return story.in_brief(tell, latest)
    return story.in_short(tell, [one for one in latest if not isinstance(one, Flew)])


def _news(tell: Teller, events: Sequence[Event], cut: Cut) -> Markup:
    """A turn that involves a person is told at length, since they may not have seen it."""
    moves = (event for event in events if not isinstance(event, Captured))
    if cut >= Cut.ROUTINE:
        moves = (event for event in moves if isinstance(event, Duelled | Liberated))
    told: list[str] = []
    for seat, group in groupby(moves, key=lambda event: event.seat):
        turn = list(group)
        brief = story.in_brief(tell, turn)
        involved = [seat, *(event.rival for event in turn if isinstance(event, Duelled))]
        if cut < Cut.DETAIL and any(tell.board.seats[at].person for at in involved):
            telling = story.in_full if cut < Cut.DICE else story.in_short
            told.append(lines(tell.ranger(seat), telling(tell, turn).rstrip()))
        elif brief:
            told.append(f"{tell.ranger(seat)}: {brief}")
    captures = story.in_full(tell, (event for event in events if isinstance(event, Captured)))
    return paragraphs(*told, captures) if cut < Cut.DETAIL else lines(*told, captures)


def _standings(tell: Teller, *, terse: bool = False) -> Markup:
    """Terse ones leave out the goal and the purses."""
    state, t = tell.state, tell.t
    seats = sorted(state.order, key=state.standing, reverse=True) if state.ending else state.order
    rows = [
        dotted(
            tell.ranger(seat),
            t(f"rangers-score.{state.settings.goal}", score=state.score(seat)),
            "" if terse else tell.credits(state.rangers[seat].credits),
        )
        for seat in seats
    ]
    held = t("rangers.occupied", count=len(state.occupied), limit=OVERRUN)
    goal = t("rangers-setting.goal", value=state.settings.goal)
    return lines("" if terse else f"-# {goal}", *rows, f"-# {held}" if state.occupied else "")


def _turn(tell: Teller) -> Markup:
    state = tell.state
    where = dotted(f"📍 {tell.whereabouts(state.seat)}", tell.credits(state.ranger.credits))
    ahead = () if state.landed else (state.ranger.docked, state.ranger.course)
    held = [tell.flagged(one) for one in ahead if one is not None and one in state.occupied]
    return lines(
        f"### {tell.t('rangers.turn', name=tell.ranger(state.seat))}",
        where,
        f"-# {tell.t('rangers.held', systems=held)}" if held else "",
    )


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
