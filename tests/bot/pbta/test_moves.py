"""Moves in the Night Ferry: rolled, picked, held, called for, corrected and undone."""

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, everything, number, offered, refused, text


async def roll(table, person, move, *faces, **options):
    table.dice.load(*faces)
    return await person.slash("move", move=move, **options)


async def sheet(person):
    return text(await person.slash("sheet"))


async def test_a_card_tells_the_result_then_the_sheet_then_the_arithmetic(ferry):
    made = await roll(ferry, ferry.pyotr, "brave", 1, 2, stat="nerve", text="I lean on the pole.")

    told = ("I lean", "5 — Miss", "its way", "Chill 0 → 1/4", "Experience 0 → 1/5", "+2 Nerve")
    places = [text(made).index(one) for one in told]
    assert places == sorted(places)
    assert "Chill 1/4" in text(await ferry.gm.slash("scene board"))


async def test_a_plain_roll_takes_any_stat_and_says_when_it_lacks_one(ferry):
    lacking = refused(await ferry.pyotr.slash("move", move="plain_roll", text="Here goes."))
    assert "Nerve, Hands, Wits, Heart" in lacking
    assert "Here goes." in lacking
    assert "no stat “deft”" in refused(await ferry.pyotr.slash("move", move="roll", stat="deft"))
    assert "“might”" in refused(await ferry.pyotr.slash("move", move="warm up", might=1))

    [edge] = [
        one for one in await ferry.anna.suggest("move", "stat", "душ") if "adv" in one["value"]
    ]
    made = await roll(ferry, ferry.anna, "plain_roll", 2, 5, 4, stat=edge["value"], penalty=-1)
    assert "10 — Success" in text(made)


async def test_a_pick_is_awaited_and_only_its_player_makes_it(ferry):
    made = await roll(ferry, ferry.pyotr, "brave the river", 3, 3, stat="nerve")
    assert "a pick in Brave the river" in text(await ferry.pyotr.slash("todo"))
    assert "another player" in refused(await ferry.anna.click(made, Action.PBTA_PICK, "blisters"))
    assert "Blisters" not in await sheet(ferry.pyotr)

    await ferry.pyotr.click(made, Action.PBTA_PICK, "blisters")

    card = ferry.shown(number(made))
    assert Action.PBTA_PICK not in actions(card)
    assert "Blisters (-1 at the oars): marked" in text(card)
    assert "a pick" not in text(await ferry.pyotr.slash("todo"))
    assert "not counted: Blisters" in text(await roll(ferry, ferry.pyotr, "hands", 6, 6))

    await ferry.gm.undo(number(made) + 1)
    assert Action.PBTA_PICK in actions(ferry.shown(number(made)))
    assert "Blisters" not in await sheet(ferry.pyotr)


async def test_undoing_help_takes_the_roll_that_used_it_and_no_other(ferry):
    helped = await roll(ferry, ferry.anna, "lend a hand", 4, 4, target="Ada")
    used = await roll(ferry, ferry.pyotr, "hold the course", 4, 3)
    other = await roll(ferry, ferry.anna, "wits", 6, 6)
    assert "10 — Success" in text(used)
    assert "Ongoing +1" in await sheet(ferry.pyotr)
    assert "Forward" not in await sheet(ferry.pyotr)

    await ferry.gm.undo(number(helped))

    assert "undone" in text(ferry.shown(number(used)))
    assert "undone" not in text(ferry.shown(number(other)))
    assert "Ongoing" not in await sheet(ferry.pyotr)


async def test_hold_is_spent_from_its_card_and_the_question_reaches_the_desk(ferry):
    made = await roll(ferry, ferry.anna, "read the water", 3, 3)
    held = await ferry.anna.click(made, Action.PBTA_HOLD)
    await ferry.anna.choose(held, Action.PBTA_SPEND, None, "below")

    assert "What is under us?" in text(ferry.shown(number(made) + 1))
    assert "no such hold" in refused(await ferry.anna.click(made, Action.PBTA_HOLD))
    desk = await ferry.gm.slash("desk")
    assert "What is under us?" in text(desk)
    form = await ferry.gm.click(desk, Action.PBTA_ANSWER_FORM, "desk2")
    assert "What is under us?" not in text(await ferry.gm.submit(form, text="A drowned bell."))
    assert "A drowned bell." in everything(ferry.scene)


