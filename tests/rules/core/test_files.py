"""Bytes into text."""

import json
from random import Random

import pytest

from rules.core.files import decode
from tests.support.sheets import ANNA

RUSSIAN = ["Пётр", "Аня", "Я", "Ёж", "ЩИ", "Анна-Мария «Ё»", "Съешь ещё этих булок — и №5"]
OTHER = ["Zoë", "José", "饿糠皋进", "👍", "🎲🎲 ⚡", "Ἀλέξανδρος", "Київ", "\u00a0", "Anna"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"]
)
def test_a_few_odd_letters_in_a_file_of_any_length(encoding):
    rng = Random(1)
    for name in RUSSIAN if encoding == "cp1251" else RUSSIAN + OTHER:
        for copies in (1, 3, 60):
            sheets = [ANNA] * copies
            sheets[rng.randrange(copies)] = {**ANNA, "name": name}
            written = json.dumps(sheets, ensure_ascii=False, indent=rng.choice([None, 2]))
            assert decode(written.encode(encoding)) == written, (name, copies)
