"""Moves, by the rules of the Night Ferry, with every sum worked by hand."""

import pytest

from rules.core.reference import Reference
from rules.core.refusal import Refusal
from rules.pbta import creation, game_file, phrases, sheets
from rules.pbta.plays import Table
from rules.pbta.rolls import Situation
from tests.support.dice import LoadedDice
from tests.support.pbta import MOVES, OLDER

BOOK = game_file.example()
ADA, BO = (Reference(kind="character", id=at, name=one) for at, one in enumerate(("Ada", "Bo")))


@pytest.fixture
def crew():
    """Ada has Nerve +2, Hands +1, Wits 0 and Heart -1."""
    made = (creation.begin(BOOK, sheets.Sheet(), one, "") for one in ("pilot", "lamplighter"))
    return Table(BOOK, dict(enumerate(made)))


def make(table, move, *faces, target=None, who=ADA, **situation):
    return table.make(who, move, target, Situation(**situation), LoadedDice(*faces))


def has(table, key, who=ADA):
    return sheets.values(table.book, table.sheets[who.id], key)[key].now


def code(call, *arguments, **named):
    with pytest.raises(Refusal) as caught:
        call(*arguments, **named)
    return caught.value.code


@pytest.mark.parametrize(
    ("faces", "band", "chill", "xp", "forward"),
    [
        ((2, 2), "failure", 1, 1, 0),
        ((2, 3), "partial", 0, 0, 0),
        ((3, 4), "partial", 0, 0, 0),
        ((4, 4), "success", 0, 0, 0),
        ((5, 5), "critical", 0, 0, 1),
    ],
)
def test_each_band_has_its_own_effects(crew, faces, band, chill, xp, forward):
    assert make(crew, "brave_the_river", *faces, stat="nerve").roll.band.id == band
    assert [has(crew, key) for key in ("track:chill", "track:xp", "forward")] == [
        chill,
        xp,
        forward,
    ]


def test_a_band_that_a_move_leaves_out_is_read_as_the_one_below(crew):
    assert make(crew, "read_the_water", 6, 6).roll.band.id == "critical"
    assert has(crew, "hold:read_the_water") == 3


def test_forward_is_used_once_and_ongoing_stays_within_the_games_bounds(crew):
    make(crew, "hold_the_course", 4, 4)
    make(crew, "lend_a_hand", 6, 6, who=BO, target=ADA)
    capped = make(crew, "plain_roll", 1, 1, stat="nerve").roll  # 2 + 2 + 1 is held to 4.
    assert (capped.total, capped.is_capped) == (6, True)
    assert make(crew, "plain_roll", 1, 1, stat="nerve", penalty=1).roll.total == 4


def test_a_move_that_is_not_rolled_keeps_forward(crew):
    crew.shift(ADA, "forward", 1)
    crew.shift(ADA, "track:chill", 9)
    assert has(crew, "track:chill") == 4
    assert make(crew, "warm_up").roll is None
    assert [has(crew, key) for key in ("track:chill", "track:oil", "forward")] == [0, 2, 1]


def test_advantage_drops_the_worst_die_and_a_marked_stat_costs_one(crew):
    crew.shift(ADA, "toggle:hands", 1)
    assert make(crew, "plain_roll", 1, 5, 3, stat="hands", edge=1).roll.total == 8
    assert make(crew, "plain_roll", 1, 5, 3, stat="none", edge=-1).roll.total == 4


def test_picks_are_counted_and_each_is_taken_once(crew):
    crew.shift(BO, "track:oil", -2)
    play = crew.pick(make(crew, "name_the_fare", 4, 4, who=BO), "oil")
    assert (play.owed, has(crew, "track:oil", BO)) == (1, 4)
    assert code(crew.pick, play, "oil") == "pbta-picked-already"
    assert code(crew.pick, crew.pick(play, "truth"), "quiet") == "pbta-no-picks-left"
    assert code(crew.pick, play, "gold") == "pbta-option-gone"


def test_hold_is_spent_one_at_a_time(crew):
    make(crew, "read_the_water", 3, 4)
    assert crew.spend(ADA, "read_the_water", "channel").picked == ("channel",)
    assert has(crew, "forward") == 1
    assert code(crew.spend, ADA, "read_the_water", "below") == "pbta-no-hold"


def test_experience_runs_past_its_track(crew):
    for _ in range(6):
        make(crew, "plain_roll", 1, 1, stat="wits")
    assert has(crew, "track:xp") == 6


