"""Undo and corrections."""

import json
from random import Random

import pytest

from bot.core.cards.routes import Action, Route
from tests.support.reading import actions, control, controls, everything, number, refused, text


async def test_deleting_a_miss_hides_nothing(table):
    table.dice.load(1, 1)
    miss = await table.pyotr.slash("move", move="persuade")
    first = number(miss)
    table.env.backend.delete_message(table.scene.id, miss.response.id)
    table.dice.load(6, 6)
    await table.pyotr.slash("move", move="persuade")
    log = text(await table.gm.slash("log"))
    assert f"#{first} Пётр · Persuade · ❌ 1" in log
    assert f"#{first + 1} Пётр · Persuade · ✅ 11" in log


async def test_a_forgotten_might_is_added_to_the_same_dice(table):
    table.dice.load(5, 6)
    card = await table.pyotr.slash("move", move="persuade")
    assert "✅ 10" in text(card)
    change = await table.gm.slash("gm correct", number=number(card), might=1, reason="A colonel")
    assert "✅ 10 — full success → ⚠️ 9" in text(change)
    assert "2d6 5 6 · −1 Polite · −1 might" in text(card)
    assert "changes nothing" in refused(
        await table.gm.slash("gm correct", number=number(card), might=1, reason="Again")
    )


async def test_a_hit_moves_to_the_right_target_with_the_same_dice(table):
    table.dice.load(6, 3)
    hit = await table.gm.slash("gm damage", target="Пётр", dice=2)
    await table.gm.slash("gm correct", number=number(hit), target="Anna", reason="Wrong one")
    assert "Anna: Breath 4 → 1/4" in text(hit)
    assert "Пётр · awaited\n-# Breath 2/2" in text(table.board())
    assert "shaken" in refused(await table.anna.slash("move", move="rest"))
    assert not (await table.pyotr.slash("move", move="rest")).ephemeral


async def test_undoing_a_critical_hit_takes_its_shake_up_and_spares_other_moves(table):
    await table.pyotr.slash("move", move="board_mech")
    before = await table.pyotr.export()
    table.dice.load(6, 5, 3)
    hit = await table.gm.slash("gm damage", target="Пётр", dice=3)
    table.dice.load(4, 4)
    await table.pyotr.click(hit, Action.ANSWER_CALL)
    table.dice.load(3, 4)
    unrelated = await table.anna.slash("move", move="avoid_danger")
    await table.anna.click(unrelated, Action.PICK, "grazed")
    await table.gm.slash("gm masterpost", text="On.")

    preview = refused(await table.gm.slash("gm undo", number=number(hit)))
    assert f"#{number(hit) + 1} Пётр · Shake-up" in preview
    assert "Hull 2 → 3/3" in preview
    assert "Anna" not in preview
    await table.gm.undo(number(hit), "Wrong pilot")

    assert await table.pyotr.export() == before
    assert "Breath 3/4" in text(table.board())
    assert "Round 2" in text(table.board())
    assert "Wrong pilot" in text(hit)
    assert not actions(hit)
    log = (await table.anna.slash("log")).response.embeds[0].description
    assert f"**#{number(hit)}** ~~" in log
    assert f"**#{number(unrelated)}** Anna" in log


async def test_a_preview_that_has_gone_stale_undoes_nothing(table):
    table.dice.load(2, 2)
    hit = await table.gm.slash("gm damage", target="Anna", dice=2)
    preview = await table.gm.slash("gm undo", number=number(hit))
    confirm = control(preview, Action.UNDO_FORM)["custom_id"]
    assert "Only this" in refused(await table.anna.press(hit, confirm))
    form = await table.gm.press(preview, confirm)
    await table.anna.slash("move", move="breather")
    assert "has happened since" in refused(await table.gm.submit(form, text="Oops"))


async def test_an_undo_can_be_undone(table):
    table.dice.load(2, 2)
    hit = await table.gm.slash("gm damage", target="Anna", dice=2)
    await table.gm.undo(number(hit))
    assert "already been undone" in refused(await table.gm.slash("gm undo", number=number(hit)))
    await table.gm.undo(number(hit) + 1)
    assert "Anna: Breath 4 → 2/4" in text(hit)
    assert "Breath 2/4" in text(table.board())


async def test_an_undone_masterpost_reopens_its_round(table):
    await table.pyotr.say("Done.")
    await table.gm.undo(number(await table.gm.slash("gm masterpost", text="Too soon.")))
    assert "Round 1" in text(table.board())
    assert "Пётр · posted" in text(table.board())


