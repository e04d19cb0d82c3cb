"""A simulated server with people at it, acting only through Discord."""

import json
from datetime import timedelta

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, OverwriteType

from bot.app.schema import metadata
from bot.core.cards.routes import Action
from bot.core.client import PERMISSIONS
from tests.support.files import joined
from tests.support.reading import actions, control, last, messages
from tests.support.sheets import ANNA, BRAM, MIRA, PYOTR

MORE = "More"
_BOARD = [Action.RECAP, Action.DESK]


class Person:
    """A member, in the channel where they last went."""

    def __init__(self, table, actor, channel):
        self.table, self.actor, self.channel = table, actor, channel
        self.id = actor.id

    def at(self, channel):
        return Person(self.table, self.actor, channel)

    async def slash(self, command, /, **options):
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        return await self.actor.slash(self.channel, command, **options)

    async def suggest(self, command, option, typed="", /, **filled):
        return await self.actor.autocomplete(self.channel, command, option, typed, **filled)

    async def say(self, words):
        return await self.actor.send(self.channel, words)

    async def click(self, shown, action, argument=None):
        custom_id = control(shown, action, argument)["custom_id"]
        return await self.actor.click(last(shown), custom_id=custom_id)

    async def choose(self, shown, action, argument, *values):
        custom_id = control(shown, action, argument)["custom_id"]
        return await self.actor.select(last(shown), values, custom_id=custom_id)

    async def submit(self, form, **values):
        return await self.actor.submit_modal(form, values)

    async def menu(self, name, message):
        return await self.actor.context_menu(self.channel, name, message)

    async def more(self, message, action):
        """A button under the Apps menu's More; or the refusal, if that did not open."""
        menu = await self.menu(MORE, message)
        return await self.click(menu, action) if actions(menu) else menu

    async def undo(self, number, reason="My mistake"):
        preview = await self.slash("gm undo", number=number)
        return await self.submit(await self.click(preview, Action.UNDO_FORM), text=reason)

    async def erase(self):
        return await self.click(await self.slash("mydata erase"), Action.ERASE_DATA)

    async def press(self, shown, custom_id, *values):
        """Send a click that the card may no longer offer, as an app that lags behind does."""
        backend, message = self.table.env.backend, last(shown)
        stored = backend.get_message(_channel_id(message), message.id)
        data = {"custom_id": custom_id, "component_type": 3 if values else 2}
        if values:
            data["values"] = list(values)
        return await simcord.actors._component_interaction(self.actor, stored, data)

    async def create(self, **boxes):
        """A character, in a game where that is one form."""
        return await self.submit(await self.slash("character create"), **boxes)

    async def upload(self, sheet):
        data = sheet if isinstance(sheet, bytes) else json.dumps(sheet).encode()
        return await self.slash("character import", file=("sheet.json", data))

    async def export(self, **options):
        exported = await self.slash("character export", **options)
        return self.table.download(exported)


