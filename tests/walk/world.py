"""A simulated server with the bot and six people on it, and a note of what each step did there."""

import logging
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from random import Random
from unittest.mock import patch

import simcord
from simcord.backend.access import channel_accessible
from simcord.enums import ChannelType, MessageType

from bot.core.commands import dispatch
from bot.core.services.store import Store
from bot.delivery import alarm
from bot.delivery.courier import Courier
from bot.demo.simulator import simulate
from tests.walk.people import Person
from tests.walk.records import Records, gms_of
from tests.walk.repertoire import USES
from tests.walk.replay import replaying
from tests.walk.tape import Tape

ROLES = {"gm": "en", "co-gm": "ru", "pyotr": "ru", "anna": "en", "joiner": "ru", "stranger": "en"}


@dataclass
class Step:
    """All that happened in one."""

    deeds: list = field(default_factory=list)
    notes: list = field(default_factory=list)
    """What nobody did in Discord, such as a restart."""
    shown: dict = field(default_factory=dict)
    """The messages that were sent or edited, by id."""
    letters: list = field(default_factory=list)
    errors: list = field(default_factory=list)


class World:
    def __init__(self, simulator, records, tape, replay, rng, game):
        self.game = game
        """One of `games.GAMES`, or None for Kolmogorov World."""
        self.uses = game.repertoire() if game else USES
        self.simulator, self.env, self.backend = simulator, simulator.env, simulator.env.backend
        self.records, self.tape, self.replay, self.rng = records, tape, replay, rng
        self.guild = self.env.create_guild()
        self.bot_id = self.backend.bot_user.id
        self.home = self.guild.create_text_channel("table")
        self.steps = [Step()]
        self.messages = []
        self.erased = []
        self._numbers = count(1)
        self.people = {}
        for role in ROLES:
            self.seat(role)

    @property
    def step(self):
        return self.steps[-1]

    @property
    def store(self):
        return self.simulator.bot.store

    @property
    def campaign(self):
        """The one in play. Those that it was imported from live on in their own channels."""
        return next((one for one in self.records.campaigns() if one.home_id == self.home.id), None)

    @property
    def gms(self):
        """Its owner first; with no campaign, whoever would start one."""
        return self.among(gms_of(self.campaign)) if self.campaign else [self.people["gm"]]

    def stored(self, table, where="1"):
        return self.records.of(self.campaign, table, where)

    def seat(self, role):
        self.people[role] = Person(self, role, ROLES[role], next(self._numbers))

    def among(self, ids):
        present = {person.id: person for person in self.people.values()}
        return [present[key] for key in ids if key in present]

    def channel(self, channel_id):
        return simcord.ChannelHandle(self.env, self.guild, self.backend.get_channel(channel_id))

    def is_private(self, channel_id):
        channel = self.backend.channels.get(channel_id)
        return channel is not None and channel.type == ChannelType.PRIVATE_THREAD

    def admits(self, channel_id, person):
        return channel_accessible(self.backend, channel_id, person.id)

    def readers(self, message):
        return [
            person
            for person in self.people.values()
            if message.visible_to(person.id) and self.admits(message.channel_id, person)
        ]

    def find(self, channel_id, message_id):
        """A message, unless it has been deleted."""
        return self.backend.messages.get(channel_id, {}).get(message_id)

    def exists(self, message):
        return self.find(message.channel_id, message.id) is not None

    def replies_to(self, deed):
        found = (one for one in (deed.result.response, *deed.result.followups) if one)
        return [self.find(one.channel_id, one.id) for one in found]

    def download(self, attachment):
        return self.backend.cdn.get(attachment["url"])

    def new_thread(self, name, members=()):
        """One that a person has made; private if it has `members`."""
        kind = ChannelType.PRIVATE_THREAD if members else ChannelType.PUBLIC_THREAD
        thread = self.backend.create_thread(self.home.id, name, self.gms[0].id, type=kind)
        for member in (*members, self.backend.bot_user):
            self.backend.add_thread_member(thread.id, member.id)
        return self.channel(thread.id)

    async def do(self, deed, doing):
        self.step.deeds.append(deed)
        result = await doing
        deed.result = result if isinstance(result, simcord.InteractionResult) else None
        if deed.name in ("button erase_data", "form erase_data") and not deed.refusal:
            # Somebody new takes the seat, so the old name and id have no reason to come back.
            self.erased.append(deed.person)
            self.seat(deed.person.role)
            for person in self.people.values():
                person.files.pop("campaign export", None)
        moving = deed.name.endswith(("campaign move", "move_campaign"))
        if moving and deed.channel.id in [one.home_id for one in self.records.campaigns()]:
            self.home = self.home if deed.refusal else deed.channel
        return deed

    def notice_new(self, message):
        if message.type == MessageType.THREAD_CREATED:
            return message  # simcord announces even a private thread, and Discord does not.
        self.messages.append(message)
        # Discord lets whoever is pinged into a private thread, and simcord does not.
        for user in message.ping_user_ids if self.is_private(message.channel_id) else ():
            self.backend.add_thread_member(message.channel_id, user)
        return self.notice(message)

    def notice(self, message):
        self.step.shown[message.id] = message
        return message


@asynccontextmanager
async def new_world(seed, empty_database, folder, game=None):
    file, rng, dice = shutil.copy(empty_database, folder / "walk.db"), Random(seed), Random()
    async with AsyncExitStack() as stack:
        # A busy machine must not defer a reply, nor an hourly alarm slow the passing of days.
        stack.enter_context(patch.object(dispatch, "PATIENCE", None))
        stack.enter_context(patch.object(alarm, "LONGEST_SLEEP", 10**7))
        simulator = await stack.enter_async_context(
            simulate(f"sqlite:///{file}", dice, message_content=rng.random() < 0.75)
        )
        stack.callback(lambda: simulator.env.errors)  # Or simcord raises what has been reported.
        records = Records(file, game)
        stack.callback(records.connection.close)
        tape = stack.enter_context(Tape(records, dice, seed, game.pinned if game else ()))
        replay = await stack.enter_async_context(replaying(tape, dice, folder / "replay.db", game))
        world = World(simulator, records, tape, replay, rng, game)
        await world.env.settle()
        _listen(world, stack)
        yield world


def _listen(world, stack):
    """Have messages, refusals, letters and errors noted in the step that brings them."""
    backend, refuse, post = world.backend, Store.refuse, Courier.post

    def noticing(notice, call):
        return lambda *args, **more: notice(call(*args, **more))

    def noting_refusal(store, caller, refusal):
        if store is world.store:
            world.step.deeds[-1].refusal = refusal.code
        return refuse(store, caller, refusal)

    def noting_letter(courier, announcement):
        world.step.letters.append(announcement)
        return post(courier, announcement)

    backend.commit_message = noticing(world.notice_new, backend.commit_message)
    backend.edit_message = noticing(world.notice, backend.edit_message)
    stack.enter_context(patch.object(Store, "refuse", noting_refusal))
    stack.enter_context(patch.object(Courier, "post", noting_letter))
    errors = logging.Handler(logging.ERROR)
    errors.emit = lambda record: world.step.errors.append(record)
    logging.root.addHandler(errors)
    stack.callback(logging.root.removeHandler, errors)
