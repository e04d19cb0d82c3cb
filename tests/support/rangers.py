"""A table of Rangers that a test can arrange by hand."""

from random import Random

from rules.rangers import GAME
from rules.rangers.galaxy import Galaxy, Lane, Place, System
from rules.rangers.state import COLOURS, Occupation, Ranger, Settings, State
from tests.support.dice import LoadedDice

STOCK = ("lezka", "industrial_laser", "flow_engine", "rogost_hull", "nanochitin_hull", "wave_radar")
# With a bonus of 80 and armour 120, it wins every round against anything but a boss.
WARSHIP = (
    "bioslot_hull", "diving_engine", "ultraplasma_generator", "duplex_droid", "null_contact_radar",
    "quantor_scanner", *["turbogravir"] * 5,
)  # fmt: skip

# Vega -2- Deneb -2- Rigel -9- Mizar -2- Algol
ROAD = Galaxy(
    sectors=("yoke",),
    systems=tuple(
        System(star=star, sector=0, x=100 + 200 * at, y=200, stock=STOCK)
        for at, star in enumerate(("vega", "deneb", "rigel", "mizar", "algol"))
    ),
    lanes=tuple(Lane(a=at, b=at + 1, dots=dots) for at, dots in enumerate((2, 2, 9, 2))),
    base=0,
)


class Game:
    """Two rangers at Vega. Every information card is 200 credits, unless `stack` says otherwise."""

    def __init__(self, settings=None, **first):
        ranger = Ranger(colour=COLOURS[0], place=Place(system=0), credits=1000)
        self.state = State(
            settings=settings or Settings(),
            galaxy=ROAD,
            rangers=(ranger.but(**first), ranger.but(colour=COLOURS[1])),
            order=(0, 1),
            occupied={},
            piles={"information": ("spacesuit",) * 50},
        )

    @property
    def me(self):
        return self.state.rangers[0]

    @property
    def actions(self):
        return GAME.actions(self.state, self.state.seat)

    def stack(self, deck, *cards):
        piles = self.state.piles
        self.state = self.state.but(piles={**piles, deck: (*cards, *piles.get(deck, ()))})
        return self

    def occupy(self, series, *systems, garrison=None):
        held = dict.fromkeys(systems, Occupation(series=series, garrison=garrison))
        self.state = self.state.but(occupied={**self.state.occupied, **held})
        return self

    def rival(self, **changes):
        self.state = self.state.but(rangers=(self.me, self.state.rangers[1].but(**changes)))
        return self

    def do(self, action, *faces):
        step = GAME.play(self.state, self.state.seat, action, LoadedDice(*faces))
        self.state = step.state
        return step.events

    def next_round(self, advance=6):
        """End my turn and let the other ranger idle. `advance` is the dominators' die."""
        if self.state.seat == 0:
            self.do("end")
        self.do("stay")
        self.do("end", advance)


def computer_game(settings, count, seed):
    """Each step of a whole game."""
    rng = Random(seed)
    yield (step := GAME.start(settings, COLOURS[:count], rng))
    while not (state := step.state).ending:
        yield (step := GAME.play(state, state.seat, GAME.choose(state, state.seat, rng), rng))


def spare_the_map(monkeypatch):
    """Painting it takes most of a long game's time."""
    for name in ("paint", "paint_strip"):
        monkeypatch.setattr(f"bot.games.rangers.cards.chart.{name}", lambda *_, **__: b"map")
