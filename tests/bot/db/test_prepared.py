"""A prepared statement stores and reads just what SQLAlchemy's own way does."""

from datetime import datetime, timedelta, timezone

import pytest
from sqlalchemy import bindparam, insert, select
from sqlalchemy.exc import IntegrityError

from bot.campaign.setup.stored import Campaign
from bot.campaign.setup.tables import CampaignRow
from bot.core.letters import Withdrawal
from bot.core.tables import FactRow, OutboxRow
from bot.core.users import User
from bot.db.database import Database
from bot.db.prepared import Prepared, attached

MOSCOW_NOON = datetime(2025, 3, 1, 12, tzinfo=timezone(timedelta(hours=3)))


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    yield opened
    await opened.close()


async def test_types_and_defaults_hold_both_ways(database):
    given = {"letter": Withdrawal(), "written_at": MOSCOW_NOON, "due_at": None}
    given |= {"guild_id": 1 << 60, "channel_id": 2, "language": "ru"}
    post = Prepared(insert(OutboxRow).returning(OutboxRow.id))
    key = await database.write(lambda session: post.number(session, given))
    expected = given | {"mode": "new", "attempts": 0}
    query = select(*(OutboxRow.__table__.c[name] for name in expected))
    query = query.filter_by(id=bindparam("key"))
    for read in (
        lambda session: session.execute(query, {"key": key}).all(),
        lambda session: Prepared(query).run(session, {"key": key}),
    ):
        [row] = await database.read(read)
        assert list(row) == list(expected.values())


async def test_an_error_is_sqlalchemys_and_tells_no_secret(database):
    def note(session):
        Prepared(insert(FactRow)).run(session, {"key": "same", "value": "the butler"})

    await database.write(note)
    with pytest.raises(IntegrityError) as raised:
        await database.write(note)
    assert "butler" not in str(raised.value)


async def test_an_attached_record_is_the_sessions_own_and_its_changes_are_saved(database):
    body = Campaign(name="Old", language="en", gms=(User(id=1, name="GM"),))
    made = CampaignRow(guild_id=1, channel_id=2, home_id=2, body=body)
    await database.write(lambda session: session.add(made))
    whole = Prepared(select(CampaignRow.__table__))

    def rename(session):
        [values] = whole.run(session, {})
        row = attached(session, CampaignRow, iter(values))
        assert attached(session, CampaignRow, iter(values)) is row
        assert not session.dirty
        row.body = row.body.but(name="New")

    await database.write(rename)
    stored = select(CampaignRow.body, CampaignRow.version)
    body, version = await database.read(lambda session: session.execute(stored).one())
    assert (body.name, version) == ("New", 2)
