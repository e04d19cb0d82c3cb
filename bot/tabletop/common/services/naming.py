"""Which characters an option means, and its suggestions."""

from collections.abc import Callable

from bot.campaign.common.services.players import Players, key_of, suggest_characters
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.core.views import Suggestion
from bot.tabletop.common.tables import SheetRow
from rules.core.text import fold

Roster = Players[SheetRow]

_EVERYBODY = ("*", "all", "everybody", "everyone", "все", "всех", "всем", "party", "отряд")


def named(roster: Roster, typed: str) -> list[SheetRow]:
    """One, several with commas, or everybody here."""
    is_name = any(fold(one.name) == fold(typed) for one in roster.everybody)
    if fold(typed) in _EVERYBODY and not is_name:
        return [roster.characters[key] for key in rounds.cast_here(roster)]
    return roster.several(typed)


def called_on(roster: Roster, typed: str) -> list[SheetRow]:
    """Those whom a GM calls on to roll here."""
    require_in_play(roster.work)
    rows = named(roster, typed)
    rounds.require_in_cast(roster, (row.id for row in rows), strict=True)
    for row in rows:
        roster.work.relies_on(row, "retired")
    return rows


def acting(roster: Roster, who: str | None, has: Callable[[SheetRow], object]) -> SheetRow:
    """The caller's usual character, unless only one of theirs here `has` what is asked for."""
    having = [row for row in roster.at_hand(roster.controlled()) if has(row)]
    if who or len(having) != 1:
        return roster.acting(who)
    return roster.actors({having[0].id})[0]


def suggest_several(work: CampaignWork, typed: str) -> list[Suggestion]:
    """Completes the last name of a list."""
    head, _, tail = typed.rpartition(",")
    found = suggest_characters(work, tail.strip())
    if not head:
        whole = any(word.startswith(fold(typed)) for word in _EVERYBODY)
        return [Suggestion(_EVERYBODY[0], "everybody", {})] * whole + found
    before = {key_of(row.reference): row.body.name for row in Roster.load(work).several(head)}
    longer = {
        ",".join([*before, str(one.value)]): [*before.values(), one.values["name"]]
        for one in found
        if one.value not in before
    }
    return [
        Suggestion(key, "named", {"name": one}) for key, one in longer.items() if len(key) <= 100
    ]
