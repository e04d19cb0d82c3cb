"""What every painted picture shares."""

from functools import cache

from fontpkg.pil import truetype  # type: ignore[import-untyped]
from PIL import ImageFont

Ink = tuple[int, int, int]


@cache
def font(size: int, weight: int) -> ImageFont.FreeTypeFont:
    """A packaged one, because Pillow's own has no Cyrillic."""
    found: ImageFont.FreeTypeFont = truetype("Noto Sans", size, weight)
    return found
