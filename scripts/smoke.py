"""Play a little with whichever Kolmogorov is installed: its migrations, data and translations."""

import asyncio
import sys
from importlib.resources import files

import bot
from bot.demo.seed import seed
from bot.demo.simulator import simulate
from rules.core.text import Language


async def play(language: Language, expected: str) -> None:
    async with simulate(f"sqlite:///smoke-{language}.db") as simulator:
        server = await seed(simulator, language)
        move = await server.members[1].slash(server.opening, "move", move="avoid_danger")
        assert move.response
        assert expected in str(move.response.embeds[0].description)


assert bot.__file__.startswith(sys.prefix), "this is the checkout, not the installed package"
assert files("bot.demo").joinpath("page.html").is_file()
asyncio.run(play("en", "Avoid danger"))
asyncio.run(play("ru", "Избежать угрозы"))
sys.stdout.write("The installed package plays in both languages.\n")
