"""A move or a playbook as the boxes of a form. What has no box, such as an effect, is kept."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.core.refusal import Refusal
from rules.core.text import LANGUAGES, Language, Text
from rules.pbta import creation, game_file, pasted, writing
from rules.pbta.content import ID_LENGTH, TONES, Entry, Move, Playbook, id_of
from rules.pbta.rulebook import Rulebook

NONE = "-"
"""A menu's choice of no roll, or of no playbook."""
AS_WRITTEN = "?"
"""A menu's choice of the roll that the move's own words give."""


def spans(book: Rulebook, move: Move | None = None) -> dict[str, str]:
    """The key of a move's result for each range that may head a line, from the best down."""
    found = {}
    for tone in TONES:
        if alike := [band for band in book.bands if band.tone == tone]:
            found[alike[0].but(high=alike[-1].high).span] = str(tone)
    for band in book.bands:
        if band.span not in found or (move and band.id in move.results):
            found[band.span] = band.id
    return found


def move_boxes(book: Rulebook, move: Move, language: Language) -> dict[str, str]:
    texts = {key: one.text[language] for key, one in move.results.items() if one.text[language]}
    headed = (f"{span}: {texts[key]}" for span, key in spans(book, move).items() if key in texts)
    return {
        "name": move.name[language],
        "text": move.text[language],
        "stat": ",".join(move.stat) or NONE,
        "results": "\n".join(headed) if move.stat else texts.get("full", ""),
        "playbook": ",".join(move.playbook) or NONE,
    }


def playbook_boxes(book: Rulebook, playbook: Playbook, language: Language) -> dict[str, str]:
    return {
        "name": playbook.name[language],
        "text": playbook.text[language],
        "stats": creation.write_stats(book, playbook.stats, language),
        "moves": "\n".join(book.moves[k].name[language] for k in playbook.moves if k in book.moves),
    }


def with_move(book: Rulebook, key: str, boxes: Mapping[str, str]) -> tuple[Rulebook, str]:
    """Without a `key` it is a new one. Returns its id too."""
    old = book.moves.get(key)
    fields, stat = _words(old, boxes), [*_listed(boxes.get("stat", ""))]
    results = boxes.get("results", "")
    if stat == [AS_WRITTEN]:
        stat = pasted.roll_in(book, f"{boxes.get('text', '')}\n{results}")
    texts = _results(book, old, results, rolled=bool(stat))
    for name in {*texts, *(old.results if old else ())}:
        result = fields.pop(name, {})
        result["text"] = _kept(old.results[name].text if result and old else None, texts.get(name))
        if any(result.values()):
            fields[name] = result
    playbooks = [*_listed(boxes.get("playbook", ""))]
    playbooks = [one if one in book.playbooks else book.find_playbook(one) for one in playbooks]
    return _with(book, "moves", key, fields | {"stat": stat, "playbook": playbooks})


def with_playbook(book: Rulebook, key: str, boxes: Mapping[str, str]) -> tuple[Rulebook, str]:
    fields = _words(old := book.playbooks.get(key), boxes)
    fields["stats"] = creation.read_stats(book, boxes.get("stats", ""), old.stats if old else {})
    names = {name: key for key, move in book.moves.items() for name in move.name.both}
    fields["moves"] = [
        names.get(name) or book.find_move(name)
        for line in map(str.strip, boxes.get("moves", "").splitlines())
        for name in ([line] if line in names else _listed(line))
    ]
    return _with(book, "playbooks", key, fields)


def _with(book: Rulebook, kind: str, key: str, fields: dict[str, Any]) -> tuple[Rulebook, str]:
    table, name = book.entries()[kind], fields["name"]
    for other, entry in table.items():
        if other != key and not entry.withdrawn and id_of(str(name)) in map(id_of, entry.name.both):
            raise Refusal("pbta-name-taken", name=entry.name)
    stem = id_of(str(name))[: ID_LENGTH - 5] or kind
    free = (id_of(f"{stem} {number or ''}") for number in range(len(table) + 1))
    key = key if key in table else next(one for one in free if one not in table)
    return game_file.revised(book, {kind: {key: fields}}), key


def _words(old: Entry | None, boxes: Mapping[str, str]) -> dict[str, Any]:
    fields = writing.entry(old) if old else {}
    typed = {one: _kept(getattr(old, one, None), boxes.get(one)) for one in ("name", "text")}
    return fields | typed | {"withdrawn": False}


def _kept(old: Text | None, typed: str | None) -> object:
    """Words that are left as they were keep their translation."""
    words = (typed or "").strip()
    return old.model_dump() if old and words and words in old.both else words


def _listed(typed: str) -> Iterator[str]:
    return (one for one in map(str.strip, typed.split(",")) if one not in ("", NONE))


def _results(book: Rulebook, move: Move | None, typed: str, *, rolled: bool) -> dict[str, str]:
    if move and rolled == bool(move.stat):
        for language in LANGUAGES:  # A file's own words may look like the heads of results.
            if typed == move_boxes(book, move, language)["results"]:
                return {key: one.text[language] for key, one in move.results.items()}
    known = spans(book, move)
    first, results = pasted.results_in(typed, known)
    if not rolled:
        if results:
            raise Refusal("pbta-results-unrolled")
        return {"full": first}
    texts = {known[span]: words for span, words in results if span}
    if first.strip() or len(texts) < len(results):
        raise Refusal("pbta-results", spans=list(known))
    return texts
