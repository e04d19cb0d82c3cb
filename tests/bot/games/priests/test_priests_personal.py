"""`/mydata` and a person's priests, faiths and druids."""

import json

import pytest

from bot.core.cards.routes import Action
from tests.support.circle import HOUR, challenge, enter, standing, study, take_seat
from tests.support.reading import refused, text
from tests.support.table import Table


async def exported(person):
    return json.loads(person.table.download(await person.slash("mydata export")))


async def erase(person):
    done = await person.click(await person.slash("mydata erase"), Action.ERASE_DATA)
    assert "is erased" in text(done)


async def abroad(person):
    """The same user on a second server."""
    elsewhere = Table(person.table.simulator, person.table.dice)
    await elsewhere.env.settle()
    return elsewhere.join("anna", person.actor.user)


async def found_faith(person, name):
    card = await person.click(
        await person.slash("faith create", name=name), Action.FAITH_PART, "spheres"
    )
    card = await person.choose(card, Action.FAITH_PICK, "major", "sun")
    card = await person.click(card, Action.FAITH_PART, "ethos")
    form = await person.click(card, Action.FAITH_FORM)
    await person.click(await person.submit(form, name=name, text="Be kind."), Action.FOUND_FAITH)


async def test_the_export_holds_their_own_from_every_server(server):
    anna = server.anna
    await enter(anna, "Vesna")
    await enter(server.pyotr, "Radim")
    await found_faith(anna, "Sunward")
    await server.pyotr.slash("faith create", name="Moonward")
    await (await abroad(anna)).slash("priest create", name="Iona", faith="cleric")
    held = await exported(anna)
    druid, cleric = held["priests"]
    assert (druid["body"]["name"], druid["circle"]["region"]) == ("Vesna", server.channel.id)
    assert (cleric["body"]["name"], cleric["circle"]) == ("Iona", None)
    assert druid["guild_id"] == server.guild.id != cleric["guild_id"]
    assert [one["body"]["founded"]["ethos"]["en"] for one in held["faiths"]] == ["Be kind."]


async def test_erasing_frees_a_seat_and_leaves_followers_their_faith(server, walkover):
    anna, pyotr = server.anna, server.pyotr
    await enter(anna, "Vesna")
    await anna.slash("priest language", language="Owlish")
    await study(server, 4, anna)
    await take_seat(anna)
    await found_faith(anna, "Sunward")
    await pyotr.slash("priest create", name="Radim", faith="Sunward")
    away = await abroad(anna)
    await enter(away, "Zarya")
    await erase(away)

    held, stored = await exported(anna), await server.stored()
    assert (held["priests"], held["faiths"]) == ([], [])
    assert [word for word in ("Vesna", "Zarya", "Owlish") if word in stored] == []
    assert "Vacant: 1" in text(await pyotr.slash("circle show"))
    assert "Sunward" not in text(await pyotr.slash("faith show"))
    assert "Sunward, level 1" in text(await pyotr.slash("priest sheet"))
    assert "no priest" in refused(await anna.slash("priest sheet"))
    assert "joins the circle" in text(await anna.slash("circle join"))


@pytest.mark.parametrize("leaver", ["holder", "challenger"])
async def test_erasing_from_another_server_gives_up_a_duel(server, walkover, leaver):
    anna, pyotr = server.anna, server.pyotr
    await enter(anna, "Vesna")
    await enter(pyotr, "Radim")
    await study(server, 4, anna, pyotr)
    await take_seat(anna)
    await challenge(pyotr, "Vesna")
    gone, winner = (anna, pyotr) if leaver == "holder" else (pyotr, anna)
    *_, duel = (await exported(gone))["matches"]
    assert (duel["game"], duel["settings"]) == ("duel", {})  # Not the rival's sheet.
    await erase(await abroad(gone))

    stored = await server.stored()
    traces = (str(gone.id), *(("anna", "Vesna") if gone is anna else ("pyotr", "Radim")))
    assert [trace for trace in traces if trace in stored] == []
    assert server.pinged(server.channel.last_message) == [winner.id]
    await server.env.advance_time(73 * HOUR)  # No timer is left to fire.
    assert await standing(winner) == (12, 300_000)
    circle = text(await winner.slash("circle show"))
    assert (circle.count("👤"), "⚔️" in circle) == (1, False)