class Table:
    def __init__(self, simulator, dice, language="en"):
        self.simulator, self.env, self.dice = simulator, simulator.env, dice
        self.language = language
        self.guild = self.env.create_guild()
        self.bot_id = self.env.backend.bot_user.id
        self.grant_bot()
        self.channel = self.guild.create_text_channel("table")
        self.gm, self.pyotr, self.anna, self.stranger = map(
            self.join, ("gm", "pyotr", "anna", "stranger")
        )

    def join(self, name, user=None, roles=()):
        actor = self.guild.add_member(user or self.env.create_user(name), roles=roles)
        self.simulator.languages[actor.id] = self.language
        return Person(self, actor, self.channel)

    async def start(self):
        """A campaign in which Pyotr and Anna are approved and a scene is open."""
        await self.gm.slash("campaign start", name="The Wild Field")
        await self.gm.slash("campaign edit", free_moves=True)
        await self.enlist(self.pyotr, PYOTR)
        await self.enlist(self.anna, ANNA)
        return await self.gather("Relay 14")

    async def start_freeform(self, **options):
        """The same, with no rules."""
        await self.gm.slash("campaign start", name="The Salt Road", game="freeform", **options)
        for person, sheet in ((self.pyotr, BRAM), (self.anna, MIRA)):
            await person.create(**sheet)
        return await self.gather("The ford")

    async def gather(self, title):
        """Everybody goes to a new scene."""
        self.scene = await self.open_scene(title)
        for person in (self.gm, self.pyotr, self.anna, self.stranger):
            person.channel = self.scene
        return self

    async def enlist(self, person, sheet, gm=None):
        await person.click(await person.upload(sheet), Action.SUBMIT)
        home = self.parent_of(person.channel)
        return await (gm or self.gm).click(home.last_message, Action.APPROVE)

    async def open_scene(self, title, **options):
        await self.gm.at(self.channel).slash("scene open", title=title, **options)
        return self.channel.threads[-1]

    def thread(self, name, *, parent=None, members=None):
        """A thread that a person made; private if it has `members`."""
        kind = ChannelType.PRIVATE_THREAD if members else ChannelType.PUBLIC_THREAD
        parent, backend = parent or self.channel, self.env.backend
        made = backend.create_thread(parent.id, name, self.gm.id, type=kind)
        for member in (*(members or ()), backend.bot_user):
            backend.add_thread_member(made.id, member.id)
        return simcord.ChannelHandle(self.env, self.guild, made)

    def parent_of(self, channel):
        parents = (
            one for one in self.guild.channels.values() if channel.id in {t.id for t in one.threads}
        )
        return next(parents, channel)

    def shown(self, number, channel=None):
        """An entry's card as it is in the channel now."""
        cards = (one for one in (channel or self.scene).history() if one.embeds)
        return next(
            one for one in cards if (one.embeds[0].footer.text or "").split()[:1] == [f"#{number}"]
        )

    async def chronicle(self, person=None, **options):
        return self.download(
            await (person or self.gm).slash("chronicle", **options), ".md"
        ).decode()

    async def wait(self, hours):
        await self.env.advance_time(hours * 3600)

    def archive(self, thread):
        """As Discord does to a thread that has been quiet for a week."""
        state = {"archive_timestamp": (self.env.now() + timedelta(days=7)).isoformat()}
        self.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True, **state})

    async def stored(self):
        """Every row in the database, as text."""
        return repr([await self.rows(one.select()) for one in metadata.sorted_tables])

    async def rows(self, query):
        database = self.simulator.bot.store.database
        return await database.read(lambda session: session.execute(query).all())

    def board(self, scene=None):
        """The one status board in a scene's thread."""
        [board] = [one for one in (scene or self.scene).history() if actions(one)[:2] == _BOARD]
        return board

    def pings(self, channel):
        """Everybody whom the channel's messages have notified, in order."""
        return [user for message in channel.history() for user in self.pinged(message)]

    def download(self, shown, ending=""):
        """The one file with that ending; or an export, however many parts it has, as JSON."""
        found = self.attachments(shown, ending)
        if found and all(name.endswith(".zip") for name, _ in found):
            return joined(data for _, data in found)
        [(_, data)] = found
        return data

    def attachments(self, shown, ending=""):
        """Each with its name, as it can be attached again."""
        attached = (one for message in messages(shown) for one in message.attachments)
        wanted = (one for one in attached if one.filename.endswith(ending))
        return [(one.filename, self.env.backend.cdn.get(one.url)) for one in wanted]

    def pinged(self, shown):
        """Whom Discord would notify."""
        stored = [self.env.backend.get_message(_channel_id(one), one.id) for one in messages(shown)]
        assert not any(one.mention_everyone or one.ping_role_ids for one in stored)
        return [user for one in stored for user in one.ping_user_ids]

    def grant_bot(self, **permissions):
        """It has what its invite link asks for, and these."""
        backend, held = self.env.backend, PERMISSIONS | discord.Permissions(**permissions)
        [role] = backend.get_member(self.guild.id, self.bot_id).role_ids
        backend.edit_role(self.guild.id, role, {"permissions": held.value})

    def deny_bot(self, **permissions):
        """Take permissions from the bot in the channel; with none, give them all back."""
        denied = discord.Permissions(**permissions).value
        bot = self.env.backend.bot_user.id
        overwrite = Overwrite(target_id=bot, type=OverwriteType.MEMBER, allow=0, deny=denied)
        self.env.backend.set_overwrite(self.channel.id, overwrite)

    def last_interaction(self):
        events = reversed(self.env.backend.transcript)
        return next(payload for _, name, payload in events if name == "INTERACTION_CREATE")


def _channel_id(message):
    return getattr(message, "channel_id", None) or message.channel.id
