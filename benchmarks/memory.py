"""The bot's resident memory over 100,000 interactions: `python -m benchmarks.memory`."""

import argparse
import asyncio
import shutil

from benchmarks import every_command
from benchmarks.load import CALLERS, crowd, idle, megabytes, running, scratch
from bot.core.cards.routes import Action
from bot.db.address import url_of
from bot.operations.storage import migrate
from tests.support.hosting import POPULATED
from tests.support.wire.process import open_campaign
from tests.support.wire.server import button, listening

READINGS = 10


async def main(folder, total):
    file = shutil.copyfile(POPULATED, folder / "bot.db")
    await migrate.upgrade(url_of(file))
    async with listening() as wire:
        homes = [wire.channel((seat + 1) << 22) for seat in range(CALLERS)]
        old_scene, gm, player = every_command.seat(wire, file)
        async with running(wire, DATABASE_URL=url_of(file)) as bot:
            scenes = [await open_campaign(wire, home, players=(1, 2)) for home in homes]
            cards = {}

            async def play(seat, turn):
                """A move and its picks, rolls by new people, a list or a sheet, and suggestions."""
                scene, step = scenes[seat], turn % 10
                if step == 0:
                    cards[seat] = await wire.slash(scene, 1, "move", move="read_person")
                elif step <= 3 and button(cards[seat], Action.PICK):
                    cards[seat] = await wire.click(cards[seat], 1, Action.PICK)
                elif step <= 5:
                    await wire.slash(scene, wire.new_id(), "roll", dice="2d6")
                elif step == 6:  # A sheet's picture takes as long as 15 moves.
                    await wire.slash(scene, 1, "sheet" if turn % 200 == 6 else "todo")
                else:
                    await wire.suggest(scene, 1, "move", "move", "read"[: step - 6])

            print(f"{0:>7} {megabytes(bot):.1f} MB", flush=True)
            between = total // READINGS
            for done in range(between, total + 1, between):
                await crowd(play, between)
                wire.forget()
                print(f"{done:>7} {megabytes(bot):.1f} MB", flush=True)
            print(f"Peak {megabytes(bot, 'VmHWM'):.1f} MB")
            for case in every_command.cases(gm, player).values():
                await case(wire, old_scene)
            await idle(bot)
            print(f"After every command once: {megabytes(bot):.1f} MB")
            print(f"Of that, libraries and fonts mapped: {megabytes(bot, 'RssFile'):.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--total", type=int, default=100_000, help="interactions")
    given = parser.parse_args()
    with scratch() as folder:
        asyncio.run(main(folder, given.total))
