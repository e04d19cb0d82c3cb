"""A campaign of 20,000 posts beside one of 2,000: `python -m benchmarks.long_campaign`."""

import argparse
import asyncio
import contextlib
import shutil
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from statistics import median

from sqlalchemy import insert, text

from benchmarks.load import idle, megabytes, processor_seconds, running, scratch
from benchmarks.scale import compare
from bot.core.cards.routes import Action
from bot.core.services import departures
from bot.core.tables import DepartureRow
from bot.db.address import url_of
from bot.db.engine import transaction
from bot.operations.storage import restoring
from tests.support import saga
from tests.support.postgres import Postgres
from tests.support.wire import payloads
from tests.support.wire.server import CLICK, Channel, answer, button, listening, words

REPEATS = 9
PARTS = ("everyday", "search", "long", "crowd", "places")
PLAYER, ERASED, *_ = saga.PLAYERS
NEWCOMER = 799


class Side:
    """A database with the campaign, and the stand-in for its Discord."""

    def __init__(self, wire, url, posts):
        self.wire, self.url, self.posts = wire, url, posts
        self.home = Channel(saga.HOME, saga.GUILD)
        self.scene = Channel(saga.THREAD, saga.GUILD, self.home)
        wire.channels |= {one.id: one for one in (self.home, self.scene)}
        self.abroad, self.elsewhere = wire.channel(8 << 22), wire.channel(9 << 22)
        self.next_door = wire.channel(saga.GUILD)
        self.files = {}
        wire.faults.append(self._keep_files)

    def bot(self):
        return running(self.wire, DATABASE_URL=self.url, LOG_LEVEL="debug")

    async def ask(self, query):
        async with transaction(self.url, reading=True) as connection:
            return await connection.scalar(text(query))

    async def _keep_files(self, request, _):
        if request.content_type == "multipart/form-data":
            for field in (await request.post()).values():
                if hasattr(field, "filename"):
                    self.files[field.filename] = field.file.read()


def everyday(sides, newest):
    """Each as `compare` takes it. Those that write come last."""
    homes = {side.wire: side.home for side in sides}

    def slash(user, name, /, **options):
        return lambda wire, scene: wire.slash(scene, user, name, **options)

    def at_home(user, name):
        return lambda wire, _: wire.slash(homes[wire], user, name)

    def suggest(user, name, option):
        return lambda wire, scene: wire.suggest(scene, user, name, option)

    def undo(wire, scene):
        return wire.slash(scene, saga.GM, "gm undo", number=newest[wire] - 20)

    return {
        "/recap": slash(PLAYER, "recap"),
        "/recap, for a newcomer": slash(NEWCOMER, "recap"),
        "/recap, for a newcomer, outside a scene": at_home(NEWCOMER, "recap"),
        "/log": slash(PLAYER, "log"),
        "/log number": slash(PLAYER, "log", number=500),
        "/gm note": slash(saga.GM, "gm note"),
        "/desk": slash(saga.GM, "desk"),
        "/todo": slash(PLAYER, "todo"),
        "/sheet": slash(PLAYER, "sheet"),
        "/campaign info": slash(PLAYER, "campaign info"),
        "/gm undo, 20 entries back": undo,
        "suggestions of /move": suggest(PLAYER, "move", "move"),
        "suggestions of /say": suggest(saga.GM, "say", "speaker"),
        "suggestions of /gm answer": suggest(saga.GM, "gm answer", "number"),
        "/scene board": slash(PLAYER, "scene board"),
        "/roll": slash(PLAYER, "roll", dice="2d6"),
        "/say, with its board": slash(PLAYER, "say", text="Вперёд."),
        "/move, with its board": slash(PLAYER, "move", move="plain_roll", stat="deft"),
        "/gm masterpost, with its board": slash(saga.GM, "gm masterpost", text="Светает."),
    }


async def compare_everyday(sides):
    async with sides[0].bot() as short, sides[1].bot() as long:
        pairs = [
            (side.wire, side.scene, bot) for side, bot in zip(sides, (short, long), strict=True)
        ]
        await asyncio.gather(idle(short), idle(long))
        newest = {side.wire: await side.ask("SELECT max(number) FROM journal") for side in sides}
        print("Processor time, long over short")
        for name, case in everyday(sides, newest).items():
            await compare(pairs, case, 1)
            print(f"  {await compare(pairs, case, REPEATS):.2f} {name}", flush=True)


async def search(side):
    async with side.bot() as bot:
        await idle(bot)
        for word in ("ассирийца", "ferryman", "кампании"):
            taken = []
            for _ in range(5):
                began, worked = time.perf_counter(), processor_seconds(bot)
                await side.wire.slash(side.scene, PLAYER, "search", words=word)
                taken.append((time.perf_counter() - began, processor_seconds(bot) - worked))
            clock, processor = map(median, zip(*taken, strict=True))
            where = "common" if word == "кампании" else "nowhere"
            print(f"  /search {word} ({where}): {clock:.2f} s, {processor:.2f} s of processor")


async def ended(bot, *interactions):
    """The log has a line for each when it has been wholly answered."""
    for one in interactions:
        mark = f"[{one.payload['id']}]"
        while not (lines := [it for it in bot.log.splitlines() if mark in it and " ms" in it]):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        assert ": done," in lines[-1], (words(one.answer.result()), bot.log[-4000:])


