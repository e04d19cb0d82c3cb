"""Somebody at the table, and all that they can do in Discord. Each deed is noted for the checks."""

from dataclasses import dataclass, field

import simcord
from simcord.results import ResponseMessage

from bot.core.cards.routes import Route
from tests.walk.words import Pen


@dataclass
class Deed:
    person: "Person"
    channel: object
    name: str
    """Such as `/gm undo`, `button pick`, `form whisper` or `message`."""
    given: dict = field(default_factory=dict)
    route: Route | None = None
    result: object = None
    """None for an ordinary message, which nobody answers."""
    refusal: str | None = None

    def __str__(self):
        given = " ".join(f"{key}={_brief(value)}" for key, value in self.given.items())
        parts = (f"{self.person.role} in {self.channel.name}:", self.name, self.route, given)
        refused = f" -> refused: {self.refusal}" if self.refusal else ""
        return " ".join(str(part) for part in parts if part) + refused


class Person:
    def __init__(self, world, role, language, number):
        self.world, self.role, self.language = world, role, language
        self.pen = Pen(number, language, world.game.inline if world.game else ())
        self.name = f"{role}-{self.pen.word()}"
        self.actor = world.guild.add_member(world.env.create_user(self.name))
        self.id = self.actor.id
        self.files = {}
        """The latest that each command has sent them."""
        world.simulator.languages[self.id] = language

    async def slash(self, channel, command, /, **options):
        sent = {key: getattr(value, "actor", value) for key, value in options.items()}
        deed = Deed(self, channel, f"/{command}", options)
        await self.world.do(deed, self.actor.slash(channel, command, **sent))
        for message in self.world.replies_to(deed):
            for file in message.attachments:
                self.files[command] = (file["filename"], self.world.download(file))
        return deed

    async def suggest(self, channel, command, option, typed, filled):
        """The values on offer; or now and then their labels, as some apps send them."""
        deed = Deed(self, channel, f"suggest /{command} {option}", {"typed": typed})
        # simcord's public method cannot tell an empty answer from none.
        asking = simcord.actors._autocomplete_result(
            self.actor, channel, command, option, typed, filled
        )
        await self.world.do(deed, asking)
        offered, by_label = deed.result.autocomplete_choices or (), self.world.rng.random() < 0.15
        return [
            one["name" if by_label and isinstance(one["value"], str) else "value"]
            for one in offered
        ]

    async def menu(self, name, message):
        channel = self.world.channel(message.channel_id)
        deed = Deed(self, channel, f"menu {name}", {"on": _opening(message)})
        return await self.world.do(deed, self.actor.context_menu(channel, name, self._own(message)))

    async def press(self, message, control, values=None):
        """The message need not carry the control any longer, as in an app that lags behind."""
        route = Route.parse(control["custom_id"])
        given = {} if values is None else {"values": values}
        data = {"custom_id": control["custom_id"], "component_type": control["type"], **given}
        channel = self.world.channel(message.channel_id)
        deed = Deed(self, channel, f"button {route.action}", given, route)
        return await self.world.do(
            deed, simcord.actors._component_interaction(self.actor, message, data)
        )

    async def submit(self, opened, values):
        """Send the form that an earlier deed has `opened`."""
        route = Route.parse(opened.result.modal["custom_id"])
        deed = Deed(self, opened.channel, f"form {route.action}", values, route)
        return await self.world.do(deed, self.actor.submit_modal(opened.result, values))

    async def write(self, channel, text):
        deed = Deed(self, channel, "message", {"text": text})
        await self.world.do(deed, self.actor.send(channel, text))
        return next(one for one in reversed(self.world.messages) if one.author_id == self.id)

    async def rewrite(self, message, text):
        deed = Deed(self, self.world.channel(message.channel_id), "message edit", {"text": text})
        await self.world.do(deed, self.actor.edit(self._own(message), text))

    async def delete(self, message):
        channel = self.world.channel(message.channel_id)
        deed = Deed(self, channel, "message deletion", {"of": _opening(message)})
        await self.world.do(deed, self.actor.delete(self._own(message)))
        await self.world.env.advance_time(60)  # The bot waits a little for a proxy's repost.

    def _own(self, message):
        return ResponseMessage(self.world.env, message)


def _opening(message):
    footers = (embed.get("footer", {}).get("text") for embed in message.embeds)
    return (message.content or next(footers, None) or "a card")[:30]


def _brief(value):
    if isinstance(value, Person):
        return value.role
    return value[0] if isinstance(value, tuple) else repr(value)
