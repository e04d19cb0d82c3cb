"""Allies, through Discord. A 5 deals one wound and a 6 two; a 1 deals none."""

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, number, offered, refused, text


@pytest.fixture
async def gm(table):
    """A sergeant with Body 4 and 2d6 stands with the party against a bandit with the same."""
    person = {"size": "human", "body": 4, "weapons": "2d6"}
    table.arrival = await table.gm.slash("foe make", name="Sergeant", ally=True, **person)
    await table.gm.slash("foe make", name="Bandit", **person)
    return table.gm


async def strike(table, who, whom, *faces, **options):
    table.dice.load(*faces)
    return await table.gm.slash("foe attack", foe=who, targets=whom, **options)


async def test_blows_land_at_once_both_ways(table, gm):
    assert "An ally arrives" in text(table.arrival)
    card = text(await strike(table, "Sergeant", "Bandit", 6, 5, text="For the Tsar!"))
    assert "For the Tsar!" in card
    assert "Sergeant → Bandit" in card
    assert "Body 4 → 1/4" in card
    await strike(table, "Bandit", "Anna, Sergeant", 6, 1, 1, weapon="3d6")
    threat, hit = [one for one in table.scene.history() if "3d6" in text(one)][-2:]
    assert Action.ANSWER_CALL in actions(threat)
    assert "Body 4 → 2/4" in text(hit)
    assert actions(hit) == []


async def test_the_field_offers_the_gm_an_allys_sensible_blow(table, gm):
    await gm.slash("foe make", name="Runt", size="human", body=1)
    field = await gm.slash("field")
    assert "Sergeant · ally · Body 4/4" in refused(field)
    assert len(offered(field, Action.FOE_ATTACK)) == 2
    assert len(offered(await table.anna.slash("field"), Action.ODDS)) == 2
    table.dice.load(5, 1)
    await gm.choose(field, Action.ALLY_ATTACK, None, *offered(field, Action.ALLY_ATTACK))
    assert "☠️ Runt" in refused(await gm.slash("field"))
    await gm.slash("foe move", foe="Bandit", distance="out")
    assert Action.ALLY_ATTACK not in actions(await gm.slash("field"))


async def test_a_blow_is_corrected_and_undone_by_its_number(table, gm):
    await gm.slash("foe make", name="Brute", size="human", body=5, armour=1)
    hit = number(await strike(table, "Sergeant", "Bandit", 6, 5))
    await gm.slash("gm correct", number=hit, target="Brute", reason="The other one")
    field = refused(await gm.slash("field"))
    assert "Bandit · Body 4/4" in field
    assert "Brute · Body 3/5" in field
    assert "Sergeant → Brute" in text(table.shown(hit))
    await gm.undo(hit)
    assert "Brute · Body 5/5" in refused(await gm.slash("field"))


async def test_a_blow_goes_with_whatever_let_its_attacker_deal_it(table, gm):
    await strike(table, "Bandit", "Sergeant", 6, 6)
    assert "out of the fight" in refused(await strike(table, "Sergeant", "Bandit"))
    healing = await gm.slash("gm adjust", target="Sergeant", value="body", amount="2", reason="Tea")
    await strike(table, "Sergeant", "Bandit", 6, 5)
    await gm.undo(number(healing))
    assert "Bandit · Body 4/4" in refused(await gm.slash("field"))


async def test_nobody_attacks_their_own_side(table, gm):
    assert "same side" in refused(await strike(table, "Sergeant", "Anna"))
    assert "same side" in refused(await strike(table, "Bandit", "Anna, Bandit"))
    assert "Name the foes" in refused(await strike(table, "Sergeant", "*"))
    assert "Only foes" in refused(await gm.slash("foe move", foe="Sergeant", distance="far"))

    async def targets(who):
        found = await gm.suggest("foe attack", "targets", foe=who)
        return [one["name"].partition(" ·")[0] for one in found]

    assert await targets("Sergeant") == ["Bandit"]
    assert await targets("Bandit") == ["Everybody", "Пётр", "Anna", "Sergeant"]
    table.dice.load(1, 1)
    assert "Bandit" in text(await table.pyotr.slash("attack"))


async def test_a_foe_who_changes_sides_drops_its_attack(table, gm):
    threat = number(await strike(table, "Bandit", "Anna"))
    await gm.slash("foe edit", foe="Bandit", ally=True)
    assert "came to nothing" in text(table.shown(threat))
    assert "no foe" in refused(await table.pyotr.slash("attack"))
    await gm.slash("foe edit", foe="Sergeant", ally=False)
    assert "Bandit → Sergeant" in text(await strike(table, "Bandit", "Sergeant", 5, 1))


async def test_allies_stay_when_the_fight_ends(table, gm):
    assert "Sergeant" not in text(await gm.slash("foe clear"))
    assert "Sergeant" in refused(await table.anna.slash("field"))
    assert "no foe" in refused(await gm.slash("foe clear"))
    await gm.undo(number(table.arrival))
    assert "no foe" in refused(await table.anna.slash("field"))


async def test_a_corrected_advance_goes_with_the_change_of_side_that_spared_a_foe(table, gm):
    await gm.slash("foe add", foe="sentry")
    table.dice.load(3, 3)
    advance = number(await table.anna.slash("advance"))
    joined = number(await gm.slash("foe edit", foe="Protocol sentry", ally=True))
    await gm.slash("gm correct", number=advance, bonus=1, reason="Downhill")
    assert "Downhill" in refused(await gm.slash("gm undo", number=joined))
    assert "Downhill" not in refused(await gm.slash("gm undo", number=number(table.arrival)))
