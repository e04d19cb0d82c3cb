"""Declaring slash commands whose descriptions live with the other translations."""

import tomllib
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Command, ContextMenu, Group, locale_str

from bot.core.cards.routes import Action, Route
from bot.core.commands.dispatch import Interaction
from bot.core.commands.sharing import StandIn
from bot.locales import translate
from rules.core.text import Text

Handler = Callable[[Interaction, Route], Awaitable[None]]
AnyCommand = Command[Any, ..., None]
H = TypeVar("H", bound=Handler)
S = TypeVar("S", bound=StandIn)

_SERVERS_ONLY = app_commands.AppCommandContext(guild=True)
# Installed by a user, a command would show where the bot can neither post nor make a thread.
# A server's install still reaches its members' direct messages with the bot.
_SERVER_INSTALLS = app_commands.AppInstallationType(guild=True, user=False)


@dataclass
class CommandSet:
    """The commands and the button handlers of one module."""

    commands: list[AnyCommand | Group | ContextMenu] = field(default_factory=list)
    handlers: dict[Action, Handler] = field(default_factory=dict)
    names: list[str] = field(default_factory=list)
    """Of its slash commands, in whoever's group."""
    stand_ins: dict[str, StandIn] = field(default_factory=dict)

    def group(self, name: str) -> Group:
        """Groups all belong to campaigns, which live on servers."""
        group = Group(name=name, description=phrase(f"command-{name}"))
        self._offer(group)
        return group

    def command(
        self, name: str, parent: Group | None = None, *, anywhere: bool = False
    ) -> Callable[[Callable[..., Coroutine[Any, Any, None]]], AnyCommand]:
        """`command-gm-ask` describes `/gm ask`, and its attributes describe the options."""
        key = f"command-{parent.name}-{name}" if parent else f"command-{name}"

        def declare(callback: Callable[..., Coroutine[Any, Any, None]]) -> AnyCommand:
            command: AnyCommand = Command(name=name, description=phrase(key), callback=callback)
            options = {one.name: phrase(f"{key}.{one.name}") for one in command.parameters}
            app_commands.describe(**options)(command)
            if parent:
                parent.add_command(command)
            else:
                self._offer(command, anywhere=anywhere)
            self.names.append(f"/{command.qualified_name}")
            return command

        return declare

    def message_menu(self, name: str) -> Callable[[Callable[..., Coroutine[Any, Any, None]]], None]:
        """An entry under Apps in a message's menu."""

        def declare(callback: Callable[..., Coroutine[Any, Any, None]]) -> None:
            self._offer(ContextMenu(name=phrase(f"menu-{name}"), callback=callback))

        return declare

    def on(self, action: Action) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            self.handlers[action] = handler
            return handler

        return declare

    def instead(self, name: str) -> Callable[[S], S]:
        """What another game's command does in the games that claim this set: see `sharing`."""

        def declare(stand_in: S) -> S:
            self.stand_ins[name] = stand_in
            return stand_in

        return declare

    def _offer(self, command: AnyCommand | Group | ContextMenu, *, anywhere: bool = False) -> None:
        command.allowed_installs = _SERVER_INSTALLS
        command.allowed_contexts = None if anywhere else _SERVERS_ONLY
        self.commands.append(command)


def phrase(key: str) -> locale_str:
    return locale_str(translate("en", key), ru=translate("ru", key))


def choice(value: str, name: Text | str) -> Choice[str]:
    """A fixed choice, named by the rulebook or by a translation's key."""
    named = locale_str(name.en, ru=name.ru) if isinstance(name, Text) else phrase(name)
    return Choice(name=named, value=str(value))


class Russian(app_commands.Translator):
    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale is not discord.Locale.russian:
            return None
        russian: str | None = string.extras.get("ru")
        return russian or _name(context)


def _name(context: app_commands.TranslationContextTypes) -> str | None:
    names, named, places = _russian_names(), context.data, app_commands.TranslationContextLocation
    if isinstance(named, Command | Group):
        is_name = context.location in (places.command_name, places.group_name)
        return names["commands"].get(named.qualified_name) if is_name else None
    if isinstance(named, app_commands.Parameter) and context.location is places.parameter_name:
        own = f"{named.command.qualified_name} {named.name}"
        return names["options"].get(own) or names["options"].get(named.name)
    return None


@cache
def _russian_names() -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath("russian.toml").read_text(encoding="utf-8"))
