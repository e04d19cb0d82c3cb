"""What every painted picture shares."""

import re
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

from fontpkg.pil import truetype  # type: ignore[import-untyped]
from PIL import Image, ImageFont

Ink = tuple[int, int, int]

# The fonts have Latin, Greek, Cyrillic and their signs. Anything else would be a row of boxes.
_UNPAINTABLE = re.compile("[^ -\u052f\u1e00-\u1fff\u2010-\u2027\u20a0-\u20bf№−]")


@lru_cache(4)  # A sheet's worth. Each keeps a megabyte, and takes 10 ms to open again.
def font(size: int, weight: int, family: str = "Noto Sans") -> ImageFont.FreeTypeFont:
    """A packaged one, because Pillow's own has no Cyrillic."""
    found: ImageFont.FreeTypeFont = truetype(family, size, weight)
    return found


def largest(
    words: str, room: float, faces: Iterable[ImageFont.FreeTypeFont]
) -> ImageFont.FreeTypeFont:
    """The first that holds them, or the last."""
    for face in faces:
        if face.getlength(words) <= room:
            break
    return face


def paintable(words: str) -> str:
    return " ".join(_UNPAINTABLE.sub(" ", words).split())


def fitted(words: str, face: ImageFont.FreeTypeFont, room: float) -> str:
    """As much of them as can be painted in that width."""
    words = paintable(words)
    while len(words) > 1 and (width := face.getlength(words)) > room:
        words = words[: max(0, min(len(words) - 2, int(len(words) * room / width)))].rstrip() + "…"
    return words


def png(image: Image.Image) -> bytes:
    data = BytesIO()
    image.save(data, "PNG", compress_level=1)
    return data.getvalue()
