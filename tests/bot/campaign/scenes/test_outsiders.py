"""Discord adds to a private thread whoever is mentioned in it, so no outsider ever is."""

import pytest

from bot.core.cards.routes import Action
from tests.support import mishaps
from tests.support.reading import everything, offered, refused, text


@pytest.fixture
async def gm(table):
    """In a private scene that has Pyotr and not Anna."""
    table.den = await table.open_scene("Den", private=True)
    gm = table.gm.at(table.den)
    await cast(gm, 0)
    await gm.slash("foe add", foe="sentry", name="Guard")
    return gm


async def cast(gm, *places):
    card = await gm.slash("scene cast")
    await gm.choose(card, Action.CAST, None, *(offered(card, Action.CAST)[at] for at in places))


def let_in(table, person):
    return person.id in {*table.pings(table.den), *mishaps.members(table, table.den)}


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("gm ask", {"character": "Пётр, Anna", "move": "read_situation"}),
        ("gm damage", {"target": "Пётр, Anna", "dice": 1}),
        ("foe attack", {"foe": "Guard", "targets": "Anna"}),
    ],
)
async def test_nothing_is_demanded_of_an_outsider(table, gm, command, options):
    before = await table.stored()
    assert "Anna is not in this private scene" in refused(await gm.slash(command, **options))
    assert await table.stored() == before
    assert not let_in(table, table.anna)


async def test_an_outsider_is_not_pinged_about_a_ruling(table, gm):
    await gm.slash("gm death", character="Anna")
    assert "Anna has fallen" in everything(table.den)
    assert not let_in(table, table.anna)


async def test_a_whisper_to_an_outsider_reaches_them_in_the_campaigns_channel(table, gm):
    await gm.slash("whisper", to="Anna", text="Run.")
    card = table.channel.last_message
    assert table.pinged(card) == [table.anna.id]
    assert "Run." in text(await table.anna.click(card, Action.ENTRY))
    assert not let_in(table, table.anna)


async def test_lending_an_outsider_lets_in_neither_the_borrower_nor_the_owner(table, gm):
    await table.gm.slash("campaign add-gm", member=table.stranger)
    await cast(gm)
    card = await gm.slash("gm player", character="Anna")
    before = len(table.pings(table.den))

    card = await gm.choose(card, Action.LEND, None, str(table.pyotr.id))
    assert table.pinged(table.channel.last_message) == [table.pyotr.id]
    await gm.click(card, Action.MEASURE, "recalled")
    assert table.pinged(table.channel.last_message) == [table.anna.id]
    assert table.pings(table.den)[before:] == []
    assert mishaps.members(table, table.den) == {table.gm.id, table.stranger.id}


async def test_a_debt_does_not_bring_back_somebody_who_has_left_the_cast(table, gm):
    await gm.slash("gm ask", character="Пётр", move="read_situation")
    await cast(gm, 1)
    before = len(table.pings(table.den))
    await table.wait(47)
    assert table.pings(table.den)[before:] == [table.anna.id]
    assert mishaps.members(table, table.den) == {table.gm.id, table.anna.id}
