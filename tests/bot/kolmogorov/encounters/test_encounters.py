"""Encounters prepared in secret, and their danger, through Discord."""

import threading

import pytest

from bot.core.cards.routes import Action
from bot.kolmogorov.encounters import views
from rules.kolmogorov.simulation import danger
from tests.support.reading import actions, control, everything, number, offered, refused, text

SECRETS = ("Ambush", "Kuzma", "wolf", "Ferryman")


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(danger, "FIGHTS", 10)


@pytest.fixture
async def ambush(table):
    """The card of two wolves near, Kuzma far, and an ally."""
    gm = table.gm
    await gm.slash("foe prepare", encounter="Ambush", foe="steppe_wolf", count=2)
    await gm.slash("foe prepare", encounter="ambush", foe="defector", name="Kuzma", distance="far")
    return await gm.slash(
        "foe make", encounter="Ambush", name="Ferryman", size="human", body=3, ally=True
    )


async def test_nothing_of_it_reaches_a_player_until_one_tap_brings_it_on(table, ambush):
    gm, anna = table.gm, table.anna
    assert "2 × Tambov wolf" in refused(ambush)
    seen = [
        everything(table.scene),
        everything(table.channel),
        *[
            text(await anna.slash(one))
            for one in ("log", "recap", "field", "foe list", "codex show")
        ],
        text(await anna.slash("search", words="Kuzma")).replace("“Kuzma”", ""),
        await table.chronicle(anna),
        table.download(await anna.slash("mydata export")).decode(),
        str(await anna.suggest("foe list", "name")),
        str(await anna.suggest("foe add", "foe")),
        str(await anna.suggest("foe edit", "foe")),
        str(await anna.suggest("foe prepare", "encounter")),
    ]
    assert [word for word in SECRETS if word in "".join(seen)] == []

    bring = control(ambush, Action.BRING_ON)["custom_id"]
    await gm.press(ambush, bring)
    [card] = [one for one in table.scene.history() if "Foes appear" in text(one)]
    order = [
        "Tambov wolf 1",
        "Tambov wolf 2",
        "Distance: near",
        "Kuzma",
        "Distance: far",
        "Ferryman",
    ]
    assert sorted(order, key=text(card).index) == order
    assert "far: Пётр, Anna" in refused(await anna.slash("field"))
    assert "out of date" in refused(await gm.press(ambush, bring))
    await gm.undo(number(card))
    assert "Kuzma" in refused(await gm.slash("foe list", name="Ambush"))
    assert "Ambush" not in everything(table.scene) + text(await anna.slash("log"))


async def test_a_former_gms_buttons_are_dead(table):
    await table.gm.slash("campaign add-gm", member=table.stranger)
    card = await table.stranger.slash("foe prepare", encounter="Ambush", foe="picket")
    await table.gm.slash("campaign remove-gm", member=table.stranger)
    for action in actions(card):
        values = offered(card, action)[:1] if action in (Action.REINFORCE, Action.RECOUNT) else []
        reply = await table.stranger.press(card, control(card, action)["custom_id"], *values)
        assert "GM" in refused(reply)
        assert "picket" not in text(reply)


async def test_it_is_built_and_tuned_with_buttons_alone(table):
    gm = table.gm
    form = await gm.click(await gm.slash("foe list"), Action.NAME_ENCOUNTER_FORM)
    card = await gm.submit(form, name="*Ford*")
    assert "*Ford*" in refused(card)
    assert Action.BRING_ON not in actions(card)
    for beast in ("sentry", "picket", "sentry"):
        card = await gm.choose(card, Action.REINFORCE, None, beast)
    assert "2 × Protocol sentry" in text(card)
    more, fewer, _, no_picket = offered(card, Action.RECOUNT)
    for step in (more, more, fewer, no_picket):
        card = await gm.choose(card, Action.RECOUNT, None, step)
    assert "3 × Protocol sentry" in text(card)
    assert "picket" not in text(card)
    stale = await gm.press(card, control(card, Action.RECOUNT)["custom_id"], no_picket)
    assert "out of date" in refused(stale)
    card = await gm.submit(await gm.click(card, Action.NAME_ENCOUNTER_FORM), name="Bridge")
    await gm.submit(await gm.click(card, Action.BRING_ON_FORM), text="Boots on the planks.")
    assert "Boots on the planks." in everything(table.scene)
    assert "Protocol sentry 3" in text(table.board())


