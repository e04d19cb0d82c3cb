"""Boards, leave for a second move, nudges and absence."""

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, everything, number, offered, refused, text
from tests.support.sheets import ANNA


async def test_the_board_follows_moves_and_ordinary_messages(table):
    deadline = int(table.env.now().timestamp()) + 48 * 3600
    assert "⏳ Пётр · awaited" in text(table.board())
    assert any(f"<t:{deadline + skew}:f>" in text(table.board()) for skew in range(-5, 2))
    await table.stranger.say("Nice game!")
    await table.pyotr.say("I look around.")
    assert "✅ Пётр · posted" in text(table.board())
    assert "⏳ Anna · awaited" in text(table.board())

    table.dice.load(2, 2)
    await table.gm.slash("gm damage", target="Anna", dice=2)
    assert "Breath 2/4" in text(table.board())
    await table.anna.slash("move", move="breather")
    assert "Everyone has posted" in text(table.board())
    assert table.pinged(table.scene.last_message) == [table.gm.id]


async def test_the_board_comes_down_after_eight_messages_of_any_kind(table):
    first = table.board().id
    for count in range(7):
        await table.stranger.say(f"Chatter {count}")
    assert table.board().id == first
    await table.pyotr.slash("roll", dice="1d6")
    assert table.board().id == table.scene.last_message.id

    await table.simulator.restart()
    await table.pyotr.say("I look around.")
    assert "Пётр · posted" in text(table.board())
    assert text(table.board()).index("Anna") < text(table.board()).index("Пётр")


async def test_chatter_in_a_thread_that_is_no_scene_brings_no_board(table):
    aside = table.thread("Off topic")
    for count in range(9):
        await table.pyotr.at(aside).say(f"Chatter {count}")
    assert [one for one in aside.history() if one.embeds] == []


async def test_a_deleted_message_is_no_post(table):
    message = await table.pyotr.say("Oops, wrong thread.")
    await table.pyotr.actor.delete(message)
    assert "Пётр · awaited" in text(table.board())


async def test_dice_and_minigames_are_no_post(table):
    await table.pyotr.slash("roll", dice="d6")
    await table.pyotr.slash("teleport")
    assert "Пётр · awaited" in text(table.board())


async def test_a_masterpost_pings_the_cast_once_and_brings_a_new_board(table):
    await table.pyotr.say("Done.")
    before = len(table.pings(table.scene))
    await table.gm.slash("gm masterpost", text="Night falls.")
    assert table.pings(table.scene)[before:] == [table.pyotr.id, table.anna.id]
    assert table.board().id == table.scene.last_message.id
    assert "Round 2" in text(table.board())
    assert "Пётр · awaited" in text(table.board())


async def test_two_gms_cannot_close_one_round_twice(table):
    await table.gm.slash("campaign add-gm", member=table.stranger)
    form = await table.stranger.slash("gm masterpost")
    await table.gm.slash("gm masterpost", text="Mine.")
    late = refused(await table.stranger.submit(form, text="A long evening's work."))
    assert "already been closed" in late
    assert "A long evening's work." in late


async def test_a_deleted_board_comes_back(table):
    table.env.backend.delete_message(table.scene.id, table.board().id)
    await table.pyotr.say("Still here.")
    assert "Пётр · posted" in text(table.board())


async def test_scenes_keep_their_own_rounds(table):
    other = await table.open_scene("Elsewhere")
    await table.pyotr.at(other).say("Over here.")
    await table.gm.slash("gm masterpost", text="On.")
    assert "Round 1" in text(table.board(other))
    assert "Пётр · posted" in text(table.board(other))
    assert "Пётр · awaited" in text(table.board())


