"""A toy minigame that uses every part of the protocol: a race to ten, with a private shop."""

import io
from typing import Literal

from fluent.runtime import FluentResource
from PIL import Image

from bot import locales
from bot.core.cards.card import Button, Card, Choice, Menu, Picture
from bot.core.cards.markup import lines
from bot.core.cards.routes import Action
from bot.core.commands import router
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.games.common.cards.match_cards import MatchCards
from bot.games.common.commands import top
from bot.games.common.minigame import MinigameFeature
from bot.games.common.registry import GAMES
from bot.games.common.services import lobby
from rules.core.minigame import Minigame, Outcome, Step
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.core.text import LANGUAGES
from tests.support import matches

WORDS = """
command-race = Open a race
race = Race
    .about = The first to the finish wins.
    .help = Walk one step or run two.
    .moved = { $name }: { $action }
    .place = { $name } is at { $place }
    .boots = Boots: { $boots }
race-role = Pick a colour
    .red = red
    .green = green
    .blue = blue
race-setting =
    .finish = Finish at { $value }
"""


class Settings(Model):
    finish: Literal[10, 4] = 10


class Track(Model):
    finish: int
    places: tuple[int, ...]
    boots: tuple[int, ...]
    turn: int = 0


class Moved(Model):
    seat: int
    action: str


def _plus(numbers, seat, amount):
    return tuple(number + amount * (at == seat) for at, number in enumerate(numbers))


class Race(Minigame[Settings, Track, Moved]):
    settings_type, state_type, event_type = Settings, Track, Moved
    seats = range(2, 4)
    roles = ("red", "green", "blue")
    has_computer = True

    def start(self, settings, roles, rng):
        zeros = (0,) * len(roles)
        return Step(Track(finish=settings.finish, places=zeros, boots=zeros))

    def to_move(self, state):
        return [] if self.outcome(state) else [state.turn]

    def actions(self, state, seat):
        return ["walk", "run", *(["buy"] if state.boots[seat] < 2 else [])]

    def apply(self, state, seat, action, rng):
        if action == "buy":
            state = state.but(boots=_plus(state.boots, seat, 1))
        else:
            places = _plus(state.places, seat, 2 if action == "run" else 1)
            state = state.but(places=places, turn=(seat + 1) % len(places))
        return Step(state, [Moved(seat=seat, action=action)])

    def outcome(self, state):
        winners = tuple(at for at, place in enumerate(state.places) if place >= state.finish)
        return Outcome(winners=winners, scores=state.places) if winners else None

    def choose(self, state, seat, rng):
        return "walk"


def paint(width):
    Image.new("RGB", (width, 1)).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


class RaceCards(MatchCards[Track, Moved]):
    retells = True

    def retell(self, t, board):
        return ", ".join(event.action for event in board.events)

    def board(self, t, board):
        track = board.state
        body = lines(
            *(t("race.moved", name=board.name(t, e.seat), action=e.action) for e in board.events),
            *(
                t("race.place", name=board.name(t, at), place=p)
                for at, p in enumerate(track.places)
            ),
        )
        moves = Menu("Move", board.move(), [Choice("walk", "Walk"), Choice("run", "Run")])
        rows = [moves, [Button("Shop", board.page("shop"))]] if board.live else []
        picture = Picture("track.png", lambda: paint(1 + sum(track.places)), "The track")
        return Card(body, rows=rows, picture=picture)

    def page(self, t, board, seat, name):
        if seat is None:
            raise Refusal("not-in-match", game="race")
        actions = ["buy", "run"] if board.live else []
        buttons = [Button(action, board.move(action, page=name)) for action in actions]
        return Card(t("race.boots", boots=board.state.boots[seat]), rows=[buttons])


def register(monkeypatch):
    """Make it one of the bot's games, for bots that start during this test."""
    for language in LANGUAGES:
        locales._bundle(language).add_resource(FluentResource(WORDS))
    commands = CommandSet()

    @commands.command("race")
    async def race(interaction: Interaction) -> None:
        await act(interaction, lambda work: lobby.open_lobby(work, "race"))

    monkeypatch.setattr(router, "COMMANDS", [*router.COMMANDS])
    monkeypatch.setattr(top._params["game"], "choices", [])
    monkeypatch.setitem(GAMES, "race", None)  # So that it is taken out again afterwards.
    del GAMES["race"]
    MinigameFeature(
        name="race", rules=Race(), match_cards=RaceCards(), commands=[commands]
    ).install()


async def begin(server, *settings, guests=("anna",), computers=0):
    await server.pyotr.slash("race")
    for guest in guests:
        await matches.lobby(server, getattr(server, guest), ":join")
    for _ in range(computers):
        await matches.lobby(server, server.pyotr, ":add")
    await matches.start(server, *settings)


async def move(server, person, action):
    return await person.choose(matches.board(server), Action.MATCH_MOVE, None, action)


async def resign(server, person):
    question = await person.click(matches.board(server), Action.RESIGN_QUESTION)
    return await person.click(question, Action.RESIGN)
