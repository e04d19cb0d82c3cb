"""Turning the pieces of a plan into encounters that suit the party and the depth."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from random import Random
from typing import TypeVar

from rules.dungeon import encounters as e
from rules.dungeon.content import Piece, tome
from rules.dungeon.heroes import Hero
from rules.dungeon.items import ELIXIR, Item, forge, ladder_price
from rules.dungeon.terms import LARGEST_BAND, ROLES, TOP_QUALITY, USUAL_PARTY, Trade

T = TypeVar("T")

_WARES = 3
_LESSONS = 4  # For six heroes that is 24 offers, and a menu holds 25.
_BEYOND_THE_PARTY = 0.3  # How often a side door or an inscription needs a boost or a spell.


class Stock:
    """Deals from shuffled decks, so that one dungeon repeats itself as little as it can."""

    def __init__(self, heroes: Sequence[Hero], rng: Random) -> None:
        self._heroes, self._rng = heroes, rng
        self._share = len(heroes) / USUAL_PARTY
        self._keys = self._deck(list(tome().keys))
        self._sources = self._deck(list(tome().sources))
        self._fixtures = self._deck(list(tome().fixtures))
        self._trades = self._deck([trade for trade in tome().shops if trade != "hall"])
        self._lasting = self._deck([0, 1])
        self._vault_keys: list[str] = []

    def descend(self, depth: int, quality: int) -> None:
        """Begin the next zone."""
        self._depth, self._quality = depth, quality
        self._stairs_key = ""
        # A lone hero is spared what comes alone to a party of four.
        fair = [
            one
            for one in tome().monsters.values()
            if one.depth == depth and one.pack * self._share >= 0.75
        ]
        undead = self._deck([one.id for one in fair if one.family == "undead"])
        living = self._deck([one.id for one in fair if one.family != "undead"])
        self._monsters = (next(deck) for deck in self._deck([undead, living]))

    def make(self, piece: Piece, *, needed: bool = False) -> e.Encounter:
        rng, quality = self._rng, self._quality
        makers: dict[Piece, Callable[[], e.Encounter]] = {
            "monsters": lambda: self._band(next(self._monsters)),
            "guardian": self._guardian,
            "stairs": lambda: e.Lock(kind="stairs", key=self._key_of_stairs()),
            "key": lambda: e.Key(key=self._key_of_stairs()),
            "vault": lambda: e.Lock(kind="vault", key=self._vault_keys.pop(0)),
            "vault_key": self._vault_key,
            "obstacle": lambda: self._obstacle(needed=needed),
            "weak_wall": lambda: e.Wall(weak=self._obstacle(barrier="wall")),
            "wall": e.Wall,
            "gear": lambda: e.Loot(item=self._gear(quality + rng.randint(-1, 1))),
            "treasure": lambda: e.Loot(item=self._gear(quality + rng.randint(2, 4))),
            "elixir": lambda: e.Loot(item=Item(id=ELIXIR, quality=quality + 2)),
            "gold": lambda: e.Supplies(kind="gold", amount=ladder_price(quality + 1)),
            "food": lambda: e.Supplies(kind="food", amount=1),
            "inscription": self._inscription,
            "modifier": self._modifier,
            "trap": self._trap,
            "shop": lambda: self._shop(next(self._trades)),
            "hall": lambda: self._shop("hall"),
        }
        return makers[piece]()

    def _deck(self, cards: list[T]) -> Iterator[T]:
        return cycle(self._rng.sample(cards, len(cards)))

    def _key_of_stairs(self) -> str:
        self._stairs_key = self._stairs_key or next(self._keys)
        return self._stairs_key

    def _vault_key(self) -> e.Key:
        self._vault_keys.append(next(self._keys))
        return e.Key(key=self._vault_keys[-1])

    def _band(self, monster: str, strength: float = 1) -> e.Monsters:
        usual = tome().monsters[monster].pack * self._share * strength
        count = round(usual * self._rng.uniform(0.8, 1.2))
        return e.Monsters(monster=monster, count=min(max(count, 1), LARGEST_BAND))

    def _guardian(self) -> e.Monsters:
        here = [key for key in tome().guardians if tome().monsters[key].depth == self._depth]
        guardian = tome().guardians[self._rng.choice(here)]
        return self._band(guardian.retinue, 0.75).but(guardian=guardian.id)

    def _obstacle(self, *, needed: bool = False, barrier: str = "") -> e.Obstacle:
        """The hardest that the party can pass; off the needed way, sometimes the next."""
        barrier = barrier or self._rng.choice([key for key in tome().barriers if key != "wall"])
        kinds = [e.Obstacle(barrier=barrier, quality=q, needed=needed) for q in range(8)]
        fitting = [one for one in kinds if one.parameter in tome().barriers[barrier].parameters]
        passable = [
            one
            for one in fitting
            if any(hero.score(one.parameter) > one.threshold for hero in self._heroes)
        ]
        if not passable:
            return self._obstacle(needed=True, barrier="door") if needed else fitting[0]
        parameter = self._rng.choice(passable).parameter
        hardest = [one for one in passable if one.parameter == parameter][-1]
        if needed or self._rng.random() >= _BEYOND_THE_PARTY:
            return hardest
        return kinds[min(hardest.quality + 2 * self._rng.randint(1, 2), 6 + hardest.quality % 2)]

    def _gear(self, quality: int, heroes: Sequence[Hero] = ()) -> Item:
        """Something that one of the heroes can use; as often a weapon as not."""
        quality, rng = min(quality, TOP_QUALITY), self._rng
        hero = rng.choice(heroes or self._heroes)
        usable = [g for g in tome().gear.values() if hero.can_use(Item(id=g.id, quality=quality))]
        weapons = [gear for gear in usable if gear.slot == "weapon"]
        others = [gear for gear in usable if gear.slot != "weapon"]
        return forge(rng.choice(rng.choice([weapons, others or weapons])).id, quality, rng)

    def _inscription(self) -> e.Inscription:
        readable = max(hero.score("intelligence") for hero in self._heroes) - 7
        hard = self._rng.random() < _BEYOND_THE_PARTY / 2
        quality = self._rng.randint(*((readable + 1, TOP_QUALITY) if hard else (0, readable)))
        return e.Inscription(source=next(self._sources), quality=quality)

    def _modifier(self) -> e.Modifier:
        quality = 2 * self._rng.randrange(8) + next(self._lasting)
        return e.Modifier(fixture=next(self._fixtures), quality=quality)

    def _trap(self) -> e.Trap:
        rng = self._rng
        hero = rng.choice(self._heroes)
        danger = rng.randint(min(self._depth, 2), 3)
        return e.Trap(
            fixture=next(self._fixtures),
            quality=4 * ROLES.index(hero.role) + danger,
            clue=rng.choice([key for key, clue in tome().clues.items() if hero.role in clue.roles]),
            prize=self._gear(self._quality + danger, [hero]),
        )

    def _shop(self, trade: Trade) -> e.Shop:
        rng = self._rng
        if trade == "workshop":
            wares = {(w := self._gear(self._quality + n % 2)).id: w for n in range(_WARES)}
            return e.Shop(trade=trade, wares=tuple(wares.values()))
        if trade == "university":
            return e.Shop(trade=trade, lessons=tuple(rng.sample(list(tome().courses), _LESSONS)))
        return e.Shop(trade=trade)
