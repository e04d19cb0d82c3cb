"""What autocomplete offers under `/priest`, `/faith`, `/circle` and `/duel`."""

from collections.abc import Iterable, Mapping

from bot.core.services.work import Work
from bot.core.views import Suggestion
from bot.games.priests.services import circle, faiths, records, sheets
from bot.games.priests.services.loaded_circle import LoadedCircle
from bot.games.priests.tables import PriestRow
from rules.adnd import circle as circle_rules
from rules.adnd import reading
from rules.adnd.casting import rest
from rules.adnd.content import Spell
from rules.adnd.handbook import handbook
from rules.core import search
from rules.core.text import Text


def spells(work: Work, typed: str) -> list[Suggestion]:
    return _spells(typed, handbook().spells.values())


def preparable(work: Work, typed: str) -> list[Suggestion]:
    """One that is out of reach is still offered when asked for by name: its refusal says why."""
    priest = records.in_play(work).body
    free = priest.free_slots
    fitting = [spell for spell in priest.castable if free[spell.level - 1]]
    return _spells(typed, fitting) or spells(work, typed)


def castable(work: Work, typed: str) -> list[Suggestion]:
    row = records.in_play(work)
    # Suggestions change nothing, so a dawn that has restored spells may not be stored yet.
    priest = rest(row.body) if row.in_circle else row.body
    return _spells(typed, priest.ready_spells)


def gear(work: Work, typed: str) -> list[Suggestion]:
    faith, everything = records.in_play(work).body.faith, handbook().gear
    permitted = {key: one.name for key, one in everything.items() if faith.permits(one)}
    return _named(typed, permitted) or _named(typed, {k: v.name for k, v in everything.items()})


def languages(work: Work, typed: str) -> list[Suggestion]:
    known = {word: Text.same(word) for word in records.in_play(work).body.languages}
    return _named(typed, known | {key: one.name for key, one in handbook().languages.items()})


def priests(work: Work, typed: str) -> list[Suggestion]:
    return _named(typed, sheets.names_of(records.on_server(work, PriestRow)))


def own_priests(work: Work, typed: str) -> list[Suggestion]:
    return _named(typed, sheets.names_of(records.callers(work, PriestRow)))


def open_faiths(work: Work, typed: str) -> list[Suggestion]:
    return _named(typed, {key: one.name for key, one in records.open_faiths(work).items()})


def built_faiths(work: Work, typed: str) -> list[Suggestion]:
    return _named(typed, faiths.built_here(work))


def rivals(work: Work, typed: str) -> list[Suggestion]:
    server_circle = LoadedCircle.read(work)
    keys = circle_rules.rivals(server_circle.world, server_circle.require_own())
    return _named(typed, circle.labels_of(server_circle, keys))


def successors(work: Work, typed: str) -> list[Suggestion]:
    server_circle = LoadedCircle.read(work)
    keys = circle_rules.successors(server_circle.world)
    return _named(typed, circle.labels_of(server_circle, keys))


def _spells(typed: str, among: Iterable[Spell]) -> list[Suggestion]:
    found = (handbook().spells[key] for key in search.ranked(typed, reading.spell_names(among)))
    return [Suggestion(one.id, "spell", {"name": one.title, "level": one.level}) for one in found]


def _named(typed: str, names: Mapping[str, Text]) -> list[Suggestion]:
    found = search.ranked(typed, {key: name.both for key, name in names.items()})
    return [Suggestion(key, "named", {"name": names[key]}) for key in found]
