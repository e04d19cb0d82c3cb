"""Draw every kind of card, in both languages and 390 px wide, into .gallery/index.html.

The first run takes its samples from the tests, which takes as long as they do.
"""

import argparse
import asyncio
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from html import escape
from io import BytesIO
from pathlib import Path
from typing import get_args

from PIL import Image

from bot.core.cards.card import Card
from bot.core.cards.drawing import draw
from bot.core.cards.speech import Speech
from bot.core.letters import Letter
from bot.demo.simulator import simulate
from rules.core.text import Language
from scripts.gallery import samples
from scripts.gallery.camera import photographs

SCREEN = 660
"""What a phone of 844 px leaves between Discord's header and its message box."""
_STYLE = "body{background:#222;color:#ddd;font:14px sans-serif}img{vertical-align:top;margin:4px}"


def _collect(tests: list[str]) -> None:
    shutil.rmtree(samples.SAMPLES, ignore_errors=True)
    pytest = [sys.executable, "-m", "pytest", "-q", "-p", samples.__name__]
    subprocess.run([*pytest, *(tests or ["-nauto", "tests/bot", "tests/stories"])], check=False)


def _cards(language: Language, chosen: list[samples.Sample]) -> dict[str, Card]:
    """By the name of each one's picture. Forms are left out: Discord lays those out itself."""
    cards: dict[str, Card] = {}
    for sample in chosen:
        card = draw(Speech(language, sample.book), sample.view)
        if isinstance(card, Card):
            place = sum(name.startswith(f"{sample.kind}-") for name in cards) + 1
            shown = card if isinstance(sample.view, Letter) else replace(card, shown="embed")
            cards[f"{sample.kind}-{place}"] = replace(shown, notify=())
    return cards


async def _photograph(chosen: list[samples.Sample]) -> dict[str, int]:
    """Returns each card's height, in the language in which it is taller."""
    heights: dict[str, int] = {}
    with tempfile.TemporaryDirectory() as folder:
        async with simulate(f"sqlite:///{Path(folder, 'gallery.db')}") as simulator:
            simulator.env.backend.edit_bot_profile("Kolmogorov")
            await simulator.draw_dice()
            for language in get_args(Language):
                cards = _cards(language, chosen)
                taken = [one async for one in photographs(simulator, language, [*cards.values()])]
                for name, data in zip(cards, taken, strict=True):
                    (samples.FOLDER / f"{name}-{language}.png").write_bytes(data)
                    heights[name] = max(heights.get(name, 0), Image.open(BytesIO(data)).height)
    return heights


def _index(heights: dict[str, int]) -> str:
    figures = (
        f"<h3>{escape(name)}, {height} px</h3>"
        + "".join(f'<img src="{name}-{language}.png" alt="">' for language in get_args(Language))
        for name, height in heights.items()
    )
    return f"<!doctype html><title>Cards</title><style>{_STYLE}</style>{''.join(figures)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.gallery", description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a pattern for kinds or their modules")
    parser.add_argument("--each", type=int, default=1, help="shapes of each kind, commonest first")
    parser.add_argument("--collect", nargs="*", metavar="TEST", help="take the samples anew")
    asked = parser.parse_args()
    if asked.collect is not None or not samples.SAMPLES.exists():
        _collect(asked.collect or [])
    every = samples.commonest(asked.each)
    chosen = [one for one in every if re.search(asked.only, f"{one.module}.{one.kind}")]
    heights = asyncio.run(_photograph(chosen))
    (samples.FOLDER / "index.html").write_text(_index(heights), encoding="utf-8")
    unseen = samples.kinds() - {name for one in every for name in one.names}
    tall = [f"{name} ({height})" for name, height in heights.items() if height > SCREEN]
    report = {"Over one screen": tall, "No sample": sorted(unseen)}
    lines = (f"{what}: {', '.join(names)}\n" for what, names in report.items() if names)
    sys.stdout.write(f"{len(heights)} cards are in {samples.FOLDER}\n{''.join(lines)}")


if __name__ == "__main__":
    main()
