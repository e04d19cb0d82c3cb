"""Attacks, threats, the odds and the field, through Discord.

Pyotr's mech has Armour 1, Hull 3, Ammo 3 and a twin machine gun; he has Breath 2, Fierce 0 and +3
to dodge. Anna's has Armour 3 and a sabre; she has Breath 4, Fierce +2 and +0 to dodge.
"""

import io
import re

import pytest
from PIL import Image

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
from tests.support.sheets import ANNA


@pytest.fixture
async def fight(table):
    """Both in their mechs, near a picket: huge, Armour 1, Body 4, an autocannon and a pike."""
    for pilot in (table.pyotr, table.anna):
        await pilot.slash("move", move="board_mech")
    await table.gm.slash("foe add", foe="picket")
    return table


async def field(person):
    return refused(await person.slash("field"))


async def test_roll_damage_answer_and_shake_up_share_one_card(fight):
    before = len(fight.scene.history())
    fight.dice.load(3, 4)
    await fight.pyotr.slash("attack", text="Огонь!")
    card = fight.scene.last_message
    fight.dice.load(4, 2, 1, 6, 3)
    await fight.pyotr.click(card, Action.PICK, "foe_answers")
    fight.dice.load(3, 3)
    await fight.pyotr.click(fight.scene.last_message, Action.ANSWER_CALL, "shake_up")
    await fight.pyotr.click(fight.scene.last_message, Action.PICK, "rattled")

    [card] = [one for one in fight.scene.history()[before:] if "Everyone has" not in text(one)]
    shown = text(card)
    # Two wounds less Armour 1; the 4 pins, but the answer was already on its way.
    assert "Body 4 → 3/4" in shown
    assert "Pinned" in shown
    # The autocannon's 6 and 3 make three wounds, and its Piercing 1 cancels his Armour.
    assert "Breath 2 → 0/2" in shown
    assert "Hull 3 → 2/3" in shown
    assert "−1 on the next roll" in shown
    assert actions(card) == [Action.ANSWER_FORM]


async def test_a_four_with_a_choice_waits_for_its_attacker_alone(fight):
    await fight.gm.slash("foe move", foe="picket", distance="melee", characters="Anna")
    fight.dice.load(4, 4)
    card = await fight.anna.slash("attack")
    fight.dice.load(4, 4, 2)
    card = await fight.anna.click(card, Action.PICK, "press_on")
    assert "Melee attack" in refused(await fight.anna.slash("todo"))
    stale = control(card, Action.PICK, "0.0")["custom_id"]
    assert "another player's" in refused(await fight.pyotr.press(card, stale))
    fight.dice.load(1)
    card = await fight.anna.press(card, stale)
    assert "already been picked" in refused(
        await fight.anna.press(card, stale)
    )  # A double click settles no second 4.
    card = await fight.anna.click(card, Action.PICK, "1.1")
    assert "Body 4 → 1/4" in text(card)
    assert "Disarmed" in await field(fight.pyotr)


async def test_an_attack_out_of_reach_costs_nothing_and_hands_the_words_back(fight):
    assert "Сабли наголо" in (
        said := refused(await fight.anna.slash("attack", text="Сабли наголо"))
    )
    assert "/advance" in said
    fight.dice.load(4, 4)
    assert "Protocol picket → melee" in text(await fight.anna.slash("advance"))
    assert "melee: Anna" in await field(fight.anna)


async def test_a_harmless_attack_is_made_only_from_its_odds(table):
    await table.gm.slash("foe add", foe="land_cruiser")
    assert "cannot wound" in refused(await table.anna.slash("attack"))
    odds = await table.anna.slash("odds")
    assert "cannot wound" in refused(odds)
    form = await table.anna.click(odds, Action.ATTACK_FORM)
    table.dice.load(6, 6)
    await table.anna.submit(form, text="For Tambov")
    assert "−1 might" in text(table.scene.last_message)


async def test_the_odds_are_exact_and_spend_nothing(fight):
    before = await fight.stored()
    shown = refused(await fight.pyotr.slash("odds"))
    assert re.findall(r"\((\d+)/36\)", shown) == ["6", "15", "15"]
    # Of 216 throws, 13 deal no more than Armour stops, and 13 deal five wounds or six.
    assert "1+ 94.0%" in shown
    assert "out of the fight: 6.0%" in shown
    assert await fight.stored() == before
    assert "(21/36)" in refused(await fight.pyotr.slash("odds", move="avoid danger"))