def test_a_correction_takes_back_the_old_result_unless_it_was_spent(crew):
    miss = make(crew, "read_the_water", 3, 3)
    better = crew.correct(miss, Situation(stat="nerve", bonus=2), None)
    assert (better.roll.total, has(crew, "track:xp"), has(crew, "hold:read_the_water")) == (
        10,
        0,
        3,
    )
    crew.spend(ADA, "read_the_water", "below")
    assert code(crew.correct, better, Situation(stat="wits"), None) == "pbta-correct-spent"


def test_a_move_says_what_it_lacks(crew):
    assert code(make, crew, "brave_the_river") == "pbta-which-stat"
    assert code(make, crew, "lend_a_hand", target=ADA) == "pbta-needs-ally"


def test_a_move_with_only_a_text_shows_it_whatever_is_rolled():
    book = game_file.read((OLDER + MOVES).encode())
    table = Table(book, {0: creation.begin(book, sheets.Sheet(), "", "1 2 0")})
    table.shift(ADA, "mark:moods:sulky", 1)
    play = make(table, "parley", 3, 4)
    assert (play.roll.total, play.roll.band.name.en) == (9, "Nearly")
    assert "want proof" in play.rule.en
    assert [one.en for one in play.roll.conditions] == ["Sulky (-2 to charm)"]
    table.shift(ADA, "mark:rank:knight", 1)
    assert [has(table, f"mark:rank:{one}") for one in ("squire", "knight")] == [0, 1]


@pytest.mark.parametrize(
    "typed",
    [
        "2 -1 0 1",
        "+2, −1, 0, +1",
        "Nerve +2, Hands -1, Heart 1",
        "heart: 1\nnerve=2; hands – 1",
        "+2 nerve, -1 hands, +1 heart",
        "Nerve 16 (+2), Hands 8 (−1), Wits 10 (0), Heart 13(+1)",
        "выдержка+2 сноровка-1 душа+1",
    ],
)
def test_stats_are_read_as_people_type_them(typed):
    made = creation.begin(BOOK, sheets.Sheet(), "stowaway", typed)
    assert [made.scores[f"stat:{key}"] for key in BOOK.stats] == [2, -1, 0, 1]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2 1 0", "pbta-stats-unreadable"),
        ("nerve 2, nerve 1", "pbta-stats-unreadable"),
        ("nerve 1.5", "pbta-stats-unreadable"),
        ("luck 2", "pbta-no-stat"),
        ("nerve 2, chill 1", "pbta-not-a-stat"),
        ("16 8 10 13", "pbta-stat-score"),
        ("2 2 2 2", "pbta-stat-array"),
    ],
)
def test_doubtful_stats_are_refused(typed, expected):
    assert code(creation.begin, BOOK, sheets.Sheet(), "stowaway", typed) == expected


@pytest.mark.parametrize(
    ("typed", "move", "situation", "target"),
    [
        ("read the water", "read_the_water", {}, ""),
        ("Читать воду +1", "read_the_water", {"bonus": 1}, ""),
        (
            "brave the river + hands -1 adv",
            "brave_the_river",
            {"stat": "hands", "penalty": 1, "edge": 1},
            "",
        ),
        ("brave the river with Nerve", "brave_the_river", {"stat": "nerve"}, ""),
        ("2к6+душа", "plain_roll", {"stat": "heart"}, ""),
        ("wits", "plain_roll", {"stat": "wits"}, ""),
        ("lend a hand to Bo +1", "lend_a_hand", {"bonus": 1}, "Bo"),
    ],
)
def test_a_move_is_read_inside_a_post(typed, move, situation, target):
    assert phrases.read(BOOK, typed) == (move, Situation(**situation), target)


def test_a_stat_of_three_letters_is_known_by_its_whole_word():
    book = game_file.read(OLDER.replace('grit = "Grit"', 'str = "STR"').encode())
    assert creation.read_stats(book, "Strength +1") == {"str": 1}
    assert code(book.find_stat, "Charmless") == "pbta-no-stat"


def test_a_first_playbook_fills_in_only_what_is_still_blank():
    blank = creation.begin(BOOK.but(stat_array=()), sheets.Sheet(), "", "")
    played = blank.but(scores=blank.scores | {"stat:wits": 1, "track:oil": 1})
    zeros, keys = "0 0 0 0", ("stat:heart", "track:oil")

    assert [creation.revise(BOOK, blank, "lamplighter", zeros).scores[k] for k in keys] == [2, 5]
    assert [creation.revise(BOOK, played, "lamplighter", "").scores[k] for k in keys] == [0, 1]
