"""What the table does next: at random, but leaning towards a game that goes somewhere."""

from bot.core.cards.routes import Action
from tests.support import mishaps
from tests.walk import controls, options
from tests.walk.repertoire import MENUS
from tests.walk.words import PLANTED

_CHATTER = ("(( {} ))", "// {}", "ooc: {}", "👍")
_PLAYERS = ("pyotr", "anna", "joiner")
_JOINS_AT = 60
# What a GM does, with which options, when play has been refused for some reason.
_REMEDIES = {
    "out-of-reach": ("foe move", {"distance": "melee"}),
    "foe-cannot-reach": ("foe move", {"distance": "near"}),
    "no-foes": ("foe add", {}),
    "move-shaken": ("gm masterpost", {}),
    "move-dying": ("gm adjust", {"value": "body", "amount": "2"}),
    "no-ammo": ("gm adjust", {"value": "ammo", "amount": "2"}),
}


class Table:
    def __init__(self, world):
        self.world, self.rng = world, world.rng
        self._ever_shown = {}
        """Every control so far with its message, including those that have been taken off it."""
        self._open_forms = []
        self._side_threads = []
        self._moves = {
            self.use_command: 500,
            self.press_recent: 110,
            self.press_awaited: 200,
            self.end_round: 22,
            self.press_old: 30,
            self.press_anothers: 10,
            self.use_menu: 18,
            self.write: 45,
            self.write_by_proxy: 6,
            self.change_message: 10,
            self.send_old_form: 5,
            self.wait: 16,
            self.start_side_thread: 3,
            self.restart: 2,
            self.move_house: 1.5,
            self.go_down: 3,
            self.delete_thread: 3,
            self.change_channel: 1.5,
        }

    async def take_step(self):
        previous = self.world.steps[-2]
        for message in sorted(previous.shown.values(), key=lambda one: (one.channel_id, one.id)):
            for control in controls.controls_of(message):
                self._ever_shown[message.id, control["custom_id"]] = message, control
        if not (await self._follow_up(previous) or await self._set_up()):
            moves, weights = zip(*self._moves.items(), strict=True)
            while await self.rng.choices(moves, weights)[0]() is False:
                pass  # There was nothing to do that with.
        last = self.world.step.deeds[-1] if self.world.step.deeds else None
        if last and last.result and last.result.modal:
            if self.rng.random() < 0.9:
                await controls.submit(last)
            else:
                self._open_forms.append(last)

    async def use_command(self):
        uses = self.world.uses
        [command] = self.rng.choices([*uses], [use.weight for use in uses.values()])
        use = uses[command]
        if use.place == "fight" and not self._fights() and self.rng.random() < 0.9:
            return False
        person = self._somebody(use.by if self.rng.random() < 0.93 else "anybody")
        channel = self._somewhere(person, use.place if self.rng.random() < 0.95 else "anywhere")
        return await self._slash(person, channel, command)

    async def press_recent(self):
        public = [one for one in self.world.messages[-60:] if not one.is_ephemeral][-14:]
        return await self._press(self._live(public))

    async def press_awaited(self):
        world, cards = self.world, []
        for row in world.stored("prompts", "pending")[-4:]:
            card = row.body.get("rides") or row.body.get("host") or row.id
            shown = world.records.shown_in(world.campaign, f"entry:{card}")
            cards += filter(None, (world.find(row.channel_id, key) for key in shown))
        return await self._press(self._live(cards))

    async def end_round(self):
        """From the desk, by the round's sheet."""
        gm = self._somebody("gm")
        desk = await gm.slash(self._somewhere(gm, "anywhere"), "desk")
        action = Action.MASTERPOST_FORM if self.world.game else Action.ROUND
        await controls.click(gm, self.world.replies_to(desk)[-1], action)

    async def press_old(self):
        shown = [pair for pair in self._ever_shown.values() if self._reachable(pair[0])]
        return await self._press(shown and [self.rng.choice(shown)])

    async def press_anothers(self):
        """A control that they were never shown, sent from a card of their own."""
        person = self._somebody("anybody")
        unseen = [
            control
            for message, control in [*self._ever_shown.values()][-80:]
            if person not in self.world.readers(message)
        ]
        if not unseen:
            return False
        helped = await person.slash(self._somewhere(person, "anywhere"), "help")
        await controls.press(person, self.world.replies_to(helped)[-1], self.rng.choice(unseen))
        return True

    async def use_menu(self):
        world = self.world
        public = [one for one in world.messages[-80:] if not one.is_ephemeral]
        if not (public := [one for one in public if self._reachable(one)]):
            return False
        worded = [one for one in public if PLANTED.search(f"{one.content}{one.embeds}")]
        message = self.rng.choice(worded if worded and self.rng.random() < 0.9 else public)
        readers = world.readers(message)
        authors = [person for person in readers if self._wrote(person, message)]
        await self.rng.choice(authors or readers).menu(self.rng.choice(MENUS), message)
        return True

    async def write(self):
        person = self._somebody("player" if self.rng.random() < 0.75 else "anybody")
        await person.write(self._somewhere(person, "scene"), self._words(person))

    async def write_by_proxy(self):
        """As Tupperbox does: the message comes again by webhook, and the original is deleted."""
        person, backend = self._somebody("player"), self.world.backend
        channel, words = self._somewhere(person, "scene"), self._words(person)
        await self.world.env.advance_time(60)  # Steps take no time, and nobody else has just typed.
        original = await person.write(channel, f"h: {words}")
        hook = backend.create_webhook(self.world.home.id, "proxy", person.id)
        self.world.step.notes.append("a proxy bot reposts it")
        backend.create_message(
            channel.id, hook.id, words, webhook_id=hook.id, author_name="Alter ego"
        )
        await self.world.env.settle()
        await person.delete(original)

    async def change_message(self):
        world = self.world
        own = [one for one in world.messages[-200:] if world.among([one.author_id])]
        if not (own := [one for one in own if world.exists(one)]):
            return False
        message = self.rng.choice(own)
        [author] = world.among([message.author_id])
        if not world.admits(message.channel_id, author):
            return False
        if self.rng.random() < 0.6:
            await author.rewrite(message, self._words(author))
        else:
            await author.delete(message)
        return True

    async def send_old_form(self):
        if not self._open_forms:
            return False
        opened = self._open_forms.pop(0)
        source = opened.result._interaction.source_message_id
        gone = source and not self.world.find(opened.channel.id, source)
        gone = gone or not self.world.admits(opened.channel.id, opened.person)
        if gone or opened.person in self.world.erased:
            return False
        return await controls.submit(opened)

    async def wait(self):
        hours = self.rng.choice((1, 7, 13, 20, 37, 50, 100))
        self.world.step.notes.append(f"{hours} hours pass")
        await self.world.env.advance_time(hours * 3600)

    async def restart(self):
        self.world.step.notes.append("the bot restarts")
        await self.world.simulator.restart()
        await self.world.env.settle()

    async def go_down(self):
        hours, world = self.rng.choice((0, 3, 60)), self.world
        what, down = "bot", mishaps.down
        if self.rng.random() < 0.3:  # Briefly, since the bot then tries again each minute.
            what, down, hours = "database", mishaps.database_down, min(hours, 0.25)
        world.step.notes.append(f"the {what} is down for {hours} hours")
        async with down(world):
            await self.rng.choice((self.write, self.change_message))()
            await world.env.advance_time(hours * 3600)

    async def delete_thread(self):
        world = self.world
        scenes = [row.thread_id for row in world.stored("scenes") if row.thread_id > 0]
        if not (scenes := [key for key in scenes if key in world.backend.channels]):
            return False
        thread = world.channel(self.rng.choice(scenes))
        world.step.notes.append(f"{thread.name} is deleted")
        world.tape.cut()
        mishaps.delete(world, thread)
        await world.env.settle()
        return True

    async def change_channel(self):
        """Half of the time, because the old one has been deleted."""
        world, owner = self.world, self._somebody("owner")
        if world.campaign is None:
            return False
        key, there = world.campaign.id, world.guild.create_text_channel(f"table-{len(world.steps)}")
        world.tape.cut()
        if self.rng.random() < 0.5:
            world.step.notes.append("the campaign's channel is deleted")
            mishaps.delete(world, world.home)
        await world.env.settle()
        self._side_threads, asked = [], await owner.slash(there, "campaign move")
        if world.home.id != there.id and not asked.refusal:
            [menu] = controls.controls_of(question := world.replies_to(asked)[-1])
            menu = menu | {"options": [{"value": str(key)}]}
            await controls.press(owner, question, menu)
        if world.home.id != there.id:
            world.step.errors.append("the campaign did not move")
        return True

    async def start_side_thread(self):
        members = dict.fromkeys((self._somebody("gm"), self._somebody("player")))
        thread = self.world.new_thread(f"aside-{len(self._side_threads)}", [*members])
        self._side_threads.append(thread)
        self.world.step.notes.append(f"{thread.name} is made for {[one.role for one in members]}")
        await self.world.env.settle()

    async def move_house(self):
        """Export the campaign, import it in a new channel, and play on there."""
        world, owner = self.world, self._somebody("owner")
        if (await owner.slash(world.home, "campaign export")).refusal:
            return
        there = world.guild.create_text_channel(f"table-{len(world.steps)}")
        await world.env.settle()
        imported = await owner.slash(there, "campaign import", file=owner.files["campaign export"])
        if imported.refusal:
            world.step.errors.append(f"its own export was refused: {imported.refusal}")
        else:
            world.home, self._side_threads = there, []

    async def _follow_up(self, previous):
        """A private card is usually pressed at once, and a refusal is often seen to."""
        world, last = self.world, previous.deeds[-1] if previous.deeds else None
        if not (last and last.result) or last.person in world.erased:
            return False
        if last.refusal in _REMEDIES and self.rng.random() < 0.7:
            gm, (command, fixed) = self._somebody("gm"), _REMEDIES[last.refusal]
            if world.admits(last.channel.id, gm):
                return await self._slash(gm, last.channel, command, **fixed)
        shown = self._live(one for one in world.replies_to(last) if one.is_ephemeral)
        again = last.route and last.route.action
        shown = [pair for pair in shown if controls.action_of(pair[1]) != again]
        if not shown or self.rng.random() > (0.9 if len(shown) == 1 and not again else 0.6):
            return False
        return await controls.press(last.person, *controls.choose(self.rng, shown))

    async def _set_up(self):
        """See to whatever play is waiting for, though not so promptly that it is never missed."""
        world, rng, gm = self.world, self.rng, self._somebody("gm")
        if rng.random() < 0.3:
            return False
        if world.campaign is None:
            command = "quickstart" if rng.random() < 0.3 and not world.game else "campaign start"
            return await self._slash(gm, world.home, command)
        if len(world.gms) == 1 and rng.random() < 0.2:
            helper = world.people["gm" if gm.role == "co-gm" else "co-gm"]
            return await gm.slash(world.home, "campaign add-gm", member=helper)
        if not (world.game or world.campaign.body["free_moves"]) and rng.random() < 0.02:
            return await gm.slash(world.home, "campaign edit", free_moves=True)
        playing = {row.user_id for row in world.stored("characters", "NOT retired")}
        for role in _PLAYERS if len(world.steps) > _JOINS_AT else _PLAYERS[:-1]:
            if world.people[role].id not in playing and rng.random() < 0.5:
                return await self._enlist(world.people[role], gm)
        return await self._set_stage(gm)

    async def _set_stage(self, gm):
        world, rng = self.world, self.rng
        scenes = [row for row in world.stored("scenes", "open") if world.admits(row.thread_id, gm)]
        if not scenes or (len(scenes) == 1 and rng.random() < 0.02):
            private = rng.random() < (0.7 if scenes else 0.2)
            return await self._slash(gm, world.home, "scene open", private=private)
        scene = rng.choice(scenes)
        thread = world.channel(scene.thread_id)
        if len(scenes) > 2 and rng.random() < 0.1:
            return await self._slash(gm, thread, "scene close")
        if scene.body["chapter"] and rng.random() < 0.04:
            return await gm.slash(thread, "gm adventure")
        if not scene.body["cast"] and rng.random() < 0.3:
            return await gm.slash(thread, "scene cast")
        if not (world.game or thread.id in self._fights()) and rng.random() < 0.3:
            return await self._slash(gm, thread, rng.choice(("foe add", "foe make")))
        return False

    async def _enlist_by_form(self, person, gm):
        world = self.world
        for row in world.stored("prompts", "pending AND kind = 'application'"):
            shown = world.records.shown_in(world.campaign, f"entry:{row.id}")
            if not row.body["declined"] and (
                card := shown and world.find(world.home.id, shown[-1])
            ):
                return await controls.click(gm, card, Action.ADMIT)
        return await person.slash(world.home, "character create")

    async def _enlist(self, person, gm):
        world = self.world
        if world.game:
            return await self._enlist_by_form(person, gm)
        waiting = [
            row for row in world.stored("drafts", "submitted_as") if row.user_id == person.id
        ]
        if waiting:
            shown = world.records.shown_in(world.campaign, f"entry:{waiting[0].submitted_as}")
            if card := shown and world.find(world.home.id, shown[-1]):
                return await controls.click(gm, card, Action.APPROVE)
        if (recruiting := self._recruiting()) and self.rng.random() < 0.7:
            begun = await controls.press(person, *recruiting)
            clicks = [Action.RECRUIT]
        elif person.role != "joiner" and self.rng.random() < 0.6:
            begun = await person.slash(
                world.home, "character import", file=options.sheet_file(person)
            )
            clicks = [Action.SUBMIT]
        else:
            begun = await person.slash(world.home, "character create")
            clicks = [Action.RANDOM, Action.SUBMIT]
        for action in clicks:
            await controls.click(person, world.replies_to(begun)[-1], action)
        if world.step.deeds[-1].refusal == "primary-taken":  # Or they would try it for ever.
            for action in (Action.DISCARD_QUESTION, Action.DISCARD):
                await controls.click(person, world.replies_to(begun)[-1], action)
        return True

    def _recruiting(self):
        """The starter adventure's offer of ready-made hussars."""
        scenes = {row.thread_id for row in self.world.stored("scenes")}
        offers = (
            (message, control)
            for message, control in self._ever_shown.values()
            if message.channel_id in scenes and not message.is_ephemeral
            if controls.action_of(control) is Action.RECRUITS
        )
        return next(offers, None)

    async def _slash(self, person, channel, command, **fixed):
        filled = await options.fill(person, channel, command, **fixed)
        return await person.slash(channel, command, **filled)

    async def _press(self, shown):
        if not shown:
            return False
        message, control = controls.choose(self.rng, shown)
        person = controls.likely_user(self.world, message, control)
        return await controls.press(person, message, control)

    def _live(self, messages):
        return [
            (message, control)
            for message in messages
            if message.components and self._reachable(message)
            for control in controls.controls_of(message)
        ]

    def _reachable(self, message):
        world = self.world
        return world.exists(message) and any(
            message.visible_to(person.id) and world.admits(message.channel_id, person)
            for person in world.people.values()
        )

    def _somebody(self, kind):
        world = self.world
        party = world.stored("characters", "NOT retired")
        fitting = {
            "owner": world.gms[:1],
            "gm": world.gms,
            "player": world.among(row.user_id for row in party),
        }
        return self.rng.choice(fitting.get(kind) or [*world.people.values()])

    def _somewhere(self, person, place):
        world = self.world
        scenes = [row.thread_id for row in world.stored("scenes", "open")]
        if place == "anywhere":
            closed = [row.thread_id for row in world.stored("scenes", "NOT open")][-1:]
            asides = [thread.id for thread in self._side_threads]
            found = [*scenes, *scenes, *closed, *asides, world.home.id, world.home.id]
        else:
            fights = [key for key in scenes if key in self._fights() and world.admits(key, person)]
            found = fights if place == "fight" and fights else scenes
        found = [key for key in found if world.admits(key, person)]
        return world.channel(self.rng.choice(found)) if found else world.home

    def _fights(self):
        standing = (
            row
            for row in self.world.stored("foes", "NOT retired")
            if row.body["spent"].get("body", 0) < row.body["build"]["body"]
        )
        return {row.channel_id for row in standing}

    def _words(self, person):
        prose = person.pen.prose(self.rng)
        return self.rng.choice(_CHATTER).format(prose) if self.rng.random() < 0.3 else prose

    def _wrote(self, person, message):
        return person.pen.prose_mark in f"{message.content}{message.embeds}"
