"""What happened to sheets, and the modifiers on a roll, in a line each."""

from collections.abc import Iterator
from itertools import groupby

from bot.core.cards.markup import Markup, bold, dotted, entry_numbers, lines, signed
from bot.kolmogorov.common.cards.speech import Speech, value_name
from rules.kolmogorov.changes import (
    Afflicted,
    Change,
    ForwardGiven,
    Harmed,
    Moved,
    RatingChanged,
    Seated,
    Subject,
    TrackChanged,
)
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.terms import Stat, Track

_MOST_NAMED = 2


def change_lines(t: Speech, changes: tuple[Change, ...]) -> Markup:
    """A line for each sheet that changed. Those that changed alike share one."""
    by_sheet: dict[Subject, list[Change]] = {}
    for change in changes:
        by_sheet.setdefault(change.subject, []).append(change)
    alike: dict[str, list[Markup]] = {}
    for subject, own in by_sheet.items():
        alike.setdefault(dotted(*_phrases(t, own)), []).append(bold(subject.name))
    return lines(*(f"{', '.join(names)}: {said}" for said, names in alike.items()))


def _phrases(t: Speech, changes: list[Change]) -> Iterator[str]:
    """Foes that come to the same distance are named together, or counted if they are many."""
    for band, run in groupby(changes, lambda one: one.after if isinstance(one, Moved) else None):
        together = list(run)
        foes = [one.foe.name for one in together if isinstance(one, Moved)]
        if len(foes) < 2:
            yield from (_change(t, one) for one in together)
        else:
            named = foes if len(foes) <= _MOST_NAMED else t("change.foes", count=len(foes))
            yield t("change.moved", foe=named, band=bold(t(f"band.{band}")))


def change_line(t: Speech, changes: tuple[Change, ...]) -> Markup:
    return dotted(*change_lines(t, changes).splitlines())


def modifier(t: Speech, given: Modifier) -> Markup:
    """`+1 Help (Anna)`."""
    if not given.entry:
        source = t(f"modifier.{given.source}")
    else:
        entry = getattr(t.book, f"{given.source}s")[given.entry]
        named = t("modifier.given", move=entry.name, giver=given.giver)
        source = named if given.giver else t("modifier.named", name=entry.name)
    return Markup(f"{signed(given.amount)}\u00a0{source}")


def _change(t: Speech, change: Change) -> str:
    if isinstance(change, TrackChanged):
        return _arrow(
            value_name(t, change.track), change.before, f"**{change.after}**/{change.maximum}"
        )
    if isinstance(change, RatingChanged):
        return _rating(t, change)
    if isinstance(change, ForwardGiven):
        key = "change.withdrawn" if change.withdrawn else "change.forward"
        key = "change.lent" if change.modifier.giver and not change.withdrawn else key
        return t(key, amount=signed(change.modifier.amount))
    if isinstance(change, Seated):
        return t("change.boarded" if change.aboard else "change.left", mech=change.mech.name)
    return _in_fight(t, change) or t(f"change.{change.change}")


def _in_fight(t: Speech, change: Change) -> str:
    if isinstance(change, Afflicted):
        name = t.of(t.book.afflictions[change.affliction].name)
        return t("change.cleared", affliction=name) if change.cleared else bold(name)
    if isinstance(change, Moved):
        return t("change.moved", foe=change.foe.name, band=bold(t(f"band.{change.after}")))
    if isinstance(change, Harmed):
        tracks = [_change(t, track) for track in change.tracks]
        felled = f"☠️\u00a0{t('change.felled')}" if change.felled else ""
        return dotted(*(tracks or [t("wounds", wounds=change.wounds)]), felled)
    return ""


def _rating(t: Speech, change: RatingChanged) -> str:
    value = change.value
    if isinstance(value, Stat):
        return _arrow(value_name(t, value), signed(change.before), f"**{signed(change.after)}**")
    name = t("change.level") if value == "level" else value_name(t, value)
    if isinstance(value, Track):
        name = t("change.maximum", track=name)
    return _arrow(name, change.before, f"**{change.after}**")


def _arrow(name: str, before: object, after: str) -> str:
    return "\u00a0".join((name, str(before), "→", after))


def reread_line(t: Speech, numbers: tuple[int, ...]) -> str:
    return t("reread", numbers=entry_numbers(numbers)) if numbers else ""
