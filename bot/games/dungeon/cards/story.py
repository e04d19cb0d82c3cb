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
# These finish the line before them.
_RUN_ON: set[What] = {
    "struck", "held", "blessed", "warded", "summoned", "silenced", "opened", "best_blow",
    "stunned", "came_round",
}  # fmt: skip


def story(t: Speech, state: Delve, events: Sequence[Event]) -> Markup:
    """For the party's card, whose heading says whom they have met."""
    return retold(t, state, [event for event in events if event.what != "met"])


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
