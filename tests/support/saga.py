"""A campaign of any length, played through the bot's services with no Discord in between."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from sqlalchemy import delete, insert, select

import bot.app.features
from bot.campaign.common.services import lookup
from bot.campaign.posts.services import voices
from bot.campaign.scenes.services import scenes
from bot.campaign.setup.services import campaigns
from bot.core.exchange import Caller
from bot.core.tables import MessageRow, OutboxRow
from bot.core.users import User
from bot.db.database import Database
from bot.db.patches import PatchingSession
from bot.kolmogorov.common.services.roster import draft_of
from bot.kolmogorov.dice import services as dice
from bot.kolmogorov.moves.services import moves, prompts
from bot.kolmogorov.sheets.services import drafts, review
from bot.operations.storage import migrate
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.terms import Stat

GUILD, HOME, GM = 7 << 22, 7000, 701
PLAYERS = range(702, 707)
SCENE = 100
"""Posts in a scene, and about as many entries."""
THREAD = 8000
"""That of the last scene, which is open. Earlier ones count up from it."""


@cache
def _words():
    """Those of the bot's Russian texts. Shuffled, they pack worse than real prose does."""
    texts = sorted(Path(bot.__file__).parent.rglob("ru.ftl"))
    return re.findall(r"[а-яё]+", " ".join(one.read_text("utf-8") for one in texts).lower())


def prose(rng, shortest=1500, longest=1900):
    length, text = rng.randint(shortest, longest), ""
    while len(text) < length:
        sentence = " ".join(rng.choices(_words(), k=rng.randint(5, 14))).capitalize()
        text += sentence + rng.choice([". "] * 5 + [".\n\n"])
    return text[:length].rstrip() + "."


async def play(url, posts):
    """The last scenes are the same at every length. Returns the threads, the open one first."""
    await migrate.upgrade(url)
    database, threads = Database(url), range(THREAD, THREAD + posts // SCENE)
    saga = _Saga(datetime.now(UTC) - timedelta(minutes=3 * posts))
    try:
        await database.write(saga.begin)
        for thread in reversed(threads):
            await database.write(lambda session, thread=thread: saga.scene(session, thread))
    finally:
        await database.close()
    return threads


class _Saga:
    def __init__(self, began):
        self._times = (began + timedelta(minutes=minute) for minute in count())
        self._ids, self._rng = count(10**6), Random(0)
        self._connection, self._channel = None, HOME

    def do(self, user, service, *arguments):
        caller = replace(
            Caller.nobody(
                GUILD, self._channel, HOME if self._channel != HOME else None, next(self._times)
            ),
            user=User(id=user, name=f"user{user}"),
            language="ru",
        )
        with PatchingSession(self._connection) as session:
            work = lookup.begin(session, caller, self._rng)
            result = service(work, *arguments)
            work.before_commit()
            session.flush()
        return result

    def begin(self, session):
        self._connection = session.connection()
        self.do(GM, campaigns.start, "Дикое поле", "ru", 48)
        self.do(GM, lambda work: campaigns.edit(work, None, free_moves=True))
        for player in PLAYERS:
            self.do(player, drafts.create)
            self.do(player, _on_draft, drafts.randomise)
            self.do(player, _on_draft, review.submit)
            self.do(GM, _approve, player)

    def scene(self, session, thread):
        self._connection, self._rng = session.connection(), (rng := Random(thread))
        opening = scenes.Opening(thread, prose(rng, 12, 40).split(".")[0], prose(rng), None, False)
        self._channel = HOME
        self.do(GM, scenes.open_scene, opening)
        self._channel = thread
        for turn in range(SCENE // (2 * len(PLAYERS))):
            if turn:
                self.do(GM, scenes.masterpost, prose(rng))
            for player in PLAYERS:
                self._take_turn(player, rng)
        if thread != THREAD:
            self.do(GM, scenes.close_scene, prose(rng, 100, 300), "anyway")
        self._deliver(session)

    def _take_turn(self, player, rng):
        for _ in range(2):
            self.do(player, voices.say, None, prose(rng))
        text, (first, second, *_) = prose(rng, 100, 300), PLAYERS
        if player == first:
            self.do(player, moves.make, None, "read_situation", text, None, Situation())
            while self.do(player, _pick):
                pass
            return
        self.do(player, moves.make, None, "plain_roll", text, None, Situation(stat=Stat.DEFT))
        if player != second:
            self.do(player, lambda work: dice.roll(work, "2d6", "", secret=False))

    def _deliver(self, session):
        slots = session.execute(select(OutboxRow.campaign_id, OutboxRow.slot).distinct())
        shown = [
            {"id": next(self._ids), "campaign_id": campaign, "slot": slot, "part": 0}
            for campaign, slot in slots
            if slot
        ]
        session.execute(insert(MessageRow), shown)
        session.execute(delete(OutboxRow))


def _on_draft(work, service):
    draft = draft_of(work, work.caller.user.id)
    service(work, draft.id, draft.version)


def _approve(work, player):
    draft = draft_of(work, player)
    review.approve(work, draft.id, draft.submitted_as)


def _pick(work):
    for row in prompts.pending(work)[:1]:
        play = row.body.play
        moves.pick(work, row.id, next(one for one in play.options if one not in play.picked))
        return True
    return False