def jobs(side):
    wire = side.wire

    def command(user, name, **options):
        async def job(bot):
            await ended(bot, await wire.command(side.home, user, name, **options))

        return job

    def confirmed(channel, user, name, action):
        async def job(bot):
            asked = await wire.slash(channel, user, name)
            data = {"custom_id": button(asked, action), "component_type": 2}
            await ended(bot, await wire.send(CLICK, channel, user, data, dict(asked)))

        return job

    async def bring_in(bot):
        for part in side.exported:
            await ended(bot, await wire.command(side.abroad, saga.GM, "campaign import", file=part))

    async def crowd(bot):
        places = [side.home, side.abroad] * 5
        asked = [await wire.command(one, 800 + at, "chronicle") for at, one in enumerate(places)]
        await ended(bot, *asked)

    return {
        "chronicle": command(PLAYER, "chronicle"),
        "EPUB": command(PLAYER, "chronicle", format="epub"),
        "own data": command(PLAYER, "mydata export"),
        "export": command(saga.GM, "campaign export"),
        "import": bring_in,
        "ten chronicles": crowd,
        "deletion": confirmed(side.abroad, saga.GM, "campaign delete", Action.DELETE_CAMPAIGN),
        "erasure": confirmed(side.home, ERASED, "mydata erase", Action.ERASE_DATA),
    }


async def move_away(side, bot):
    await ended(bot, await side.wire.command(side.next_door, saga.GM, "campaign move"))


async def delete_channel(side, _):
    await side.wire.gateway.dispatch(saga.GUILD, "CHANNEL_DELETE", payloads.channel(side.home))
    await none_left(side, "scenes WHERE thread_id > 0")


async def remove_bot(side, _):
    """As if a month ago."""
    past = datetime.now(UTC) - departures.KEPT
    async with transaction(side.url) as connection:
        expired = {"guild_id": saga.GUILD, "at": past, "erase_at": past}
        await connection.execute(insert(DepartureRow), expired)
    await side.wire.gateway.dispatch(saga.GUILD, "GUILD_DELETE", {"id": str(saga.GUILD)})
    await none_left(side, "campaigns")


async def none_left(side, rows):
    while await side.ask(f"SELECT count(*) FROM {rows}"):  # noqa: ASYNC110
        await asyncio.sleep(0.2)


async def measure(side, name, job):
    """In a process of its own, while another server rolls five times a second."""
    async with side.bot() as bot:
        await side.wire.slash(side.elsewhere, 1, "roll", dice="2d6")
        await idle(bot)
        side.files, rolls = {}, []
        held, worked, began = megabytes(bot), processor_seconds(bot), time.perf_counter()
        working = asyncio.create_task(job(bot))
        while not working.done():
            rolls.append(await side.wire.command(side.elsewhere, 1, "roll", dice="2d6"))
            await asyncio.wait([working], timeout=0.2)
        await working
        seconds, processor = time.perf_counter() - began, processor_seconds(bot) - worked
        added = megabytes(bot, "VmHWM") - held
        await asyncio.gather(*map(answer, rolls))
    waits = sorted(one.acknowledged_after for one in rolls)
    sizes = [len(one) / 1e6 for one in side.files.values()]
    print(
        f"  {side.posts:>6} {name}: {seconds:.1f} s, {processor:.1f} s of processor,"
        f" +{added:.0f} MB; {len(sizes)} files of {sum(sizes):.0f} MB;"
        f" {len(waits)} rolls, 99% in {waits[int(len(waits) * 0.99)]:.2f} s,"
        f" the slowest {waits[-1]:.2f} s",
        flush=True,
    )
    if name == "export":
        side.exported = [*side.files.values()]
    side.wire.forget()
    return seconds, processor


async def long_work(sides, parts):
    print("Long work")
    for name in jobs(sides[0]):
        if name == "ten chronicles":
            if "crowd" in parts:
                await measure(sides[1], name, jobs(sides[1])[name])
        elif "long" in parts or name in ("export", "import"):
            short, long = [await measure(side, name, jobs(side)[name]) for side in sides]
            print(f"    {long[0] / short[0]:.1f} times; by processor {long[1] / short[1]:.1f}")


async def database(posts, kept, folder, server):
    """It may be kept between runs."""
    played = kept / f"saga-{posts}.db"
    if not played.exists():
        await saga.play(url_of(draft := folder / f"draft-{posts}.db"), posts)
        shutil.move(draft, played)
    copy = shutil.copyfile(played, folder / f"{posts}.db")
    if server is None:
        return url_of(copy)
    await restoring.copy(copy, url := server.create(), folder)
    async with transaction(url) as connection:
        await connection.execute(text("ANALYZE"))  # As the server soon would by itself.
    return url


async def main(posts, parts, kept, folder, server):
    async with listening() as one, listening() as other:
        sides = [
            Side(wire, await database(size, kept, folder, server), size)
            for wire, size in ((one, posts // 10), (other, posts))
        ]
        if "everyday" in parts:
            await compare_everyday(sides)
        if "search" in parts:
            await search(sides[1])
        if {"long", "crowd"} & set(parts):
            await long_work(sides, parts)
    for job in (move_away, delete_channel, remove_bot) if "places" in parts else ():
        async with listening() as wire:
            (fresh := folder / job.__name__).mkdir()
            side = Side(wire, await database(posts, kept, fresh, server), posts)
            await measure(side, job.__name__.replace("_", " "), partial(job, side))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--posts", type=int, default=20_000, help="in the longer campaign")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--keep", type=Path, help="a folder for the played campaigns")
    parser.add_argument("--postgres", action="store_true")
    given = parser.parse_args()
    with (
        scratch() as folder,
        Postgres(durable=True) if given.postgres else contextlib.nullcontext() as server,
    ):
        asyncio.run(main(given.posts, given.only, given.keep or folder, folder, server))
