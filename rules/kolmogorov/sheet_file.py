"""A dossier as a file that its player can keep, edit and bring to another campaign.

It holds what lasts, wounds and the GM's adjustments included, and leaves out what belongs to a
scene: who sits in which mech, shake-ups, and bonuses on the next roll.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from rules.core.belongings import MOST_KINDS, MOST_OF_A_KIND, NOTE_LENGTH, Belonging
from rules.core.files import read_json, version_refusal
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.core.words import tidied
from rules.kolmogorov import creation, hangar
from rules.kolmogorov.content import Entry
from rules.kolmogorov.dossier import Dossier, Step, with_words
from rules.kolmogorov.rulebook import Rulebook
from rules.kolmogorov.sheets import Character, Mech
from rules.kolmogorov.terms import CHARACTER_VALUES, MECH_VALUES, Stat, Track, Value

FORMAT = "kolmogorov-sheet"
VERSION = 1
MAX_BYTES = 256 * 1024

_FIELD_OF_STEP = {
    Step.ARCHETYPES: "secondary",
    Step.STATS: "stats",
    Step.TRAITS: "traits",
    Step.ITEMS: "items",
    Step.MECH: "mech.systems",
}

# Pydantic would take `true` for 1, and half of a surrogate pair for text that can be stored.
_Number = Annotated[int, BeforeValidator(lambda n: str(n) if isinstance(n, bool) else n)]
_Text = Annotated[
    str,
    BeforeValidator(lambda text: "" if text is None else text),
    AfterValidator(lambda text: text.encode().decode()),
]


class _Written(Model):
    adjustments: dict[str, Annotated[_Number, Field(ge=-99, le=99)]] = Field(default_factory=dict)
    spent: dict[str, Annotated[_Number, Field(ge=0, le=99)]] = Field(default_factory=dict)


class _WrittenMech(_Written):
    name: _Text = ""
    frame: _Text = Mech().frame
    systems: list[_Text]


class _WrittenThing(Model):
    name: _Text = Field(max_length=100)
    count: _Number = Field(default=1, ge=0, le=MOST_OF_A_KIND)
    note: _Text = Field(default="", max_length=NOTE_LENGTH)


class _WrittenSheet(_Written):
    format: str
    version: _Number = Field(le=VERSION)
    name: _Text
    portrait: _Text = ""
    personality: _Text
    history: _Text = ""
    primary: _Text
    secondary: _Text
    level: _Number = Field(default=1, ge=1, le=creation.MAX_LEVEL)
    stats: dict[str, _Number]
    traits: list[_Text]
    items: list[_Text]
    mech: _WrittenMech | None = None
    belongings: list[_WrittenThing] | None = Field(default=None, max_length=2 * MOST_KINDS)


def write(dossier: Dossier, book: Rulebook) -> bytes:
    def fields(sheet: Model, written: type[Model]) -> dict[str, Any]:
        dumped = sheet.model_dump(mode="json")
        order = sorted(written.model_fields, key=lambda name: name in _Written.model_fields)
        return {name: dumped[name] for name in order if name in dumped and name != "mech"}

    has_mech = dossier.character.gets_mech(book)
    document = {
        "format": FORMAT,
        "version": VERSION,
        **fields(dossier.character, _WrittenSheet),
        "mech": fields(dossier.mech, _WrittenMech) if has_mech else None,
    }
    if dossier.belongings:
        document["belongings"] = [
            {"name": one.gear or one.name, "count": one.count, "note": one.note}
            for one in dossier.belongings
        ]
    return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("file-too-large", kilobytes=MAX_BYTES // 1024)


def read(data: bytes, book: Rulebook) -> Dossier:
    """A whole, legal dossier, or a refusal that names the field at fault."""
    check_size(len(data))
    written = _validated(read_json(data))
    character = Character(
        primary=_id(written.primary, book.archetypes, "primary"),
        secondary=_id(written.secondary, book.archetypes, "secondary"),
        level=written.level,
        stats=_numbers(written.stats, Stat, "stats", book),
        traits=tuple(_id(trait, book.traits, "traits") for trait in written.traits),
        items=tuple(_id(item, book.items, "items") for item in written.items),
        **_wear(written, CHARACTER_VALUES, "", book),
    )
    words = written.model_dump(include={"name", "portrait", "personality", "history"})
    character = with_words(character, **words)
    if character.gets_mech(book) != bool(written.mech):
        raise _fault("mech", "castaway" if written.mech else "missing")
    dossier = Dossier(character=character, mech=_mech(written.mech, book))
    if written.belongings is not None:
        dossier = dossier.but(belongings=_belongings(written.belongings, book))
    if character.primary == character.secondary:
        raise _fault("secondary", Step.ARCHETYPES)
    for step in dossier.unfinished(book):
        if step is Step.WORDS:
            raise _fault("personality" if character.name else "name", "missing")
        raise _fault(_FIELD_OF_STEP[step], step)
    return dossier


def _validated(document: object) -> _WrittenSheet:
    if not isinstance(document, dict) or fold(str(document.get("format"))) != FORMAT:
        raise Refusal("file-not-sheet")
    try:
        return _WrittenSheet.model_validate(document)
    except ValidationError as error:
        if "version" in document and any(one["loc"] == ("version",) for one in error.errors()):
            raise version_refusal(document["version"], VERSION) from None
        # A misspelt key is both unknown and missing; the spelling is the more useful to hear.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        kinds = {"missing": "missing", "extra_forbidden": "unknown"}
        field = ".".join(part for part in first["loc"] if isinstance(part, str))
        raise _fault(field, kinds.get(first["type"], "value")) from None


def _mech(written: _WrittenMech | None, book: Rulebook) -> Mech:
    if written is None:
        return Mech()
    mech = Mech(
        frame=_id(written.frame, book.frames, "mech.frame"),
        systems=tuple(_id(system, book.systems, "mech.systems") for system in written.systems),
        **_wear(written, MECH_VALUES, "mech.", book),
    )
    if hangar.fault(mech.systems, book):
        raise _fault("mech.systems", Step.MECH)
    return with_words(mech, name=written.name)


def _belongings(written: list[_WrittenThing], book: Rulebook) -> tuple[Belonging, ...]:
    gear = {fold(name): key for key, one in book.portable.items() for name in (key, *one.name.both)}
    things = {}
    for one in written:
        name, key = tidied("name", one.name), gear.get(fold(one.name), "")
        if not name:
            raise _fault("belongings.name", "missing")
        note = tidied("history", one.note)
        things[key or fold(name)] = Belonging(
            name="" if key else name, gear=key, count=one.count, note=note
        )
    if len(things) < len(written):
        raise _fault("belongings", "repeated")
    if sum(one.count > 0 for one in things.values()) > MOST_KINDS:
        raise _fault("belongings", "value")
    return tuple(things.values())


def _wear(
    written: _Written, values: tuple[Value, ...], prefix: Literal["", "mech."], book: Rulebook
) -> dict[str, Any]:
    tracks = [value for value in values if isinstance(value, Track)]
    return {
        "adjustments": _numbers(written.adjustments, values, f"{prefix}adjustments", book),
        "spent": _numbers(written.spent, tracks, f"{prefix}spent", book),
    }


def _numbers(
    written: dict[str, int], allowed: Iterable[Value], field: str, book: Rulebook
) -> dict[Any, int]:
    table = {str(value): book.values[value] for value in allowed}
    numbers = {_id(key, table, field): number for key, number in written.items()}
    if len(numbers) != len(written):
        raise _fault(field, "repeated")
    return numbers


def _id(typed: str, table: Mapping[str, Entry], field: str) -> str:
    """An entry by its id or its name. There is no guessing at typos: a file is not watched."""
    for key, entry in table.items():
        if fold(typed) in map(fold, (key, *entry.name.both)):
            return key
    raise Refusal("file-unknown-entry", field=field, typed=typed[:60])


def _fault(field: str, fault: str) -> Refusal:
    return Refusal("file-field", field=field[:60], fault=fault)
