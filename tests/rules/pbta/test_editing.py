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
