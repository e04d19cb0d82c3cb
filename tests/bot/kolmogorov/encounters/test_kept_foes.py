"""Foes that are kept for the campaign, through Discord."""

import pytest
from sqlalchemy import func, select

from bot.core.cards.routes import Action
from bot.core.tables import JournalRow
from bot.kolmogorov.fights.services import kept
from tests.support.reading import actions, control, everything, number, offered, refused, text

BARON = {"name": "Baron", "size": "human", "body": 6, "breath": 1, "weapons": "sword"}


@pytest.fixture
async def gm(table):
    """The Baron is on the field. `first` is the number of his entrance."""
    table.first = number(await table.gm.slash("foe make", **BARON))
    return table.gm


async def wound(table, *faces):
    """A 5 deals one wound, and a 6 two."""
    table.dice.load(*faces)
    return number(await table.gm.slash("gm damage", target="Baron", dice=len(faces)))


async def tend(gm, how):
    return await gm.click(await gm.slash("foe list", name="Baron"), Action.TEND_FOE, how)


async def comes_back(gm, **options):
    await gm.slash("foe remove", foe="Baron")
    return await gm.slash("foe add", foe="baron", **options)


async def undone_with(gm, entry):
    return refused(await gm.slash("gm undo", number=entry))


async def test_he_comes_back_whole_in_another_scene(table, gm):
    await wound(table, 6, 6)
    elsewhere = gm.at(await table.open_scene("The ford"))
    [own, *_] = await elsewhere.suggest("foe add", "foe")
    assert own["name"].startswith("Baron · kept")
    card = await elsewhere.slash("foe add", foe=own["value"], distance="far")
    assert "Baron · Breath 1/1 · Body 6/6" in text(card)
    assert "Distance: far" in text(card)


async def test_he_keeps_his_wounds_if_the_gm_wishes_even_after_he_has_left(table, gm):
    await wound(table, 6, 6)
    for condition in ("pinned", "maimed"):
        await gm.slash("gm condition", target="Baron", condition=condition)
    await gm.slash("foe clear")
    card = await tend(gm, "lasting")
    assert "Breath 1/1 · Body 3/6 · Maimed" in refused(card)
    await gm.click(card, Action.BRING_FOE)
    assert "Breath 1/1 · Body 3/6 · Maimed" in refused(await table.anna.slash("field"))
    assert "Pinned" not in refused(await table.anna.slash("field"))
    # Only he has them: a second of him, or a namesake's pattern, is whole.
    assert "Baron 2 · Breath 1/1 · Body 6/6" in text(await gm.slash("foe add", foe="Baron"))
    assert "Body 6/6" in text(await gm.slash("foe add", foe="Baron", name="Twin"))
    await wound(table, 6, 6, 6, 6)
    assert "Body 1/6" in text(await comes_back(gm))
    await tend(gm, "heal")
    assert "Body 6/6" in text(await comes_back(gm))
    await wound(table, 6)
    assert "Body 5/6" in text(await comes_back(gm))


async def test_the_wounds_follow_an_undoing(table, gm):
    await tend(gm, "lasting")
    hit = await wound(table, 6, 6)
    await gm.slash("foe remove", foe="Baron")
    assert "Body 3/6" in refused(await gm.slash("foe list", name="Baron"))
    await gm.undo(hit)
    assert "Body 6/6" in text(await gm.slash("foe add", foe="Baron"))
    hit = await wound(table, 6)
    assert f"#{number(await comes_back(gm))}" in await undone_with(gm, hit)


@pytest.mark.parametrize("lasting", [False, True])
async def test_undoing_an_entrance_leaves_later_ones_that_owe_it_nothing(table, gm, lasting):
    await (tend(gm, "lasting") if lasting else wound(table, 6))
    elsewhere = gm.at(await table.open_scene("The ford"))
    await elsewhere.slash("foe add", foe="Baron")
    await gm.slash("foe make", **{**BARON, "body": 9})
    await gm.slash("foe edit", foe="Baron", name="Count")
    await gm.undo(table.first)
    assert "Count · Breath 1/1 · Body 6/6" in refused(await elsewhere.slash("field"))
    here = refused(await gm.slash("field"))
    assert ("Baron 2" in here, "Count" in here) == (True, False)
    assert "Body 9/9" in refused(await gm.slash("foe list", name="Count"))


