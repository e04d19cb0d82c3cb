"""A corridor of the dungeon that a test can arrange by hand."""

from random import Random

from rules.dungeon import GAME, Delve, Settings
from rules.dungeon.encounters import Monsters
from rules.dungeon.heroes import muster
from rules.dungeon.state import Zone
from tests.support.dice import LoadedDice

PARTY = ("warrior", "burglar", "cleric", "wizard")
WARRIOR, BURGLAR, PRIEST, WIZARD = range(4)
CORRIDOR = ("A1", "B1", "C1", "D1", "E1", "F1")


class Game:
    """The party is at A1, and the encounters stand in a row from B1. Every parameter is 10."""

    def __init__(self, *spots, party=PARTY, **state):
        heroes = [
            hero.but(parameters=dict.fromkeys(hero.parameters, 10) | {"health": 30, "wisdom": 12})
            for hero in muster(party, Random(0), hirelings=False)
        ]
        zone = Zone(theme="crypt", quality=5, entrance="A1", floor=CORRIDOR, spots={})
        lair = {"F1": Monsters(monster="ghoul", count=2, guardian="barrow_king")}
        zones = zone.but(spots=dict(zip(CORRIDOR[1:], spots, strict=False))), zone.but(spots=lair)
        self.state = Delve(heroes=heroes, players=1, zones=zones, gold=0, food=1, at="A1").but(
            **state
        )

    @property
    def actions(self):
        return GAME.actions(self.state, next(iter(self.awaited), 0))

    @property
    def awaited(self):
        return list(GAME.to_move(self.state))

    def by_post(self, *players):
        """Whose the first heroes are. The rest are hirelings."""
        self.state = GAME.seat_players(Settings(), self.state.but(players=len(players)), players)
        return self

    def hero(self, at):
        return self.state.heroes[at]

    def set(self, at, **changes):
        """Parameters and other fields alike."""
        heroes = list(self.state.heroes)
        scores = {key: changes.pop(key) for key in heroes[at].parameters if key in changes}
        heroes[at] = heroes[at].but(parameters=heroes[at].parameters | scores, **changes)
        self.state = self.state.but(heroes=tuple(heroes))
        return self

    def enter(self):
        self.do("go:B1")
        return self

    def do(self, action, *faces, seat=None):
        """The events, by what they are. The first who is awaited acts, unless a seat is named."""
        seat = next(iter(self.awaited), 0) if seat is None else seat
        step = GAME.play(self.state, seat, action, LoadedDice(*faces))
        self.state = step.state
        return {event.what: event for event in step.events}
