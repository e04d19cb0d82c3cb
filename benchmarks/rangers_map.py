"""The processor time that the map of Rangers takes: `python benchmarks/rangers_map.py`."""

import sys
from random import Random
from statistics import median
from time import process_time

from bot.core.cards.speech import Speech
from bot.games.rangers.cards.chart import paint
from rules.core.text import LANGUAGES
from rules.kolmogorov.rulebook import standard_rulebook
from rules.rangers import GAME
from rules.rangers.state import COLOURS, Settings, State

GALAXIES = 100
TARGET = 0.150


def crowded(seed: int) -> State:
    """Five rangers in the tenth round, with ships and quest targets all over the map."""
    rng = Random(seed)
    state = GAME.start(Settings(), COLOURS, rng).state
    while state.round < 10 and not state.ending:
        state = GAME.apply(state, state.seat, GAME.choose(state, state.seat, rng), rng).state
    return state


def main() -> None:
    speeches, times = [Speech(language, standard_rulebook()) for language in LANGUAGES], []
    for t in speeches:
        t("rangers")  # A card's words are always written before its picture is painted.
    for seed in range(GALAXIES):
        state = crowded(seed)
        began = process_time()
        paint(speeches[seed % len(speeches)], state)
        times.append(process_time() - began)
    firsts, rest = times[: len(speeches)], times[len(speeches) :]
    sys.stdout.write(
        f"the first in each language, which load the fonts: {max(firsts) * 1000:.0f} ms at most; "
        f"then median {median(rest) * 1000:.0f} ms, worst {max(rest) * 1000:.0f} ms\n"
    )
    sys.exit(max(rest) > TARGET)


if __name__ == "__main__":
    main()
