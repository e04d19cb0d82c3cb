"""One action being carried out: the state so far, and what has happened."""

from collections.abc import Callable
from random import Random

from rules.adnd import save_needed
from rules.adnd.content import roll
from rules.adnd.terms import Threat
from rules.dungeon.encounters import Encounter, Modifier
from rules.dungeon.heroes import Hero
from rules.dungeon.items import Item
from rules.dungeon.maze import Cell
from rules.dungeon.state import Company, Delve, Event, Fight, What
from rules.dungeon.terms import DAWN, DAY, DUSK, PACK_SIZE

_LAST_RITES = 6  # Added to a save against death while a priest stands by.


class Turn:
    def __init__(self, state: Delve, rng: Random) -> None:
        self.state, self.rng = state, rng
        self.events: list[Event] = []

    def tell(self, what: What, hero: int | None = None, amount: int = 0, **more: object) -> None:
        self.events.append(
            Event.model_validate({"what": what, "hero": hero, "amount": amount} | more)
        )

    def roll(self, dice: str | None) -> int:
        return roll(dice, self.rng).total if dice else 0

    def change(self, **changes: object) -> None:
        self.state = self.state.but(**changes)

    def hero(self, at: int) -> Hero:
        return self.state.heroes[at]

    def put(self, at: int, hero: Hero) -> None:
        heroes = self.state.heroes
        self.change(heroes=(*heroes[:at], hero, *heroes[at + 1 :]))

    @property
    def fight(self) -> Fight:
        assert self.state.fight
        return self.state.fight

    def change_fight(self, **changes: object) -> None:
        self.change(fight=self.fight.but(**changes))

    @property
    def company(self) -> Company:
        assert self.state.company
        return self.state.company

    def change_company(self, **changes: object) -> None:
        self.change(company=self.company.but(**changes))

    def leave(self, encounter: Encounter | None, cell: Cell | None = None) -> None:
        """Put something, or nothing, in the place of the encounter that the party faces."""
        state = self.state
        cell = cell or state.facing
        spots = {at: encounter if at == cell else one for at, one in state.zone.spots.items()}
        zone = state.zone.but(spots={at: one for at, one in spots.items() if one})
        self.change(zones=(*state.zones[: state.depth], zone, *state.zones[state.depth + 1 :]))

    def hurt(self, at: int, damage: int) -> None:
        hero = self.hero(at)
        self.put(at, hero.but(wounds=hero.wounds + min(damage, hero.health)))

    def heal(self, at: int, amount: int) -> int:
        hero = self.hero(at)
        healed = 0 if hero.dead else min(amount, hero.wounds)
        self.put(at, hero.but(wounds=hero.wounds - healed))
        return healed

    def saves(self, at: int, threat: Threat, bonus: int = 0) -> bool:
        """Everybody saves as a priest of their level."""
        return self.rng.randint(1, 20) + bonus >= save_needed(self.hero(at).level, threat)

    def tend_the_fallen(self) -> None:
        """Once the danger is past, each comes round or dies. With nobody to tend them, all die."""
        standing = self.state.standing
        if not standing:
            self.change(ending="lost")
            return
        rites = _LAST_RITES if any(self.hero(at).role == "priest" for at in standing) else 0
        for at, hero in enumerate(self.state.heroes):
            if hero.health or hero.dead:
                continue
            if self.saves(at, Threat.POISON, rites):
                self.heal(at, 1)
                self.tell("came_round", at)
            else:
                self.put(at, hero.but(dead=True, boosts=()))
                self.tell("died", at)

    def raise_dead(self, at: int) -> None:
        hero = self.hero(at)
        self.put(at, hero.but(dead=False, wounds=hero.score("health") // 2))
        self.tell("raised", at)

    def give(self, at: int, item: Item, what: What = "took") -> None:
        hero, dropped = self.hero(at).given(item)
        self.put(at, hero)
        self.tell(what, at, item=item)
        if dropped:
            self.tell("dropped", at, item=dropped)
        self._hand_down(at)

    def _hand_down(self, giver: int) -> None:
        """Spare gear goes to whoever gains most by it, which saves the players a chore."""
        for item in self.hero(giver).spares:
            gains = {
                at: self.hero(at).gain_from(item)
                for at in self.state.standing
                if len(self.hero(at).pack) < PACK_SIZE
            }
            if any(gains.values()):
                self.put(giver, self.hero(giver).without(item))
                self.give(max(gains, key=gains.__getitem__), item, "passed_on")
                return

    def pass_time(self, minutes: int) -> None:
        before = self.state.minutes
        self.change(minutes=before + minutes)
        dawn, dusk = ((hour - before - 1) % DAY < minutes for hour in (DAWN, DUSK))
        if dawn:
            self.end_boosts()
        if dawn or dusk:
            self.tell("dusk" if self.state.night else "dawn")
            for cell, spot in self.state.zone.spots.items():
                if isinstance(spot, Modifier):
                    self.leave(spot.but(spent=False), cell)

    def end_boosts(self) -> None:
        """Losing borrowed hit points never fells a hero."""
        for at in self.state.standing:
            hero = self.hero(at)
            self.put(
                at, hero.but(boosts=(), wounds=min(hero.wounds, hero.parameters["health"] - 1))
            )


Options = dict[str, Callable[[Turn], None]]
"""Legal actions, each with the way to carry it out."""
