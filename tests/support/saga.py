"""A campaign of any length, played through the bot's services with no Discord in between."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random

from sqlalchemy import delete, insert, select, update

import bot.app.features
from bot.campaign.common.services import lookup
from bot.campaign.posts.services import voices
from bot.campaign.posts.tables import PostRow
from bot.campaign.scenes.services import scenes
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.setup.services import campaigns
from bot.campaign.setup.tables import CampaignRow
from bot.core.exchange import Caller
from bot.core.services.journal import next_number
from bot.core.tables import JournalRow, MessageRow, OutboxRow
from bot.core.users import User
from bot.db.database import Database
from bot.db.patches import PatchingSession
from bot.kolmogorov.common.services.roster import draft_of
from bot.kolmogorov.dice import services as dice
from bot.kolmogorov.moves.services import moves, prompts
from bot.kolmogorov.moves.tables import PromptRow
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
    """The first scene and the last two are played. Those between are copies of the first."""
    await migrate.upgrade(url)
    database, threads = Database(url), range(THREAD, THREAD + posts // SCENE)
    saga = _Saga(datetime.now(UTC) - timedelta(minutes=8 * SCENE))
    try:
        await database.write(saga.begin)
        for thread in reversed(threads):
            step = saga.scene if thread in (*threads[:2], threads[-1]) else saga.repeat
            await database.write(partial(step, thread=thread))
    finally:
        await database.close()


class _Saga:
    def __init__(self, began):
        self._times = (began + timedelta(minutes=minute) for minute in count())
        self._ids, self._rng = count(10**6), Random(0)
        self._connection, self._channel, self._first = None, HOME, None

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
        self._connection, self._rng = session.connection(), (rng := Random(min(thread, THREAD + 2)))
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
        self._first = self._first or {
            table: [row._asdict() for row in session.execute(_in(table, thread))]
            for table in (SceneRow, JournalRow, PromptRow, PostRow)
        }

    def repeat(self, session, thread):
        first, count = self._first, update(CampaignRow).values(last_id=CampaignRow.last_id + 1)
        [scene] = first[SceneRow]
        key = session.scalar(count.returning(CampaignRow.last_id))
        shift = next_number(session, scene["campaign_id"]) - first[JournalRow][0]["number"]

        def moved(row, *numbers):
            shifted = {name: row[name] + shift for name in numbers}
            kept = {name: value for name, value in row.items() if name != "id"}
            return kept | shifted | {"channel_id": thread}

        def later(prompt):
            return prompt.but(number=prompt.number + shift)

        def entry(row):
            event, ids = row["event"], {"prompts": shift, "scenes": key - scene["id"]}
            event = event.but(prompt=later(event.prompt)) if hasattr(event, "prompt") else event
            patches = [one | {"id": one["id"] + ids.get(one["table"], 0)} for one in row["patches"]]
            return moved(row, "number") | {"event": event, "patches": patches}

        body = scene["body"].but(since=scene["body"].since + shift)
        copies = {
            SceneRow: [scene | {"id": key, "thread_id": thread, "body": body}],
            JournalRow: [*map(entry, first[JournalRow])],
            PromptRow: [
                moved(one, "id") | {"body": later(one["body"])} for one in first[PromptRow]
            ],
            PostRow: [moved(one, "after") for one in first[PostRow]],
        }
        for table, rows in copies.items():
            session.connection().execute(insert(table), rows)
        posts = session.scalars(_in(PostRow, thread).with_only_columns(PostRow.id))
        slots = [f"post:{one}" for one in posts]
        slots += [f"entry:{one['number']}" for one in copies[JournalRow]]
        self._show(session, [(scene["campaign_id"], slot) for slot in slots])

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
        self._show(session, slots.all())
        session.execute(delete(OutboxRow))

    def _show(self, session, slots):
        shown = [
            {"id": next(self._ids), "campaign_id": campaign, "slot": slot, "part": 0}
            for campaign, slot in slots
            if slot
        ]
        session.execute(insert(MessageRow), shown)


def _in(table, thread):
    place = table.thread_id if table is SceneRow else table.channel_id
    return select(table.__table__).where(table.campaign_id == 1, place == thread).order_by(table.id)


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
