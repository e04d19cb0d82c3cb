"""Which of a player's several characters acts."""

import pytest

from bot.core.cards.routes import Action
from tests.support.pictures import picture
from tests.support.reading import (
    actions,
    control,
    controls,
    everything,
    messages,
    number,
    offered,
    refused,
    text,
)


@pytest.fixture
async def pair(freeform):
    """Anna plays Mira, with Dex 4, and Wolf."""
    numbers = "Dex 1, HP 5/5\nBite: 1d6"
    made = await freeform.anna.at(freeform.channel).create(name="Wolf", numbers=numbers)
    [freeform.wolf] = [one for one in messages(made) if one.ephemeral]
    return freeform


async def play_as(person, name):
    return await person.click(await person.slash("sheet", character=name), Action.PLAY_AS)


async def roller(person, dice="d20+Dex"):
    return (await person.slash("roll", dice=dice)).response.embeds[0].author.name


async def test_nothing_is_done_for_either_until_their_player_chooses(pair):
    anna = pair.anna
    for command, options in (
        ("roll", {"dice": "d20+Dex"}),
        ("track", {"value": "HP", "amount": "-1"}),
        ("character portrait", {"image": picture()}),
        ("say", {"text": "Grr."}),
    ):
        assert "Choose who acts" in (answer := refused(await anna.slash(command, **options)))
    assert "Grr." in answer
    assert await roller(anna, "bite") == "Wolf"
    assert "Mira" in text(await anna.slash("item list"))
    assert "psst" in text(await anna.slash("whisper", text="psst"))


@pytest.mark.parametrize("message_content", [True])
async def test_the_chosen_one_acts_until_another_is_chosen(pair):
    anna = pair.anna
    chosen = await anna.click(pair.wolf, Action.PLAY_AS)
    assert Action.PLAY_AS not in actions(chosen)
    await anna.slash("away", days=1)
    await anna.slash("back")
    assert await roller(anna) == "Wolf"
    assert "Wolf: HP 5 → 4/5" in text(await anna.slash("track", value="HP", amount="-1"))
    assert "Wolf" in text(await anna.slash("character portrait", image=picture()))
    await anna.say("Grr.")
    assert "**Wolf** · " in (await pair.chronicle()).rpartition("#")[2]

    await play_as(anna, "Mira")
    rolled = await anna.slash("roll", dice="d20+Dex")
    assert "Dex (+4)" in text(rolled)
    await pair.gm.undo(number(rolled) - 1)
    assert await roller(anna) == "Wolf"


async def test_only_their_player_chooses(pair):
    assert Action.PLAY_AS not in actions(await pair.gm.slash("sheet", character="Wolf"))
    button = control(pair.wolf, Action.PLAY_AS)["custom_id"]
    for other in (pair.gm, pair.pyotr):
        assert "another player's" in refused(await other.press(pair.board(), button))


async def test_the_choice_goes_with_an_export(pair):
    await play_as(pair.anna, "Wolf")
    [file] = pair.attachments(await pair.gm.slash("campaign export"))
    there = pair.guild.create_text_channel("there")
    await pair.gm.at(there).slash("campaign import", file=file)
    assert await roller(pair.anna.at(there)) == "Wolf"


@pytest.mark.parametrize("message_content", [True])
async def test_an_ordinary_message_rolls_by_no_guessed_sheet(pair):
    await pair.anna.say("I leap. [[d20+Dex]]")
    assert "Dex (+" not in everything(pair.scene)
    assert "Choose who acts" in everything(pair.scene)
    await pair.anna.say("Snap. [[Bite]]")
    assert "Wolf\n🎲 Bite" in everything(pair.scene)


@pytest.mark.parametrize("message_content", [True])
@pytest.mark.parametrize("voiced", [True, False])
async def test_whoever_is_up_in_a_fight_acts(pair, voiced):
    anna, words = pair.anna, "I leap. [[d20+Dex]]"
    if voiced:
        await play_as(anna, "Mira")
    await pair.gm.slash("turns start", who="Wolf, Bram, Mira")
    assert await roller(anna) == "Wolf"
    await (anna.slash("say", text=words) if voiced else anna.say(words))
    assert everything(pair.scene).count("Dex (+1)") == 2
    assert "▶️ Bram →" in text(pair.board())


