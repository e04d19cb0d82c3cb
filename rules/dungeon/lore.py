"""True things about the dungeon, for inscriptions, rumours and spells to tell."""

from collections.abc import Collection, Iterator
from typing import get_args

from rules.dungeon import encounters as e
from rules.dungeon import sight
from rules.dungeon.content import Topic
from rules.dungeon.state import Delve, Fact
from rules.dungeon.turn import Turn

_BY_WORTH: tuple[Topic, ...] = ("guardian", "trap", "weak_wall", "key", "solid_wall", "treasure")


def secrets(state: Delve, topics: Collection[Topic] = get_args(Topic)) -> list[Fact]:
    """What the party does not know yet, the most useful first."""
    unknown = [fact for fact in _facts(state) if fact.topic in topics and fact not in state.known]
    if "treasure" in topics:
        seen = sight.look(state).seen
        unknown = [fact for fact in unknown if fact.topic != "treasure" or fact.cell not in seen]
    return sorted(unknown, key=lambda fact: _BY_WORTH.index(fact.topic))


def learn(turn: Turn, facts: list[Fact]) -> None:
    for fact in facts:
        if fact not in turn.state.known:
            turn.change(known=(*turn.state.known, fact))
        turn.tell("learnt", fact=fact)


def read(turn: Turn, inscription: e.Inscription) -> None:
    """The plainest tell of this zone; the harder add the guardian's weakness, and then more."""
    facts = secrets(turn.state)
    if inscription.quality < 5:
        facts.sort(key=lambda fact: fact.topic == "guardian")
    learn(turn, facts[: 1 + inscription.quality // 5] or [_weakness(turn.state)])
    turn.leave(None)


def still_true(state: Delve) -> list[Fact]:
    """What the party has learnt, without what it has since used up."""
    return [fact for fact in state.known if not fact.cell or fact.cell in state.zone.spots]


def _weakness(state: Delve) -> Fact:
    return Fact(topic="guardian", subject=state.guardian)


def _facts(state: Delve) -> Iterator[Fact]:
    yield _weakness(state)
    for cell, spot in state.zone.spots.items():
        match spot:
            case e.Key():
                yield Fact(topic="key", cell=cell, subject=spot.key)
            case e.Trap():
                yield Fact(topic="trap", cell=cell, subject=spot.role)
            case e.Wall():
                yield Fact(topic="weak_wall" if spot.weak else "solid_wall", cell=cell)
            case e.Loot() | e.Supplies():
                yield Fact(topic="treasure", cell=cell)
