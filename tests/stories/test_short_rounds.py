"""What a round costs each person, counted in interactions, with four players and four foes."""

from collections import Counter

from bot.core.cards.routes import Action
from tests.support.reading import controls, text
from tests.support.rounds import boxes, masterpost, options, react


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
    for name in ("olga", "ivan"):
        players.append(player := table.join(name).at(table.scene))
        builder = await player.slash("character create")
        await player.click(await player.click(builder, Action.RANDOM), Action.SUBMIT)
        await gm.click(table.channel.last_message, Action.APPROVE)
    before, messages = interactions(table), len(posted(table))

    for player in players:
        form = await player.click(table.board(), Action.MOVE_FORM)
        table.dice.load(1, 1)
        await player.submit(form, move=options(form, "move")["Persuade"], text="Let us pass.")
    form = await gm.click(await gm.click(table.board(), Action.ROUND), Action.ROUND_FORM, "send")
    await gm.submit(form, **{key: f"Words for {key}." for key in boxes(form)})

    assert interactions(table) - before == {gm.id: 3} | {one.id: 2 for one in players}
    assert (
        len(posted(table)) - messages == 5
    )  # Four moves and the masterpost. The board moves down.
    assert text(masterpost(table)).count("Words for") == 5

    await gm.slash("foe add", foe="auditor", count=4)
    for player in players:
        await react(player, "dodge")
    before = interactions(table)

    for player in players:
        form = await player.click(table.board(), Action.STRIKE_FORM)
        table.dice.load(6, 6, 1, 1, 1)
        await player.submit(form, shot=next(iter(options(form, "shot").values())), text="Fire!")
    sheet = await gm.click(table.board(), Action.ROUND)
    menu = next(one for one in controls(sheet) if ":round_order:" in one["custom_id"])
    changed = await gm.press(sheet, menu["custom_id"], menu["options"][-1]["value"])
    await gm.submit(await gm.click(changed, Action.ROUND_FORM, "send"), text="They fire back.")

    assert interactions(table) - before == {gm.id: 4} | {one.id: 2 for one in players}
    turn = text(masterpost(table))
    assert turn.count("⚔️") == turn.count("🎲") == 4
    assert "Awaits a dodge" not in turn
    assert "Round 3" in text(table.board())
