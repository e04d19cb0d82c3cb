import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, messages, number, offered, refused, text
from tests.support.sheets import ANNA, PYOTR
from tests.support.table import Table

GM_COMMANDS = {
    "campaign edit": {"name": "Mine"},
    "scene open": {"title": "Mine"},
    "scene close": {},
    "gm ask": {"character": "Anna", "stat": "deft"},
    "gm answer": {"number": 1, "text": "No."},
    "gm damage": {"target": "Anna", "dice": 12},
    "gm adjust": {"target": "Пётр", "value": "deft", "amount": "+3", "reason": "I say so"},
    "gm level": {},
    "gm rest": {"length": "rest"},
    "gm travel": {"km": 100},
    "gm adventure": {},
    "gm condition": {"target": "Anna", "condition": "pinned"},
    "gm death": {"character": "Anna"},
    "gm masterpost": {"text": "I win."},
    "gm undo": {"number": 1},
    "gm correct": {"number": 1, "reason": "I say so", "bonus": 3},
    "gm note": {},
    "gm player": {"character": "Anna"},
    "scene cast": {},
    "scene extend": {},
    "scene pace": {"hours": 1},
    "desk": {},
    "clock new": {"name": "Doom"},
    "clock tick": {"name": "Doom"},
    "clock remove": {"name": "Doom"},
    "campaign export": {},
    "chronicle": {"edition": "gm"},
}


async def test_only_the_gm_rules(table):
    declared = table.pyotr.actor.available_commands(table.scene)
    guarded = {name for name in declared if name.startswith(("gm ", "scene ", "clock "))}
    assert guarded - GM_COMMANDS.keys() == {"scene board"}
    card = await table.pyotr.slash("move", move="breather")
    for command, options in GM_COMMANDS.items():
        assert "Only this campaign's GM" in refused(await table.pyotr.slash(command, **options))
    assert "Only this campaign's GM" in refused(await table.pyotr.click(card, Action.ANSWER_FORM))
    assert len(table.channel.threads) == 1
    assert number(await table.pyotr.slash("roll", dice="d6")) == number(card) + 1


async def test_a_requested_roll_carries_the_gms_terms_and_is_open_to_the_shaken(table):
    table.dice.load(6)
    await table.gm.slash("gm damage", target="Пётр", dice=1)
    call = await table.gm.slash("gm ask", character="Пётр", stat="polite", penalty=1, might=2)
    assert table.pinged(call) == [table.pyotr.id]
    button = control(call, Action.ANSWER_CALL)["custom_id"]
    assert "another player's" in refused(await table.anna.press(call, button))
    table.dice.load(6, 5)
    card = messages(await table.pyotr.press(call, button))[-1]
    assert "2d6 6 5 · −1 Polite · −1 from the GM · −2 might" in text(card)
    assert f"Rolled: #{number(card)}" in text(call)
    assert "already been rolled" in refused(await table.pyotr.press(call, button))


async def test_an_answer_by_number(table):
    card = await table.pyotr.slash("move", move="rest")
    assert [one["value"] for one in await table.gm.suggest("gm answer", "number")] == [number(card)]
    answer = await table.gm.slash("gm answer", number=number(card), text="Dawn comes.")
    assert f"on #{number(card)}, Пётр: Rest" in text(answer)
    assert await table.gm.suggest("gm answer", "number") == []
    assert "not a move" in refused(await table.gm.slash("gm answer", number=1, text="Eh?"))


async def test_body_0_demands_facing_death_once(table):
    table.dice.load(*[2] * 6)
    hit = await table.gm.slash("gm damage", target="Пётр", dice=6)
    assert "Body 3 → 0/3" in text(hit)
    assert "Body is at 0" in refused(await table.pyotr.slash("move", move="rest"))
    table.dice.load(1, 1)
    await table.pyotr.click(hit, Action.ANSWER_CALL, "face_death")
    assert "already been rolled" in refused(await table.pyotr.slash("move", move="face_death"))
    table.dice.load(5, 5)
    assert "Body 0 → 2/3" in text(await table.anna.slash("move", move="first_aid", target="Пётр"))


async def test_hull_0_is_a_wreck_to_escape(table):
    await table.pyotr.slash("move", move="board_mech")
    table.dice.load(*[2] * 6)
    hit = await table.gm.slash("gm damage", target="Самовар", dice=6)
    table.dice.load(6, 6)
    assert "leaves “Самовар”" in text(await table.pyotr.click(hit, Action.ANSWER_CALL, "wreck"))
    assert "is a wreck" in refused(await table.pyotr.slash("move", move="board_mech"))


async def test_an_empty_mech_takes_it_on_the_hull(table):
    table.dice.load(6, 2)
    hit = await table.gm.slash("gm damage", target="Самовар", dice=2, piercing=1)
    assert "Hull 3 → 0/3" in text(hit)
    assert not actions(hit)