async def test_a_private_scene_is_kept_from_those_outside_it(table):
    cellar = await table.open_scene("Cellar", private=True)
    gm = table.gm.at(cellar)
    assert table.pings(cellar) == []
    cast = await gm.slash("scene cast")
    await gm.choose(cast, Action.CAST, None, offered(cast, Action.CAST)[0])
    assert table.pings(cellar) == [table.pyotr.id]
    secret = await gm.slash("roll", dice="d6 the key")
    assert "the key" not in text(await table.anna.slash("log"))
    assert "the key" not in text(await table.anna.at(table.channel).slash("recap"))
    assert str(cellar.id) not in text(await table.anna.slash("campaign info"))
    assert "the key" not in refused(await table.anna.slash("log", number=number(secret)))


@pytest.mark.parametrize("ruling", ["yes", "no"])
async def test_a_second_move_waits_for_leave(table, ruling):
    await table.gm.slash("campaign edit", free_moves=False)
    await table.pyotr.slash("move", move="breather")
    asked = await table.pyotr.slash("move", move="persuade", text="One more thing.")
    assert table.pinged(asked) == [table.gm.id]
    assert "already asked permission" in refused(await table.pyotr.slash("move", move="rest"))
    button = control(asked, Action.LEAVE, ruling)["custom_id"]
    assert "Only this" in refused(await table.pyotr.press(asked, button))
    table.dice.load(*[6, 6] * (ruling == "yes"))
    await table.gm.press(asked, button)
    assert ("✅ 11" in everything(table.scene)) == (ruling == "yes")
    assert everything(table.scene).count("One more thing.") == 1
    assert "out of date" in refused(await table.gm.press(asked, button))


async def test_a_called_roll_and_a_new_round_need_no_leave(table):
    await table.gm.slash("campaign edit", free_moves=False)
    await table.pyotr.slash("move", move="breather")
    await table.gm.slash("gm ask", character="Пётр", move="persuade")
    assert "2d6" in text(await table.pyotr.slash("move", move="persuade"))
    await table.gm.slash("gm masterpost", text="On.")
    assert "2d6" in text(await table.pyotr.slash("move", move="persuade"))


async def test_an_archived_scene_is_reopened_and_its_choice_is_on_the_desk(table):
    table.dice.load(2, 2)
    await table.pyotr.slash("move", move="avoid_danger")
    table.archive(table.scene)
    await table.env.settle()
    assert not table.env.backend.get_channel(table.scene.id).thread_metadata.archived
    pyotr = table.pyotr.at(table.guild.create_text_channel("elsewhere"))
    card = await pyotr.click(await pyotr.slash("todo"), Action.ENTRY)
    assert "Breath 2 → 1/2" in text(await pyotr.click(card, Action.PICK, "grazed"))
    assert "Breath 2 → 1/2" in everything(table.scene)


async def test_a_closed_scene_may_archive_and_loses_its_board(table):
    await table.gm.slash("scene close")
    table.archive(table.scene)
    await table.wait(100)
    assert table.env.backend.get_channel(table.scene.id).thread_metadata.archived
    assert "Round 1" not in everything(table.scene)


async def nudges(table, hours):
    before = len(table.pings(table.scene))
    await table.wait(hours)
    return table.pings(table.scene)[before:]


async def test_one_nudge_whatever_restarts_happen(table):
    await table.pyotr.say("Done.")
    assert await nudges(table, 35) == []
    assert await nudges(table, 5) == [table.anna.id]
    await table.simulator.restart()
    assert await nudges(table, 7) == []
    assert await nudges(table, 2) == [table.gm.id]
    await table.simulator.restart()
    assert await nudges(table, 200) == []
    assert "Round 1" in text(table.board())
    assert "Anna · awaited" in text(table.board())


@pytest.mark.parametrize(
    ("start", "end", "nudged_at"),
    [(34, 40, 40), (33, 49, 33)],
    ids=["when they wake", "before they sleep, if they would wake too late"],
)
async def test_a_nudge_keeps_out_of_quiet_hours(table, start, end, nudged_at):
    began = table.env.now()
    await table.pyotr.say("Done.")
    local = {"start": (began.hour + start + 3) % 24, "end": (began.hour + end + 3) % 24}
    await table.anna.slash("quiet", timezone="Moscow", **local)
    assert await nudges(table, nudged_at - 1.1) == []
    assert await nudges(table, 1.2) == [table.anna.id]


