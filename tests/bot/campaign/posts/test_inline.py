"""Rolls inside posts."""

import pytest

from bot.core.cards.routes import Action
from tests.support import mishaps
from tests.support.fights import mount_up
from tests.support.reading import everything, messages, number, refused, rendered, text

READING = pytest.mark.parametrize("message_content", [True])


def cards(table):
    """What the scene has shown since its opening, less the board and the calls to the GM."""
    shown = table.scene.history(viewer=table.stranger.actor)
    return [one for one in shown if one.embeds and (one.embeds[0].footer.text or "")[:1] == "#"][1:]


async def test_a_roll_inside_a_post_gives_the_commands_card_after_the_post(table):
    table.dice.load(3, 4, 3, 4)
    await table.anna.slash("say", text="I jump [[2d6+deft]], and look: [[read a situation]].")
    post = next(one for one in table.scene.history() if "I jump" in one.content)
    jump, look = cards(table)
    assert post.id < jump.id < look.id
    table.dice.load(3, 4, 3, 4)
    for inside, command in (
        (jump, await table.anna.slash("roll", dice="2d6+deft")),
        (look, await table.anna.slash("move", move="read_situation")),
    ):
        assert inside.embeds[0].description == messages(command)[0].embeds[0].description
    await table.gm.undo(number(look))
    assert "undone" in text(table.shown(number(look)))


async def test_one_that_is_refused_costs_nothing_and_the_others_stand(table):
    await mount_up(table)
    before = number(cards(table)[-1])
    answer = await table.anna.slash("say", text="[[attack the moon]] [[d6]] [[2d6+]] [[Main Page]]")
    told = refused(answer)
    assert [told.count("Not rolled"), told.count("neither dice nor a move")] == [3, 1]
    assert "moon" in told
    assert "1d6" in text(cards(table)[-1])
    assert number(await table.anna.slash("roll", dice="d6")) == before + 2
    assert "[[Main Page]]" in rendered(await table.chronicle())


async def test_a_second_move_asks_leave_as_the_command_does(table):
    await table.gm.slash("campaign edit", free_moves=False)
    await table.anna.slash("say", text="[[read a situation]] and then [[recall lore]]")
    assert "Asks permission for a second move" in text(cards(table)[-1])


async def test_a_masterpost_and_an_opening_roll_after_themselves(table):
    table.dice.load(6)
    await table.gm.slash("gm masterpost", text="The weather: [[d6]].")
    post, weather = cards(table)
    assert (number(weather), "= 6" in text(weather)) == (number(post) + 1, True)
    cellar = await table.open_scene("Cellar", text="Rats: [[3d4]]", private=True)
    assert "3d4 =" in everything(cellar)
    assert "3d4" not in text(await table.anna.slash("log"))


@READING
@pytest.mark.parametrize(
    "words",
    [
        "(( try [[2d6]] ))",
        "Type `[[2d6]]`.",
        "> I roll [[2d6]]\nNice.",
        r"So: \[[2d6]]",
        "// [[2d6]]",
    ],
)
async def test_a_roll_that_is_only_mentioned_is_not_made(table, words):
    await table.anna.say(words)
    assert cards(table) == []
    assert "Not rolled" not in everything(table.scene)


@READING
async def test_an_ordinary_message_rolls_once_whatever_becomes_of_it(table):
    message = await table.anna.say("h: I leap [[2d6]].")
    await table.anna.actor.edit(message, "h: I leap [[2d6+9]] [[d20]].")
    hook = table.env.backend.create_webhook(table.channel.id, "proxy", table.anna.id)
    original = await table.pyotr.say("h: So do I [[d8]].")
    repost = table.env.backend.create_message(
        table.scene.id, hook.id, "So do I [[d8]].", webhook_id=hook.id, author_name="Пётр"
    )
    await table.pyotr.actor.delete(original)
    await table.simulator.restart()
    await table.env.settle()
    assert len(cards(table)) == 2
    story = rendered(await table.chronicle())
    assert story.index("So do I") < story.index("1d8 =")
    [repost] = [one for one in table.scene.history() if one.id == repost.id]
    assert "made already" in refused(await table.pyotr.menu("Roll what is inside", repost))
    posted = await table.anna.slash("say", text="Again [[d4]].")
    await table.anna.submit(await table.anna.click(posted, Action.EDIT_POST_FORM), text="[[d12]]")
    assert len(cards(table)) == 3


@READING
@pytest.mark.parametrize(("language", "said"), [("en", "Not rolled"), ("ru", "не сделан")])
async def test_the_author_of_an_ordinary_message_is_told(table, said):
    await table.anna.say("I try [[reed a situation]].")
    [told] = [one for one in table.scene.history() if said in text(one)]
    assert table.pinged(told) == [table.anna.id]
    assert "Anna" in text(table.board()).partition("✅")[2]