async def test_an_edit_reaches_the_field_and_tells_no_hidden_figure(table, gm):
    await wound(table, 6)
    await gm.slash("foe edit", foe="Baron", body=47, armour=2, hidden=True, weapons="3d6")
    assert "Body 46/47" in refused(await gm.slash("field"))
    assert "Changed by the GM: Baron" in everything(table.scene)
    assert "/47" not in everything(table.scene) + refused(await table.anna.slash("log"))
    back = text(await comes_back(gm))
    assert "health unknown" in back
    assert "Armour 2" in back
    assert "Body 47/47" in text(await comes_back(gm, hidden=False))
    assert "3d6" in refused(await gm.slash("field"))
    assert "3d6" not in text(await gm.slash("foe edit", foe="Baron", weapons="-"))


async def test_undoing_an_edit_takes_the_hits_that_met_its_armour(table, gm):
    await gm.slash("foe add", foe="picket")
    edit = number(await gm.slash("foe edit", foe="Protocol picket", armour=3, name="Tin"))
    table.dice.load(6)
    hit = number(await gm.slash("gm damage", target="Tin", dice=1))
    other = await wound(table, 6)
    preview = await undone_with(gm, edit)
    assert (f"#{hit}" in preview, f"#{other}" in preview) == (True, False)
    assert "Tin" not in refused(await gm.slash("foe list")).partition("Kept foes")[2]


async def test_a_new_name_is_taken_by_his_voice_and_his_page(table, gm):
    await gm.slash("npc add", name="Baron")
    await gm.slash("codex add", title="Baron", text="Owes everybody.")
    await gm.slash("foe edit", foe="Baron", name="Count")
    page = refused(await gm.slash("codex show", title="Count"))
    assert "Owes everybody" in page
    assert "Body 6/6" in page
    assert "Count" in refused(await gm.slash("npc list"))
    [(renaming,)] = await table.rows(latest_entry())
    await gm.undo(renaming)
    assert "Baron" in refused(await gm.slash("npc list"))
    await gm.slash("npc rename", npc="Baron", name="Duke")
    assert "Duke" in refused(await table.anna.slash("field"))
    assert "Duke 2" in text(await gm.slash("foe add", foe="Duke"))


async def test_a_beast_is_kept_from_the_list_and_forgotten_there(table, gm):
    await gm.slash("foe add", foe="defector", name="Kuzma")
    await gm.slash("foe clear")
    shelf = await gm.slash("foe list")
    [kuzma] = offered(shelf, Action.KEEP_FOE)
    card = await gm.choose(shelf, Action.KEEP_FOE, None, kuzma)
    bring, forget = (
        control(card, one)["custom_id"] for one in (Action.BRING_FOE, Action.FORGET_FOE)
    )
    await gm.press(card, bring)
    assert "on this field already" in refused(await gm.press(card, bring))
    assert "Kuzma" not in text(await gm.press(card, forget))
    assert "out of date" in refused(await gm.press(card, bring))
    assert "Kuzma · Breath 3/3 · Body 4/4" in refused(await gm.slash("field"))


async def test_bad_edits_change_nothing(table, gm):
    await gm.slash("foe add", foe="picket")
    before = await table.rows(latest_entry())
    for options, words in [
        ({"foe": "Baron"}, "change nothing"),
        ({"foe": "Baron", "body": 6, "name": "Baron"}, "change nothing"),
        ({"foe": "Barn", "body": 2}, "Baron"),
        ({"foe": "Baron", "body": 2, "weapons": "spoon"}, "spoon"),
        ({"foe": "Baron", "body": 2, "name": "protocol picket"}, "on this field already"),
    ]:
        assert words in refused(await gm.slash("foe edit", **options))
    assert "GM" in refused(await table.anna.slash("foe edit", foe="Baron", body=1))
    assert await table.rows(latest_entry()) == before


async def test_a_full_shelf_refuses_no_entrance(gm, monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 1)
    assert Action.FIELD in actions(await gm.slash("foe make", name="Extra", size="human", body=1))
    shelf = await gm.slash("foe list")
    [extra] = offered(shelf, Action.KEEP_FOE)
    assert "at most 1" in refused(await gm.choose(shelf, Action.KEEP_FOE, None, extra))


def latest_entry():
    return select(func.max(JournalRow.number))
