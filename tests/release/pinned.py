"""Where the pins are: one folder for each release, named after its commit."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).parent
RELEASES = sorted(names.parent for names in FOLDER.glob("*/names.txt"))

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
