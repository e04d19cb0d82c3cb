"""Discord's side of a pinned database: its people, channels and posted cards, under their ids."""

from datetime import datetime
from unittest.mock import patch

from simcord.enums import ChannelType

from tests.support.reading import last
from tests.support.table import Table

_PEOPLE = ("gm", "pyotr", "anna", "stranger")


def describe(table, cards):
    backend = table.env.backend
    described = {"time": table.env.now().isoformat(), "guild": table.guild.id}
    described |= {f"person {name}": getattr(table, name).id for name in _PEOPLE}
    for one in backend.channels.values():
        private = one.type == ChannelType.PRIVATE_THREAD
        facts = {"name": one.name, "parent": one.parent_id, "private": private}
        described[f"channel {one.id}"] = facts
    for name, card in cards.items():
        [stored] = (one[last(card).id] for one in backend.messages.values() if last(card).id in one)
        facts = {"id": stored.id, "channel": stored.channel_id, "components": stored.components}
        described[f"card {name}"] = facts
    return described


class RestoredTable(Table):
    """The server as `describe` left it. Everybody is in the thread of the unfinished fight."""

    def __init__(self, simulator, dice, described):
        self.simulator, self.env, self.dice, self.language = simulator, simulator.env, dice, "en"
        self._described = described
        self.guild = self.env.create_guild(id=described["guild"])
        self.channels, self._cards = {}, dict(self._each("card"))
        self.channel = None
        for name, key in self._each("person"):
            with self._next_id(key):
                user = self.env.create_user(name)
            setattr(self, name, self.join(name, user))
        for key, facts in self._each("channel"):
            with self._next_id(int(key)):
                self.channels[int(key)] = self._restore_channel(**facts)
        self.channel, self.scene = self.named("table"), self.named("Relay 14")
        for name in _PEOPLE:
            getattr(self, name).channel = self.scene

    async def resume(self):
        """Start the bot a second after the release stopped, so that no new id is an old one."""
        gap = datetime.fromisoformat(self._described["time"]) - self.env.now()
        await self.env.settle()
        self.env.backend.advance_clock(gap.total_seconds() + 1)
        await self.simulator.restart()
        return self

    def named(self, name):
        return next(one for one in self.channels.values() if one.name == name)

    async def card(self, name):
        """A message of the release's, with the very buttons that it gave it."""
        facts, backend = self._cards[name], self.env.backend
        with self._next_id(facts["id"]):
            backend.create_message(
                facts["channel"], backend.bot_user.id, components=facts["components"]
            )
        await self.env.settle()
        history = self.channels[facts["channel"]].history()
        return next(one for one in history if one.id == facts["id"])

    def _each(self, kind):
        for key, facts in self._described.items():
            if key.startswith(f"{kind} "):
                yield key.removeprefix(f"{kind} "), facts

    def _next_id(self, key):
        return patch.object(self.env.backend, "snowflake", return_value=key)

    def _restore_channel(self, name, parent, private):
        if parent is None:
            return self.guild.create_text_channel(name)
        members = [self.gm, self.anna] if private else None
        return self.thread(name, parent=self.channels[parent], members=members)
