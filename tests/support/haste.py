"""Each test starts a bot of its own. This spares them the work that would come out the same."""

import gc

from discord import app_commands

from bot.db import engine


class _Statements(dict):
    """SQLAlchemy keeps compiled statements by engine; these are kept by kind of engine."""

    def get(self, key, default=None):
        return super().get(_shared(key), default)

    def __setitem__(self, key, statement):
        super().__setitem__(_shared(key), statement)


def _shared(key):
    return type(key[0]), *key[1:]


def _remembering(translate):
    payloads = {}

    async def remembered(command, tree, translator):
        key = command, tuple(len(option.choices) for option in command.parameters)
        if key not in payloads:
            payloads[key] = await translate(command, tree, translator)
        return payloads[key]

    return remembered


def hurry():
    engine.OPTIONS["execution_options"] = {"compiled_cache": _Statements()}
    command = app_commands.Command
    command.get_translated_payload = _remembering(command.get_translated_payload)
    gc.freeze()
    gc.set_threshold(50_000)


async def in_place(_connection, call, *args, **named):
    """Stands in for aiosqlite's trip to its thread, which costs more than a test's statements."""
    return call(*args, **named)
