"""How often a challenger wins a seat, when the computer plays both rolled druids."""

from random import Random

from typer import echo

from rules.adnd import experience_for
from rules.adnd.terms import ARCHDRUID, DRUID, GREAT_DRUID
from rules.adnd.world import roll_druid
from rules.core.text import Text
from rules.duel import GAME
from rules.duel.state import CHALLENGER, Duellist, Ring

DUELS = 1000


def duel(seat_level: int, rng: Random) -> Ring:
    druids = (roll_druid("", experience_for("druid", n), rng) for n in (seat_level - 1, seat_level))
    ring = Ring(duellists=tuple(Duellist(key=-1, name=Text.same(""), druid=d) for d in druids))
    while ring.winner is None:
        ring = GAME.play(ring, ring.mover, GAME.choose(ring, ring.mover, rng), rng).state
    return ring


def main() -> None:
    for level in (DRUID, ARCHDRUID, GREAT_DRUID):
        rings = [duel(level, Random(seed)) for seed in range(DUELS)]
        won = sum(ring.winner == CHALLENGER for ring in rings) / DUELS
        rounds = sum(ring.round for ring in rings) / DUELS
        echo(f"level {level}: the challenger wins {won:.0%}, in {rounds:.1f} rounds on average")


if __name__ == "__main__":
    main()
