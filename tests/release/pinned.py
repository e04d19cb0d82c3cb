"""Where the pins are: one folder for each release, named after its commit."""

import gzip
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(names.parent for names in FOLDER.glob("*/names.txt"))


def unpacked(release, name):
    return gzip.decompress((release / f"{name}.gz").read_bytes())


def losses(old, new, path=""):
    """The places where `new` lacks a value of `old`. It may have keys of its own."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from losses(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{path}.{place}")
    elif old != new:
        yield f"{path} was {old!r}, and is {new!r}"