async def test_the_odds_compare_weapons(fight):
    shown = await fight.pyotr.slash("field")
    odds = await fight.pyotr.choose(shown, Action.ODDS, None, *offered(shown, Action.ODDS))
    assert offered(odds, Action.ODDS) == ["twin_machine_gun", "ram", "jet_ram"]
    assert "On a 7+: 1d6" in text(await fight.pyotr.choose(odds, Action.ODDS, None, "ram"))


async def test_hidden_health_reaches_no_player(table):
    await table.gm.slash("foe make", name="Щука", size="human", body=47, breath=29, hidden=True)
    table.dice.load(6, 6)
    card = await table.pyotr.slash("attack")
    table.dice.load(2, 2, 2)
    await table.pyotr.click(card, Action.PICK, "press_on")
    adjusted = await table.gm.slash(
        "gm adjust", target="Щука", value="body", amount="-4", reason="Bleeds"
    )
    assert "47 → 43" in refused(adjusted)
    await table.gm.slash("field", share=True)
    await table.gm.undo(number(card))
    seen = [everything(table.scene), await field(table.pyotr)]
    seen += [text(await table.pyotr.slash(one)) for one in ("odds", "log", "recap", "scene board")]
    seen += [table.download(await table.pyotr.slash("chronicle"), "md").decode()]
    assert not re.search(r"/(47|29)\b|\b(47|29) →|out of the fight", "\n".join(seen))
    exported = table.download(await table.pyotr.slash("mydata export")).decode()
    assert not re.search(r'": ?(47|29)\b', re.sub(r'"(number|id)": ?\d+', "", exported))
    assert "Breath 29/29" in await field(table.gm)
    assert "Armour" not in refused(await table.pyotr.slash("rules", query="foes.picket"))


async def test_a_foe_attacks_everybody_with_one_command_and_a_card_each(fight):
    cards = messages(await fight.gm.slash("foe attack", foe="picket", targets="everybody"))
    assert [fight.pinged(card) for card in cards] == [[fight.pyotr.id], [fight.anna.id]]
    assert "another player's" in refused(await fight.anna.click(cards[0], Action.ANSWER_CALL))
    assert "another player's" in refused(await fight.stranger.click(cards[0], Action.PICK, "take"))
    fight.dice.load(1, 1, 2, 5)
    hit = await fight.pyotr.click(cards[0], Action.ANSWER_CALL)
    assert "Breath 2 → 0/2" in text(hit)
    assert "under attack" in refused(await fight.anna.slash("todo"))
    fight.dice.load(3, 3)
    assert "No harm done" in text(await fight.anna.click(cards[1], Action.PICK, "take"))
    assert "settled already" in refused(
        await fight.anna.press(cards[1], f"k1:pick:{number(cards[1])}:0:take")
    )


async def test_a_good_dodge_pulls_a_comrade_clear(fight):
    cards = messages(await fight.gm.slash("foe attack", foe="picket", targets="Пётр, Anna"))
    fight.dice.load(4, 4)
    dodged = await fight.pyotr.click(cards[0], Action.ANSWER_CALL)
    await fight.pyotr.click(dodged, Action.PICK, "cover_ally")
    assert "pulls them clear" in everything(fight.scene)
    assert "under attack" not in refused(await fight.anna.slash("todo"))


async def test_a_dodge_in_words_gets_its_own_card_and_is_not_the_rounds_move(fight):
    await fight.gm.slash("gm masterpost", text="It fires.")
    await fight.gm.slash("campaign edit", free_moves=False)
    await fight.gm.slash("foe attack", foe="picket", targets="Anna", weapon="4к6")
    fight.dice.load(1, 1, 2, 2, 2, 2)
    await fight.anna.slash("move", move="dodge", text="Too late!")
    assert "Breath 4 → 3/4" in everything(fight.scene)
    assert "Close in" in text(await fight.anna.slash("advance"))


async def test_active_defence_comes_after_the_failed_dodge_and_before_the_damage(table):
    systems = ["active_defence", "ejection", "sabre", "fuel_tanks"]
    await table.enlist(table.anna, {**ANNA, "mech": {"name": "Kettle", "systems": systems}})
    await table.anna.slash("move", move="board_mech")
    await table.gm.slash("foe add", foe="picket")
    card = await table.gm.slash("foe attack", foe="picket", targets="Anna")
    table.dice.load(1, 1)
    card = await table.anna.click(card, Action.ANSWER_CALL)
    assert "Damage" not in text(card)
    assert "Active defence 1 → 0/1" in text(await table.anna.click(card, Action.PICK, "defend"))

    table.dice.load(*[2] * 12)
    wreck = await table.gm.slash("gm damage", target="Anna", hazard="Фенрир")
    card = await table.anna.click(wreck, Action.ANSWER_CALL, "eject")
    await table.anna.click(card, Action.PICK, "get_clear")
    assert "out of reach: Anna" in await field(table.anna)
    assert "wreck" not in refused(await table.anna.slash("todo"))


