import pytest

from bot.core.cards.routes import Action, Route
from rules.kolmogorov import standard_rulebook
from tests.support.reading import actions, control, controls, messages, number, refused, text
from tests.support.sheets import ANNA, PYOTR

DAY = 24 * 60 * 60


async def test_the_card_shows_what_counted_and_what_did_not(table):
    table.dice.load(6, 4)
    await table.anna.slash("move", move="help", target="петр")
    table.dice.load(3, 3)
    card = await table.pyotr.slash(
        "move", move="dodge", text="Ныряю.", bonus=1, penalty=-2, might=1
    )
    assert "2d6 3 3 · +2 Deft · +2 Help (Anna) · −2 situation · −1 might" in text(card)
    assert "Not counted (one bonus, one penalty): +1 Sure-footed, +1 situation" in text(card)
    assert "7 — success at a cost" in text(card)
    assert actions(card) == [Action.PICK] * 3 + [Action.LUCK, Action.ANSWER_FORM]
    table.dice.load(3, 3)
    assert "Help" not in text(await table.pyotr.slash("move", move="dodge"))


async def test_hinder_waits_on_the_sheet_for_the_next_roll(table):
    table.dice.load(6, 4)
    await table.anna.slash("move", move="помешать", target="Пётр")
    await table.pyotr.slash("move", move="breather")
    assert "Next roll: −2 Hinder (Anna)" in text(await table.pyotr.slash("sheet"))
    table.dice.load(4, 4)
    assert "6 — miss" in text(await table.pyotr.slash("move", move="melee_attack"))


async def test_traits_change_stats_outcomes_and_picks(table):
    table.dice.load(3, 3)
    card = text(await table.anna.slash("move", move="persuade"))
    assert "+2 Fierce" in card
    assert "changed by Parade-ground voice" in card
    table.dice.load(1, 1)
    assert "1 — success at a cost" in text(await table.pyotr.slash("move", move="bargain"))
    table.dice.load(3, 3)
    assert "Left to pick: 2" in text(await table.pyotr.slash("move", move="recall_lore"))


async def test_a_pick_days_later_works_once_and_only_for_its_player(table):
    table.dice.load(2, 2)
    card = await table.pyotr.slash("move", move="avoid_danger")
    grazed = control(card, Action.PICK, "grazed")["custom_id"]
    await table.simulator.restart()
    await table.env.advance_time(3 * DAY)
    for other in (table.anna, table.gm, table.stranger):
        assert "another player's" in refused(await other.press(card, grazed))
    await table.pyotr.press(card, grazed)
    assert "☑️ Get grazed" in text(card)
    assert "already been picked" in refused(await table.pyotr.press(card, grazed))
    assert "Breath 1/2" in text(await table.pyotr.slash("sheet"))


async def test_a_pick_can_be_made_from_the_log_when_its_card_is_gone(table):
    table.dice.load(2, 2)
    card = await table.pyotr.slash("move", move="avoid_danger")
    entry = number(card)
    table.env.backend.delete_message(table.scene.id, card.response.id)
    pyotr = table.pyotr.at(table.channel)
    await pyotr.click(await pyotr.slash("log", number=entry), Action.PICK, "exposed")
    assert "−2 on the next roll" in text(table.scene.last_message)


async def test_luck_replaces_a_result_and_its_effects(table):
    table.dice.load(3, 3)
    card = await table.anna.slash("move", move="help", target="Пётр")
    luck = control(card, Action.LUCK)["custom_id"]
    assert "another player's" in refused(await table.pyotr.press(card, luck))
    await table.anna.press(card, luck)
    assert "Luck turns 8 into 10+" in text(card)
    assert "Luck 1 → 0/1" in text(card)
    assert "Next roll: +2 Help (Anna)\n" in text(await table.pyotr.slash("sheet"))
    assert "nothing to change" in refused(await table.anna.press(card, luck))
    table.dice.load(1, 1)
    assert Action.LUCK not in actions(await table.anna.slash("move", move="bargain"))
    assert "no Luck left" in refused(await table.anna.slash("move", move="spend_luck"))


@pytest.mark.parametrize("since", ["move", "answer", "masterpost"])
async def test_luck_is_only_for_the_roll_just_made(table, since):
    table.dice.load(1, 1)
    card = await table.pyotr.slash("move", move="persuade")
    button = control(card, Action.LUCK)["custom_id"]
    if since == "move":
        await table.pyotr.slash("move", move="breather")
    else:
        about = {"number": number(card)} if since == "answer" else {}
        await table.gm.slash(f"gm {since}", text="They shoot.", **about)
    assert "nothing to change" in refused(await table.pyotr.press(card, button))


async def test_luck_shrugs_off_a_hit_even_after_the_masterpost(table):
    table.dice.load(6, 6, 6)
    await table.gm.slash("gm damage", target="Пётр", dice=3)
    await table.gm.slash("gm masterpost", text="Boom.")
    assert "Body 0 → 3/3" in text(await table.pyotr.slash("move", move="spend luck"))
    sheet = text(await table.pyotr.slash("sheet"))
    assert all(words in sheet for words in ("Breath 2/2", "Body 3/3", "Luck 0/1"))
    assert "shake-up" not in sheet


