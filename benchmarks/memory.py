"""The bot's resident memory over 100,000 interactions: `python -m benchmarks.memory`."""

import asyncio

from benchmarks.load import CALLERS, crowd, megabytes, running
from bot.cards.routes import Action
from tests.support.wire.process import open_campaign
from tests.support.wire.server import button, listening

TOTAL, STEP = 100_000, 10_000


async def main():
    async with listening() as wire:
        homes = [wire.channel((seat + 1) << 22) for seat in range(CALLERS)]
        async with running(wire) as bot:
            scenes = [await open_campaign(wire, home, players=(1, 2)) for home in homes]
            cards = {}

            async def play(seat, turn):
                """A move and its picks, rolls by new people, a sheet, and suggestions."""
                scene, step = scenes[seat], turn % 10
                if step == 0:
                    cards[seat] = await wire.slash(scene, 1, "move", move="read_person")
                elif step <= 3 and button(cards[seat], Action.PICK):
                    cards[seat] = await wire.click(cards[seat], 1, Action.PICK)
                elif step <= 5:
                    await wire.slash(scene, wire.new_id(), "roll", dice="2d6")
                elif step == 6:
                    await wire.slash(scene, 1, "sheet")
                else:
                    await wire.suggest(scene, 1, "move", "move", "read"[: step - 6])

            print(f"{0:>7} {megabytes(bot):.1f} MB", flush=True)
            for done in range(STEP, TOTAL + 1, STEP):
                await crowd(play, STEP)
                wire.forget()
                print(f"{done:>7} {megabytes(bot):.1f} MB", flush=True)
            print(f"Peak {megabytes(bot, 'VmHWM'):.1f} MB")


if __name__ == "__main__":
    asyncio.run(main())