async def test_luck_turns_a_missed_attack_into_a_hit_unless_the_foe_has_struck_back(fight):
    fight.dice.load(1, 1)
    card = await fight.pyotr.slash("attack")
    assert "Only this campaign's GM" in refused(await fight.pyotr.click(card, Action.STRIKE_BACK))
    card = await fight.pyotr.click(card, Action.LUCK)
    assert Action.STRIKE_BACK not in actions(card)
    fight.dice.load(2, 2, 2, 2)
    assert "Body 4 → 1/4" in text(await fight.pyotr.click(card, Action.PICK, "extra_die"))

    await fight.gm.slash("foe move", foe="picket", distance="melee")
    fight.dice.load(1, 1)
    card = await fight.anna.slash("attack")
    luck = control(card, Action.LUCK)["custom_id"]
    fight.dice.load(2, 2, 2)
    card, summons = messages(await fight.gm.click(card, Action.STRIKE_BACK))
    assert fight.pinged(summons) == [fight.anna.id]
    assert "Breath 4 → 2/4" in text(card)
    assert "Luck has nothing to change" in refused(await fight.anna.press(card, luck))
    assert "shrugs it off" in text(await fight.anna.click(card, Action.LUCK))


async def test_a_commander_shields_a_comrade_and_a_castaway_is_overlooked(table):
    await table.enlist(
        table.anna, {**ANNA, "traits": ["iron_nerve", "human_shield", "student_of_hearts"]}
    )
    castaway = {"name": "Вася", "primary": "castaway", "secondary": "poet", "mech": None}
    traits = ["not_on_file", "new_body", "duellist"]
    await table.enlist(table.stranger, {**ANNA, **castaway, "traits": traits})
    await table.stranger.slash("move", move="breather")
    await table.gm.slash("foe add", foe="sentry")
    note, *cards = messages(await table.gm.slash("foe attack", foe="sentry", targets="все"))
    assert "Вася" in refused(note)
    assert len(cards) == 2
    assert "another player's" in refused(await table.pyotr.click(cards[0], Action.PICK, "shield"))
    table.dice.load(2, 2)
    assert "Anna: Breath 4 → 2/4" in text(await table.anna.click(cards[0], Action.PICK, "shield"))
    table.dice.load(1, 1)
    await table.stranger.slash("attack")
    assert len(messages(await table.gm.slash("foe attack", foe="sentry", targets="все"))) == 3


async def test_two_traits_see_more_of_the_field(table):
    scholar = {"primary": "mathematician", "secondary": "machinist"}
    traits = ["by_inspection", "outlier", "ear_for_engines"]
    await table.enlist(table.anna, {**ANNA, **scholar, "traits": traits})
    await table.gm.slash("foe add", foe="picket", hidden=True)
    assert "Autocannon" in await field(table.anna)
    assert "half wrecked" not in await field(table.anna)
    await table.gm.slash("gm adjust", target="picket", value="body", amount="2", reason="Rust")
    assert "half wrecked" in await field(table.anna)
    assert not re.search("Autocannon|half wrecked", await field(table.pyotr))


async def test_the_gm_says_whom_a_wide_blow_catches(fight):
    fight.dice.load(1, 1, 1)
    card = await fight.gm.slash(
        "foe attack", foe="picket", targets="Anna", weapon="mortar", dodge=False
    )
    [samovar] = offered(card, Action.SPLASH)
    assert "Only this campaign's GM" in refused(
        await fight.anna.choose(card, Action.SPLASH, None, samovar)
    )
    fight.dice.load(6)
    card, summons = messages(await fight.gm.choose(card, Action.SPLASH, None, samovar))
    assert fight.pinged(summons) == [fight.pyotr.id]
    assert "Breath 2 → 1/2" in text(card)
    assert Action.SPLASH not in actions(card)


async def test_undoing_an_attack_undoes_its_answer_and_nothing_else(fight):
    before = await field(fight.gm)
    fight.dice.load(3, 4, 6)
    card = await fight.pyotr.slash("attack", weapon="таран с ускорителями")
    assert "Breath 2 → 1/2" in text(card)
    fight.dice.load(2, 2, 2)
    await fight.pyotr.click(card, Action.PICK, "burn_fuel")
    assert await field(fight.gm) != before
    await fight.anna.slash("move", move="leave_mech")
    await fight.gm.undo(number(card))
    assert "on foot" in await field(fight.gm)
    await fight.anna.slash("move", move="board_mech")
    assert await field(fight.gm) == before
    assert "Jump jets 1/1" in text(await fight.pyotr.slash("sheet"))