@READING
async def test_dice_roll_between_scenes_and_for_what_was_missed(table):
    await table.stranger.at(table.channel).say("For luck: [[d20]]")
    assert "1d20 =" in text(table.channel.last_message)
    async with mishaps.down(table):
        await table.anna.say("I look [[read a situation]].")
    assert "Read a situation" in text(cards(table)[-1])


async def test_the_menu_rolls_where_the_bot_cannot_read(table):
    message = await table.anna.say("I look [[read a situation]] [[nonsense]].")
    assert cards(table) == []
    assert "Not rolled" not in everything(table.scene)
    assert "Only its author" in refused(await table.pyotr.menu("Roll what is inside", message))
    await table.anna.menu("Roll what is inside", message)
    assert "Not rolled" in refused(await table.anna.menu("Roll what is inside", message))
    assert len(cards(table)) == 1
    plain = await table.anna.say("I wait.")
    assert "no roll" in refused(await table.anna.menu("Roll what is inside", plain))


async def test_too_many_are_refused_together(table):
    assert "can hold 10 rolls" in refused(await table.anna.slash("say", text="[[d6]] " * 11))
    assert cards(table) == []


async def test_dice_in_a_post_are_its_speakers(table):
    player = await table.gm.slash("gm player", character="Anna")
    await table.gm.choose(player, Action.LEND, None, str(table.pyotr.id))
    table.dice.load(3, 3)
    await table.pyotr.slash("say", speaker="Anna", text="I leap [[roll 2d6+deft]].")
    assert text(cards(table)[-1]).startswith("Anna\n🎲 2d6+Deft = 6")
    told = await table.gm.slash("say", speaker="Cook", text="[[d6]] [[attack Anna]] [[2d6+deft]]")
    assert text(cards(table)[-1]).startswith("Cook\n")
    assert text(told).count("/foe attack") == 2


@READING
async def test_a_roll_in_a_spoiler_tells_nothing(table):
    await table.anna.say(
        "Rain again(( I ||slip it in [[poison the tea]] [[d6 # tea]]|| [[d4]] ha))"
    )
    [rolled] = cards(table)
    assert "1d4" in text(rolled)
    shown = "".join(one.content + text(one) for one in table.scene.history() if one.embeds)
    assert "inside a spoiler" in shown
    assert "tea" not in shown
    await table.anna.slash("roll", dice="d6 # ||the spy||")
    assert "spy" not in text(await table.pyotr.slash("log"))


async def test_the_menu_knows_a_roll_wherever_an_edit_has_put_it(table):
    message = await table.anna.say("I go [[d6]]")
    await table.anna.menu("Roll what is inside", message)
    await table.anna.actor.edit(message, "First [[d20]], then I go [[d6]]")
    await table.anna.menu("Roll what is inside", message)
    assert [text(one).split()[2] for one in cards(table)] == ["1d6", "1d20"]


async def test_writing_the_dice_that_were_asked_for_answers_the_call(table):
    await table.gm.slash("gm ask", character="Anna", stat="deft")
    await table.anna.slash("say", text="[[2d6+fierce]]")
    assert "must roll" in refused(await table.anna.slash("todo"))
    await table.anna.slash("say", text="[[2d6+deft]]")
    assert "must roll" not in refused(await table.anna.slash("todo"))
    await mount_up(table)
    await table.gm.slash("foe attack", foe="picket", targets="Anna")
    table.dice.load(6, 6)
    await table.anna.slash("say", text="[[2к6+ловко]]")
    assert "under attack" not in refused(await table.anna.slash("todo"))


@pytest.mark.parametrize(
    ("phrase", "shown"),
    [
        ("persuade the guard", "Persuade\n"),
        ("read a situation +reasonable", "Read a situation\n"),
        ("deft", "Plain roll\n"),
        ("help Anna climb the wall", "Help → Anna\n"),
        ("attack picket 1", "→ Protocol picket\n"),
        ("attack Protocol picket-2", "→ Protocol picket 2\n"),
        ("attack picket 2 twin machine gun", "→ Protocol picket 2\n"),
        ("attack the picket", "could mean any of these"),
        ("attack picket 2 in the knee", "no target and no weapon"),
        ("persuade 2", "no target and no weapon"),
        ("dodge-1", "no target and no weapon"),
        ("2d20 higher", "Not rolled"),
        ("2к6 с ловкостью", "Not rolled"),
        ("d20+5 advantge", "Not rolled"),
        ("d20+5 ea", "Not rolled"),
        ("d20+5 a", "Not rolled"),
        ("d20+5 пом", "Not rolled"),
        ("1d8+3 crit", "Not rolled"),
        ("2d6 и ещё 1", "Not rolled"),
    ],
)
async def test_a_move_as_people_phrase_it(table, phrase, shown):
    await mount_up(table)
    await table.gm.slash("foe add", foe="picket")
    answer = await table.pyotr.slash("say", text=f"So: [[{phrase}]]")
    assert shown in text(cards(table)[-1]) + text(answer)
