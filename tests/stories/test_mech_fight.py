"""Three mechs and a hussar on foot meet a crowd, a huge foe and a very huge one.

Every figure is worked by hand from §3 and §22-25. The test reads only numbers, so it is the same
in both languages.
"""

import re

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, messages, refused, text
from tests.support.sheets import ANNA

# Fierce +2, so Breath 4. His mech has no Armour, Hull 3 and Ammo 2.
GLEB = {
    **ANNA,
    "name": "Gleb",
    "primary": "machinist",
    "secondary": "rebel",
    "stats": {"deft": 0, "fierce": 2, "friendly": 1, "polite": -1, "reasonable": 1},
    "traits": ["golden_hands", "blue_tape", "out_of_spite"],
    "mech": {
        "name": "Anvil",
        "systems": ["rocket_salvo", "light_artillery", "active_defence", "ejection"],
    },
}
# Fierce +1, so Breath 3, and Body 3. A castaway has no mech.
VASYA = {
    **ANNA,
    "name": "Вася",
    "primary": "castaway",
    "secondary": "hacker",
    "traits": ["genre_savvy", "ancient_wisdom", "debug_mode"],
    "items": ["sniper_rifle", "knife"],
    "mech": None,
}


def changes(shown):
    """Each track that the card moves, as `before → after/maximum`."""
    return re.findall(r"\d+ → \d+/\d+", text(shown))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_fight_from_first_sight_to_the_fuel_bill(server):
    table = await server.start()
    gm, pyotr, anna, gleb, dice = table.gm, table.pyotr, table.anna, table.stranger, table.dice
    vasya = table.join("vasya").at(table.scene)
    await table.enlist(gleb, GLEB)
    await table.enlist(vasya, VASYA)
    await gm.slash("campaign edit", free_moves=False)
    scene = await table.open_scene("The ford", party="mounted")
    gm, pyotr, anna, gleb, vasya = (one.at(scene) for one in (gm, pyotr, anna, gleb, vasya))

    async def attack(person, roll, pick, faces, **options):
        dice.load(*roll)
        card = await person.slash("attack", **options)
        dice.load(*faces)
        return await person.click(card, Action.PICK, pick)

    await gm.slash("foe add", foe="infantry", name="Crowd")  # Armour 0, Body 6.
    await gm.slash("foe add", foe="picket", name="Picket")  # Armour 1, Body 4.
    # Armour 1, Body 8, might 1.
    await gm.slash("foe add", foe="land_cruiser", name="Cruiser", distance="far", hidden=True)

    # An Area weapon keeps its three dice against a crowd, and the 4 pins it.
    card = await attack(pyotr, (3, 4), "spend_ammo", (4, 2, 6), target="Crowd")
    assert changes(card) == ["3 → 2/3", "6 → 2/6"]
    # A man with a rifle has two dice against a crowd, and spends his 4 on a third.
    card = await attack(vasya, (5, 4), "press_on", (4, 1), target="Crowd")
    dice.load(3)
    assert changes(await vasya.click(card, Action.PICK, "0.0")) == ["2 → 0/6"]
    # The salvo is Costly, and one of its four dice comes off for the cruiser's size.
    card = await attack(
        gleb, (5, 4), "extra_die", (6, 5, 3, 2), target="Cruiser", weapon="rocket_salvo"
    )
    assert changes(card) == ["2 → 1/2"]
    assert "4/8" in refused(await gm.slash("field"))
    assert "/8" not in refused(await gleb.slash("field"))
    dice.load(4, 4)
    await anna.click(await anna.slash("advance", target="Picket"), Action.PICK, "fumble")

    await gm.slash("gm masterpost", text="The cruiser's turret comes round.")
    volley = await gm.slash("foe attack", foe="Cruiser", targets="Gleb, Вася")
    at_gleb, at_vasya = messages(volley)
    await table.simulator.restart()
    dice.load(1, 2)  # With +2 for an Inaccurate gun and -1 for might, still a miss.
    card = await gleb.click(at_gleb, Action.ANSWER_CALL)
    assert changes(await gleb.click(card, Action.PICK, "defend")) == ["1 → 0/1"]
    # The siege gun's three dice become five against a man. He has Luck, and needs it.
    dice.load(1, 2, 6, 5, 3, 2, 2)
    card = await vasya.click(at_vasya, Action.ANSWER_CALL)
    assert changes(card) == ["3 → 0/3", "3 → 0/3"]
    assert changes(await vasya.click(card, Action.LUCK)) == ["1 → 0/1"]

    # The sabre's Piercing cancels the picket's Armour; the pike's leaves 1 of Anna's 3.
    card = await attack(anna, (3, 3), "foe_answers", (6, 2, 3, 6, 2, 2), target="Picket")
    assert changes(card) == ["4 → 0/4", "4 → 1/4"]
    dice.load(5, 5)
    assert Action.ANSWER_CALL not in actions(await anna.click(card, Action.ANSWER_CALL))
    assert re.search(
        "shaken you|ходы недоступны", refused(await anna.slash("advance", target="Cruiser"))
    )
    dice.load(4, 4)
    await pyotr.click(await pyotr.slash("advance", target="Cruiser"), Action.PICK, "press_on")
    # One die against the very huge; a 6 gets two wounds past Armour 1 with Piercing 1.
    await attack(vasya, (5, 5), "press_on", (6,), target="Cruiser")

    await gm.slash("gm masterpost", text="It fires everything that it has.")
    dice.load(6, 6, 5, 3)  # Six wounds: Breath 4, then two of Hull 3.
    card = await gm.slash("foe attack", foe="Cruiser", targets="Gleb", dodge=False)
    assert changes(card) == ["4 → 0/4", "3 → 1/3"]
    dice.load(3, 4)
    card = await gleb.click(await gleb.click(card, Action.ANSWER_CALL), Action.PICK, "hurt")
    assert changes(card)[-1] == "1 → 0/3"
    card = await gleb.click(card, Action.ANSWER_CALL, "eject")
    await gleb.click(card, Action.PICK, "stay")
    # Jump jets make the ram three dice, less one for size. His own die is stopped by Armour.
    card = await attack(pyotr, (5, 5, 2), "shove", (6, 2), target="Cruiser", weapon="jet_ram")
    assert "☠️" in text(card)
    assert refused(await gm.slash("field")).count("☠️") == 3

    assert changes(await gm.slash("foe clear")) == ["2 → 1/2"]  # One line for both mechs.
