"""The six faces of a die, as emoji that belong to the bot's application and work on any server."""

import logging
from io import BytesIO

import discord
from PIL import Image, ImageDraw

from bot.core.cards import kit

log = logging.getLogger(__name__)

_SIDE, _PIP, _SPREAD = 384, 40, 92
_IVORY, _INK = (250, 244, 228), (34, 30, 38)
_CORNERS = [(-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0)]


def paint(face: int) -> bytes:
    image = Image.new("RGBA", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(image)
    # The outline keeps it a die on Discord's light theme.
    pen.rounded_rectangle((6, 6, _SIDE - 6, _SIDE - 6), 72, _IVORY, _INK, 14)
    for across, down in _CORNERS[: face - face % 2] + [(0, 0)] * (face % 2):
        pen.circle((_SIDE / 2 + across * _SPREAD, _SIDE / 2 + down * _SPREAD), _PIP, _INK)
    data = BytesIO()
    image.reduce(3).save(data, "PNG")
    return data.getvalue()


async def install(client: discord.Client, *, upload: bool = True) -> None:
    """Cards show numerals until all six are there."""
    names = {face: f"d6_{face}" for face in range(1, 7)}
    try:
        known = {one.name: one for one in await client.fetch_application_emojis()}
        for face, name in names.items():
            if upload and name not in known:
                known[name] = await client.create_application_emoji(name=name, image=paint(face))
    except discord.HTTPException as error:
        log.warning("Dice will be shown as numerals, since their emoji are not there: %s", error)
        return
    if known.keys() >= {*names.values()}:
        kit.learn_faces({face: str(known[name]) for face, name in names.items()})