async def test_one_who_is_elsewhere_does_not_act_in_a_scene(pair):
    await play_as(pair.anna, "Mira")
    cellar = await pair.open_scene("Cellar", private=True)
    gm, anna = pair.gm.at(cellar), pair.anna.at(cellar)
    cast = await gm.slash("scene cast")
    await gm.choose(cast, Action.CAST, None, offered(cast, Action.CAST)[-1])
    assert await roller(anna) == "Wolf"
    assert "no dice" in refused(await anna.slash("roll", dice="Initiative"))


async def test_each_button_of_the_to_do_list_rolls_for_its_own_character(pair):
    await pair.gm.slash("gm ask", character="Mira, Wolf", dice="d20+Dex")
    todo = await pair.anna.slash("todo")
    assert "2. 🎲 Wolf" in text(todo)
    assert "Dex (+1)" in text(await pair.anna.press(todo, controls(todo)[1]["custom_id"]))


async def test_retiring_asks_which(pair):
    which = await pair.anna.slash("character retire")
    assert [one["label"] for one in controls(which)] == ["Mira", "Wolf"]
    await pair.anna.press(which, controls(which)[1]["custom_id"])
    assert await roller(pair.anna) == "Mira"


async def test_a_thing_is_given_by_the_only_one_who_has_it(freeform):
    await freeform.pyotr.create(name="Wolf")
    await freeform.gm.slash("item give", name="Bone", to="Wolf")
    assert "Wolf → Mira: Bone" in text(
        await freeform.pyotr.slash("item give", name="bone", to="Mira")
    )


@pytest.mark.parametrize(
    ("language", "away", "back"),
    [
        ("en", "Mira, Wolf and Owl are away until", "Mira, Wolf and Owl are back"),
        ("ru", "Mira, Wolf и Owl в отлучке до", "Mira, Wolf и Owl снова в строю"),
    ],
)
async def test_an_absence_and_a_return_name_them_all(pair, away, back):
    await pair.anna.create(name="Owl")
    assert away in text(await pair.anna.slash("away", days=3))
    returned = await pair.anna.slash("back")
    assert back in text(returned)

    await pair.simulator.restart()
    await pair.gm.undo(number(returned))
    assert text(pair.board()).count("🌙") == 3
    [file] = pair.attachments(await pair.gm.slash("campaign export"))
    gm = pair.gm.at(pair.guild.create_text_channel("there"))
    await gm.slash("campaign import", file=file)
    assert away in text(await gm.slash("log"))


async def test_a_return_names_only_those_who_were_gone(pair):
    await pair.gm.click(
        await pair.gm.slash("gm player", character="Wolf"), Action.MEASURE, "benched"
    )
    assert "☀️ Wolf is back." in text(await pair.anna.slash("back"))


async def test_the_nudge_and_the_desk_name_them_all(pair):
    await pair.gm.slash("scene pace", hours=24)
    await pair.wait(19)
    assert "Mira, Wolf" in text(pair.scene.last_message)
    await pair.anna.slash("away", days=3, order="We keep to the reeds.")
    desk = text(await pair.gm.slash("desk"))
    assert "Mira is away, and left an order" in desk
    assert "Wolf is away, and left an order" in desk
    await pair.anna.erase()
    assert "reeds" not in await pair.stored()
    assert "Mira and Wolf have left the party" in everything(pair.channel)


async def test_an_erasure_takes_the_edits_of_a_character_whose_joining_was_undone(freeform):
    pip = freeform.stranger.at(freeform.channel)
    await pip.create(name="Pip", description="Steals herring.")
    joined = number(freeform.channel.last_message)
    await pip.submit(await pip.slash("character edit"), name="Pip", description="Steals sprats.")
    await freeform.gm.undo(joined)
    await pip.erase()
    assert "Steals" not in await freeform.stored()


async def test_an_adjustment_goes_with_the_edit_that_made_it_pass_somebody_over(freeform):
    anna = freeform.anna
    await anna.submit(await anna.slash("character edit"), name="Mira", numbers="Wis 1")
    ruling = await freeform.gm.slash("gm adjust", target="everybody", value="HP", amount="-1")
    assert "Mira" not in text(ruling)
    preview = await freeform.gm.slash("gm undo", number=number(ruling) - 1)
    assert f"#{number(ruling)} " in text(preview)
