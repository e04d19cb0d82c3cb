"""What a round costs each person, counted in interactions, with four players and four foes."""

from collections import Counter

from bot.core.cards.routes import Action
from tests.support.reading import actions, controls, text
from tests.support.rounds import boxes, masterpost, options, react
from tests.support.sheets import zoe


def interactions(table):
    events = (
        payload for _, name, payload in table.env.backend.transcript if name == "INTERACTION_CREATE"
    )
    return Counter(int(one["member"]["user"]["id"]) for one in events)


def posted(table):
    return [one for one in table.scene.history() if not one.flags.ephemeral]


async def test_a_round_of_talk_and_a_round_of_fighting(table):
    gm, players = table.gm, [table.pyotr, table.anna]
    await gm.slash("campaign edit", free_moves=False)
    ivan = zoe(
        name="Ivan",
        primary="marauder",
        secondary="hacker",
        traits=["one_for_the_road", "scrap_armour", "dirty_fighter"],
    )
    for name, sheet in {"zoe": zoe(), "ivan": ivan}.items():
        players.append(player := table.join(name).at(table.scene))
        await table.enlist(player, sheet)
    before, messages = interactions(table), len(posted(table))

    for player in players:
        form = await player.click(table.board(), Action.MOVE_FORM)
        table.dice.load(1, 1)
        await player.submit(form, move=options(form, "move")["Persuade"], text="Let us pass.")
    form = await gm.click(await gm.click(table.board(), Action.ROUND), Action.ROUND_FORM, "send")
    await gm.submit(form, **{key: f"Words for {key}." for key in boxes(form)})

    assert interactions(table) - before == {gm.id: 3} | {one.id: 2 for one in players}
    # The moves, the GM's ping and the masterpost. The board only moves down.
    assert len(posted(table)) - messages == 6
    assert text(masterpost(table)).count("Words for") == 5

    await gm.slash("foe add", foe="auditor", count=4)
    for player in players:
        await react(player, "dodge")
    before = interactions(table)

    for player in players:
        form = await player.click(table.board(), Action.STRIKE_FORM)
        table.dice.load(6, 6, *[1] * 6)  # Their weapons differ, and no foe is to fall.
        shot, pick = next(iter(options(form, "shot").values())), options(form, "full")
        card = await player.submit(
            form, shot=shot, text="Fire!", full=pick["Seize the initiative: +1"]
        )
        table.dice.queue.clear()
        assert Action.PICK not in actions(card)
    sheet = await gm.click(table.board(), Action.ROUND)
    menu = next(one for one in controls(sheet) if ":round_order:" in one["custom_id"])
    changed = await gm.press(sheet, menu["custom_id"], menu["options"][-1]["value"])
    await gm.submit(await gm.click(changed, Action.ROUND_FORM, "send"), text="They fire back.")

    assert interactions(table) - before == {gm.id: 4} | {one.id: 2 for one in players}
    turn = text(masterpost(table))
    assert turn.count("⚔️") == turn.count("🎲") == 4
    assert "Awaits a dodge" not in turn
    assert "Round 3" in text(table.board())
