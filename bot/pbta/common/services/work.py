"""One interaction in a PbtA campaign, with its characters' sheets."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.campaign.common.services.work import CampaignWork
from bot.tabletop.common.services.naming import Roster
from rules.pbta.plays import Table
from rules.pbta.rulebook import Rulebook

Work = CampaignWork[Rulebook]


@contextmanager
def at_table(roster: Roster) -> Iterator[Table]:
    """Saves the sheets that the rules change, and notes what the next entry relies on."""
    rows = roster.characters
    table = Table(roster.work.book, {key: row.body for key, row in rows.items()})
    yield table
    for key, sheet in table.sheets.items():
        if sheet != rows[key].body:
            rows[key].body = sheet
    for key, value in sorted(table.read):
        roster.work.relies_on(rows[key], "retired", "body.playbook", f"body.scores.{value}")