async def test_undoing_a_secret_tells_the_table_nothing(table):
    await table.gm.undo(number(await table.gm.slash("gm note", text="Ambush")), "No ambush")
    assert "mbush" not in text(await table.pyotr.slash("log"))
    assert "mbush" not in everything(table.scene)
    assert "cannot be undone" in refused(await table.gm.slash("gm undo", number=1))


async def state(table):
    """All that a campaign holds but its journal, read from its export."""
    archive = json.loads(table.download(await table.gm.slash("campaign export")))
    return {name: rows for name, rows in archive.items() if name != "journal"}, archive["journal"]


async def act_at_random(table, rng):
    gm, player, who = table.gm, rng.choice((table.pyotr, table.anna)), rng.choice(("Пётр", "Anna"))
    buttons = [
        (message, one["custom_id"])
        for message in table.scene.history()[-6:]
        for one in controls(message)
        if Route.parse(one["custom_id"]).action in (Action.PICK, Action.LUCK, Action.ANSWER_CALL)
    ]
    if buttons and rng.random() < 0.5:
        clicked = rng.choice(buttons)
        await table.pyotr.press(*clicked)
        return await table.anna.press(*clicked)
    move = rng.choice(("avoid_danger", "board_mech", "breather", "rest", "persuade"))
    person, command, options = rng.choice(
        [
            (player, "move", {"move": move}),
            (player, "move", {"move": move}),
            (player, "move", {"move": rng.choice(("help", "first_aid")), "target": who}),
            (player, "away", {"days": 3}),
            (gm, "gm damage", {"target": who, "dice": rng.randint(1, 4)}),
            (gm, "gm ask", {"character": who, "stat": "deft"}),
            (gm, "gm adjust", {"target": who, "value": "fierce", "amount": "+1", "reason": "Why"}),
            (gm, "gm level", {}),
            (gm, "gm masterpost", {"text": "On."}),
            (gm, "clock new", {"name": f"Clock {rng.randint(1, 9)}", "on_rest": True}),
        ]
    )
    return await person.slash(command, **options)


@pytest.mark.parametrize("seed", range(4))
async def test_undoing_any_action_restores_exactly_what_it_changed(table, seed):
    """Undoing the last action gives the state before it. Undoing an earlier one, and then all that
    outlived it, in any order, gives the state before that one."""
    rng, states = Random(seed), {}
    before, journal = await state(table)
    while len(states) < 12:
        await act_at_random(table, rng)
        after, grown = await state(table)
        if len(grown) == len(journal) + 1 and rng.random() < 0.3:
            await table.gm.undo(len(grown))
            after, grown = await state(table)
            assert after == before, grown[-2]["event"]["kind"]
        elif len(grown) > len(journal):
            states[len(journal) + 1] = before
        before, journal = after, grown

    first = rng.choice(sorted(states)[:4])
    while standing := [
        entry["number"]
        for entry in journal[first - 1 :]
        if not entry["voided_by"] and entry["event"]["kind"] != "undone"
    ]:
        await table.gm.undo(rng.choice(standing))
        after, journal = await state(table)
    assert after == states[first]


async def test_a_later_hit_of_the_gms_lands_again_when_the_one_before_is_undone(table):
    table.dice.load(3, 3, 3)
    first = number(await table.gm.slash("gm damage", target="Anna", dice=2))
    await table.gm.slash("gm damage", target="Anna", dice=1)
    await table.gm.undo(first)
    assert "Breath 4 → 3/4" in text(table.scene.last_message)
    assert "Breath 3/4" in text(await table.anna.slash("sheet"))
    await table.gm.undo(first + 2)
    assert "Breath 1/4" in text(await table.anna.slash("sheet"))


async def test_what_a_borrower_did_goes_with_the_loan(table):
    card = await table.gm.slash("gm player", character="Anna")
    await table.gm.choose(card, Action.LEND, None, str(table.pyotr.id))
    move = number(await table.pyotr.slash("move", move="persuade", character="Anna"))
    assert f"#{move} Anna" in text(await table.gm.slash("gm undo", number=move - 1))


async def test_an_undoing_has_a_limit_to_what_it_takes_with_it(table, monkeypatch):
    monkeypatch.setattr("bot.campaign.undo.services.undo.MOST_DEPENDANTS", 2)
    monkeypatch.setattr("bot.campaign.undo.services.undo._AT_ONCE", 1)
    made = number(await table.gm.slash("clock new", name="Storm"))
    for _ in range(3):
        await table.gm.slash("clock tick", name="Storm")
    assert "Over 2 later entries" in refused(await table.gm.slash("gm undo", number=made))
    await table.gm.undo(made + 1)
    assert "0/6" in text(table.board())
