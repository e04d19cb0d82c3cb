import pytest

from tests.release.pinned import RELEASES


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """The folder of one release's pins."""
    return request.param
