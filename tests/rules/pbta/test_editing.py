"""Moves and playbooks that are written in a form."""

import pytest

from rules.core.refusal import Refusal
from rules.pbta import editing, game_file

BOOK = game_file.example()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_form_that_is_sent_as_it_came_changes_nothing(language):
    for key, move in BOOK.moves.items():
        assert editing.with_move(BOOK, key, editing.move_boxes(BOOK, move, language))[0] == BOOK
    for key, one in BOOK.playbooks.items():
        boxes = editing.playbook_boxes(BOOK, one, language)
        assert editing.with_playbook(BOOK, key, boxes)[0] == BOOK


def test_each_line_of_results_goes_to_its_range():
    results = "10+: Dry.\nAnd warm.\n7 – 9 : Damp.\n12+: Bone dry."
    boxes = {"name": "Bail out!", "text": "Bail.", "stat": "hands", "results": results}
    book, key = editing.with_move(BOOK, "", boxes)
    texts = [book.result(book.moves[key], book.band(total)).text.en for total in (6, 7, 11, 12)]
    assert (key, texts) == ("bail_out", ["", "Damp.", "Dry.\nAnd warm.", "Bone dry."])


@pytest.mark.parametrize(
    ("boxes", "code"),
    [
        ({"stat": "hands", "results": "8-9: Damp."}, "pbta-results"),
        ({"stat": "hands", "results": "Damp."}, "pbta-results"),
        ({"results": "10+: Dry."}, "pbta-results-unrolled"),
        ({"name": "warm UP"}, "pbta-name-taken"),
    ],
)
def test_what_is_unclear_is_refused(boxes, code):
    with pytest.raises(Refusal, match=f"'{code}'"):
        editing.with_move(BOOK, "", {"name": "Bail", "text": "Bail."} | boxes)


@pytest.mark.parametrize(
    "results",
    [
        "10+ Dry.\n7–9 - Damp.\n6- Wet.",
        "On a 10+, Dry. On a 7-9, Damp. On a 6-, Wet.",
        "✴ **On a 10+**, Dry.\n- on a 7-9: Damp.\n6−: Wet.",
        "10+: Dry. 7-9: Damp. 6-: Wet.",
        "На 10+ Dry.\nНа 7—9 — Damp.\nПри 6- Wet.",
    ],
)
def test_results_are_read_as_books_print_them(results):
    boxes = {"name": "Bail", "text": "Bail.", "stat": "hands", "results": results}
    book, key = editing.with_move(BOOK, "", boxes)
    texts = [book.result(book.moves[key], book.band(total)).text.en for total in (10, 7, 6)]
    assert texts == ["Dry.", "Damp.", "Wet."]


def test_a_number_within_a_result_begins_no_other():
    full = "As on a 7-9, and\n1-2 eels leave."
    boxes = {"name": "Bail", "text": "Bail.", "stat": "hands", "results": f"10+: {full}"}
    book, key = editing.with_move(BOOK, "", boxes)
    assert [one.text.en for one in book.moves[key].results.values()] == [full]


@pytest.mark.parametrize(
    ("text", "stat"),
    [
        ("When you bail, roll + Hands.", ("hands",)),
        ("Roll with your wits.", ("wits",)),
        ("Throw 2d6+**Heart**.", ("heart",)),
        ("Когда черпаешь, брось +Сноровка.", ("hands",)),
        ("Roll: by force, +Nerve; by craft, +Hands.", ("nerve", "hands")),
        ("Your 6-foot pole gives you +Nerve armour.", ()),
        ("Roll+Bond.", ("any", "none")),
        ("Say how. On a 7-9 heart and nerve fail you.", ("any", "none")),
        ("Rest for 1-2 days, and take +1 forward to your next roll.", ()),
    ],
)
def test_a_new_move_rolls_what_its_text_says(text, stat):
    boxes = {"name": "Bail", "text": text, "stat": editing.AS_WRITTEN}
    book, key = editing.with_move(BOOK, "", boxes)
    assert book.moves[key].stat == stat