async def test_a_kept_foe_comes_on_as_it_then_is(table, ambush):
    gm = table.gm
    await gm.slash("foe edit", foe="Ferryman", name="Charon", body=5)
    assert "Charon · ally · Body 5/5" in refused(await gm.slash("foe list", name="Ambush"))
    await gm.click(await gm.slash("foe list", name="Charon"), Action.FORGET_FOE)
    await gm.click(ambush, Action.BRING_ON)
    assert "Charon · ally · Body 5/5" in refused(await gm.slash("field"))


async def test_what_does_not_fit_is_refused_and_nothing_is_lost(table, ambush):
    gm = table.gm
    crowd = await gm.slash("foe prepare", encounter="Ambush", foe="sentry", count=9)
    assert "at most 12" in refused(crowd)
    made = {"name": "Imp", "size": "human", "body": 1, "encounter": "Ambush"}
    assert "It cackles." in refused(await gm.slash("foe make", **made, text="It cackles."))
    await gm.slash("foe add", foe="sentry", count=9)
    assert "at most 12" in refused(await gm.click(ambush, Action.BRING_ON))
    assert "Ambush · 4 fighters" in refused(await gm.slash("foe list"))
    aside = await gm.at(table.thread("chatter")).slash("foe list", name="Ambush")
    assert Action.BRING_ON not in actions(aside)
    form = await gm.click(await gm.slash("foe list"), Action.NAME_ENCOUNTER_FORM)
    assert "already" in refused(await gm.submit(form, name="AMBUSH"))
    assert "None is ready" in text(await gm.click(ambush, Action.DISCARD_ENCOUNTER))


async def test_the_danger_is_for_this_party_and_is_worked_out_off_the_loop(table, monkeypatch):
    gm, threads, assess = table.gm, set(), views.assess

    def watched(party):
        threads.add(threading.current_thread())
        return assess(party)

    monkeypatch.setattr(views, "assess", watched)
    lamb = {"name": "Lamb", "size": "human", "body": 1, "encounter": "Lamb"}
    assert "Easy · in their mechs" in refused(await gm.slash("foe make", **lamb))
    titan = {"size": "very_huge", "body": 60, "armour": 3, "might": 3, "weapons": "9d6"}
    card = refused(await gm.slash("foe make", name="Titan", encounter="Doom", **titan))
    assert "Hopeless · as they stand" in card
    assert "under 5%" in card
    for pilot in (table.pyotr, table.anna):
        await pilot.slash("move", move="board_mech")
    await gm.slash("foe add", foe="Titan")
    card = refused(await gm.click(await gm.slash("field"), Action.DANGER))
    assert ("Hopeless" in card, "in their mechs" in card) == (True, False)
    card = await gm.choose(
        shelf := await gm.slash("foe list"),
        Action.ENCOUNTER,
        None,
        offered(shelf, Action.ENCOUNTER)[1],
    )
    assert "Hopeless" in text(card)
    assert "already on this field: 1" in text(card)
    assert threads
    assert threading.current_thread() not in threads


async def test_it_survives_an_export(table, ambush):
    await table.gm.click(
        await table.gm.slash("foe list", name="Ferryman"), Action.TEND_FOE, "lasting"
    )
    file = table.download(await table.gm.slash("campaign export"))
    there = table.gm.at(table.guild.create_text_channel("elsewhere"))
    await there.slash("campaign import", file=("campaign.json", file))
    assert "2 × Tambov wolf" in refused(await there.slash("foe list", name="Ambush"))
    assert "with its wounds" in refused(await there.slash("foe list", name="Ferryman"))
