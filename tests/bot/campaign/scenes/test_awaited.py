"""The board, the nudges, `/todo` and the desk give one answer to who is awaited."""

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import (
    actions,
    control,
    everything,
    messages,
    number,
    offered,
    refused,
    text,
)
from tests.support.sheets import ANNA, zoe


async def everybody_posts(table):
    for player in (table.pyotr, table.anna):
        await player.slash("say", text="Ready.")


async def measure(table, name, which):
    await table.gm.click(await table.gm.slash("gm player", character=name), Action.MEASURE, which)


async def attack(table, whom="Anna"):
    await table.gm.slash("foe make", name="Bandit", size="human", body=3, weapons="2d6")
    return await table.gm.slash("foe attack", foe="Bandit", targets=whom)


def since(table, count):
    return table.pings(table.scene)[count:]


async def test_a_player_approved_after_the_opening_is_in_the_scene(server):
    table = server
    await table.gm.slash("campaign start", name="Late")
    table.scene = await table.open_scene("Relay")
    cellar = await table.open_scene("Cellar", private=True)
    await table.wait(100)
    await table.enlist(table.anna, ANNA)
    gm = table.gm.at(table.scene)
    assert "Anna · awaited" in text(table.board())
    assert "Anna" not in text(table.board(cellar))
    assert "overdue" not in refused(await gm.slash("desk"))
    assert "Anna" in text(await gm.slash("gm damage", target="everybody", dice=1))
    assert table.pinged(await gm.slash("gm masterpost", text="On.")) == [table.anna.id]


async def test_a_late_joiner_enters_a_chosen_cast_by_writing_and_one_left_out_does_not(table):
    cast = await table.gm.slash("scene cast")
    await table.gm.choose(cast, Action.CAST, None, offered(cast, Action.CAST)[0])
    await table.enlist(table.stranger, zoe())
    assert "Zoë" not in text(table.board())
    await table.stranger.say("May I?")
    await table.anna.say("Go on, then.")
    assert "Zoë · posted" in text(table.board())
    assert "Anna" not in text(table.board())


async def test_back_from_the_bench_is_back_on_the_board(table):
    await measure(table, "Anna", "benched")
    second = await table.open_scene("Mast")
    await table.anna.slash("back")
    assert "Anna · awaited" in text(table.board(second))


async def test_whoever_owes_a_reaction_is_awaited_everywhere_and_the_gm_can_settle_it(table):
    await everybody_posts(table)
    threat, pinged = number(await attack(table)), len(table.pings(table.scene))
    assert f"Anna · awaited · to answer #{threat}" in text(table.board())
    assert "Everyone has posted" not in text(table.board())
    todo = refused(await table.anna.slash("todo"))
    assert "Anna is under attack" in todo
    assert "a post is awaited" not in todo
    await table.wait(37)
    assert since(table, pinged) == [table.anna.id]

    desk = await table.gm.slash("desk")
    assert "Relay 14 waits for Anna." in refused(desk)
    table.dice.load(3, 3)
    card = await table.gm.click(desk, Action.SETTLE)
    assert "Breath 4 → 2/4" in text(await table.gm.click(card, Action.SETTLE_PICK, "take"))
    assert "Anna · posted\n-# Breath 2/4" in text(table.board())
    assert table.pings(table.scene).count(table.gm.id) == 2


async def test_an_attack_at_the_deadline_leaves_its_target_time_to_answer(table):
    await everybody_posts(table)
    await table.wait(47)
    await attack(table)
    pinged = len(table.pings(table.scene))
    await table.wait(30)
    assert "overdue" not in refused(await table.gm.slash("desk"))
    await table.wait(10)
    assert since(table, pinged) == [table.anna.id]
    await table.wait(10)
    assert "Anna is overdue" in refused(await table.gm.slash("desk"))


async def test_an_absent_player_who_owes_is_left_to_the_gm_and_never_nudged(table):
    await table.anna.slash("away", days=9)
    await table.pyotr.slash("say", text="Ready.")
    await attack(table)
    pinged = len(table.pings(table.scene))
    await table.wait(47)
    assert since(table, pinged) == []
    assert Action.SETTLE in actions(await table.gm.slash("desk"))