async def test_no_pace_means_no_deadline_and_no_nudge(table):
    await table.gm.slash("campaign edit", pace=0)
    assert "No deadline" in text(table.board())
    assert await nudges(table, 100) == []


async def test_someone_away_is_not_awaited_and_nothing_is_done_for_them(table):
    await table.anna.slash("away", days=5, order="Guard the mast.")
    assert "Anna · away" in text(table.board())
    assert await nudges(table, 40) == [table.pyotr.id]
    assert "follows their standing order" not in everything(table.scene)
    assert table.pinged(await table.gm.slash("gm masterpost", text="On.")) == [table.pyotr.id]

    card = await table.gm.click(await table.gm.slash("desk"), Action.PLAYER)
    await table.gm.click(card, Action.MEASURE, "order_applied")
    assert "Anna · posted" in text(table.board())
    assert everything(table.scene).count("Guard the mast.") == 2
    await table.gm.slash("gm masterpost", text="And on.")
    await table.wait(81)
    assert "Anna · awaited" in text(table.board())


async def test_the_gm_skips_and_benches(table):
    card = await table.gm.slash("gm player", character="Anna")
    skip = control(card, Action.MEASURE, "skipped")["custom_id"]
    own = await table.pyotr.slash("sheet")
    assert "Only this" in refused(await table.pyotr.press(own, skip))
    await table.gm.press(card, skip)
    assert "Anna · skipped" in text(table.board())
    await table.gm.click(card, Action.MEASURE, "benched")
    assert table.pinged(await table.gm.slash("gm masterpost", text="On.")) == [table.pyotr.id]
    assert "Anna · on the bench" in text(table.board())
    await table.anna.slash("back")
    assert "Anna · awaited" in text(table.board())


async def test_a_lent_character_is_played_by_the_borrower_until_their_player_is_back(table):
    as_anna = {"move": "breather", "character": "Anna"}
    assert "another player's" in refused(await table.pyotr.slash("move", **as_anna))
    card = await table.gm.slash("gm player", character="Anna")
    await table.gm.choose(card, Action.LEND, None, str(table.pyotr.id))
    assert "Anna" in text(await table.pyotr.slash("move", **as_anna))
    assert "played by pyotr" in text(table.board())
    await table.anna.slash("back")
    assert "another player's" in refused(await table.pyotr.slash("move", **as_anna))


async def test_the_gm_settles_a_missing_players_choice(table):
    table.dice.load(2, 2)
    move = await table.pyotr.slash("move", move="avoid_danger")
    card = await table.gm.slash("gm player", character="Пётр")
    [listed] = control(card, Action.SETTLE)["options"]
    assert listed["label"] == f"#{number(move)} ☑️ Пётр: a pick in Avoid danger"
    card = await table.gm.choose(card, Action.SETTLE, None, str(number(move)))
    settle = control(card, Action.SETTLE_PICK, "grazed")["custom_id"]
    assert "Only this" in refused(await table.anna.press(move, settle))
    await table.gm.press(card, settle)
    assert "Breath 2 → 1/2" in text(move)
    assert Action.PICK not in actions(move)


async def test_a_forum_round_is_closed_from_the_bots_own_account(table):
    forum = table.guild.create_forum_channel("forum")
    lobby, post = (table.thread(name, parent=forum) for name in ("lobby", "scene"))
    gm, anna = table.gm.at(post), table.anna.at(post)
    await table.gm.at(lobby).slash("campaign start", name="In a forum")
    await anna.click(await anna.upload(ANNA), Action.SUBMIT)
    await gm.click(lobby.last_message, Action.APPROVE)
    await gm.slash("scene open", title="First")
    await gm.slash("say", speaker="The mast", text="Creak.")
    masterpost = await gm.slash("gm masterpost", text="On.")
    assert table.pinged(masterpost) == [anna.id]
    assert post.history()[-2].author.id == table.env.backend.bot_user.id
    assert "Round 2" in text(table.board(post))
