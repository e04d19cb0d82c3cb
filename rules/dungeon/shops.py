"""The six kinds of shop. What they sell is the article's, and the prices of services are ours."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Literal

from rules.dungeon import lore, travel
from rules.dungeon.content import tome
from rules.dungeon.encounters import Shop
from rules.dungeon.items import ELIXIR, Item, ladder_price
from rules.dungeon.state import Delve
from rules.dungeon.terms import USUAL_PARTY, Trade
from rules.dungeon.turn import Options, Turn

Service = Literal[
    "buy", "sell", "spell", "archive", "cure", "raise", "train", "train_all", "course",
    "food", "beds", "rumour",
]  # fmt: skip

_HAGGLING = 4  # Per cent off for each point of Charisma bonus.


@dataclass(frozen=True)
class Offer:
    service: Service
    price: int
    """Below zero when the shop pays."""
    deliver: Callable[[Turn], None]
    hero: int | None = None
    subject: str = ""
    item: Item | None = None
    count: int = 0
    """The level to be reached, or how many levels or items are in the deal."""

    @property
    def action(self) -> str:
        parts = (self.service, self.item.id if self.item else self.subject, self.hero)
        return ":".join(str(part) for part in parts if part not in ("", None))


def offers(state: Delve) -> list[Offer]:
    """All that would be of use, whether or not the party can pay."""
    shop = state.encounter
    return list(_COUNTERS[shop.trade](state, shop)) if isinstance(shop, Shop) else []


def options(state: Delve) -> Options:
    return {o.action: partial(_deal, offer=o) for o in offers(state) if o.price <= state.gold}


def _deal(turn: Turn, offer: Offer) -> None:
    turn.change(gold=turn.state.gold - offer.price)
    turn.tell("paid" if offer.price > 0 else "sold", amount=abs(offer.price))
    offer.deliver(turn)


def _haggled(state: Delve, price: float) -> int:
    discount = _HAGGLING * state.heroes[state.best_at("charisma")].bonus("charisma")
    return max(1, round(price * (100 - discount) / 100))


def _fee(state: Delve, times: float) -> int:
    """As a multiple of what a fight brings in at this depth."""
    return _haggled(state, ladder_price(state.zone.quality) * times)


def _party_fee(state: Delve, times: float) -> int:
    return _fee(state, times * len(state.heroes) / USUAL_PARTY)


def _workshop(state: Delve, shop: Shop) -> Iterator[Offer]:
    def buy(turn: Turn, at: int, item: Item) -> None:
        turn.leave(shop.but(wares=tuple(one for one in shop.wares if one != item)))
        turn.give(at, item)

    def sell(turn: Turn) -> None:
        for at, item in spares:
            turn.put(at, turn.hero(at).without(item))

    for item in shop.wares:
        price = _haggled(state, item.price)
        for at in state.standing:
            if state.heroes[at].gain_from(item):
                yield Offer("buy", price, partial(buy, at=at, item=item), at, item=item)
    if spares := [(at, item) for at, hero in enumerate(state.heroes) for item in hero.spares]:
        yield Offer(
            "sell", -sum(max(1, item.price // 2) for _, item in spares), sell, count=len(spares)
        )


def _library(state: Delve, shop: Shop) -> Iterator[Offer]:
    def teach(turn: Turn, spell: str) -> None:
        for at in pupils[spell]:
            turn.put(at, turn.hero(at).but(learnt=(*turn.hero(at).learnt, spell)))
            turn.tell("studied", at, subject=spell)

    pupils: dict[str, list[int]] = {}
    for at in state.standing:
        for spell in state.heroes[at].within_reach:
            if spell.rare and spell.id not in state.heroes[at].learnt:
                pupils.setdefault(spell.id, []).append(at)
    for key in pupils:
        price = _fee(state, tome().spells[key].level / 3)
        yield Offer("spell", price, partial(teach, spell=key), subject=key)
    if facts := lore.secrets(state):
        yield Offer("archive", _party_fee(state, 1), partial(lore.learn, facts=facts))


def _temple(state: Delve, shop: Shop) -> Iterator[Offer]:
    def cure(turn: Turn) -> None:
        for at in hurt:
            turn.tell("healed", at, turn.heal(at, turn.hero(at).wounds))

    for at, hero in enumerate(state.heroes):
        if hero.dead:
            yield Offer("raise", _fee(state, 1), partial(Turn.raise_dead, at=at), at)
    if hurt := [at for at in state.standing if state.heroes[at].wounds]:
        wounds = sum(state.heroes[at].wounds for at in hurt)
        yield Offer("cure", _fee(state, wounds / 50), cure)
    elixir = Item(id=ELIXIR, quality=state.zone.quality + 1)
    for at in state.standing:
        give = partial(Turn.give, at=at, item=elixir)
        yield Offer("buy", _haggled(state, elixir.price), give, at, item=elixir)


def _hall(state: Delve, shop: Shop) -> Iterator[Offer]:
    """Each level is paid for. `train_all` is as many as the purse allows, the cheapest first."""

    def train(turn: Turn, pupils: list[int]) -> None:
        for at in pupils:
            turn.put(at, turn.hero(at).trained(turn.rng))
        for at in sorted(set(pupils)):
            turn.tell("trained", at, turn.hero(at).level)

    due = sorted(
        (_haggled(state, tome().training[level].price), at, level)
        for at in state.standing
        for level in range(state.heroes[at].level + 1, state.heroes[at].earned_level + 1)
    )
    totals = [total for total in accumulate(price for price, *_ in due) if total <= state.gold]
    if len(totals) > 1:
        pupils = [at for _, at, _ in due[: len(totals)]]
        yield Offer("train_all", totals[-1], partial(train, pupils=pupils), count=len(pupils))
    for price, at, level in due:
        if level == state.heroes[at].level + 1:
            yield Offer("train", price, partial(train, pupils=[at]), at, count=level)


def _university(state: Delve, shop: Shop) -> Iterator[Offer]:
    def teach(turn: Turn, at: int, course: str) -> None:
        hero = turn.hero(at)
        for parameter, gain in tome().courses[course].gains.items():
            hero = hero.improved(parameter, gain)
        turn.put(at, hero.but(learnt=(*hero.learnt, course)))
        turn.tell("studied", at, subject=course)

    for key in shop.lessons:
        course = tome().courses[key]
        pupils = [at for at in state.standing if key not in state.heroes[at].learnt]
        # A skill serves the whole party, so a second pupil would add nothing.
        if course.gains or len(pupils) == len(state.standing):
            for at in pupils:
                deliver = partial(teach, at=at, course=key)
                yield Offer("course", _fee(state, course.price), deliver, at, key)


def _inn(state: Delve, shop: Shop) -> Iterator[Offer]:
    def feed(turn: Turn) -> None:
        turn.change(food=turn.state.food + 1)
        turn.tell("food", amount=1)

    yield Offer("beds", _party_fee(state, 1.5), partial(travel.sleep, in_beds=True))
    yield Offer("food", _party_fee(state, 1), feed)
    if facts := lore.secrets(state)[:1]:
        yield Offer("rumour", _party_fee(state, 0.5), partial(lore.learn, facts=facts))


_COUNTERS: dict[Trade, Callable[[Delve, Shop], Iterator[Offer]]] = {
    "workshop": _workshop,
    "library": _library,
    "temple": _temple,
    "hall": _hall,
    "university": _university,
    "inn": _inn,
}
