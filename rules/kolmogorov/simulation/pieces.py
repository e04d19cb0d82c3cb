"""A party's sheets as mutable pieces, holding only the numbers that a fight reads."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from rules.kolmogorov import effects
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Affliction, Attack, Mount
from rules.kolmogorov.damage import MAX_DAMAGE_DICE, size_dice, wounds_from
from rules.kolmogorov.party import Party
from rules.kolmogorov.rulebook import FISTS, KNOCKED_DOWN, RAMS, Rulebook
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.terms import CHARGES, MECH_TRACKS, Band, Condition, Size, Stat, Tag, Track

BANDS = tuple(Band)
MELEE = Band.MELEE.rank
"""A distance is kept as its band's rank."""

_size_dice = cache(size_dice)


class Gun(NamedTuple):
    """Any weapon, down to fists."""

    id: str
    attack: Attack
    mount: Mount | None
    ranks: tuple[int, ...]
    costs: tuple[Track, ...]
    """What each use takes from a hussar's mech."""
    unwieldy: bool = False
    """It is a mech's, in human hands."""

    @classmethod
    def of(cls, key: str, book: Rulebook) -> "Gun":
        weapon = book.weapon(key)
        costly = [Track.AMMO] if Tag.COSTLY in weapon.attack.tags else []
        ranks = tuple(map(BANDS.index, weapon.attack.bands))
        costs = (*costly, *filter(None, [weapon.spends]))
        return cls(key, weapon.attack, weapon.mount, ranks, costs)


class Piece:
    """What deals blows and takes them: a mech, a foe, or a hussar's own body."""

    def __init__(self, party: Party, subject: Subject) -> None:
        book, sheet, build = party.book, party.sheet(subject), party.build(subject)
        self.subject, self.size, self.nature = subject, build.size, build.nature
        self.armour, self.might, self.nimble = build.armour, build.might, build.nimble
        self.is_mech = subject.kind == "mech"
        self.last = Track.HULL if self.is_mech else Track.BODY
        tracks = (*MECH_TRACKS, *CHARGES) if self.is_mech else (Track.BREATH, Track.BODY)
        self.left = {track: sheet.left(track, book) for track in tracks}
        self.guns = [Gun.of(key, book) for key in dict.fromkeys(build.weapons)]
        self.mounts = {gun.mount for gun in self.guns}
        spare = [] if build.nature == "structure" else [FISTS, *(RAMS if self.is_mech else ())]
        if isinstance(sheet, Foe):
            self.guns = [gun for gun in self.guns if gun.id not in sheet.looted]
        elif not self.is_mech:
            self.guns = [gun._replace(unwieldy=gun.id in book.systems) for gun in self.guns]
        self.guns += [Gun.of(key, book) for key in spare]
        self.crew: list[Hussar] = []
        """Those who are inside it, or whose body it is."""
        self.ranks: dict[Piece, int] = {}
        """On the hussars' side, its distance to each foe."""
        self._yields: dict[tuple[str, Piece, bool, bool], float] = {}
        self.bear(party.afflictions(subject))

    def bear(self, afflictions: Collection[Affliction]) -> None:
        self.afflictions = {one.id: one for one in afflictions}
        self.held = any(one.holds for one in afflictions)
        self.hampered = any(one.hampers for one in afflictions)
        self.exposed = any(one.exposes for one in afflictions)
        self.subdued = any(one.downs for one in afflictions)
        self.disabled = {one.disables for one in afflictions if one.disables}

    def can_bear(self, affliction: Affliction) -> bool:
        return (
            affliction.id not in self.afflictions
            and (self.nature == "living" or not affliction.living_only)
            and (affliction.disables is None or affliction.disables in self.mounts)
            and not (affliction.id == KNOCKED_DOWN and self.nature == "structure")
        )

    def afflict(self, affliction: Affliction) -> None:
        if self.can_bear(affliction):
            self.bear([*self.afflictions.values(), affliction])

    def relieve(self, move: str) -> None:
        if self.afflictions:
            self.bear([one for one in self.afflictions.values() if move not in one.cleared_by])

    def is_stuck(self, move: str) -> bool:
        """Whether it could not change a distance even after a move that may free it."""
        borne = self.afflictions.values()
        return self.held and any(one.holds and move not in one.cleared_by for one in borne)

    def has_lost(self, gun: Gun, move: str) -> bool:
        """Whether a weapon is disabled, and would be even after that move."""
        return gun.mount in self.disabled and any(
            one.disables == gun.mount and move not in one.cleared_by
            for one in self.afflictions.values()
        )

    @property
    def is_up(self) -> bool:
        return self.left[self.last] > 0 and not self.subdued

    @property
    def is_stalled(self) -> bool:
        return self.is_mech and not (self.left[Track.FUEL] and self.left[Track.HULL])

    @property
    def lungs(self) -> list["Piece"]:
        """Whose Breath its wounds take first."""
        return [one.body for one in self.crew] if self.is_mech else [self]

    @property
    def endurance(self) -> int:
        return self.left[self.last] + sum(one.left[Track.BREATH] for one in self.lungs)

    def wound(self, wounds: int) -> None:
        for one in self.lungs:
            absorbed = min(wounds, one.left[Track.BREATH])
            one.left[Track.BREATH] -= absorbed
            wounds -= absorbed
        self.left[self.last] = max(0, self.left[self.last] - wounds)

    def dice(self, gun: Gun, target: "Piece", *, sparing: bool = False) -> int:
        """Before any pick or 4, and not yet held within bounds."""
        attack = gun.attack
        mercy = sparing and not attack.non_lethal
        return attack.dice + tag_dice(self.size, target, attack.tags) - mercy - self.hampered

    def expects(self, gun: Gun, target: "Piece", *, sparing: bool = False) -> float:
        """The wounds of an average hit, roughly: enough to tell a good idea from a bad one."""
        key = gun.id, target, sparing, self.hampered
        if key not in self._yields:
            dice = min(self.dice(gun, target, sparing=sparing), MAX_DAMAGE_DICE)
            more = max((gain.dice for gain in gun.attack.on_four), default=0)
            armour = max(0, target.armour - gun.attack.piercing)
            self._yields[key] = _mean_wounds(dice, armour) * (1 + more / 6)
        return self._yields[key]


