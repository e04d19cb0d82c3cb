"""The database, read with plain SQL, so that the walk sees what is stored and not what is told."""

import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

_DOCUMENTS = ("body", "head", "presence", "event")


class Records:
    def __init__(self, file, game=None):
        self.connection = connect(file, game)
        self._answers, self._answered_at = {}, None

    @property
    def version(self):
        """It changes whenever the bot commits."""
        return self.connection.execute("PRAGMA data_version").fetchone()[0]

    def rows(self, query, *values):
        """With their documents parsed. An answer is kept until the next commit."""
        if (version := self.version) != self._answered_at:
            self._answers, self._answered_at = {}, version
        if (query, values) not in self._answers:
            self._answers[query, values] = read(self.connection, query, *values)
        return self._answers[query, values]

    def value(self, query, *values):
        return self.connection.execute(query, values).fetchone()[0]

    def copy(self):
        """The whole database as it is now, in memory."""
        copy = sqlite3.connect(":memory:")
        self.connection.backup(copy)
        return copy

    def campaigns(self):
        return self.rows("SELECT * FROM campaigns ORDER BY id")

    def of(self, campaign, table, where="1"):
        query = f"SELECT * FROM {table} WHERE campaign_id = ? AND {where} ORDER BY id"
        return self.rows(query, campaign.id) if campaign else []

    def entry(self, campaign, number):
        query = "SELECT * FROM journal WHERE campaign_id = ? AND number = ?"
        return next(iter(self.rows(query, campaign.id, number)), None)

    def shown_in(self, campaign, slot):
        """The ids of the messages that show a slot, in order."""
        query = "SELECT id FROM messages WHERE campaign_id = ? AND slot = ? ORDER BY part"
        return [row.id for row in self.rows(query, campaign.id, slot)]


def connect(file, game):
    """Another game's tables go by the names of Kolmogorov World's."""
    connection = sqlite3.connect(file, isolation_level=None)
    for name, table in game.tables.items() if game else ():
        connection.execute(f"CREATE TEMP VIEW {name} AS SELECT * FROM {table}")
    return connection


def read(connection, query, *values):
    with closing(connection.execute(query, values)) as cursor:
        names = [column[0] for column in cursor.description]
        return [_row(dict(zip(names, row, strict=True))) for row in cursor]


def played_by(character):
    borrower = character.presence["lent_to"]
    return borrower["id"] if borrower else character.user_id


def gms_of(campaign):
    return [gm["id"] for gm in campaign.body["gms"]]


def _row(columns):
    parsed = {name: json.loads(columns[name])["body"] for name in _DOCUMENTS if name in columns}
    return SimpleNamespace(**columns | parsed)
