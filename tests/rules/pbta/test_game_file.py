"""A game's file: Foundry's part, ours, and what is said of the rest."""

from pathlib import Path

import pytest

from rules.core.refusal import Refusal
from rules.pbta import game_file, sheets, writing
from rules.pbta.rulebook import offered
from tests.support.pbta import MOVES, OLDER


def read(text, current=None):
    return game_file.read(text.encode(), current)


def fault(text, current=None):
    with pytest.raises(Refusal) as caught:
        read(text, current)
    return tuple(caught.value.values.values()) or caught.value.code


def with_bands(**ranges):
    bands = "".join(f'rollResults.{key}.range = "{one}"\n' for key, one in ranges.items())
    return f'rollFormula = "2d6"\n{bands}'


def test_a_foundry_file_gives_the_whole_sheet():
    book = read(OLDER)
    found = sheets.values(book, sheets.Sheet())

    assert [(one.span, one.name.en) for one in book.bands] == [
        ("6-", "Trouble..."), ("7-9", "Nearly"), ("10+", "Done!"),
    ]  # fmt: skip
    assert [name.en for name in book.stats.values()] == ["Grit", "Charm", "Old Lore"]
    assert (found["track:harm"].name.en, found["track:harm"].most) == ("Harm", 6)
    assert (found["track:sworn"].name.en, found["track:sworn"].now) == ("Under oath", 1)
    assert [found[f"mark:rank:{one}"].now for one in ("page", "squire", "knight")] == [0, 1, 0]
    assert found["mark:moods:weary"].most == 3
    assert (book.attributes["damage"].words.en, book.xp_on_miss) == ("d8", "xp")


def test_all_that_is_not_used_is_listed():
    assert {(one.path, one.why) for one in read(f'colour = "red"\n{OLDER}').unused} == {
        ("colour", "unknown"),
        ("rollShifting", "feature"),
        ("rollResults.success", "range"),
        ("character.attributesTop.hitPoints.customLabel", "field"),
        ("character.attributesLeft.friends", "type"),
        ("character.attributesLeft.moods", "condition"),
        ("character.attributesLeft.moods.options", "blank"),
        ("character.moveTypes", "groups"),
        ("character.equipmentTypes", "equipment"),
        ("npc", "actor"),
    }


def test_the_newer_spelling_reads_as_the_older():
    newer = OLDER.replace("  [character.attributesLeft]\n    look", "[character.attributes]\nlook")
    newer = newer.replace("  [character.attributesTop]\n", "")
    newer = newer.replace("attributesTop.", "attributes.").replace("attributesLeft.", "attributes.")
    newer = newer.replace("max = 6", 'max = 6\nposition = "Top"')
    assert read(newer).but(unused=()) == read(OLDER).but(unused=())