async def test_the_bar_is_lifted_by_its_own_scenes_masterpost(table):
    other = await table.open_scene("Elsewhere")
    table.dice.load(6)
    await table.gm.slash("gm damage", target="Пётр", dice=1)
    await table.gm.at(other).slash("gm masterpost", text="Meanwhile.")
    assert "shaken" in refused(await table.pyotr.slash("move", move="rest"))
    post = await table.gm.slash("gm masterpost", text="Ж_" * 2000)
    assert text(post).count("Ж") == 2000
    assert "still owe a shake-up" in refused(await table.pyotr.slash("move", move="rest"))
    await table.pyotr.slash("move", move="shake_up")
    assert not (await table.pyotr.slash("move", move="rest")).ephemeral


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({"value": "breath", "amount": "−1"}, "Пётр: Breath 2 → 1/2"),
        ({"value": "body", "amount": "5", "maximum": True}, "Body (max.) 3 → 5"),
        ({"value": "deft", "amount": "=-1"}, "Deft +2 → −1"),
        ({"value": "armour", "amount": "+1"}, "Пётр: Armour 1 → 2"),
        ({"value": "fuel", "amount": "0"}, "Самовар: Fuel 2 → 0/2"),
        ({"value": "level", "amount": "3"}, "Level 1 → 3"),
        ({"value": "luck", "amount": "+1"}, "set maximum to True"),
        ({"value": "luck", "amount": "lots"}, "not an amount"),
        ({"value": "level", "amount": "-1"}, "from 1 to 10"),
    ],
)
async def test_adjustments(table, options, shown):
    card = await table.gm.slash("gm adjust", target="Пётр", reason="Because", **options)
    assert shown in text(card)
    assert "Because" in text(card)


async def test_a_level_restores_luck_and_offers_only_legal_traits(table):
    pyotr = table.pyotr
    assert "no trait to choose" in refused(await pyotr.slash("character level"))
    await table.gm.slash("gm adjust", target="Пётр", value="luck", amount="0", reason="A cat")
    granted = await table.gm.slash("gm level")
    assert "Luck 0 → 1/1" in text(granted)
    assert table.pinged(granted) == [pyotr.id, table.anna.id]
    offer = await pyotr.click(granted, Action.OFFER_TRAITS)
    offer = await pyotr.choose(offer, Action.OFFER_TRAITS, None, "scrap_armour")
    take = control(offer, Action.TAKE_TRAIT)["custom_id"]
    await pyotr.press(offer, take)
    assert "no trait to choose" in refused(await pyotr.press(offer, take))
    assert "Armour 2" in text(await pyotr.slash("sheet"))

    # Two of each now, so the next must be an explorer's.
    await table.gm.slash("gm level", character="Пётр")
    traits = offered(await pyotr.slash("character level"), Action.OFFER_TRAITS)
    assert "tracker" in traits
    assert "dirty_fighter" not in traits


async def test_the_channel_decides_the_character_and_the_role(table):
    second = table.guild.create_text_channel("second")
    await table.pyotr.at(second).slash("campaign start", name="Second")
    await table.enlist(table.gm.at(second), {**PYOTR, "name": "Double"}, gm=table.pyotr)
    assert "Double" in text(await table.gm.at(second).slash("move", move="rest"))
    assert "Only this" in refused(await table.gm.at(second).slash("gm level"))
    assert "no character" in refused(await table.pyotr.at(second).slash("move", move="rest"))
    assert "already played here" in refused(await table.anna.slash("campaign start", name="Coup"))


async def test_threads_and_forum_posts_find_their_own_campaign(table):
    chat = table.thread("chat")
    assert "not a scene" in refused(await table.pyotr.at(chat).slash("move", move="rest"))

    forum = table.guild.create_forum_channel("forum")
    lobby, post = (table.thread(name, parent=forum) for name in ("lobby", "first scene"))
    await table.anna.at(lobby).slash("campaign start", name="In a forum")
    await table.pyotr.at(post).click(await table.pyotr.at(post).upload(ANNA), Action.SUBMIT)
    await table.anna.click(lobby.last_message, Action.APPROVE)
    await table.anna.at(post).slash("scene open", title="First")
    assert "Anna" in text(await table.pyotr.at(post).slash("move", move="rest"))
    assert "Пётр" in text(await table.pyotr.slash("move", move="rest"))


async def test_nothing_of_another_server_can_be_reached(table):
    abroad = Table(table.simulator, table.dice)
    spy = abroad.join("spy", table.gm.actor.user)
    card = await spy.slash("campaign start", name="Abroad")
    await table.stranger.slash("character create")
    for forged in ("k1:details:1:0:", "k1:retire:1:0:", "k1:step:3:0:", "k1:luck:6:0:", "nonsense"):
        assert "out of date" in refused(await spy.press(card, forged))
    assert "out of date" in refused(await spy.slash("sheet", character="character:1"))
    assert await spy.suggest("sheet", "character") == []


async def test_a_scene_closes_and_reopens(table):
    call = await table.gm.slash("gm ask", character="Пётр", stat="deft")
    button = control(call, Action.ANSWER_CALL)["custom_id"]
    assert "already open" in refused(await table.gm.slash("scene open", title="Again"))
    await table.gm.slash("scene close", text="Curtain.")
    assert actions(call) == []
    assert "closed" in refused(await table.pyotr.press(call, button))
    await table.gm.slash("scene open", title="Again")
    assert not (await table.pyotr.slash("move", move="rest")).ephemeral


async def test_a_missing_permission_is_named(table):
    table.deny_bot(create_public_threads=True)
    reply = await table.gm.at(table.channel).slash("scene open", title="Next", text="My prose.")
    assert "Create Public Threads" in refused(reply)
    assert "My prose." in text(reply)