async def test_a_call_waits_for_each_of_the_crew_and_their_rolls_are_undone_apart(ferry):
    call = await ferry.gm.slash("gm ask", character="all", move="brave the river", penalty=1)
    assert set(ferry.pinged(call)) == {ferry.pyotr.id, ferry.anna.id}
    assert "another player" in refused(await ferry.stranger.click(call, Action.PBTA_CALL, "wits"))

    ferry.dice.load(5, 5)
    await ferry.pyotr.click(call, Action.PBTA_CALL, "nerve")
    assert "already" in refused(await ferry.pyotr.click(call, Action.PBTA_CALL, "nerve"))
    second = await roll(ferry, ferry.anna, "brave the river", 5, 5, stat="wits")
    assert "11 — Success" in text(ferry.shown(number(call) + 1))
    assert "10 — Success" in text(second)
    assert actions(ferry.shown(number(call))) == []

    await ferry.gm.undo(number(call) + 1)
    assert "To roll: Ada\n" in text(ferry.shown(number(call)))
    assert "undone" not in text(ferry.shown(number(second)))
    assert "must roll" in text(await ferry.pyotr.slash("todo"))


async def test_a_gm_rolls_and_picks_for_a_missing_player(ferry):
    call = await ferry.gm.slash("gm ask", character="Bo", move="name the fare")
    card = await ferry.gm.click(await ferry.gm.slash("desk"), Action.SETTLE)
    ferry.dice.load(3, 3)
    await ferry.gm.click(card, Action.PBTA_CALL)
    card = await ferry.gm.click(await ferry.gm.slash("desk"), Action.SETTLE)
    await ferry.gm.click(card, Action.PBTA_PICK, "truth")

    shown = text(ferry.shown(number(call) + 1))
    assert "☑️ They say why they cross" in shown
    assert "rolled by the GM" in shown


async def test_a_correction_keeps_the_dice_and_is_itself_undone(ferry):
    made = await roll(ferry, ferry.pyotr, "brave the river", 3, 3, stat="heart")
    fix = {"number": number(made), "reason": "It took nerve"}
    assert "GM" in refused(await ferry.pyotr.slash("gm correct", stat="nerve", **fix))
    assert "changes nothing" in refused(await ferry.gm.slash("gm correct", stat="heart", **fix))

    corrected = await ferry.gm.slash("gm correct", stat="nerve", **fix)

    assert "Experience 1 → 0/5" in text(corrected)
    assert "8 — Success at a cost" in text(ferry.shown(number(made)))
    assert Action.PBTA_PICK in actions(ferry.shown(number(made)))
    await ferry.gm.undo(number(corrected))
    assert "5 — Miss" in text(ferry.shown(number(made)))
    assert "Chill 1/4" in await sheet(ferry.pyotr)


async def test_a_move_is_made_from_the_boards_form(ferry):
    form = await ferry.pyotr.click(ferry.board(), Action.PBTA_MOVE_FORM)
    ferry.dice.load(1, 4, 4)
    boxes = {"stat": ["hands"], "modifier": "+1 преимущество", "text": "I bail."}
    made = await ferry.pyotr.submit(form, move=["brave_the_river"], **boxes)
    assert "10 — Success" in text(made)


async def test_a_playbooks_move_is_learned_from_the_sheet(ferry):
    assert "does not have" in refused(await ferry.pyotr.slash("move", move="the old channel"))
    known = [one["value"] for one in await ferry.pyotr.suggest("move", "move")]
    assert "hold_the_course" in known
    assert "raise_the_lamp" not in known

    moves = await ferry.pyotr.choose(
        await ferry.pyotr.slash("sheet"), Action.PBTA_PART, None, "list:move"
    )
    own = offered(moves, Action.PBTA_TICK)[:2]
    await ferry.pyotr.choose(moves, Action.PBTA_TICK, None, *own)

    assert "on no chart" in text(await ferry.pyotr.slash("move", move="the old channel"))


@pytest.mark.parametrize("language", ["ru"])
async def test_moves_and_dice_stand_inside_a_post(ferry):
    await ferry.gm.slash("gm ask", character="Ada", move="читать воду")
    ferry.dice.load(5, 5, 6, 6, 3)
    posted = await ferry.pyotr.slash(
        "say", text="Гляжу [[2к6+смекалка]], [[подсобить Bo]], [[1к4+выдержка]] и [[летать]]."
    )

    thread = everything(ferry.scene)
    assert "Запас: Читать воду 0 → 3" in thread
    assert "Bo: На следующий бросок 0 → +2" in thread
    assert "1d4+Выдержка = 5" in thread
    assert "нет хода «летать»" in text(posted)


