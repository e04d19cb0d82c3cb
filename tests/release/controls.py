"""What people type: slash commands, the command line and settings.

Each is a flat table from a path, such as `/gm ask > move`, to the facts that a user relies on.
"""

from enum import EnumType
from typing import get_type_hints

import discord
import typer

from bot import cli
from bot.core.commands import router
from bot.settings import Settings

_FLOORS = ("min_value", "min_length", "minimum", "min")
_CEILINGS = ("max_value", "max_length", "maximum", "max")
_LISTS = ("choices", "contexts", "channel_types", "enum")


def slash_commands():
    tree = discord.app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    table = {}
    for command in router.COMMANDS:
        payload = command.to_dict(tree)
        kind = discord.AppCommandType(payload["type"])
        path = ("/" if kind.name == "chat_input" else f"{kind.name} menu: ") + payload["name"]
        table[path] = _facts(payload, "contexts", "default_member_permissions")
        table.update(_slash_options(path, payload))
    return table


def command_line():
    return dict(_cli_commands("kolmogorov", typer.main.get_command(cli.app)))


def settings():
    schema, table = Settings.model_json_schema(), {"settings": {}}
    for name, field in Settings.model_fields.items():
        described = schema["properties"][name]
        shape = described.get("anyOf", [described])[0]
        facts = _facts(shape, "type", "enum", "minimum", "maximum")
        facts |= {"required": True} if field.is_required() else _facts(described, "default")
        table[f"settings > {name.upper()}"] = facts
    return table


TABLES = {"commands": slash_commands, "command-line": command_line, "settings": settings}


def breaches(pinned, current):
    """Each way in which something that could be typed no longer can."""
    for path, was in pinned.items():
        if (now := current.get(path)) is None:
            yield f"{path} is gone"
            continue
        for fact in sorted({*was, *now}):
            if not _is_kept(fact, was.get(fact), now.get(fact)):
                yield f"{path}: {fact} was {was.get(fact)}, and is {now.get(fact)}"
    for path in sorted(current.keys() - pinned.keys()):
        if current[path].get("required") and path.partition(" > ")[0] in pinned:
            yield f"{path} is new and required"


def _is_kept(fact, was, now):
    if fact == "required":
        return was or not now
    if fact in ("autocomplete", "default") and was is None:
        return True
    if fact not in (*_FLOORS, *_CEILINGS, *_LISTS):
        return was == now
    if was is None or now is None:  # A limit may be lifted, but not brought in.
        return now is None
    if fact in _LISTS:
        return set(was) <= set(now)
    return now <= was if fact in _FLOORS else now >= was


def _facts(source, *names):
    return {name: source[name] for name in names if source.get(name) not in (None, [])}


def _slash_options(path, payload):
    for option in payload.get("options", ()):
        kind = discord.AppCommandOptionType(option["type"])
        if kind.name.startswith("subcommand"):
            yield f"{path} {option['name']}", {}
            yield from _slash_options(f"{path} {option['name']}", option)
            continue
        facts = {"type": kind.name, **_facts(option, *_FLOORS, *_CEILINGS, "channel_types")}
        facts |= {flag: True for flag in ("required", "autocomplete") if option.get(flag)}
        if choices := option.get("choices"):
            facts["choices"] = [one["value"] for one in choices]
        yield f"{path} > {option['name']}", facts


def _cli_commands(path, command):
    yield path, {}
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    for parameter in command.params:
        facts = _facts(vars(parameter), "min", "max")
        if isinstance(shape := get_type_hints(command.callback).get(parameter.name), EnumType):
            facts["choices"] = [one.value for one in shape]
        facts |= {flag: True for flag in ("required", "is_flag") if getattr(parameter, flag, False)}
        if parameter in arguments:
            yield f"{path} > argument {arguments.index(parameter) + 1}", facts
        else:
            for spelling in (*parameter.opts, *parameter.secondary_opts):
                yield f"{path} > {spelling}", facts
    for name, child in getattr(command, "commands", {}).items():
        yield from _cli_commands(f"{path} {name}", child)
