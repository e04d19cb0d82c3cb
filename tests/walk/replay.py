"""Playing part of a walk again, without some of its entries, on a copy of the database.

Entries and records keep their numbers, however many of those before them are left out.
"""

from contextlib import asynccontextmanager, closing
from dataclasses import replace

from bot.campaign.undo.services import undo
from bot.core.services.store import Store
from bot.db.database import Database
from tests.walk.records import connect, read

_COUNTERS = """SELECT id, last_id,
    (SELECT coalesce(max(number), 0) FROM journal WHERE campaign_id = campaigns.id) AS number
    FROM campaigns"""
_KEEP_IDS = "UPDATE campaigns SET last_id = :last_id WHERE id = :id"
_KEEP_NUMBERS = """INSERT OR IGNORE INTO journal (campaign_id, number, voided_by, channel_id, at,
    user_id, user_name, kind, audience, void_reason, event, patches)
    SELECT id, :number, :number, 0, '2000-01-01 00:00:00', 0, '', 'noted', 'secret', '',
    '{"format": 1, "body": {"kind": "noted", "text": ""}}', '[]' FROM campaigns WHERE id = :id"""
_KEEP_DRAFTS = "UPDATE drafts SET body = ? WHERE campaign_id = ? AND id = ?"
# By design, nothing depends on a round's number or on the one-move-a-round rule, or on how
# often a draft has been saved; nor a page on the entry whose words it has copied.
_NOT_DEPENDED_ON = (
    "round-over", "leave-pending", "draft-changed", "clipping-lapsed", "clipping-empty",
    # Nor a turn on whose it was, a form on the sheet that it opened with, or a call on the cast.
    "turn-over", "turn-not-yours", "turns-all-gone", "turns-outside-cast", "sheet-changed",
    "call-outside-cast",
    "sheet-lacks",  # Nor a bare roll on the numbers that it added.
)  # fmt: skip
# Nor, therefore, whether a move or a character had to go to the GM first.
_APPLICATIONS = {"leave_asked", "character_applied"}
_MADE = "SELECT number, kind, voided_by FROM journal WHERE campaign_id = ? AND number >= ?"


class CannotReplay(Exception):
    """The entries of a replay would no longer match those of the walk."""


class Replay:
    def __init__(self, tape, store, database):
        self.database = database
        self._tape, self._store = tape, store

    async def play(self, writes, without):
        """From where the first write began. Returns those that are refused, with the codes."""
        writes[0].before.backup(self.database)
        refused = []
        for write in writes:
            unwanted = [entry.number for entry in write.entries if entry.id in without]
            if unwanted and len(unwanted) == len(write.entries):
                continue
            self._align(write.before)
            counted = self._count()
            code = await self._tape.run_again(self._store, write)
            # A question, such as the one before a scene closes, may now be acted on unasked.
            unasked = not write.entries and self._count() != counted
            if code in _NOT_DEPENDED_ON or unasked or (not code and self._applied_otherwise(write)):
                raise CannotReplay
            if unwanted:
                await self._take_off(write, unwanted)
            elif code:
                refused.append((write, code))
        return refused

    def _count(self):
        return self.database.execute("SELECT count(*) FROM journal").fetchone()

    def _applied_otherwise(self, write):
        if not write.entries:
            return False
        made = read(self.database, _MADE, write.entries[0].campaign_id, write.entries[0].number)
        return _APPLICATIONS & ({one.kind for one in made} ^ {one.kind for one in write.entries})

    def _align(self, original):
        for counters in read(original, _COUNTERS):
            self.database.execute(_KEEP_IDS, vars(counters))
            self.database.execute(_KEEP_NUMBERS, vars(counters))
        # A draft is its player's own, even if it was drawn at random from what others had left.
        drafts = original.execute("SELECT body, campaign_id, id FROM drafts")
        self.database.executemany(_KEEP_DRAFTS, drafts)

    async def _take_off(self, write, numbers):
        """Half an interaction cannot be played, so the rest is undone before anything follows."""
        campaign, first = write.entries[0].campaign_id, write.entries[0].number

        def take_off(work, number):
            as_gm = replace(work, caller=replace(work.caller, user=work.campaign.body.gms[0]))
            preview = undo.preview(as_gm, number)
            if preview.landing_again:  # Under numbers that the walk never gave.
                raise CannotReplay
            undo.undo(as_gm, number, preview.seal, "Left out")

        made = read(self.database, _MADE, campaign, first)
        if [one.kind for one in made] != [one.kind for one in write.entries]:
            raise CannotReplay
        for number in reversed(numbers):
            await self._store.chore(write.caller, lambda work, key=number: take_off(work, key))
        self.database.execute(
            "DELETE FROM journal WHERE campaign_id = ? AND number > ?", (campaign, made[-1].number)
        )


@asynccontextmanager
async def replaying(tape, dice, file, game):
    store = Store(Database(f"sqlite:///{file}"), dice)
    with closing(connect(file, game)) as database:
        try:
            yield Replay(tape, store, database)
        finally:
            await store.database.close()