@pytest.mark.parametrize(
    ("language", "words"), [("en", "needs no target"), ("ru", "цель и не нужна")]
)
async def test_a_foe_is_no_target_but_a_mistyped_friend_is_suggested(ferry, words):
    assert words in refused(await ferry.pyotr.slash("move", move="read the water", target="eel"))
    assert "Ada" in refused(await ferry.anna.slash("move", move="read the water", target="Ad"))


@pytest.mark.parametrize(
    ("language", "told"), [("en", "Ada: pick 1 option"), ("ru", "Ada: выбери 1 вариант")]
)
async def test_a_correction_tells_of_a_pick_for_as_long_as_it_waits(ferry, told):
    gm, pyotr = ferry.gm, ferry.pyotr
    made = await roll(ferry, pyotr, "brave the river", 3, 3, stat="heart")
    corrected = await gm.slash("gm correct", number=number(made), stat="nerve", reason="Nerve")
    fix = number(corrected)
    assert told in text(corrected)
    assert told in corrected.response.content.replace("*", "")
    assert ferry.pinged(corrected) == [pyotr.id]
    assert told not in (await ferry.chronicle()).replace("*", "")

    await ferry.simulator.restart()
    await pyotr.click(await pyotr.click(ferry.shown(fix), Action.ENTRY), Action.PBTA_PICK, "soaked")
    assert told not in text(ferry.shown(fix))
    assert not actions(ferry.shown(fix))

    await gm.undo(fix + 1)
    assert told in text(ferry.shown(fix))
    again = await gm.slash("gm correct", number=number(made), bonus=2, reason="Aid")
    assert told not in text(again) + text(ferry.shown(fix))
    await gm.undo(number(again))
    assert told in text(ferry.shown(fix))


async def test_a_correction_counts_only_the_picks_that_are_left(ferry):
    made = await roll(ferry, ferry.anna, "name the fare", 3, 4)
    await ferry.anna.click(made, Action.PBTA_PICK, "truth")
    fix = {"number": number(made), "reason": "Aid"}
    assert "Bo: pick 1 option" in text(await ferry.gm.slash("gm correct", bonus=1, **fix))
    await ferry.anna.click(ferry.shown(number(made)), Action.PBTA_PICK, "quiet")
    # Two picks do not fit a result that gives one, so she chooses afresh.
    assert "Bo: pick 1 option" in text(await ferry.gm.slash("gm correct", bonus=0, **fix))


async def test_a_pick_after_a_correction_stays_in_its_private_scene(ferry):
    hold = await ferry.open_scene("The hold", private=True)
    gm, pyotr = ferry.gm.at(hold), ferry.pyotr.at(hold)
    await gm.choose(await gm.slash("scene cast"), Action.CAST, None, "1")
    made = await roll(ferry, pyotr, "name the fare", 3, 3)
    corrected = await gm.slash("gm correct", number=number(made), bonus=5, reason="Aid")
    assert "Ada: pick 2 options" in text(corrected)
    assert Action.PBTA_PICK in actions(await pyotr.click(corrected, Action.ENTRY))
    assert "hidden" in refused(await ferry.anna.slash("log", number=number(corrected)))


@pytest.mark.parametrize(
    ("language", "twice", "no_more"),
    [
        ("en", "“They pay in oil” is already picked", "nothing left to pick"),
        ("ru", "«Платит маслом» уже выбран", "выбирать больше нечего"),
    ],
)
async def test_a_second_tap_on_a_pick_invites_no_second_roll(ferry, twice, no_more):
    anna = ferry.anna
    ferry.dice.load(4, 4)
    made = await anna.slash("move", move="name the fare")
    oil, truth, quiet = (
        control(made, Action.PBTA_PICK, key)["custom_id"] for key in ("oil", "truth", "quiet")
    )
    await anna.press(made, oil)
    assert twice in refused(await anna.press(made, oil))
    await anna.press(made, truth)
    assert twice in refused(await anna.press(made, oil))
    assert no_more in refused(await anna.press(made, quiet))
