"""The foes' turn, default reactions, and acting from the board."""

import pytest

from bot.core.cards.routes import Action
from tests.support.fights import house, mount_up, roll
from tests.support.reading import controls, everything, number, refused, text
from tests.support.rounds import masterpost, options, react, send, sheet


async def order(table, shown, foe, beginning):
    menu = [one for one in controls(shown) if ":round_order:" in one["custom_id"]][foe]
    value = next(one["value"] for one in menu["options"] if one["label"].startswith(beginning))
    return await table.gm.press(shown, menu["custom_id"], value)


async def test_attacks_are_dodged_on_the_masterpost_and_each_hit_is_undone_alone(table):
    await table.gm.slash("foe add", foe="sentry", count=3)
    shown = await order(table, await sheet(table), 2, "💤")
    assert text(shown).count("⚔️") == 2
    assert "Sentry 3 💤".lower() in text(shown).lower()
    await send(table, shown, text="They open fire.")
    card, before = masterpost(table), len(table.scene.history())
    dodges = {
        one["label"].partition(":")[0]: one["custom_id"] for one in controls(card) if "label" in one
    }

    assert "another player" in refused(await table.pyotr.press(card, dodges["Anna"]))
    table.dice.load(1, 1, 3, 1)
    await table.anna.press(card, dodges["Anna"])

    assert len([one for one in table.scene.history()[before:] if not one.flags.ephemeral]) == 0
    assert "They open fire." in (drawn := text(masterpost(table)))
    assert "💥" in drawn
    assert [one["label"][:4] for one in controls(masterpost(table)) if "label" in one] == ["Пётр"]
    assert f"/{card.id})" in str((await table.pyotr.slash("todo")).response.embeds[0].description)
    await table.gm.undo(number(card) + 4)
    assert "💥" not in text(masterpost(table))
    assert "❌" in text(masterpost(table))
    await table.gm.undo(number(card))
    assert "under attack" not in text(await table.pyotr.slash("todo"))


async def test_a_foe_out_of_reach_moves_and_one_that_was_missed_strikes_back(table):
    await table.gm.slash("foe add", foe="steppe_wolf")
    await table.gm.slash("foe add", foe="sentry")
    missed = number(await roll(table.anna, [1, 1], "attack", target="sentry"))
    shown = await sheet(table)

    assert f"strikes back at #{missed}" in text(shown)
    assert "moves to" in text(shown)
    spared = await order(table, shown, 1, "No strike-back")
    assert "strikes back" not in text(spared)
    await send(table, await order(table, spared, 1, "Strike back"), text="Grr.")

    assert f"strikes back at #{missed}" in text(masterpost(table))
    assert "💥" in text(masterpost(table))
    assert "melee" in text(await table.gm.slash("field")).lower()


@pytest.mark.parametrize(
    ("reaction", "faces", "told"),
    [
        ("dodge", [6, 6], "✅"),
        ("dodge", [1, 1, 5, 5], "💥"),
        ("defend", [1, 1], "defence"),
        ("take", [5, 5], "💥"),
    ],
)
async def test_a_default_reaction_settles_an_attack_at_once(table, reaction, faces, told):
    await mount_up(table)
    await table.gm.slash(
        "gm adjust", target="Anna", value="active_defence", amount="1", maximum=True, reason="Fit"
    )
    await react(table.anna, reaction)
    table.dice.load(*faces)

    card = await table.gm.slash("foe attack", foe="picket", targets="Anna")

    assert told in text(card)
    assert ("Avoid" in text(card)) == (reaction != "take")
    assert "under attack" not in text(await table.anna.slash("todo"))
    assert everything(table.scene).count(text(card)) == 1


async def test_a_standing_order_can_be_carried_out_and_nothing_else_can(table):
    gm = table.gm
    await gm.slash("foe add", foe="sentry")
    assert "another player" in refused(await gm.slash("attack", character="Anna"))
    await table.anna.slash("away", days=5, order="Shoot whatever moves.")
    desk = await gm.at(table.channel).slash("desk")
    card = await gm.at(table.channel).click(desk, Action.PLAYER)

    form = await gm.at(table.channel).click(card, Action.STRIKE_FORM)
    table.dice.load(1, 1)
    await gm.at(table.channel).submit(form, shot=next(iter(options(form, "shot").values())))

    assert "Anna · posted" in text(table.board())
    assert "another player" in refused(
        await table.pyotr.slash("move", move="rest", character="Anna")
    )


async def test_a_promise_opens_a_debt_which_goes_with_its_pick(table):
    card = await roll(table.anna, [3, 4], move="persuade", text="Row us over, and I will owe you.")
    await table.anna.click(card, Action.PICK, "promise")

    debt = text(await table.pyotr.slash("codex show", title="promised favour"))
    assert f"Anna: a promised favour (#{number(card)})" in debt
    assert "Row us over" in debt
    await table.gm.undo(number(card) + 1)
    assert "No pages" in text(await table.pyotr.slash("codex show"))
    await table.anna.click(table.shown(number(card)), Action.PICK, "promise")
    await table.gm.slash("gm correct", number=number(card), bonus=4, reason="He likes her")
    assert "No pages" in text(await table.pyotr.slash("codex show"))


async def test_taking_something_valuable_gives_an_item(table):
    rules = """
    [moves.search]
    name = "Search"
    text = "When you search."
    full = { text = "Pick one.", picks = 1, options = ["gem"] }
    options.gem = { label = "Take the gem", leaves = { kind = "item", name = "A gem" } }
    """
    await house(table, rules)
    card = await table.anna.slash("move", move="search")
    await table.anna.click(card, Action.PICK, "gem")

    assert f"A gem (#{number(card)})" in text(await table.anna.slash("sheet"))


async def test_a_move_from_the_board_answers_a_call_and_leaves_the_board_a_board(table):
    await table.gm.slash("gm ask", character="Anna", move="persuade")
    form = await table.anna.click(table.board(), Action.MOVE_FORM)
    table.dice.load(1, 1)
    await table.anna.submit(form, move=options(form, "move")["Persuade"], text="Please.")

    assert "Anna · posted" in text(table.board())


async def test_allies_fight_in_the_turn_and_a_foe_that_has_attacked_does_not_again(table):
    await table.gm.slash("foe add", foe="auditor", name="Friend", ally=True)
    await table.gm.slash("foe add", foe="sentry")
    await table.gm.slash("foe attack", foe="sentry", targets="Anna")
    shown = await sheet(table)

    assert "Protocol sentry 💤" in text(shown)
    assert "Friend ⚔️ Protocol sentry" in text(shown)
    table.dice.load(*[1] * 5)
    await send(table, await order(table, shown, 0, "⚔️ Friend"), text="They trade fire.")
    turn = text(masterpost(table))
    assert "Protocol sentry → Friend" in turn
    assert "Friend → Protocol sentry" in turn