async def test_a_correction_keeps_the_dice(fight):
    await fight.gm.slash("foe add", foe="infantry")
    assert "which foe" in refused(await fight.pyotr.slash("attack"))
    fight.dice.load(5, 5)
    card = await fight.pyotr.slash("attack", target="picket")
    fight.dice.load(2, 3, 5)
    await fight.pyotr.click(card, Action.PICK, "press_on")
    await fight.gm.slash("gm correct", number=number(card), reason="Wrong foe", target="platoon")
    await fight.pyotr.click(
        await fight.pyotr.slash("log", number=number(card)), Action.PICK, "press_on"
    )
    assert re.findall(r"Body (\d/\d)", await field(fight.gm)) == ["4/4", "3/6"]


async def test_a_captured_mech_can_be_boarded_and_fought_in(fight):
    await fight.anna.slash("move", move="leave_mech")
    await fight.gm.slash("foe abandon", foe="picket")
    await fight.anna.slash("move", move="board_mech", target="Protocol picket")
    await fight.gm.slash("foe add", foe="mob")
    assert "Autocannon" in refused(await fight.anna.slash("odds"))
    assert "belongs to a hussar" in refused(await fight.gm.slash("foe remove", foe="Kettle"))


async def test_ending_a_fight_charges_fuel_and_drops_what_was_pending(fight):
    await fight.gm.slash("foe attack", foe="picket", targets="Anna")
    await fight.gm.slash("foe clear")
    [charged] = [line for line in everything(fight.scene).splitlines() if "Fuel 2 → 1/2" in line]
    assert charged.count(", ") == 1, "both mechs share the line"
    assert "under attack" not in refused(await fight.anna.slash("todo"))
    assert "no foe" in refused(await fight.pyotr.slash("attack"))


async def test_each_scene_has_its_own_field(fight):
    other = await fight.open_scene("Elsewhere")
    assert "no foe" in refused(await fight.pyotr.at(other).slash("field"))
    assert "Protocol picket" in text(fight.board())
    assert "Protocol picket" not in text(fight.board(other))


async def test_death_waits_for_the_gms_word_and_can_be_undone(fight):
    assert "Only this campaign's GM" in refused(
        await fight.pyotr.slash("gm death", character="Anna")
    )
    card = await fight.gm.slash("gm death", character="Anna", text="She shouted to the last.")
    assert "Anna" not in await field(fight.gm)
    await fight.gm.undo(number(card))
    assert "Anna" in await field(fight.gm)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("foe add", {"foe": "mob"}),
        ("foe make", {"name": "X", "size": "human", "body": 1}),
        ("foe attack", {"foe": "picket", "targets": "Anna"}),
        ("foe move", {"foe": "picket", "distance": "far"}),
        ("foe hide", {"foe": "picket"}),
        ("foe abandon", {"foe": "picket"}),
        ("foe remove", {"foe": "picket"}),
        ("foe clear", {}),
        ("gm condition", {"target": "picket", "condition": "pinned"}),
    ],
)
async def test_foes_are_the_gms(fight, command, options):
    assert "GM" in refused(await fight.pyotr.slash(command, **options))
    assert not any(one.ephemeral for one in messages(await fight.gm.slash(command, **options)))


async def test_suggestions_say_what_reaches(fight):
    names = [one["name"] for one in await fight.anna.suggest("attack", "weapon")]
    assert names == ["Ram · 1d6", "Hussar's sabre · wrong distance", "Fists · wrong distance"]
    assert [one["name"] for one in await fight.gm.suggest("foe attack", "targets", "Anna, ")] == [
        "Anna, Пётр"
    ]
    assert not await fight.pyotr.suggest("foe add", "foe")
    assert len(await fight.gm.suggest("foe add", "foe")) >= 12


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_fullest_field_is_one_card_with_a_picture(fight):
    await fight.gm.slash("foe add", foe="land_cruiser", count=11, name="@everyone **" + "Ж" * 80)
    assert re.search(
        "at most 12 foes|не больше 12 противников",
        refused(await fight.gm.slash("foe add", foe="mob")),
    )
    shown = await fight.pyotr.slash("field", share=True)
    assert not fight.pinged(shown)
    picture = Image.open(io.BytesIO(fight.download(shown, "png")))
    assert picture.height <= picture.width == 600
