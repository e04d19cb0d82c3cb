"""A near miss may be suggested, and is never acted on."""

import pytest

from tests.support.reading import (
    messages,
    refused,
    text,
)
from tests.support.sheets import zoe


async def foe(table, name, **options):
    await table.gm.slash("foe make", name=name, size="human", body=3, **options)


async def test_a_typo_kills_nobody(table):
    assert "Did you mean Anna?" in refused(await table.gm.slash("gm death", character="Hanna"))
    assert "Did you mean Anna?" in refused(await table.gm.slash("gm death", character="An"))
    assert "Anna · awaited" in text(table.board())


@pytest.mark.parametrize(("gone", "left"), [("Dana", "Dan"), ("Dan", "Dana"), ("Dan", "Dan 2")])
async def test_a_removed_foe_is_not_taken_for_another(table, gone, left):
    for name in (gone, left):
        await foe(table, name)
    await table.gm.slash("foe remove", foe=gone)
    reply = await table.gm.slash("gm damage", target=gone, dice=3)
    assert f"Did you mean {left}?" in refused(reply)


@pytest.mark.parametrize("typed", ["zoe", "ZOË", "Zoe\u0308", "ящу"])
async def test_a_name_is_found_without_its_accents(table, typed):
    await table.enlist(table.stranger, zoe())
    assert "Zoë" in text(await table.gm.slash("gm level", character=typed))


async def test_an_accent_tells_two_names_apart_and_a_short_i_is_no_accent(table):
    for name in ("Zoe", "Zoë", "Зой"):
        await foe(table, name)
    assert "Zoë" in text(await table.gm.slash("foe remove", foe="zoë"))
    assert "Nobody here is called" in refused(await table.gm.slash("foe remove", foe="Зои"))


async def test_a_hussar_called_all_is_one_hussar(table):
    await table.enlist(table.stranger, zoe(name="All"))
    await foe(table, "Bandit", weapons="1d6")
    table.dice.load(1)
    hit = await table.gm.slash("gm damage", target="All", dice=1)
    threat = await table.gm.slash("foe attack", foe="Bandit", targets="all")
    assert table.pinged(hit) == table.pinged(threat) == [table.stranger.id]
    assert len(messages(await table.gm.slash("foe attack", foe="Bandit", targets="*"))) == 3


async def test_moves_and_clocks_are_not_guessed_either(table):
    assert "Did you mean Persuade?" in refused(await table.pyotr.slash("move", move="persuede"))
    assert "Persuade" in text(await table.pyotr.slash("move", move="pers"))
    await table.gm.slash("clock new", name="Horde")
    assert "Did you mean Horde?" in refused(await table.gm.slash("clock remove", name="Horse"))
