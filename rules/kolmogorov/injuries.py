"""The part of a sheet that depends on the order of hits: wounds, afflictions and shaking."""

from dataclasses import replace
from typing import TypeVar

from rules.kolmogorov import effects
from rules.kolmogorov.changes import Afflicted, Change, Harmed, Shaken, Subject, TrackChanged
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play
from rules.kolmogorov.sheets import Character, Sheet
from rules.kolmogorov.terms import Track

T = TypeVar("T", int, str)

WOUNDS = (Track.BREATH, Track.BODY, Track.HULL)


def is_injury(change: Change) -> bool:
    """Healing counts too."""
    if isinstance(change, TrackChanged):
        return change.track in WOUNDS
    return isinstance(change, Harmed | Afflicted | Shaken)


def other_than_injuries(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    return tuple(change for change in changes if not is_injury(change))


def bears_on_injuries(play: Play) -> bool:
    """Whether any result of a move could change an injury, or who takes the next one."""
    move = play.rules
    parts = [one.effects for one in move.results.values()]
    parts += [one.effects for one in move.options.values()]
    return bool(play.blow or any(map(is_injury, play.changes))) or any(
        effect.track in WOUNDS
        if isinstance(effect, effects.Shift | effects.Restore)
        else isinstance(effect, effects.Wound | effects.Inflict | effects.Seat)
        for part in parts
        for effect in part
    )


def everybody(party: Party) -> list[Subject]:
    return [
        *map(party.character, party.characters),
        *map(party.mech, party.mechs),
        *map(party.foe, party.foes),
    ]


def injured_as(party: Party, other: Party) -> Party:
    """The party with the injuries that its sheets have in another."""
    return carry_over(party, party, other)


def carry_over(party: Party, was: Party, now: Party) -> Party:
    """Change a party's injuries where, and only where, `now` differs from `was`."""
    after = party
    for subject in (one for one in everybody(party) if was.holds(one) and now.holds(one)):
        sheet = _carried(party.sheet(subject), was.sheet(subject), now.sheet(subject))
        after = after.put(subject, sheet)
    return replace(after, changes=party.changes)


def _carried(sheet: Sheet, was: Sheet, now: Sheet) -> Sheet:
    moved = (track for track in WOUNDS if was.spent.get(track) != now.spent.get(track))
    spent = sheet.spent | {track: now.spent.get(track, 0) for track in moved}
    sheet = sheet.but(
        spent={track: amount for track, amount in spent.items() if amount},
        afflictions=_merged(sheet.afflictions, was.afflictions, now.afflictions),
        tended=sheet.tended if was.tended == now.tended else now.tended,
    )
    if isinstance(sheet, Character) and isinstance(was, Character) and isinstance(now, Character):
        return sheet.but(
            shaken_by=_merged(sheet.shaken_by, was.shaken_by, now.shaken_by),
            shake_ups=_merged(sheet.shake_ups, was.shake_ups, now.shake_ups),
        )
    return sheet


def _merged(held: tuple[T, ...], was: tuple[T, ...], now: tuple[T, ...]) -> tuple[T, ...]:
    if was == now:
        return held
    kept = [one for one in held if one in now or one not in was]
    gained = [one for one in now if one not in was and one not in kept]
    return tuple(sorted(kept + gained))
