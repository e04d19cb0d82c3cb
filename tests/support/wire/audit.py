"""A crowd that rolls marked dice, and the books that must balance afterwards."""

import asyncio
import contextlib
import re
from collections import defaultdict
from itertools import count

from bot.kolmogorov.dice.stored import DiceRolled
from tests.support.hosting import rows_in
from tests.support.wire.server import is_private, until, words

_CARD = re.compile(r"= (\d+)\n.*\n> (mark\d+)\n#(\d+)")


class Crowd:
    def __init__(self, wire, channels):
        self.wire, self.channels, self.sent = wire, channels, {}
        self._marks = count()

    async def roll(self, channel):
        """With so many faces, a roll made again would not fall the same."""
        mark = f"mark{next(self._marks)}"
        sent = await self.wire.command(channel, 7, "roll", dice="d1000", comment=mark)
        self.sent[mark] = sent
        return sent

    @contextlib.asynccontextmanager
    async def rolling(self, pause=0):
        """Three people in each channel. None waits long for an answer, since none may come."""

        async def keep_rolling(channel):
            while True:
                await asyncio.wait([(await self.roll(channel)).answer], timeout=1)
                await asyncio.sleep(pause)

        tasks = [asyncio.create_task(keep_rolling(one)) for one in self.channels * 3]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()

    def cards(self):
        """What has been shown of each mark: its channel, number and total, once for each time."""
        shown = defaultdict(list)
        for message in self.wire.shown:
            if not is_private(message) and (card := _CARD.search(words(message))):
                shown[card[2]].append((int(message["channel_id"]), int(card[3]), int(card[1])))
        return shown

    async def sees(self, more):
        goal = len(self.cards()) + more
        await until(lambda: len(self.cards()) >= goal)

    async def audit(self, url, *bots):
        """Nothing shown is lost or changed, nothing applies twice, and all stored is shown."""

        async def drained():
            return not any(row["due_at"] for row in (await rows_in(url))["outbox"])

        for channel in self.channels:  # Behind whatever is still on its way.
            await self.wire.slash(channel, 7, "log")
        await until(drained)
        assert [await bot.stop() for bot in bots] == [0] * len(bots)
        journal = (await rows_in(url))["journal"]
        audit_numbers(journal)
        rolls = [(row, row["event"]["body"]) for row in journal]
        stored = [
            (event["comment"], {(row["channel_id"], row["number"], _face(event))})
            for row, event in rolls
            if event.get("comment") in self.sent
        ]
        assert len(stored) == len(dict(stored)) > 0
        assert {mark: set(cards) for mark, cards in self.cards().items()} == dict(stored)
        return dict(stored)


def audit_numbers(journal):
    numbers = defaultdict(list)
    for row in journal:
        numbers[row["campaign_id"] or row["channel_id"]].append(row["number"])
    for given in numbers.values():
        assert sorted(given) == list(range(1, len(given) + 1))


def _face(event):
    return DiceRolled.model_validate(event).roll.total
