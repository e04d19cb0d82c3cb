"""Seeded random playouts, the same for every registered minigame."""

from random import Random

import pytest

from bot.app.features import FEATURES
from bot.core.cards.card import BUTTONS_IN_ROW, MENU_LENGTH, Menu
from bot.core.cards.drawing import draw, draw_letter
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.users import User
from bot.games.common.minigame import MinigameFeature
from bot.games.common.stored import Match, MatchLetter, Seat
from bot.games.common.views import HowToPlay, MatchPage
from rules.core.minigame import LONGEST_ACTION
from rules.core.refusal import Refusal
from rules.core.text import LANGUAGES
from tests.support import race

MOST_MOVES = 20_000
DRAWN_IN_FULL = 12
"""Moves of a playout whose cards are all drawn; after them, only those with a new kind of event."""
LARGEST_ID = 999_999_999
GAMES = {one.name: one.rules for one in FEATURES if isinstance(one, MinigameFeature)} | {
    "race": race.Race()
}


def variants():
    """The default settings, and then each other value of each setting."""
    for name, game in GAMES.items():
        usual = game.settings_type().model_dump(mode="json")
        yield pytest.param(name, usual, 0, id=name)
        changes = [(key, v) for key, vs in game.options().items() for v in vs if v != usual[key]]
        for seed, (key, value) in enumerate(changes, 1):
            yield pytest.param(name, usual | {key: value}, seed, id=f"{name}-{key}-{value}")


@pytest.fixture(autouse=True)
def _toy_game(monkeypatch):
    race.register(monkeypatch)


@pytest.mark.parametrize("crowded", [False, True], ids=["few", "many"])
@pytest.mark.parametrize(("name", "settings", "seed"), list(variants()))
def test_a_random_playout(name, settings, seed, crowded):
    game, rng = GAMES[name], Random(f"{name} {seed} {crowded}")
    count = max(game.seats) if crowded else min(game.seats)
    roles = [game.roles[at % len(game.roles)] if game.roles else "" for at in range(count)]
    viewer = Viewer(name, settings, roles)
    viewer.check_lobby()
    step = game.start(game.settings_type.model_validate(settings), roles, rng)
    known = {"", "nonsense"}
    for moves in range(MOST_MOVES):
        state = step.state
        assert game.state_type.model_validate_json(state.model_dump_json()) == state
        stored = game.event_list.dump_json(list(step.events))
        assert game.event_list.validate_json(stored) == list(step.events)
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
        action, chance = rng.choice(legal), rng.random()
        step = game.play(state, seat, action, Random(chance))
        assert step == game.play(state, seat, action, Random(chance)), "chance from elsewhere"
    outcome = game.outcome(step.state)
    assert outcome, "the game did not end"
    assert len(outcome.scores) == count
    assert set(outcome.winners) <= set(range(count))
    assert not game.to_move(step.state)
    viewer.check_refused(step.state, 0, max(known))


class Viewer:
    """Draws a match in both languages, with the longest names and ids that there can be."""

    def __init__(self, name, settings, roles):
        self.name, self.game, self.kinds = name, GAMES[name], set()
        users = [User(id=at + 1, name="_*" * 16) for at in range(len(roles))]
        seats = tuple(Seat(user=user, role=role) for user, role in zip(users, roles, strict=True))
        self.match = Match(language="en", host=users[0], seats=seats, settings=settings)

    def letter(self, phase, **changes):
        match = self.match.but(**changes)
        letter = MatchLetter(
            id=LARGEST_ID, version=LARGEST_ID, game=self.name, phase=phase, match=match
        )
        return MatchLetter.model_validate_json(letter.model_dump_json())

    def check_lobby(self):
        for t in (Speech(language, None) for language in LANGUAGES):
            check_limits(draw_letter(t, self.letter("lobby")))
            for fine_print in (False, True):
                check_limits(draw(t, HowToPlay(self.name, fine_print)))

    def check_refused(self, state, seat, action):
        with pytest.raises(Refusal) as caught:
            self.game.play(state, seat, action, Random(0))
        if caught.value.code not in self.kinds:
            self.kinds.add(caught.value.code)
            for t in (Speech(language, None) for language in LANGUAGES):
                assert t(f"refusal-{caught.value.code}", **caught.value.values)

    def check(self, step, moves):
        """Every event is drawn. Pages and pictures are slow, so only some are."""
        over = self.game.outcome(step.state) is not None
        kinds = {type(event) for event in step.events}
        thorough = over or moves < DRAWN_IN_FULL or not kinds <= self.kinds
        self.kinds |= kinds
        if not (thorough or step.events):
            return
        letter = self.letter(
            "finished" if over else "playing",
            state=step.state.model_dump(mode="json"),
            events=tuple(self.game.event_list.dump_python(list(step.events), mode="json")),
        )
        for t in (Speech(language, None) for language in LANGUAGES):
            card = draw_letter(t, letter)
            check_limits(card)
            if thorough:
                self.check_pages(t, letter, card, step.state)
            if card.picture and (over or not moves):
                assert 0 < len(card.picture.paint()) <= 10 * 2**20
            if not moves:
                check_limits(draw_letter(t, letter.but(phase="abandoned")))

    def check_pages(self, t, letter, card, state):
        """The pages that the board opens, for the seat to move and for a spectator."""
        for name in arguments(card, Action.MATCH_PAGE):
            for seat in (next(iter(self.game.to_move(state)), 0), None):
                check_limits(draw(t, MatchPage(letter, seat, name)))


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
