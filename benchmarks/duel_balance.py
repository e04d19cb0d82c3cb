"""How often a challenger wins a seat, when the computer plays both rolled druids."""

from random import Random

from typer import echo

from rules.adnd import experience_for
from rules.adnd.circle import FAVOUR_HIT_POINTS
from rules.adnd.terms import ARCHDRUID, DRUID, GREAT_DRUID
from rules.adnd.trials import MOST_FAVOURS
from rules.adnd.world import roll_druid
from rules.core.text import Text
from rules.duel import GAME
from rules.duel.state import CHALLENGER, Duellist, Ring

DUELS = 1000


def duel(seat_level: int, rng: Random, favours: int = 0) -> Ring:
    druids = [roll_druid("", experience_for("druid", n), rng) for n in (seat_level - 1, seat_level)]
    druids[CHALLENGER] = druids[CHALLENGER].but(temporary=favours * FAVOUR_HIT_POINTS)
    ring = Ring(duellists=tuple(Duellist(key=-1, name=Text.same(""), druid=d) for d in druids))
    while ring.winner is None:
        ring = GAME.play(ring, ring.mover, GAME.choose(ring, ring.mover, rng), rng).state
    return ring


def main() -> None:
    for level in (DRUID, ARCHDRUID, GREAT_DRUID):
        rings = [duel(level, Random(seed)) for seed in range(DUELS)]
        won = sum(ring.winner == CHALLENGER for ring in rings) / DUELS
        rounds = sum(ring.round for ring in rings) / DUELS
        favoured = [duel(level, Random(seed), MOST_FAVOURS) for seed in range(DUELS)]
        helped = sum(ring.winner == CHALLENGER for ring in favoured) / DUELS
        echo(
            f"level {level}: the challenger wins {won:.0%}, in {rounds:.1f} rounds on average;"
            f" {helped:.0%} with {MOST_FAVOURS} favours"
        )


if __name__ == "__main__":
    main()
