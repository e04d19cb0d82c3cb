"""A pytest plugin that keeps what the tests' bot draws, so that the gallery needs no made-up data.

It keeps the views and not the cards, so a change to a card needs no new samples.
"""

import pickle
import zlib
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bot.app.features import FEATURES
from bot.campaign.records.views import EntryView
from bot.core.cards import drawing
from bot.core.cards.card import Card, Form, Menu
from bot.core.cards.speech import Speech
from bot.core.letters import EntryLetter, Letter
from bot.games.common.minigame import MinigameFeature
from bot.games.common.registry import GAMES
from bot.games.common.views import MatchPage
from bot.games.priests.stored import PriestLetter

FOLDER = Path(__file__).parents[2] / ".gallery"
SAMPLES = FOLDER / "samples"

_seen = Counter[tuple[str, int]]()
_first: dict[tuple[str, int], bytes] = {}


class Sample(NamedTuple):
    kind: str
    view: Any
    book: Any

    @property
    def module(self) -> str:
        return type(_subject(self.view)).__module__

    @property
    def names(self) -> set[str]:
        """The kinds that it shows."""
        return {
            _name(kind) for one in (self.view, _subject(self.view)) for kind in type(one).__mro__
        }


def kinds() -> set[str]:
    """Every kind of view, letter and event that a feature lists."""
    listed = (kind for one in FEATURES for kind in (*one.cards, *one.events))
    return {_name(kind) for kind in listed}


def commonest(each: int) -> list[Sample]:
    """For each kind, the shapes that were drawn most often."""
    counts, paths = Counter[tuple[str, str]](), {}
    for path in SAMPLES.iterdir():
        kind, shape, times = path.stem.split("-")
        counts[kind, shape] += int(times)
        paths[kind, shape] = path
    taken, found = Counter[str](), []
    for (kind, shape), _ in counts.most_common():
        taken[kind] += 1
        if taken[kind] <= each:
            found.append(Sample(kind, *pickle.loads(paths[kind, shape].read_bytes())))
    return sorted(found, key=lambda one: (one.module, one.kind))


def _name(kind: type) -> str:
    """With its package, since each kind of campaign has a sheet and a move of its own."""
    package = kind.__module__.removeprefix("bot.").partition(".")[0]
    return f"{package}_{kind.__name__}"


def _subject(view: object) -> Any:  # noqa: ANN401
    """What gives a letter or a view its look."""
    if not isinstance(view, Letter | EntryView):
        return view
    entry = getattr(view, "entry", None)
    return getattr(entry, "event", None) or getattr(view, "prompt", None) or view


def _kind(view: object) -> str:
    """The minigames share their views, so each game, page and happening counts as a kind."""
    parts = [_name(type(_subject(view))), getattr(getattr(view, "letter", view), "game", "")]
    if isinstance(view, EntryLetter | EntryView) and view.entry.voided_by:
        return "StruckOut"
    if isinstance(view, MatchPage):
        parts.append(view.name.partition(":")[0])
    if isinstance(view, PriestLetter):
        parts.append(type(view.what).__name__)
    return "_".join(one for one in parts if isinstance(one, str) and one.isidentifier())


def _keep(drawer: drawing.Drawer, t: Speech, view: object) -> Card | Form:
    drawn = drawer(t, view)
    if GAMES.keys() - {one.name for one in FEATURES if isinstance(one, MinigameFeature)}:
        return drawn  # A test has added a game that only it can draw.
    controls = [
        one
        for row in (drawn.rows if isinstance(drawn, Card) else ())
        for one in ([row] if isinstance(row, Menu) else row)
    ]
    look = (getattr(drawn, "colour", 0), sorted({one.route.action for one in controls}))
    key = (_kind(view), zlib.crc32(repr(look).encode()))
    _seen[key] += 1
    if key not in _first:
        with suppress(pickle.PicklingError, TypeError, AttributeError):  # It holds an open file.
            _first[key] = pickle.dumps((view, t.book))
    return drawn


def pytest_configure() -> None:
    drawers = drawing._DRAWERS
    drawers.update({kind: partial(_keep, drawer) for kind, drawer in drawers.items()})


def pytest_sessionfinish() -> None:
    SAMPLES.mkdir(parents=True, exist_ok=True)
    for (kind, shape), data in _first.items():
        (SAMPLES / f"{kind}-{shape}-{_seen[kind, shape]}.pickle").write_bytes(data)