async def test_the_desk_shows_a_hussar_at_body_0(table):
    await table.gm.slash("gm adjust", target="Anna", value="body", amount="0", reason="A fall")
    desk = await table.gm.slash("desk")
    assert "Anna is at Body 0" in refused(desk)
    assert "/gm death" in refused(await table.gm.click(desk, Action.PLAYER))


async def ask(table):
    table.dice.load(3, 4)
    return await table.pyotr.slash("move", move="read_situation")


async def test_a_masterpost_says_what_it_passed_over_and_keeps_the_questions(table):
    await table.pyotr.click(await ask(table), Action.PICK, "way_out")
    table.dice.load(1, 1)
    await table.anna.slash("move", move="persuade")
    notice, post = messages(await table.gm.slash("gm masterpost", text="Night falls."))
    assert "Night falls." in text(post)
    kept, dropped = refused(notice).split("off your desk")
    assert "What is the best way in or out?" in kept
    assert "Anna: Persuade" in dropped
    desk = await table.gm.slash("desk")
    assert "What is the best way in or out?" in text(desk)
    assert "Persuade" not in text(desk)
    assert "Nothing awaits you" in refused(await table.gm.click(notice, Action.COVERED))


@pytest.mark.parametrize("before", ["gm answer", "gm masterpost", "scene close"])
async def test_a_question_picked_late_reaches_the_gm(table, before):
    card = await ask(table)
    about = {"number": number(card)} if before == "gm answer" else {}
    told = await table.gm.slash(before, text="You see little.", **about)
    if before == "scene close":
        await table.gm.click(told, Action.CLOSE_SCENE)
    await table.pyotr.click(table.shown(number(card)), Action.PICK, "hidden")
    desk = await table.gm.slash("desk")
    assert "What is not what it seems?" in refused(desk)
    desk = await table.gm.submit(await table.gm.click(desk, Action.ANSWER_FORM), text="The mast.")
    assert "Nothing awaits you" in text(messages(desk)[0])


async def test_closing_a_scene_asks_about_attacks_fuel_and_wrecks_and_keeps_the_post(table):
    for pilot in (table.pyotr, table.anna):
        await pilot.slash("move", move="board_mech")
    await attack(table)
    table.dice.load(*[5] * 6)
    await table.gm.slash("gm damage", target="Пётр", dice=6)
    question = await table.gm.slash("scene close", text="Curtain.")
    for loose in ("Anna is under attack", "Пётр must roll: Escape", "charged to Самовар, Kettle"):
        assert loose in refused(question)
    assert "Curtain" not in everything(table.scene)
    close = control(question, Action.CLOSE_SCENE, "fuel")["custom_id"]
    assert "Only this campaign's GM" in refused(await table.anna.press(table.board(), close))

    await table.simulator.restart()
    await table.gm.click(question, Action.CLOSE_SCENE, "fuel")
    assert "Curtain." in everything(table.scene)
    assert "Fuel 1/2" in text(await table.anna.slash("sheet"))
    await table.open_scene("Morning", party="on_foot")
    assert "Пётр must roll: Escape" in refused(await table.pyotr.slash("todo"))


async def test_a_new_loose_end_is_asked_about_again(table):
    await attack(table)
    question = await table.gm.slash("scene close")
    await table.gm.slash("foe attack", foe="Bandit", targets="Пётр")
    assert "Пётр is under attack" in refused(await table.gm.click(question, Action.CLOSE_SCENE))


async def test_the_starters_last_beat_shows_the_loose_ends_in_its_form(server):
    gm = server.gm
    await gm.slash("quickstart")
    [scene] = server.channel.threads
    lesson = next(one for one in scene.history() if Action.RECRUIT in actions(one))
    await server.anna.at(scene).choose(lesson, Action.RECRUIT, None, "lyapunov")
    await gm.submit(await gm.click(await gm.slash("gm adventure"), Action.BEAT_FORM), text="Foes!")
    form = await gm.click(await gm.slash("gm adventure"), Action.BEAT_FORM)
    assert "Fuel has not been charged" in form.modal["components"][0]["content"]


