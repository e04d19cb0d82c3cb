"""A short walk. For a long one, run `python -m tests.walk`."""

import pytest
from discord import app_commands

from bot.core.commands.router import COMMANDS
from tests.walk import options, report
from tests.walk.episode import play, walking
from tests.walk.games import GAMES
from tests.walk.repertoire import ELSEWHERE, MENUS, USES, registered
from tests.walk.steps import Table


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_walk_meets_no_fault(seed, empty_database):
    outcome = await play(seed, 150, empty_database)

    assert not outcome.gist, report.faults([outcome])
    assert outcome.counts["steps", "done"] > 2 * outcome.counts["steps", "refused"]
    assert outcome.counts["entry move_made", "done"] > 3


@pytest.mark.parametrize("game", GAMES)
async def test_nor_does_a_walk_in_another_game(game, empty_database):
    outcome = await play(1, 150, empty_database, game=game)

    assert not outcome.gist, report.faults([outcome])
    assert outcome.counts["steps", "done"] > 2 * outcome.counts["steps", "refused"]
    assert outcome.counts["entry character_joined", "done"] > 1


async def test_a_seed_always_gives_the_same_walk(empty_database):
    short, longer = [await play(3, length, empty_database, checks=()) for length in (40, 50)]

    assert short.story == longer.story[:40]


async def test_the_checks_are_shown_every_message(empty_database):
    async with walking(4, empty_database, checks=()) as walk:
        world, table = walk.world, Table(walk.world)
        for _ in range(25):
            await walk.take(table.take_step())
        sent = [one for channel in world.backend.messages.values() for one in channel.values()]

    shown = {key for step in world.steps for key in step.shown}
    assert {one.id for one in sent if one.embeds} <= shown
    assert any(one.is_ephemeral for one in sent)


def test_the_walk_knows_every_command_and_menu():
    assert registered().keys() == {*USES, *MENUS}
    assert set(ELSEWHERE) <= {command.name for command in COMMANDS}


def test_the_walk_can_fill_in_every_option():
    commands = (one for one in registered().values() if isinstance(one, app_commands.Command))

    assert not [
        f"/{command.qualified_name} {option.name}"
        for command in commands
        for option in command.parameters
        if not options.can_fill(command.qualified_name, option)
    ]
