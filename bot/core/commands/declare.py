"""Declaring slash commands whose descriptions live with the other translations.

Names stay in English for everybody, so that a table with both languages can quote them.
"""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Command, ContextMenu, Group, locale_str

from bot.core.cards.routes import Action, Route
from bot.core.commands.dispatch import Interaction
from bot.locales import translate
from rules.core.text import Text

Handler = Callable[[Interaction, Route], Awaitable[None]]
AnyCommand = Command[Any, ..., None]
H = TypeVar("H", bound=Handler)

_SERVERS_ONLY = app_commands.AppCommandContext(guild=True)


@dataclass
class CommandSet:
    """The commands and the button handlers of one module."""

    commands: list[AnyCommand | Group | ContextMenu] = field(default_factory=list)
    handlers: dict[Action, Handler] = field(default_factory=dict)

    def group(self, name: str) -> Group:
        """Groups all belong to campaigns, which live on servers."""
        description = phrase(f"command-{name}")
        self.commands.append(group := Group(name=name, description=description))
        group.allowed_contexts = _SERVERS_ONLY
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
                command.allowed_contexts = None if anywhere else _SERVERS_ONLY
                self.commands.append(command)
            return command

        return declare

    def message_menu(self, name: str) -> Callable[[Callable[..., Coroutine[Any, Any, None]]], None]:
        """An entry under Apps in a message's menu."""

        def declare(callback: Callable[..., Coroutine[Any, Any, None]]) -> None:
            menu = ContextMenu(name=phrase(f"menu-{name}"), callback=callback)
            menu.allowed_contexts = _SERVERS_ONLY
            self.commands.append(menu)

        return declare

    def on(self, action: Action) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            self.handlers[action] = handler
            return handler

        return declare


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
        russian: str | None = string.extras.get("ru")
        return russian if locale is discord.Locale.russian else None
