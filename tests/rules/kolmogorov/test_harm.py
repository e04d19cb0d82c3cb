from hypothesis import given
from hypothesis import strategies as st

from rules.kolmogorov import harm
from rules.kolmogorov.terms import Track
from tests.support.sheets import party


def left(troop, subject, *tracks):
    return [troop.sheet(subject).left(track, troop.book) for track in tracks]


def test_on_foot_a_vest_counts_and_wounds_spill_into_body():
    troop = party()
    troop, _ = harm.take_hit(troop, troop.character(1), (2, 3, 5, 5), number=1)
    assert left(troop, troop.character(1), Track.BREATH, Track.BODY) == [0, 2]
    assert not troop.characters[1].shaken_by


def test_two_vests_are_no_better_than_one():
    troop = party(items=["vest", "vest"])
    assert harm.take_hit(troop, troop.character(1), (2, 2), number=1)[1].damage.wounds == 1


def test_a_pilot_with_breath_2_in_armour_1_takes_6_5_3():
    troop = party().seat(1, 1)
    troop, hit = harm.take_hit(troop, troop.character(1), (6, 5, 3), number=7)
    assert hit.target == troop.mech(1)
    assert left(troop, troop.character(1), Track.BREATH, Track.BODY) == [0, 3]
    assert left(troop, troop.mech(1), Track.HULL) == [2]
    assert troop.characters[1].shake_ups == (7,)


def test_armour_3_takes_6_1_and_the_pilot_is_shaken_all_the_same():
    troop = party().seat(2, 2)
    troop, hit = harm.take_hit(troop, troop.mech(2), (6, 1), number=1)
    assert hit.damage.wounds == 0
    assert harm.reactions_due(troop, hit.changes) == [(troop.character(2), "shake_up")]


def test_a_crew_pools_its_breath():
    troop = party().seat(1, 1).seat(2, 1)
    troop, _ = harm.take_hit(troop, troop.mech(1), (2,) * 8, number=1)  # 8 - 1 - (2 + 4)
    assert left(troop, troop.mech(1), Track.HULL) == [2]


def test_breath_follows_fierce():
    troop = party()
    pyotr = troop.characters[1].with_left(Track.BREATH, 1, troop.book)
    fiercer = pyotr.with_rating(next(s for s in pyotr.stats if s == "fierce"), 2, troop.book)
    assert (fiercer.left(Track.BREATH, troop.book), fiercer.rating(Track.BREATH, troop.book)) == (
        3,
        4,
    )


@given(st.lists(st.integers(1, 6), min_size=1, max_size=12), st.booleans())
def test_luck_undoes_exactly_what_a_hit_did(faces, aboard):
    before = party().seat(1, 1 if aboard else None)
    after, hit = harm.take_hit(before, before.character(1), (*faces, 6), number=1)
    after, _ = harm.shrug_off(after, hit, 1)
    assert after.mechs == before.mechs
    assert after.characters[1] == before.characters[1].but(spent={Track.LUCK: 1})