async def test_a_breather_restores_breath_and_a_rest_body_and_charges(table):
    pyotr = table.pyotr
    table.dice.load(2, 2, 2, 2)
    await table.gm.slash("gm damage", target="Пётр", dice=4)
    assert "not in a mech" in refused(await pyotr.slash("mech spend", what="jump_jets"))
    await pyotr.slash("move", move="board_mech")
    await pyotr.slash("mech spend", what="jump_jets")
    assert "no Jump jets left" in refused(await pyotr.slash("mech spend", what="jump_jets"))
    assert "Пётр: Breath 0 → 2/2\n#" in text(await pyotr.slash("move", move="breather"))
    rest = text(await pyotr.slash("move", move="rest"))
    assert "Body 2 → 3/3" in rest
    assert "Jump jets 0 → 1/1" in rest


async def test_an_empty_mech_cannot_shoot(table):
    await table.pyotr.slash("move", move="board_mech")
    await table.gm.slash("gm adjust", target="Самовар", value="ammo", amount="1", reason="Rats")
    table.dice.load(4, 4)
    card = await table.pyotr.slash("move", move="ranged_attack")
    await table.pyotr.click(card, Action.PICK, "spend_ammo")
    assert "out of Ammo" in refused(await table.pyotr.slash("move", move="ranged_attack"))


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"move": "juggle"}, "no move called"),
        ({"move": "read"}, "could mean any of these"),
        ({"move": "help"}, "name them in target"),
        ({"move": "help", "target": "Пётр"}, "another player's character"),
        ({"move": "help", "target": "Nobody"}, "Nobody here is called"),
        ({"move": "rest", "bonus": 1}, "not rolled"),
        ({"move": "persuade", "stat": "deft"}, "has its own stat"),
        ({"move": "plain_roll"}, "needs a stat"),
        ({"move": "shake_up"}, "no critical hit"),
        ({"move": "rally"}, "needs the trait"),
    ],
)
async def test_a_refused_move_says_what_to_do_and_hands_the_prose_back(table, options, advice):
    reply = refused(await table.pyotr.slash("move", text="Three *long* paragraphs.", **options))
    assert advice in reply
    assert "Three *long* paragraphs." in reply


async def test_suggestions_follow_the_character(table):
    async def moves(typed=""):
        return [one["value"] for one in await table.pyotr.suggest("move", "move", typed)]

    assert not {"shake_up", "ram", "rally"} & set(await moves())
    assert (await moves("увор"))[0] == (await moves("avoid dnager"))[0] == "avoid_danger"
    assert [one["name"] for one in await table.pyotr.suggest("move", "target", move="help")] == [
        "Anna"
    ]
    table.dice.load(6)
    await table.gm.slash("gm damage", target="Пётр", dice=1)
    assert await moves() == ["shake_up", "spend_luck"]


async def test_the_longest_prose_arrives_whole(table):
    table.dice.load(2, 2)
    card = await table.pyotr.slash("move", move="avoid_danger", text="*" * 2000)
    assert len(messages(card)) == 2
    assert text(card).count("*") == 2000
    assert "☑️" in text(await table.pyotr.click(card, Action.PICK, "fumble"))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_rolled_move_can_be_played_with_its_picks(table, language):
    """Asked for by the GM, which opens every move to anybody."""
    book = standard_rulebook()
    for move in (move for move in book.moves.values() if move.stat):
        target = {"target": "Anna"} if move.target else {}
        await table.gm.slash("gm ask", character=PYOTR["name"], move=move.id, stat="fierce")
        table.dice.load(4, 4)
        card = await table.pyotr.slash("move", move=move.id, **target)
        # A bonus left by the move before may have made it 10+.
        [result] = [one for one in move.results.values() if one.text[language] in text(card)]
        routes = (Route.parse(one["custom_id"]) for one in controls(card))
        picks = [route.argument for route in routes if route.action is Action.PICK]
        assert len(picks) >= result.picks
        for option in picks[: result.picks]:
            await table.pyotr.click(card, Action.PICK, option)
            assert f"☑️ {move.options[option].label[language]}" in text(card)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_card_gives_the_figure_that_a_trait_has_made_of_the_rulebooks(table):
    await table.enlist(
        table.anna, {**ANNA, "traits": ["iron_nerve", "clear_orders", "student_of_hearts"]}
    )
    table.dice.load(6, 6)
    card = text(await table.anna.slash("move", move="help", target="Пётр"))
    assert "gets +3 on" in card or "получает +3 к" in card
    assert "gets +2" not in card
    assert "получает +2" not in card


@pytest.mark.parametrize(
    ("language", "story", "bidding"),
    [("en", "without so much as a nod.", "Pick one"), ("ru", "не поздоровавшись.", "Выбери")],
)
async def test_a_card_stops_asking_for_a_pick_once_it_is_made(table, story, bidding):
    table.dice.load(6, 6)
    card = await table.pyotr.slash("move", move="dodge")
    assert f"{story} {bidding}" in text(card)
    card = await table.pyotr.click(card, Action.PICK, "press_on")
    assert story in text(card)
    assert bidding not in text(card)


async def test_a_bidding_that_asks_for_more_than_a_pick_stays(table):
    table.dice.load(3, 4)
    card = await table.anna.slash("move", move="припомнить", bonus=1)
    card = await table.anna.press(card, controls(card)[0]["custom_id"])
    assert Action.PICK not in actions(card)
    assert "say who told you" in text(card)
