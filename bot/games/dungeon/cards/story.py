"""What has just happened, in a few lines."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from bot.core.cards.markup import Markup, escape, lines, signed
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards.words import band_name, fact_text, item_name
from rules.core.text import Text
from rules.dungeon.content import tome
from rules.dungeon.state import Delve, Event, What

# These are told for all the heroes at once.
_TALLIED: dict[What, str] = {"wounded": "\u00a0−", "healed": "\u00a0+", "trained": "\u00a0→\u00a0"}
# The card shows what came of these.
_COLOUR: set[What] = {"dawn", "dusk", "clash", "best_blow", "passed_on", "asked"}
# These finish the line before them.
_RUN_ON: set[What] = {
    "struck", "held", "blessed", "warded", "summoned", "silenced", "opened", "best_blow",
    "stunned", "came_round",
}  # fmt: skip
_HEALTH: dict[What, int] = {"wounded": -1, "healed": 1, "drank": 1}
_BLOWS: set[What] = {
    "cast", "turned", "destroyed", "unturned", "sorcery", *(_RUN_ON - {"came_round"})
}  # fmt: skip


def story(t: Speech, state: Delve, events: Sequence[Event], *, terse: bool = False) -> Markup:
    """For the party's card, whose heading says whom they have met."""
    untold = {"met", *(_COLOUR if terse else ())}
    return retold(t, state, [event for event in events if event.what not in untold], terse=terse)


def digest(t: Speech, state: Delve, events: Sequence[Event], *, least: bool = False) -> Markup:
    """Rounds of a fight become what they cost each hero. The `least` leaves finds to the stores."""
    if not any(event.what in ("clash", "victory") for event in events):
        return story(t, state, events, terse=True)
    changes = Counter[str]()
    for event in events:
        if event.what in _HEALTH:
            changes[_name(t, state, event)] += _HEALTH[event.what] * event.amount
    tally = [f"{name}\u00a0{signed(change)}" for name, change in changes.items() if change]
    untold = {*_BLOWS, *_HEALTH, *(("gold", "food", "key") if least else ())}
    rest = [event for event in events if event.what not in untold]
    fought = t("dungeon-event.fought", tally=tally) if tally else t("dungeon-event.unhurt")
    talked = any(event.what == "parleyed" for event in events)
    return lines("" if talked else fought, story(t, state, rest, terse=True))


def retold(t: Speech, state: Delve, events: Sequence[Event], *, terse: bool = False) -> Markup:
    told: list[str] = []
    for what, run in groupby(events, key=lambda event: event.what):
        if what in _TALLIED:
            tally = [f"{_name(t, state, one)}{_TALLIED[what]}{one.amount}" for one in run]
            told.append(t(f"dungeon-event.{what}", tally=tally))
            continue
        if terse and what == "entered":
            told.append(t("dungeon-event.entered"))
            continue
        for sentence in (_sentence(t, state, event) for event in run):
            told.append(f"{told.pop()} {sentence}" if what in _RUN_ON and told else sentence)
    return lines(*told)


def _name(t: Speech, state: Delve, event: Event) -> str:
    return "" if event.hero is None else state.heroes[event.hero].name[t.language]


def _sentence(t: Speech, state: Delve, event: Event) -> str:
    if event.fact:
        return f"📜 {escape(fact_text(t, event.fact))}"
    if event.what == "met":
        band = band_name(t, event.subject, event.amount, met=True)
        return f"💀 {t('dungeon-scene.met', band=band)}."
    if event.what == "stepped_back" and state.company:
        return t("dungeon-lead.stepped-back")
    if event.what == "entered":
        theme = tome().themes[event.subject]
        return f"**{t.of(theme.name)}.** *{t.of(theme.look)}*"
    return t(
        f"dungeon-event.{event.what}",
        hero=_name(t, state, event),
        amount=event.amount,
        item=item_name(t, event.item) if event.item else "",
        subject=_subject(t, event),
    )


def _subject(t: Speech, event: Event) -> Text | str:
    book = tome()
    match event.what:
        case "cast" | "studied":
            return (book.spells.get(event.subject) or book.courses[event.subject]).name
        case "sorcery":
            return book.sorceries[event.subject].name
        case "boosted" | "improved":
            return t.plain(f"dungeon-gain.{event.subject}", amount=event.amount)
    return event.subject
