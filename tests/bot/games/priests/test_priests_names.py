"""A near miss may show a page, and never changes anything."""

import pytest

from bot.core.cards.routes import Action
from rules.adnd.priest import learn_language
from rules.adnd.reading import read_minimums
from tests.support.circle import enter, study, take_seat
from tests.support.priests import priest, refusal
from tests.support.reading import control, refused, text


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


async def test_a_players_druid_is_told_from_the_computers_of_the_same_name(server, walkover):
    anna, pyotr = server.anna, server.pyotr
    await enter(pyotr, "Radim")
    await study(server, 4, pyotr)
    name = (await pyotr.suggest("duel", "rival"))[0]["name"]
    await enter(anna, name)
    both = f"{name} (computer), {name} (anna)"
    assert both in refused(await pyotr.slash("duel", rival=name)), "though hers has no seat"
    assert "next rank" in refused(await pyotr.slash("duel", rival=f"{name} (anna)"))
    rivals = control(await pyotr.slash("circle show"), Action.CIRCLE, "challenge")["options"]
    assert rivals[0]["label"] == f"{name} (computer)"
    duel = await pyotr.slash("duel", rival=f"{name} (computer)")
    assert f"🌲 {name} for the seat" in text(duel)
    assert f"{name} · 🌲 computer" in text(duel)
    assert "Radim · 👤 pyotr" in text(duel)


async def test_two_priests_of_one_name_go_by_their_players(server):
    for person in (server.anna, server.pyotr):
        await person.slash("priest create", name="Tuck", faith="cleric")
    assert "Tuck (anna), Tuck (pyotr)" in refused(
        await server.gm.slash("priest sheet", name="Tuck")
    )
    assert text(await server.gm.slash("priest sheet", name="Tuck (pyotr)")).startswith("pyotr")


async def test_a_cure_reaches_its_caster_by_any_name_for_them(server):
    anna = server.anna
    server.dice.load(*[8] * 9)
    await anna.slash(
        "priest create",
        name="Friar Tuck",
        faith="cleric",
        abilities="9 9 9 9 18 9",
        experience="225k",
    )
    await anna.slash("priest hp", change=-10)
    await anna.slash("priest prepare", spell="Cure Light Wounds", count=6)
    for left, target in enumerate(("Me", "на себя", "tuck", "anna", f"<@{anna.id}>"), 63):
        server.dice.load(1)
        assert f"{left}/72" in text(await anna.slash("priest cast", spell="cure", target=target))
    other = await anna.slash("priest cast", spell="cure", target="Robin")
    assert "Robin writes it down" in text(other)


async def test_a_cleric_is_no_druid_and_no_bar_to_joining(server):
    await server.anna.slash("priest create", name="anna", faith="cleric")
    assert "not a druid" in refused(await server.anna.slash("circle join", name="anna"))
    assert "anna 2 joins" in text(await server.anna.slash("circle join"))


def test_a_language_like_the_articles_is_another_language():
    druid = learn_language(priest("druid", 5), "Elvish")
    assert learn_language(druid, "Elfish").languages == ("elf", "Elfish")


def test_an_ability_may_be_shortened_but_not_mistyped():
    assert read_minimums("wis 12") == {"wisdom": 12}
    with refusal("faith-minimums-unreadable"):
        read_minimums("wits 12")