@dataclass(eq=False)
class Hussar:
    body: Piece
    piece: Piece
    """What fights for them: their mech, or else their body."""
    stats: dict[Stat, int]
    traits: list[effects.OnMoves]
    whole: int
    """Their Body when unhurt."""
    forward: list[int]
    shaken: bool
    shake_ups: int
    meek: bool
    """Foes overlook them on foot, since they have not attacked."""
    terms: dict[str, "Terms"] = field(default_factory=dict)
    """For each move that no condition bears on."""

    @property
    def is_up(self) -> bool:
        return self.body.is_up and self.piece.is_up

    @property
    def guns(self) -> list[Gun]:
        """A pilot can also use the mech weapons that they carry."""
        carried = self.body.guns if self.piece.is_mech else ()
        return [
            *self.piece.guns,
            *(gun._replace(unwieldy=False) for gun in carried if gun.unwieldy),
        ]

    def meets(self, condition: Condition) -> bool:
        piece, left = self.piece, self.body.left
        aboard = piece.is_mech
        wrecked = aboard and not piece.left[Track.HULL]
        return {
            Condition.ABOARD: aboard,
            Condition.ON_FOOT: not aboard,
            Condition.WOUNDED: left[Track.BODY] < self.whole,
            Condition.BREATHLESS: not left[Track.BREATH],
            Condition.DYING: not left[Track.BODY],
            Condition.IN_WRECK: wrecked,
            Condition.NOT_IN_WRECK: not wrecked,
            Condition.LOADED: not aboard or piece.left[Track.AMMO] > 0,
            Condition.FUELLED: not aboard or piece.left[Track.FUEL] > 0,
            Condition.CAN_EJECT: aboard and piece.left[Track.EJECTION] > 0,
            Condition.OWES_SHAKE_UP: self.shake_ups > 0,
        }[condition]

    def terms_of(self, move: str, stat: str | None) -> "Terms":
        if known := self.terms.get(move):
            return known
        bearing = [one for one in self.traits if not one.moves or move in one.moves]
        active = [one for one in bearing if one.when is None or self.meets(one.when)]
        own = self.stats[Stat(stat)] if stat in self.stats else 0
        swaps = (self.stats[one.stat] for one in active if isinstance(one, effects.UseStat))
        terms = Terms(
            score=max([own, *swaps]),
            modifiers=tuple(one.amount for one in active if isinstance(one, effects.Bonus)),
            safe=any(isinstance(one, effects.NeverMiss) for one in active),
            picks=sum(isinstance(one, effects.ExtraPick) for one in active),
        )
        if not any(one.when for one in bearing):
            self.terms[move] = terms
        return terms

    def leave(self) -> None:
        if self.piece.is_mech:
            self.piece.crew.remove(self)
            self.body.ranks, self.piece = dict(self.piece.ranks), self.body


class Terms(NamedTuple):
    """What a hussar's stats and traits bring to a move."""

    score: int
    modifiers: tuple[int, ...]
    safe: bool
    picks: int


def muster(party: Party, armed: Collection[int] = ()) -> tuple[list[Hussar], list[Piece]]:
    """Those who are present, and the foes that stand. `armed` have attacked in this scene."""
    book, hussars = party.book, []
    foes = [Piece(party, party.foe(key)) for key in party.standing]
    seats = {party.characters[key].aboard for key in party.present}
    mechs = {key: Piece(party, party.mech(key)) for key in seats if key is not None}
    for key in party.present:
        sheet, body = party.characters[key], Piece(party, party.character(key))
        traits = [effect for _, effect in sheet.trait_effects(book)]
        hussar = Hussar(
            body=body,
            piece=body if sheet.aboard is None else mechs[sheet.aboard],
            stats={stat: sheet.rating(stat, book) for stat in Stat},
            traits=[one for one in traits if isinstance(one, effects.OnMoves)],
            whole=sheet.rating(Track.BODY, book),
            forward=[one.amount for one in sheet.forward],
            shaken=bool(sheet.shaken_by),
            shake_ups=len(sheet.shake_ups),
            meek=key not in armed and sheet.has_knack("overlooked", book),
        )
        for piece in {body, hussar.piece}:
            piece.crew.append(hussar)
        hussar.piece.ranks = {foe: BANDS.index(party.distance(key, foe.subject.id)) for foe in foes}
        hussars.append(hussar)
    return hussars, foes


def tag_dice(size: Size, target: Piece, tags: Collection[Tag]) -> int:
    """What the sizes and a weapon's tags add to its dice."""
    wrecking = target.nature == "structure" and Tag.DESTRUCTIVE in tags
    return _size_dice(size, target.size, Tag.AREA in tags) + wrecking


@cache
def _mean_wounds(dice: int, armour: int) -> float:
    if dice <= 0:
        return 0
    readings = Counter(map(wounds_from, range(1, 7))).items()
    return sum(
        faces / 6 * (max(0, dealt - armour) + _mean_wounds(dice - 1, max(0, armour - dealt)))
        for dealt, faces in readings
    )
