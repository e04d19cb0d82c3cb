"""Whom the words after a move's name aim it at, and with what."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot.campaign.common.services.players import key_of
from bot.kolmogorov.common.services.roster import Kind, Roster
from rules.core import search
from rules.core.refusal import Refusal
from rules.kolmogorov import phrases
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Move
from rules.kolmogorov.lookup import spellings
from rules.kolmogorov.phrases import Phrase
from rules.kolmogorov.rulebook import offered

Key = TypeVar("Key")

_KINDS: dict[str | None, tuple[Kind, ...]] = {None: ("foe",), "mech": ("character", "mech")}


def aim(roster: Roster, phrase: Phrase, move: Move | None) -> tuple[str | None, str | None]:
    """Words that name nobody only tell the story, unless the move needs a target."""
    subjects = roster.subjects(*_KINDS.get(move.target if move else None, ("character",)))
    attack, party = phrase.deed == "attack" or bool(move and move.attack), roster.party
    likely = [*map(party.foe, party.standing)] if attack else []
    target, rest = _named_first(phrase.target.split(), subjects, likely)
    arms, weapon = spellings(offered(roster.work.book.armoury)) if attack else {}, phrase.weapon
    if rest and not weapon and _meant(rest, arms):  # Russian needs no "with".
        weapon, rest = rest, ""
    must_name = (attack or move is None) and bool(subjects)
    needs_one = bool(move and move.target) and target is None
    if rest and (must_name or needs_one or any(map(str.isdecimal, rest.split()))):
        raise Refusal("inline-target", typed=rest, names=[one.name for one in subjects[:8]] or "—")
    found = _meant(weapon, arms)
    weapon = found[0] if len(found) == 1 else weapon
    return key_of(target) if target else None, weapon if attack and weapon else None


def _named_first(
    words: list[str], subjects: list[Subject], likely: list[Subject]
) -> tuple[Subject | None, str]:
    """A name that fits several means those of them who are `likely`."""
    # Of several alike the first has no number, but people give it one.
    names = {one: [one.name, *[f"{one.name} 1"] * (not one.name[-1].isdigit())] for one in subjects}
    for length in range(len(words), 0, -1):
        typed = " ".join(words[:length])
        found = [] if typed.isdecimal() else _meant(typed, names)
        found = [one for one in found if one in likely] or found
        if len(found) > 1:
            raise Refusal("inline-ambiguous", typed=typed, names=[one.name for one in found[:8]])
        if found:
            return found[0], " ".join(words[length:])
    return None, " ".join(words)


def _meant(typed: str, names: Mapping[Key, Iterable[str]]) -> list[Key]:
    return (search.meant(typed, names) or phrases.declined(typed, names)) if typed else []
