"""The fight as one reader may see it. What is hidden from them is not in it at all."""

from collections.abc import Iterable

from rules.core.model import Model
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.party import Party
from rules.kolmogorov.rulebook import Rulebook
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.terms import Band, Size, Track


class Gauge(Model):
    track: Track
    left: int
    maximum: int


class Sighting(Model):
    subject: Subject
    size: Size
    armour: int
    might: int
    nimble: bool
    hidden: bool
    gauges: tuple[Gauge, ...]
    afflictions: tuple[str, ...]
    down: bool
    weapons: tuple[str, ...] = ()
    battered: bool = False
    """It is a machine, and this reader can hear that half its Body is gone."""
    ally: bool = False


class Fighter(Model):
    """Somebody on foot, or a mech with its crew."""

    subject: Subject
    crew: tuple[Subject, ...]
    armour: int
    gauges: tuple[Gauge, ...]
    afflictions: tuple[str, ...]
    shaken: bool
    distances: dict[int, Band]
    """By the id of each standing foe."""


class Field(Model):
    foes: tuple[Sighting, ...]
    fighters: tuple[Fighter, ...]


def survey(
    party: Party, cast: Iterable[int], *, eyes: Iterable[int] = (), gm: bool = False
) -> Field:
    """`eyes` are the characters whose knacks the reader has."""
    fighters = {party.fighter(key): key for key in cast}
    return Field(
        foes=tuple(sight(party, key, eyes=tuple(eyes), gm=gm) for key in party.foes),
        fighters=tuple(_fighter(party, subject, key) for subject, key in fighters.items()),
    )


def sight(party: Party, key: int, *, eyes: tuple[int, ...] = (), gm: bool = False) -> Sighting:
    subject, foe, book = party.foe(key), party.foes[key], party.book
    build, watchers = party.build(subject), [party.characters[one] for one in eyes]
    gauges = _gauges(party, subject, Track.BREATH, Track.BODY)
    heard = build.nature in ("machine", "mech") and any(
        one.has_knack("hears_damage", book) for one in watchers
    )
    return Sighting(
        subject=subject,
        size=build.size,
        armour=build.armour,
        might=build.might,
        nimble=build.nimble,
        hidden=foe.hidden,
        gauges=gauges if gm or not foe.hidden else (),
        afflictions=foe.afflictions,
        down=foe.is_down(book),
        weapons=build.weapons
        if gm or any(one.has_knack("sees_weapons", book) for one in watchers)
        else (),
        battered=heard and foe.left(Track.BODY, book) * 2 <= foe.rating(Track.BODY, book),
        ally=foe.ally,
    )


def sight_alone(foe: Foe, book: Rulebook) -> Sighting:
    """For a GM, of a foe that is on no field."""
    return sight(Party(book, {}, foes={0: foe}), 0, gm=True)


def _fighter(party: Party, subject: Subject, key: int) -> Fighter:
    mounted = subject.kind == "mech"
    crew = [party.character(one) for one in (party.crew(subject.id) if mounted else [key])]
    sheets = [party.characters[one.id] for one in crew]
    breath = Gauge(
        track=Track.BREATH,
        left=sum(one.left(Track.BREATH, party.book) for one in sheets),
        maximum=sum(one.rating(Track.BREATH, party.book) for one in sheets),
    )
    tracks = (Track.HULL, Track.AMMO, Track.FUEL) if mounted else (Track.BODY,)
    return Fighter(
        subject=subject,
        crew=tuple(crew),
        armour=party.build(subject).armour,
        gauges=(breath, *_gauges(party, subject, *tracks)),
        afflictions=party.sheet(subject).afflictions,
        shaken=any(one.shaken_by for one in sheets),
        distances={foe: party.distance(key, foe) for foe in party.standing},
    )


def _gauges(party: Party, subject: Subject, *tracks: Track) -> tuple[Gauge, ...]:
    sheet, book = party.sheet(subject), party.book
    return tuple(
        Gauge(track=track, left=sheet.left(track, book), maximum=sheet.rating(track, book))
        for track in tracks
        if sheet.rating(track, book)
    )