@pytest.mark.parametrize(
    ("ranges", "expected"),
    [
        (
            {"c": "12+", "b": "7 – 9", "a": "6−", "s": "10+"},
            "6- miss,7-9 partial,10-11 full,12+ full",
        ),
        ({"bad": "7-", "good": "8+"}, "7- miss,8+ full"),
        (
            {"doom": "2-", "failure": "3-6", "partial": "7-9", "success": "10-12"},
            "2- miss,3-6 miss,7-9 partial,10+ full",
        ),
        ({"a": "-2-", "b": "-1-1", "c": "2+"}, "-2- miss,-1-1 partial,2+ full"),
    ],
)
def test_any_number_of_bands_in_any_order(ranges, expected):
    assert (
        ",".join(f"{one.span} {one.tone}" for one in read(with_bands(**ranges)).bands) == expected
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (with_bands(a="6-", b="8+"), ("rollResults", "gap", "7")),
        (with_bands(a="6-", b="7+", c="7-9"), ("rollResults.c", "overlap", "rollResults.b")),
        (with_bands(a="low"), ("rollResults.a.range", "range", "")),
        (OLDER.replace('"2d6"', '"2d6 + @stats.grit"'), ("rollFormula", "dice", "")),
        (OLDER.replace("max = 6", 'max = "six"'), ("character.attributesTop.harm.max", "type", "")),
        (MOVES, ("rollFormula", "whole", "")),
        (OLDER + MOVES.replace('"Charm"', '"Luck"'), ("moves.parley", "undefined", "luck")),
        (OLDER + MOVES + 'txt = "?"', ("moves.make_camp.txt", "unknown", "")),
        (OLDER + MOVES + 'miss = "Rain."', ("moves.make_camp", "results", "")),
        (OLDER + MOVES + "full.picks = 1", ("moves.make_camp", "picks", "")),
        (OLDER + '[moves.x]\nname = "X"', ("moves.x.text", "missing", "")),
        (
            OLDER + f'[moves.x]\nname = "X"\ntext = "{"x" * 4001}"',
            ("moves.x.text", "length", "4000"),
        ),
        (OLDER + MOVES + '[moves."Make Camp"]', ("moves.Make Camp", "repeated", "")),
        ("stat_array = [1, 0]\n" + OLDER, ("stat_array", "array", "3")),
        ('format = "kolmogorov-rules"\n' + MOVES, "pbta-other-file"),
    ],
)
def test_a_fault_is_named_by_its_place_and_cause(text, expected):
    assert fault(text) == expected


def test_a_move_needs_only_a_name_and_a_text_which_may_be_long():
    long = "Ночь. " * 666
    book = read(f'{OLDER}[moves."дозор"]\nname = "Дозор"\ntext = "{long}"')
    assert book.moves["дозор"].text.en == long.strip()


@pytest.mark.parametrize("book", [read(OLDER + MOVES), game_file.example()], ids=["older", "ours"])
def test_what_is_written_reads_back_the_same(book):
    assert game_file.read(writing.write(book)).but(unused=()) == book.but(unused=())


def test_a_file_of_moves_is_laid_over_the_game_and_outlasts_its_replacement():
    first = read(OLDER + '[moves.flee]\nname = "Flee"\ntext = "Run."')
    added = read(MOVES + "[moves.flee]\nstat = 'grit'", first)
    assert (added.moves["flee"].text.en, added.moves["flee"].stat) == ("Run.", ("grit",))

    assert [*offered(read(OLDER, added).moves)] == ["parley", "make_camp"]
    charmless = read(OLDER.replace('charm = "Charm"', ""), added)
    assert [*offered(charmless.moves)] == ["make_camp"]
    assert charmless.moves.keys() == added.moves.keys()


def test_a_table_that_declined_experience_on_a_miss_is_not_given_it_by_a_new_file():
    declined = read("xp_on_miss = false", read(OLDER))
    assert (declined.xp_on_miss, read(OLDER, declined).xp_on_miss) == ("", "")
    assert read("xp_on_miss = true", declined).xp_on_miss == "xp"


def test_the_example_is_whole_in_both_languages():
    def texts(node):
        if isinstance(node, dict) and node.keys() == {"ru", "en"}:
            yield node
        elif isinstance(node, dict | list):
            for one in node.values() if isinstance(node, dict) else node:
                yield from texts(one)

    written = [one for one in texts(game_file.example().model_dump(mode="json")) if one["en"]]
    assert len(written) > 60
    assert all(one["en"].isascii() and not one["ru"].isascii() for one in written)


def test_a_file_copied_from_a_web_page_reads_as_a_clean_one():
    pasted = "```toml\n" + OLDER.replace("  ", "\xa0\xa0").replace(" = ", "\xa0=\xa0") + "```\n"
    assert game_file.read(pasted.replace("\n", "\r\n").encode("utf-16")) == read(OLDER)


def test_the_manuals_example_fits_our_game():
    page = (Path(__file__).parents[3] / "docs" / "pbta.md").read_text(encoding="utf-8")
    book = read(page.split("```toml")[1].split("```")[0], game_file.example())
    assert book.result(book.moves["keep_watch"], book.band(12)).picks == 2
