"""Cards and forms as discord.py's objects."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from bot.core.cards import unembedded
from bot.core.cards.card import Card, Choice, Field, Form, Menu
from bot.core.cards.markup import shorten, split
from bot.core.copies import SPOILER
from bot.core.spool import Saved
from bot.delivery.pictures import attachments
from rules.core.words import lasting

_NOTICE_LENGTH = 4000


def message(card: Card) -> dict[str, Any]:
    """Keyword arguments for any of discord.py's ways to send."""
    parts = {
        "content": unembedded.words(card),
        "embed": card.shown != "text" and _embed(card),
        "view": bool(card.rows) and _view(card),
        "files": attachments(card),
    }
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user) for user in card.notify]
    return {key: part for key, part in parts.items() if part} | {"allowed_mentions": mentions}


def streamed(files: Sequence[Saved]) -> list[discord.File]:
    """They are read from the disk as they are sent."""
    for one in files:
        one.file.seek(0)
    # On Windows a temporary file is a wrapper, which discord.py would take for a path.
    opened: list[Any] = [getattr(one.file, "file", one.file) for one in files]
    return [discord.File(file, one.name) for file, one in zip(opened, files, strict=True)]


def edit(card: Card) -> dict[str, Any]:
    return {
        "content": unembedded.words(card) or None,
        "embed": None if card.shown == "text" else _embed(card),
        "view": _view(card),
        "attachments": attachments(card),
        # An edit does not inherit the message's allowed mentions.
        "allowed_mentions": discord.AllowedMentions.none(),
    }


def modal(form: Form, opening: int = 0) -> ui.Modal:
    route = replace(form.route, opening=opening)
    built = ui.Modal(title=shorten(form.title, 45), custom_id=str(route))
    if form.notice:
        built.add_item(ui.TextDisplay(split(form.notice, _NOTICE_LENGTH)[0]))
    for field in form.fields:
        label, about = shorten(field.label, 45), shorten(field.about, 100) or None
        built.add_item(ui.Label(text=label, description=about, component=_input(field)))
    built.stop()
    return built


def _input(field: Field) -> ui.Item[ui.Modal]:
    if field.choices:
        return ui.Select(
            custom_id=field.key,
            options=_options(field.choices),
            min_values=int(field.required),
            required=field.required,
        )
    return ui.TextInput(
        custom_id=field.key,
        style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
        default=field.value or None,
        placeholder=shorten(field.hint, 100) or None,
        max_length=field.limit,
        required=field.required,
    )


def _options(choices: Sequence[Choice]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            value=str(choice.value),
            label=shorten(choice.label, 100),
            description=shorten(choice.description, 100) or None,
            default=choice.selected,
        )
        for choice in choices
    ]


def _embed(card: Card) -> discord.Embed:
    embed = discord.Embed(description=card.body, colour=card.colour)
    if card.author:
        embed.set_author(name=card.author, icon_url=lasting(card.portrait) or None)
    if card.footer:
        embed.set_footer(text=card.footer)
    # An embed shows its picture in the clear, so a spoiler stands beside it.
    if card.picture and not card.picture.name.startswith(SPOILER):
        embed.set_image(url=f"attachment://{card.picture.name}")
    return embed


def _view(card: Card) -> ui.View:
    view = ui.View(timeout=None)
    rows = [row for row in card.rows if (row.choices if isinstance(row, Menu) else row)]
    for place, row in enumerate(rows):
        if isinstance(row, Menu):
            view.add_item(_select(row, place))
            continue
        for button in row:
            view.add_item(
                ui.Button(
                    label=button.label,
                    custom_id=str(button.route),
                    style=discord.ButtonStyle[button.style],
                    emoji=button.emoji,
                    disabled=button.disabled,
                    row=place,
                )
            )
    # discord.py keeps a view or a modal in memory unless it is stopped; the router needs neither.
    view.stop()
    return view


def _select(menu: Menu, place: int) -> ui.Select[ui.View]:
    options = _options(menu.choices)
    picks = min(menu.picks, len(options))
    return ui.Select(
        # Numbered by position, a new menu could inherit the selection of the one it replaces.
        id=zlib.crc32(str(menu.route).encode()) >> 1,
        custom_id=str(menu.route),
        placeholder=menu.placeholder,
        options=options,
        min_values=0 if menu.any_number else picks,
        max_values=len(options) if menu.any_number else picks,
        row=place,
    )
