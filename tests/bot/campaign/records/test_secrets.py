"""What is private stays so through an undoing, a chronicle or an import."""

import json

import pytest
import simcord

from bot.core.cards.routes import Action
from tests.support.reading import (
    everything,
    number,
    offered,
    refused,
    text,
)


async def private_scene(table):
    cellar = await table.open_scene("Cellar", private=True)
    cast = await table.gm.at(cellar).slash("scene cast")
    await table.gm.at(cellar).choose(cast, Action.CAST, None, offered(cast, Action.CAST)[0])
    return table.gm.at(cellar), table.pyotr.at(cellar)


async def moved(table, change=lambda data: data):
    """Export the campaign, and import it into another channel."""
    data = change(table.download(await table.gm.slash("campaign export")))
    channel = table.guild.create_text_channel("elsewhere")
    await table.gm.at(channel).slash("campaign import", file=("c.json", data))
    return channel


def as_first_released(data):
    """Those exports put every thread that is no scene at home."""
    file = json.loads(data)
    for row in (*file["journal"], *file["posts"], *file["prompts"]):
        row["scene"] = max(row["scene"], 0)
    return json.dumps(file).encode()


@pytest.mark.parametrize("change", [lambda data: data, as_first_released])
async def test_a_roll_in_a_private_thread_stays_private_after_an_import(table, change):
    aside = table.thread("Aside", members=[table.pyotr])
    await table.pyotr.at(aside).slash("roll", dice="d20", comment="poisoning the tea")
    channel = await moved(table, change)
    for command in ("log", "recap"):
        assert "poisoning" not in text(await table.anna.at(channel).slash(command))
    assert "poisoning" in text(await table.pyotr.at(channel).slash("log"))


async def test_a_private_scene_whose_opening_was_undone_stays_private(table):
    gm, pyotr = await private_scene(table)
    opening = number(gm.channel.history()[0])
    await gm.slash("foe make", name="Mole", size="human", body=3)
    await pyotr.slash("say", text="I meet the mole.")
    await table.gm.undo(opening, "The mole is a mistake")
    for channel in (table.channel, await moved(table)):
        anna = table.anna.at(channel)
        seen = [text(await anna.slash(command)) for command in ("log", "recap", "field")]
        assert "mole" not in "".join([*seen, await table.chronicle(anna)]).lower()


async def test_undoing_a_private_roll_from_elsewhere_keeps_the_reason_private(table):
    aside = table.thread("Aside", members=[table.pyotr])
    roll = await table.pyotr.at(aside).slash("roll", dice="d20")
    await table.gm.undo(number(roll), "No poison here")
    assert "poison" not in text(await table.anna.slash("log"))


async def test_a_private_scenes_chronicle_says_that_it_is_private(table):
    _, pyotr = await private_scene(table)
    await pyotr.slash("say", text="I meet the mole.")
    told = await pyotr.slash("chronicle")
    assert "no secrets" not in refused(told)
    assert "Keep it from anybody" in text(told)
    assert "A private scene" in table.download(told, ".html").decode()


async def test_a_public_undoing_tells_nothing_of_a_private_scenes_foe(table):
    gm, pyotr = await private_scene(table)
    await gm.slash("foe make", name="Mole", size="human", body=9)
    table.dice.load(6, 6)
    help_ = number(await table.anna.slash("move", move="help", target="Пётр"))
    table.dice.load(6, 6)
    shot = await pyotr.slash("attack")
    table.dice.load(3, 3, 3)
    await pyotr.click(shot, Action.PICK, "press_on")
    await table.gm.undo(help_)
    assert "Body 9/9" in text(await gm.slash("field"))
    assert "Undone" in everything(table.scene)
    assert "Mole" not in everything(table.scene)


async def test_a_secret_foes_empty_mech_is_offered_only_in_its_scene(table):
    gm, pyotr = await private_scene(table)
    await gm.slash("foe make", name="Mole", size="huge", body=3, nature="mech")
    await gm.slash("foe abandon", foe="Mole")
    for person, sees in ((table.anna, False), (pyotr, True)):
        names = await person.suggest("move", "target", move="board_mech")
        assert any("Mole" in one["name"] for one in names) == sees


async def test_an_answer_to_a_move_whose_thread_was_left_behind_reaches_the_campaign(table):
    table.dice.load(1, 1)
    move = number(await table.anna.slash("move", move="persuade"))
    await table.gm.slash("scene close")
    channel = await moved(table)
    await table.gm.at(channel).slash("gm answer", number=move, text="He believed you.")
    assert "He believed you." in everything(channel)


async def test_a_borrower_is_let_into_a_private_scene_and_the_gm_is_told_first(table):
    gm, _ = await private_scene(table)
    card = await table.gm.slash("gm player", character="Пётр")
    assert "Whoever borrows them is let into it" in refused(card)
    assert table.anna.id not in table.pings(gm.channel)
    await table.gm.choose(card, Action.LEND, None, str(table.anna.id))
    assert table.anna.id in table.pings(gm.channel)


async def test_a_borrower_acts_as_the_hussar_who_is_in_the_private_scene(table):
    gm, _ = await private_scene(table)
    card = await table.gm.slash("gm player", character="Пётр")
    await table.gm.choose(card, Action.LEND, None, str(table.anna.id))
    assert "Пётр" in text(await table.anna.at(gm.channel).slash("move", move="persuade"))
    assert "Anna" not in text(table.board(gm.channel))
    assert "Anna" in text(await table.anna.slash("move", move="persuade"))


async def test_an_import_lets_a_private_scenes_cast_back_in_and_nobody_else(table):
    await private_scene(table)
    [cellar] = [one for one in (await moved(table)).threads if one.name == "Cellar"]
    assert "Пётр" in text(await table.pyotr.at(cellar).slash("move", move="persuade"))
    with pytest.raises(simcord.BackendError, match="Missing Access"):
        await table.anna.at(cellar).slash("recap")
