"""Seeded random playouts, the same for every registered minigame."""

import re
from datetime import UTC, datetime
from itertools import cycle
from random import Random

import pytest

from bot.app.features import FEATURES
from bot.core.cards.card import BUTTONS_IN_ROW, MENU_LENGTH, Menu
from bot.core.cards.drawing import draw, draw_letter
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.users import User
from bot.games.common.minigame import MinigameFeature
from bot.games.common.stored import CONFIRMED, Match, MatchLetter, Note, Played, Seat, TurnReminder
from bot.games.common.views import (
    HISTORY_PAGE,
    HowToPlay,
    Leaderboard,
    MatchHistory,
    MatchLine,
    MatchList,
    MatchPage,
    Standing,
)
from rules.core.minigame import LONGEST_ACTION
from rules.core.refusal import Refusal
from tests.support import race

MOST_MOVES = 20_000
CAREFUL_MOVES = 30
"""For so long the player avoids a move that loses at once, or Teleport would end on its first."""
DRAWN_AT_FIRST = 4
DRAWN_EVERY = 25
SPEECHES = [Speech(language, None) for language in ("en", "ru")]
SOON = datetime(2030, 1, 1, tzinfo=UTC)
LARGEST_ID = 999_999_999
GAMES = {one.name: one.rules for one in FEATURES if isinstance(one, MinigameFeature)} | {
    "race": race.Race()
}


def variants():
    """The default settings with the fewest and the most seats; then each other value, by turns."""
    for name, game in GAMES.items():
        usual = game.settings_type().model_dump(mode="json")
        counts = sorted({min(game.seats), max(game.seats)})
        yield from (pytest.param(name, usual, count, id=f"{name}-{count}") for count in counts)
        changes = [(key, v) for key, vs in game.options().items() for v in vs if v != usual[key]]
        for (key, value), count in zip(changes, cycle(counts)):
            yield pytest.param(name, usual | {key: value}, count, id=f"{name}-{key}-{value}")


@pytest.fixture(autouse=True)
def _toy_game(monkeypatch):
    race.register(monkeypatch)


@pytest.mark.parametrize(("name", "settings", "count"), list(variants()))
def test_a_random_playout(name, settings, count):
    game, rng = GAMES[name], Random(f"{name} {settings} {count}")
    roles = [game.roles[at % len(game.roles)] if game.roles else "" for at in range(count)]
    viewer = Viewer(name, settings, roles)
    viewer.check_lobby()
    step = game.start(game.settings_type.model_validate(settings), roles, rng)
    known = {"", "nonsense"}
    for moves in range(MOST_MOVES):
        state = step.state
        viewer.check(step, moves)
        if game.outcome(state):
            break
        seat = rng.choice(game.to_move(state))
        legal = game.actions(state, seat)
        assert len(set(legal)) == len(legal)
        assert all(0 < len(action) <= LONGEST_ACTION for action in legal)
        known.update(legal)
        viewer.check_refused(state, seat, rng.choice(sorted(known.difference(legal))))
        for idle in set(range(count)).difference(game.to_move(state)):
            viewer.check_refused(state, idle, legal[0])
        if game.has_computer:
            assert game.choose(state, seat, rng) in legal
        losing = [action for action in legal if game.loses_at_once(state, seat, action)]
        for action in losing:
            viewer.check_losing(step, seat, action)
        action, chance = rng.choice([a for a in legal if a not in losing] or legal), rng.random()
        action = rng.choice(legal) if moves > CAREFUL_MOVES else action
        step = game.play(state, seat, action, Random(chance))
        assert step == game.play(state, seat, action, Random(chance)), "chance from elsewhere"
    outcome = game.outcome(step.state)
    assert outcome, "the game did not end"
    assert len(outcome.scores) == count
    assert set(outcome.winners) <= set(range(count))
    assert not game.to_move(step.state)
    viewer.check_refused(step.state, 0, max(known))
    viewer.check_result(step, outcome)


