"""Three short lessons. The positions and the goals are ours, and the rules are the usual ones."""

from dataclasses import dataclass
from typing import Literal

from rules.teleport.station import FIRST_CHARGE, Command, State, step


@dataclass(frozen=True)
class Lesson:
    position: State
    goal: Literal["payout", "door"]
    plan: dict[str, str]
    """Its stages in order, each with the keys that carry it out."""

    def passed(self, position: State) -> bool:
        paid = position.status == "playing" and position.charge > FIRST_CHARGE
        return paid if self.goal == "payout" else position.won

    def stage(self, position: State) -> str | None:
        """None once the player has left the plan."""
        expected = self.position
        for stage, keys in self.plan.items():
            for key in keys:
                if position == expected:
                    return stage
                expected = step(expected, Command(int(key)))
        return None


LESSONS = {
    1: Lesson(
        State(ladders=((), (4,), ()), floor=2, room=4, guards=(0, 0, 7, 0)),
        "payout",
        {"lure": "55", "climb": "8", "pass": "444", "drop": "2", "enter": "4"},
    ),
    2: Lesson(
        State(
            ladders=((), (), ()), floor=3, room=0, guards=(0, 6, 1, 0), charge=15, payouts_left=7
        ),
        "door",
        {"drop": "2", "clear": "6", "behind": "2", "run": "6666666"},
    ),
    3: Lesson(
        State(ladders=((), (), ()), floor=2, room=5),
        "payout",
        {"lure": "555", "jump": "0", "out": "6", "enter": "4"},
    ),
}
