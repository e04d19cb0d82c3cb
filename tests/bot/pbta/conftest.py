import pytest

from tests.support.pbta import start_ferry


@pytest.fixture
async def ferry(server):
    return await start_ferry(server)
