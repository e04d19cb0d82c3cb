"""What a program written against a release may do with the names that have since moved.

It runs in a process of its own, which imports nothing but released paths.
"""

import subprocess
import sys

from tests.support.wire.process import ROOT

PROGRAM = """
import dataclasses, inspect, sys, types
from unittest.mock import patch

def a_moved_module_is_the_same_object():
    from bot.services import luck
    import bot.services.luck
    assert luck is bot.services.luck is sys.modules["bot.kolmogorov.moves.services.luck"]

def a_split_module_takes_assignments():
    from bot.messages import table
    with patch.object(table, "MAX_PACE", 5):
        assert sys.modules["bot.campaign.setup.stored"].MAX_PACE == table.MAX_PACE == 5
    assert table.MAX_PACE == 336
    import pytest
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(table, "MAX_PACE", 5)
    assert table.MAX_PACE == 336

def a_star_imports_what_it_did():
    names = {}
    exec("from bot.messages.events import *", names)
    assert {"Entry", "Masterpost", "MoveMade", "AnyEvent"} <= names.keys()

def classes_take_their_old_arguments():
    from bot.cards import draw
    from bot.cards.speech import Speech
    from bot.messages.exchange import Reply
    from bot.messages.views import RulePage
    assert "Armour" == Speech("en").value("armour")
    assert "Rest" in draw(Speech("en"), RulePage("moves.rest", [])).body
    reply = dataclasses.replace(Reply("en", "ru", stirs=True), shared=True)
    assert (reply.stirs, reply.disarms, reply.shared) == (True, False, True)

def a_minigame_is_added_by_its_name():
    from bot import minigames
    from bot.commands import COMMANDS
    from bot.commands.declare import Feature
    from discord import app_commands
    async def nim(interaction): ...
    from bot import locales
    from fluent.syntax import parse
    for language in ("en", "ru"):
        locales._bundle(language).add_resource(parse("nim = Nim"))
    feature = Feature(commands=[app_commands.command()(nim)])
    sys.modules["rules.nim"] = types.SimpleNamespace(GAME="its rules")
    sys.modules["bot.commands.nim"] = types.SimpleNamespace(feature=feature)
    minigames.NAMES.append("nim")
    assert sys.modules["bot.games.common.registry"].rules_of("nim") == "its rules"
    assert COMMANDS[-1].name == "nim"

for name, check in list(globals().items()):
    if name.startswith(("a_", "classes_")):
        check()
        print(name)
"""


def test_a_program_that_uses_only_released_paths():
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert done.stderr == ""
    assert len(done.stdout.split()) == 5
