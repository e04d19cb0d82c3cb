"""What has just happened, in a few lines."""

from collections.abc import Sequence
from itertools import groupby

from bot.core.cards.markup import Markup, escape, lines
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards.words import band_name, fact_text, item_name
from rules.core.text import Text
from rules.dungeon.content import tome
from rules.dungeon.state import Delve, Event, What

# These are told for all the heroes at once.
_TALLIED: dict[What, str] = {"wounded": "\u00a0−", "healed": "\u00a0+", "trained": "\u00a0→\u00a0"}
# The card shows what came of these.
_COLOUR: set[What] = {"entered", "dawn", "dusk", "clash", "best_blow", "passed_on"}
# These finish the line before them.
_RUN_ON: set[What] = {
    "struck", "held", "blessed", "warded", "summoned", "silenced", "opened", "best_blow",
    "stunned", "came_round",
}  # fmt: skip


def story(t: Speech, state: Delve, events: Sequence[Event], *, terse: bool = False) -> Markup:
    """For the party's card, whose heading says whom they have met."""
    untold = {"met", *(_COLOUR if terse else ())}
    return retold(t, state, [event for event in events if event.what not in untold])


def aftermath(events: Sequence[Event]) -> Sequence[Event]:
    """Without the last round of a fight that is won. The party's line shows the wounds."""
    end = max((at for at, event in enumerate(events) if event.what == "victory"), default=0)
    return [event for at, event in enumerate(events) if at >= end or event.what == "died"]


def retold(t: Speech, state: Delve, events: Sequence[Event]) -> Markup:
    told: list[str] = []
    for what, run in groupby(events, key=lambda event: event.what):
        if what in _TALLIED:
            tally = [f"{_name(t, state, one)}{_TALLIED[what]}{one.amount}" for one in run]
            told.append(t(f"dungeon-event.{what}", tally=tally))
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
