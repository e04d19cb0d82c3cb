"""One bot serves several games, and each campaign gets its own."""

import pytest

from bot.core.cards.routes import Action, Route
from tests.support.reading import refused, text


async def test_two_games_answer_the_same_commands_side_by_side(table):
    other = table.guild.create_text_channel("other")
    gm, anna = table.gm.at(other), table.anna.at(other)
    await gm.slash("campaign start", name="The Salt Road", game="freeform")
    await anna.create(name="Mira", numbers="Deft 7\nHP 9/9")
    await gm.slash("scene open", title="The ford")

    table.dice.load(1, 1)
    assert "= 9" in text(await anna.slash("roll", dice="2d6+deft"))
    assert "HP" in text(await anna.slash("sheet"))
    assert "Breath" in text(await table.anna.slash("sheet"))
    assert [one["name"] for one in await gm.suggest("gm adjust", "value")] == ["HP", "Deft"]
    assert "Breath" in [one["name"] for one in await table.gm.suggest("gm adjust", "value")]
    owed = text(await anna.slash("todo"))
    assert "Mira" in owed
    assert "Anna" in owed


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("move", {"move": "rest"}),
        ("attack", {}),
        ("damage", {"dice": 2}),
        ("rules", {}),
        ("mech build", {}),
        ("house export", {}),
        ("house upload", {"file": ("rules.toml", b"")}),
        ("character import", {"file": ("sheet.json", b"{}")}),
        ("foe add", {"foe": "bandit"}),
        ("quickstart", {}),
    ],
)
async def test_a_command_of_another_game_says_so_in_a_line(freeform, command, options):
    answer = refused(await freeform.gm.slash(command, **options))
    assert "does not apply in this campaign" in answer
    assert "\n" not in answer


async def test_so_does_a_button_and_it_suggests_nothing(freeform):
    forged = await freeform.gm.press(freeform.board(), str(Route(Action.FIELD)))
    assert "does not apply" in refused(forged)
    assert await freeform.anna.suggest("move", "move") == []


async def test_an_option_that_a_game_would_pass_over_is_refused(table):
    gm = table.gm.at(table.guild.create_text_channel("other"))
    await gm.slash("campaign start", name="The Salt Road", game="freeform")
    assert "“party” does not apply" in refused(
        await gm.slash("scene open", title="A", party="mounted")
    )
    assert "“free_moves”" in refused(await gm.slash("campaign edit", free_moves=True))
    assert "“approval”" in refused(await table.gm.slash("campaign edit", approval=True))
    assert "“dice”" in refused(await table.gm.slash("gm ask", character="Anna", dice="1d20"))
    assert "does not apply" in refused(await table.anna.slash("track", value="HP", amount="-1"))


async def test_a_game_without_a_file_refuses_one(server):
    start = {"name": "A", "game": "freeform", "rules": ("rules.toml", b"")}
    assert "takes no file" in refused(await server.gm.slash("campaign start", **start))
    assert "no campaign" in refused(await server.gm.slash("campaign info"))


async def test_a_stat_or_a_value_may_be_typed_in_either_language(table):
    assert "Fierce" in text(await table.anna.slash("move", move="plain_roll", stat="FIERCE"))
    assert "Luck" in text(
        await table.gm.slash("gm adjust", target="Anna", value="удача", amount="-1")
    )
    assert "suggestions" in refused(await table.anna.slash("move", move="plain_roll", stat="cool"))


async def test_an_export_is_imported_as_the_game_that_it_was(freeform):
    await freeform.anna.slash("track", value="HP", amount="-4")
    exported = await freeform.gm.slash("campaign export")
    for name, file in (
        ("parts", freeform.attachments(exported)[0]),
        ("whole", ("a.json", freeform.download(exported))),
    ):
        there = freeform.guild.create_text_channel(name)
        await freeform.gm.at(there).slash("campaign import", file=file)
        assert "5/9" in text(await freeform.anna.at(there).slash("sheet"))
        assert "Pip" in text(await freeform.anna.at(there).create(name="Pip"))
