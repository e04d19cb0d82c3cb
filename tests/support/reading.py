"""Reading the bot's messages as a person would."""

import re

from markdown_it import MarkdownIt
from simcord import InteractionResult
from simcord.components import walk_components

from bot.core.cards.routes import Route


def messages(shown):
    """The messages of an interaction's result, or the one message given."""
    if isinstance(shown, InteractionResult):
        return [one for one in (shown.response, *shown.followups) if one]
    return [shown]


def last(shown):
    return messages(shown)[-1]


def markdown(shown):
    return "\n".join(e.description for message in messages(shown) for e in message.embeds)


def text(shown):
    """Everything written on the cards, with the Markdown applied by an independent parser."""
    parts = []
    for message in messages(shown):
        for embed in message.embeds:
            parts += [embed.author.name, rendered(embed.description), embed.footer.text]
    whole = re.sub(r"<(/[a-z -]+):\d+>", r"\1", "\n".join(part for part in parts if part))
    return re.sub("[\u00a0 ]+", " ", whole)


def rendered(source):
    blocks = (
        token
        for token in MarkdownIt("commonmark", {"html": False}).enable("strikethrough").parse(source)
    )
    return "\n".join(
        "".join("\n" if part.type.endswith("break") else part.content for part in block.children)
        for block in blocks
        if block.children
    )


def number(shown):
    return int(re.match(r"#(\d+)", last(shown).embeds[0].footer.text)[1])


def controls(shown):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in last(shown).components]
    return [one for one in walk_components(rows) if "custom_id" in one]


def control(shown, action, argument=None):
    """The one button or menu for an action; `argument` is the end of its route."""
    found = [
        one
        for one in controls(shown)
        if (route := Route.parse(one["custom_id"])).action == action
        and (argument is None or route.argument.endswith(argument))
    ]
    assert len(found) == 1, f"{action} {argument}: {[c['custom_id'] for c in controls(shown)]}"
    return found[0]


def actions(shown):
    return [Route.parse(one["custom_id"]).action for one in controls(shown)]


def offered(shown, action, argument=None):
    return [option["value"] for option in control(shown, action, argument)["options"]]


def refused(result):
    """The text of a reply that only its caller sees."""
    assert all(message.ephemeral for message in messages(result)), text(result)
    return text(result)


def everything(channel):
    """All that a channel shows, on cards and in plain messages."""
    return "\n".join(f"{one.content}\n{text(one)}" for one in channel.history())