class Viewer:
    """Draws a match in both languages, with the longest names and ids that there can be."""

    def __init__(self, name, settings, roles):
        self.name, self.game, self.seen, self.history = name, GAMES[name], set(), []
        users = [User(id=at + 1, name="_*" * 16) for at in range(len(roles))]
        seats = tuple(Seat(user=user, role=role) for user, role in zip(users, roles, strict=True))
        self.match = Match(language="en", host=users[0], seats=seats, settings=settings, moves=1)

    def letter(self, phase, step=None, **changes):
        if step:
            changes |= {"state": step.state.model_dump(mode="json"), "events": self.stored(step)}
        match = self.match.but(**changes)
        letter = MatchLetter(
            id=LARGEST_ID, version=LARGEST_ID, game=self.name, phase=phase, match=match
        )
        return MatchLetter.model_validate_json(letter.model_dump_json())

    def stored(self, step):
        return tuple(self.game.event_list.dump_python(list(step.events), mode="json"))

    def is_new(self, *things):
        fresh = not self.seen.issuperset(things)
        self.seen.update(things)
        return fresh

    def check_lobby(self):
        settings = self.game.settings_type.model_validate(self.match.settings)
        leader = Standing(1, "A", 1, 1, 1, False, tuple(self.game.division(settings).items()))
        for t in SPEECHES:
            check_limits(draw_letter(t, self.letter("lobby")))
            check_limits(
                draw_letter(t, TurnReminder(id=1, game=self.name, deadline=SOON, notify=()))
            )
            check_limits(draw(t, Leaderboard(self.name, [leader])))
            for fine_print in (False, True):
                check_limits(draw(t, HowToPlay(self.name, fine_print)))

    def check_refused(self, state, seat, action):
        with pytest.raises(Refusal) as caught:
            self.game.play(state, seat, action, Random(0))
        for t in SPEECHES if self.is_new(caught.value.code) else ():
            assert t(f"refusal-{caught.value.code}", **caught.value.values)

    def check(self, step, moves):
        """Drawing is slow, so it is for each new shape of event, and otherwise now and then."""
        events, over = self.stored(step), self.game.outcome(step.state) is not None
        assert self.game.event_list.validate_python(events) == list(step.events)
        novel = self.is_new(*map(shape, events))
        if not (novel or over or moves < DRAWN_AT_FIRST or moves % DRAWN_EVERY == 0):
            return
        assert self.game.state_type.model_validate_json(step.state.model_dump_json()) == step.state
        self.history.append(Played(seat=0, by_computer=False, events=events))
        letter = self.letter("finished" if over else "playing", step)
        thorough = self.is_new(*map(type, step.events)) or over or moves < DRAWN_AT_FIRST
        for t in SPEECHES:
            card = draw_letter(t, letter)
            check_limits(card)
            if thorough:
                self.check_pages(t, letter, card, step.state)
            if card.picture and (over if t.language == "ru" else not moves):
                assert 0 < len(card.picture.paint()) <= 10 * 2**20
            if not moves:
                check_limits(draw_letter(t, letter.but(phase="abandoned")))
                check_limits(draw_letter(t, self.troubled(step)))
                line = MatchLine(LARGEST_ID, self.name, 1, "stood-in", letter, ["_*" * 16] * 5)
                check_limits(draw(t, MatchList([line])))

    def troubled(self, step):
        """With all that can be said of its seats at once."""
        seats = tuple(seat.but(presence="away", away_until=SOON) for seat in self.match.seats)
        notes = tuple(Note(what="away", seat=at) for at in range(len(seats)))
        return self.letter("playing", step, seats=seats).but(
            notes=notes, notify=(1,), deadline=SOON
        )

    def check_pages(self, t, letter, card, state):
        """The pages that the board opens, for the seat to move and for a spectator."""
        for name in arguments(card, Action.MATCH_PAGE):
            if name.startswith(HISTORY_PAGE):
                check_limits(draw(t, MatchHistory(letter, self.history[-3:], 0, cut=True)))
                continue
            for seat in (next(iter(self.game.to_move(state)), 0), None):
                check_limits(draw(t, MatchPage(letter, seat, name)))

    def check_losing(self, step, seat, action):
        """It does lose, its button is marked, and the question can be answered."""
        assert (
            seat
            not in self.game.outcome(
                self.game.play(step.state, seat, action, Random(0)).state
            ).winners
        )
        for t in SPEECHES if self.is_new(("loses", action)) else ():
            card = draw_letter(t, self.letter("playing", step).but(question=action))
            check_limits(card)
            buttons = {
                b.route.argument: b for row in card.rows if not isinstance(row, Menu) for b in row
            }
            assert buttons[f"|{action}"].emoji == "⚠️"
            assert f"{CONFIRMED}|{action}" in buttons

    def check_result(self, step, outcome):
        """A seat that wins without its owner is never shown as the owner's win."""
        owners = [
            seat.but(user=seat.user.but(name=f"Owner{at}"))
            for at, seat in enumerate(self.match.seats)
        ]
        for t in SPEECHES:
            check_limits(
                draw(t, MatchHistory(self.letter("finished", step), self.history, 0, False))
            )
        for at in outcome.winners[:1]:
            for presence in ("present", "away", "resigned"):
                owners[at] = owners[at].but(presence=presence)
                letter = self.letter("finished", step, seats=tuple(owners))
                body, left = draw_letter(SPEECHES[0], letter).body, presence != "present"
                assert letter.match.result_of(at + 1, outcome)[0] != left
                assert (f"Owner{at} was not in the seat" in body) == left
                if left and self.game.has_stand_in:
                    assert f"**Owner{at}**" not in body


def shape(event):
    """What chooses an event's sentence: its kind, and which of its fields are in use."""
    return tuple(
        (key, value if key in ("kind", "what") else bool(value)) for key, value in event.items()
    )


def arguments(card, action):
    for row in card.rows:
        if not isinstance(row, Menu):
            yield from (one.route.argument for one in row if one.route.action is action)
        elif row.route.action is action:
            yield from (choice.value for choice in row.choices)


def check_limits(card):
    """Discord's own figures. A board must also stay one message, to be edited in place."""
    assert 0 < len(card.body) <= 4096
    assert len(card.author) <= 256
    assert not re.search(r"\d[кд]\d", f"{card.body} {card.rows}"), "dice are written 1d6"
    assert len(card.body + card.author + card.footer) <= 6000
    rows = [row for row in card.rows if (row.choices if isinstance(row, Menu) else row)]
    assert len(rows) <= 5
    routes = []
    for row in rows:
        if isinstance(row, Menu):
            values = [choice.value for choice in row.choices]
            assert len(set(values)) == len(values) <= MENU_LENGTH
            assert all(choice.label and 0 < len(choice.value) <= 100 for choice in row.choices)
            assert len(row.placeholder) <= 150
            routes.append(row.route)
        else:
            assert len(row) <= BUTTONS_IN_ROW
            assert all(len(one.label) <= 80 and (one.label or one.emoji) for one in row)
            routes += [button.route for button in row]
    assert len(set(routes)) == len(routes)
    assert all(len(str(route)) <= 100 and Route.parse(str(route)) == route for route in routes)