async def test_the_gm_never_hears_that_the_skipped_or_the_absent_have_posted(table):
    await table.pyotr.slash("say", text="Ready.")
    await measure(table, "Anna", "skipped")
    assert table.pinged(table.scene.last_message) == [table.gm.id]
    assert "No post from: Anna" in text(table.scene.last_message)
    await table.gm.slash("gm masterpost", text="On.")
    for player in (table.pyotr, table.anna):
        await player.slash("away", days=3)
    assert "the whole cast is away" in text(table.board())
    assert "Everyone has posted" not in everything(table.scene)


@pytest.mark.parametrize("early", [True, False])
async def test_whoever_returns_gets_a_whole_round(table, early):
    for player in (table.pyotr, table.anna):
        await player.slash("away", days=20 if early else 14)
    await table.wait(14 * 24)
    if early:
        await table.anna.slash("back")
    pinged = len(table.pings(table.scene))
    await table.wait(47)
    assert "overdue" not in refused(await table.gm.slash("desk"))
    assert since(table, pinged).count(table.anna.id) == 1
    assert table.gm.id not in table.pings(table.scene)
    await table.wait(2)
    assert "Anna is overdue" in refused(await table.gm.slash("desk"))


@pytest.mark.parametrize("ending", ["gm masterpost", "scene close"])
async def test_undoing_the_end_of_a_round_brings_no_second_nudge(table, ending):
    await table.wait(37)
    end = number(await table.gm.slash(ending, text="On."))
    pinged = len(table.pings(table.scene))
    await table.gm.undo(end)
    await table.wait(5)
    assert "Anna · awaited" in text(table.board())
    assert since(table, pinged) == []


async def test_the_gm_is_told_again_when_a_deleted_post_is_written_anew(table):
    await table.pyotr.slash("say", text="Ready.")
    await table.anna.actor.delete(await table.anna.say("Ready."))
    await table.wait(1)
    assert table.pings(table.scene).count(table.gm.id) == 1
    await table.anna.say("Now I am.")
    assert table.pings(table.scene).count(table.gm.id) == 2


async def test_a_benched_player_who_makes_a_move_is_back(table):
    await measure(table, "Anna", "benched")
    await table.anna.slash("move", move="persuade")
    hits = await table.gm.slash("gm damage", target="everybody", dice=1)
    assert table.anna.id in table.pinged(hits)


async def ask_leave(table):
    await table.gm.slash("campaign edit", free_moves=False)
    table.dice.load(1, 1)
    await table.anna.slash("move", move="persuade")
    return await table.anna.slash("move", move="persuade")


async def test_a_masterpost_names_the_request_for_leave_that_it_turns_down(table):
    await ask_leave(table)
    assert "Anna asks" in text(messages(await table.gm.slash("gm masterpost", text="On."))[0])


async def test_an_undoing_brings_back_no_request_from_a_round_that_is_over(table):
    asked = await ask_leave(table)
    await table.gm.click(asked, Action.LEAVE, "no")
    await table.gm.slash("gm masterpost", text="On.")
    await table.gm.undo(number(asked) + 1)
    assert "Anna asks" not in refused(await table.gm.slash("desk"))
    assert not actions(table.shown(number(asked)))


async def test_the_board_leads_to_an_attack_that_chatter_has_buried(table):
    assert Action.TODO not in actions(table.board())
    await attack(table)
    for _ in range(25):
        await table.pyotr.say("(( Anybody there? ))")
    owed = await table.anna.click(table.board(), Action.TODO)
    assert "Bandit" in refused(owed)
    card = await table.anna.click(owed, Action.ENTRY)
    table.dice.load(6, 6)
    await table.anna.click(card, Action.ANSWER_CALL, "avoid_danger")
    assert not table.dice.queue
    assert "Round 1" in text(table.board())
