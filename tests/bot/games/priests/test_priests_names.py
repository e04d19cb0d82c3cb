"""A near miss may show a page, and never changes anything."""

import pytest

from rules.adnd.priest import learn_language
from rules.adnd.reading import read_minimums
from tests.support.circle import enter, study, take_seat
from tests.support.priests import priest, refusal
from tests.support.reading import refused, text


@pytest.mark.parametrize(
    ("command", "options", "near"),
    [
        ("priest cast", {"spell": "Entagnle"}, "Entangle"),
        ("priest prepare", {"spell": "Bliss"}, "Bless"),
        ("priest equip", {"item": "Dager"}, "dagger"),
        ("priest delete", {"name": "Hanna"}, "Anna"),
        ("priest delete", {"name": "Ann"}, "Anna"),
        ("priest create", {"name": "Iona", "faith": "claric"}, "Cleric"),
    ],
)
async def test_a_near_miss_is_only_suggested(server, command, options, near):
    await enter(server.anna, "Anna")
    await server.anna.slash("priest prepare", spell="Entangle")
    before = await server.stored()
    assert f"Did you mean {near}?" in refused(await server.anna.slash(command, **options))
    assert await server.stored() == before


async def test_look_ups_forgive(server):
    assert "Entangle" in text(await server.anna.slash("priest spell", name="Entagnle"))
    shown = text(await server.anna.slash("faith show", faith="claric"))
    assert "Cleric" in shown
    assert "Did you mean" not in shown


async def test_only_the_druid_named_is_challenged(server, walkover):
    await enter(server.anna, "Dana the Bold")
    await enter(server.pyotr, "Radim")
    await study(server, 4, server.anna, server.pyotr)
    await take_seat(server.anna)
    duel = server.pyotr.slash
    assert "Did you mean Dana the Bold?" in refused(await duel("duel", rival="Dana the Bolt"))
    await enter(server.gm, "Dana")
    assert "challenge only a druid of the next rank" in refused(await duel("duel", rival="Dana"))
    assert server.pinged(await duel("duel", rival="dana the bold")) == [server.anna.id]


def test_a_language_like_the_articles_is_another_language():
    druid = learn_language(priest("druid", 5), "Elvish")
    assert learn_language(druid, "Elfish").languages == ("elf", "Elfish")


def test_an_ability_may_be_shortened_but_not_mistyped():
    assert read_minimums("wis 12") == {"wisdom": 12}
    with refusal("faith-minimums-unreadable"):
        read_minimums("wits 12")
