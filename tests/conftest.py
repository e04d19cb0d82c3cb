import asyncio
import logging
import shutil
import sys

import pytest
from hypothesis import settings

from bot.core.cards import kit
from bot.demo.simulator import simulate
from bot.operations.storage import migrate
from tests.support.dice import LoadedDice
from tests.support.haste import hurry, in_place
from tests.support.postgres import Postgres
from tests.support.strictness import be_strict
from tests.support.table import Table
from tests.support.wire.process import Process
from tests.support.wire.server import listening

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
hurry()
be_strict()

QUICK = (
    "docs", "tests/rules", "tests/stories/test_first_scene", "tests/stories/test_mech_fight",
    "tests/stories/test_campaign_week", "tests/bot/app", "tests/bot/core",
    "tests/release/test_offered",
)  # fmt: skip


def pytest_addoption(parser):
    parser.addoption(
        "--postgres",
        action="store_true",
        help="Play on PostgreSQL, in a server that is started here.",
    )
    parser.addoption("--quick", action="store_true", help=f"Run only {', '.join(QUICK)}.")


def pytest_collection_modifyitems(config, items):
    """`--postgres` runs the tests that have a database to swap, and those that need a server."""

    def wanted(item):
        needs = set(getattr(item, "fixturenames", ()))
        if config.getoption("quick") and not item.nodeid.startswith(QUICK):
            return False
        if not config.getoption("postgres"):
            return "postgres" not in needs
        return bool(needs & {"postgres", "database_url"})

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


@pytest.fixture(autouse=True)
def _numerals():
    """The dice's faces belong to the process, so one test's would show in the next."""
    kit.learn_faces({})


@pytest.fixture(autouse=True)
def _quick_reads(request, monkeypatch):
    """The stories, and the tests of storage and delivery, keep the real threads."""
    if request.node.nodeid.startswith(("tests/bot", "tests/walk")) and not (
        request.node.nodeid.startswith(("tests/bot/db", "tests/bot/delivery"))
    ):
        monkeypatch.setattr("aiosqlite.Connection._execute", in_place)
        monkeypatch.setattr("bot.delivery.alarm.LONGEST_SLEEP", 10**7)  # Nor wake every hour.


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def empty_postgres(postgres):
    url = postgres.create()
    asyncio.run(migrate.upgrade(url))
    return url


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.db"
    asyncio.run(migrate.upgrade(f"sqlite:///{path}"))
    return path


@pytest.fixture
def sqlite_url(empty_database, tmp_path):
    return f"sqlite:///{shutil.copy(empty_database, tmp_path / 'bot.db')}"


@pytest.fixture
def postgres_url(postgres, empty_postgres):
    url = postgres.create(like=empty_postgres)
    yield url
    postgres.drop(url)


@pytest.fixture
def database_url(request):
    """Set up, and empty."""
    postgres = request.config.getoption("postgres")
    return request.getfixturevalue("postgres_url" if postgres else "sqlite_url")


@pytest.fixture
def language():
    """Parametrise `language` to seat Russian speakers at the table."""
    return "en"


@pytest.fixture
def message_content():
    """Parametrise it to let the bot read ordinary messages."""
    return False


@pytest.fixture
async def server(database_url, language, message_content, caplog):
    """The bot on a server where nothing has happened yet."""
    dice = LoadedDice()
    async with simulate(database_url, dice, message_content=message_content) as simulator:
        table = Table(simulator, dice, language)
        await table.env.settle()
        yield table
    # The bot's error boundary turns a bug into an apology, which a test might not notice.
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert not [record for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
async def table(server):
    """A campaign with two hussars, everybody in the thread of an open scene."""
    return await server.start()


@pytest.fixture
async def freeform(server):
    """The same in a free-form campaign, where Pyotr plays Bram and Anna plays Mira."""
    return await server.start_freeform()


@pytest.fixture
async def wire():
    """A stand-in for Discord on loopback."""
    async with listening() as stand_in:
        yield stand_in


@pytest.fixture
async def spawn(wire, tmp_path):
    """Makes a process of the bot with some settings. None outlives the test."""
    made = []

    def process(*words, **settings):
        made.append(Process(wire, tmp_path, "hasty", *words, **settings))
        return made[-1]

    yield process
    for one in made:
        await one.kill()
        sys.stdout.write(one.log)  # Shown if the test has failed.


@pytest.fixture
def bot(spawn, database_url):
    """A process that is not started yet, so that the test can make its channels first."""
    return spawn(DATABASE_URL=database_url)


@pytest.fixture
def walkover(monkeypatch):
    """Computer druids give up on their first turn, for stories about what comes after."""
    monkeypatch.setattr("rules.duel.game.best_action", lambda *_: "forfeit")
