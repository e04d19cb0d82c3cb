"""An ally meets the board, the party's moves, the danger and the end of a scene."""

import pytest

from bot.core.cards.routes import Action
from rules.kolmogorov.simulation import danger
from tests.support.reading import actions, everything, number, refused, text

SERGEANT = {"name": "Sergeant", "size": "human", "body": 4, "weapons": "2d6", "ally": True}


@pytest.fixture
async def gm(table):
    await table.gm.slash("foe make", **SERGEANT)
    return table.gm


async def test_an_ally_alone_makes_no_fight(table, gm):
    assert "Sergeant · ally · Body 4/4" in text(table.board())
    assert Action.STRIKE_FORM not in actions(table.board())
    assert [one["name"] for one in await gm.suggest("foe remove", "foe")] == ["Sergeant · ally"]
    for command in ("attack", "advance"):
        assert "party's side" in refused(await table.anna.slash(command, target="Sergeant"))
    await table.anna.slash("move", move="board_mech")
    assert Action.LEAVE not in actions(await table.anna.slash("move", move="breather"))
    await gm.slash("scene close")
    assert "Fuel" not in everything(table.scene)
    assert "closed" in refused(await gm.slash("field"))


async def test_no_correction_fells_an_ally_before_a_blow_that_it_dealt(table, gm):
    await gm.slash("foe make", name="Bandit", size="human", body=9)
    table.dice.load(6, 6)
    hit = number(await gm.slash("gm damage", target="Bandit", dice=2))
    table.dice.load(5, 1)
    blow = number(await gm.slash("foe attack", foe="Sergeant", targets="Bandit"))
    correction = await gm.slash("gm correct", number=hit, target="Sergeant", reason="Wrong man")
    assert f"#{blow}" in refused(correction)


async def test_a_mighty_ally_turns_a_hopeless_fight(table, monkeypatch):
    monkeypatch.setattr(danger, "FIGHTS", 10)
    giant = {"size": "very_huge", "body": 30, "encounter": "Giants"}
    card = refused(await table.gm.slash("foe make", name="Titan", armour=3, might=3, **giant))
    assert "under 5%" in card.partition("in their mechs")[2]
    card = await table.gm.slash("foe make", name="Atlas", ally=True, weapons="12d6", **giant)
    assert "over 95%" in refused(card).partition("in their mechs")[2]
