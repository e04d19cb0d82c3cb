"""The working copy of the game during one action: what every part of a turn does to it."""

from collections.abc import Iterable
from random import Random

from rules.core.minigame import Step
from rules.rangers.content import Reward
from rules.rangers.events import Event, Paid, Rewarded, Traded
from rules.rangers.fights import Fight, fight
from rules.rangers.ships import Refit, stow
from rules.rangers.state import Ranger, State


class Table:
    def __init__(self, state: State, rng: Random) -> None:
        self.state, self.rng, self.seat = state, rng, state.seat
        self._events: list[Event] = []

    @property
    def ranger(self) -> Ranger:
        return self.state.rangers[self.seat]

    def change(self, **changes: object) -> None:
        self.state = self.state.but(**changes)

    def change_ranger(self, seat: int | None = None, /, **changes: object) -> None:
        """The one who is acting, unless another seat is named."""
        rangers, at = list(self.state.rangers), self.seat if seat is None else seat
        rangers[at] = rangers[at].but(**changes)
        self.change(rangers=tuple(rangers))

    def tell(self, event: Event) -> None:
        self._events.append(event)

    def step(self) -> Step[State, Event]:
        if self._events:
            self.change_ranger(log=(*self.ranger.log, *self._events))
        return Step(self.state, self._events)

    def draw(self, deck: str, cards: Iterable[str]) -> str:
        """The top card. An empty deck is shuffled anew from `cards`."""
        pile = list(self.state.piles.get(deck, ()))
        if not pile:
            self.rng.shuffle(pile := list(cards))
        self.change(piles={**self.state.piles, deck: tuple(pile[1:])})
        return pile[0]

    def put_under(self, deck: str, card: str) -> None:
        piles = self.state.piles
        self.change(piles={**piles, deck: (*piles.get(deck, ()), card)})

    def fight(self, foe: str | int) -> Fight:
        state, settings = self.state, self.state.settings
        ours, theirs = state.fighter(self.seat), state.fighter(foe)
        return fight(ours, theirs, settings.wins, settings.rules, self.rng)

    def pay(self, credits: int, reason: str) -> None:  # noqa: A002 - the game's money
        """As much of it as the ranger has: nobody goes into debt."""
        paid = min(credits, self.ranger.credits)
        self.change_ranger(credits=self.ranger.credits - paid)
        self.tell(Paid(seat=self.seat, credits=paid, reason=reason))

    def reward(self, reward: Reward, *, salvage: bool = False) -> None:
        ranger = self.ranger
        self.tell(Rewarded(seat=self.seat, reward=reward, salvage=salvage))
        self.change_ranger(
            credits=ranger.credits + reward.credits,
            earned=ranger.earned + reward.credits,
            medals=(*ranger.medals, reward.medal) if reward.medal else ranger.medals,
        )
        if reward.item:
            stowed = stow((*ranger.gear, reward.item), ranger.parcels, self.state.settings.rules)
            self.refit(stowed, forced=True)

    def refit(self, refit: Refit, *, forced: bool = False) -> None:
        self.change_ranger(gear=refit.gear, credits=self.ranger.credits + refit.proceeds)
        for item in refit.sold:
            self.tell(Traded(seat=self.seat, item=item.id, credits=item.resale, forced=forced))
