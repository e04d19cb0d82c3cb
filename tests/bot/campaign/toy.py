"""Riddles: a toy game, played by post through `bot.campaign` alone.

The GM sets a character a riddle, which they owe until they guess. It runs as a program of its own,
to show that it needs no other game: `python -m tests.bot.campaign.toy FOLDER`.
"""

import asyncio
import json
import logging
import sys
from typing import Literal

import simcord
from discord import app_commands
from sqlalchemy import create_engine
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.client import CampaignClient
from bot.campaign.common import feature as campaign
from bot.campaign.common.services.players import Players
from bot.campaign.common.stored import WaitingCard
from bot.campaign.common.tables import CharacterRecord
from bot.campaign.desks import feature as desks
from bot.campaign.game import Debt, Game, Records, Rounds
from bot.campaign.game_cards import GameCards
from bot.campaign.game_feature import GameFeature
from bot.campaign.posts import feature as posts
from bot.campaign.records import feature as records
from bot.campaign.records.stored.archive import Archive, ArchivedCharacter
from bot.campaign.scenes import feature as scenes
from bot.campaign.scenes.stored.board import BoardLetter
from bot.campaign.setup import feature as setup
from bot.campaign.undo import feature as undo
from bot.core import feature as core
from bot.core.cards.card import Card
from bot.core.cards.entries import EntryDrawers
from bot.core.cards.routes import Action
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.events import Entry, Event
from bot.core.personal import feature as personal
from bot.db.base import Base
from bot.db.columns import Document
from rules.core.model import Label, Model, Words
from tests.support.reading import control, everything, number, text


class Riddler(Model):
    name: Label
    portrait: Words = ""
    riddle: int = 0
    """The number of the one that they owe."""


class RiddlerRow(CharacterRecord):
    __tablename__ = "characters"

    body: Mapped[Riddler] = mapped_column(Document(Riddler))


class Riddled(Event):
    told = "story"
    final = False

    kind: Literal["enrolled", "riddled", "guessed"]
    text: Words


class RiddleRounds(Rounds):
    def debts(self, work):
        return [
            Debt(row.id, scene.thread_id, WaitingCard(number=row.body.riddle), called=True)
            for row in work.all(RiddlerRow, retired=False)
            if row.body.riddle
            for scene in work.all(scenes.tables.SceneRow, open=True)
        ]


class ArchivedRiddler(ArchivedCharacter):
    body: Riddler


class RiddleArchive(Archive):
    characters: list[ArchivedRiddler]


class RiddleRecords(Records):
    archive = RiddleArchive


class Riddles(Game):
    characters = RiddlerRow
    rounds = RiddleRounds()
    records = RiddleRecords()


drawers, commands = EntryDrawers(), CommandSet()


@drawers.card
def _(event: Riddled, t, entry: Entry):
    return Card(f"{event.kind}: {event.text}")


@drawers.line
def _(event: Riddled, t):
    return f"{event.kind}: {event.text}"


def play(work, kind, words):
    if kind == "enrolled":
        user = work.caller.user
        work.add(RiddlerRow(user_id=user.id, user_name=user.name, body=Riddler(name=words)))
    else:
        players = Players.load(work)
        row = players.called(words) if kind == "riddled" else players.own()
        row.body = row.body.but(riddle=work.next_number() if kind == "riddled" else 0)
    work.announce(Riddled(kind=kind, text=words))


@app_commands.command()
async def riddles(interaction: Interaction, kind: str, words: str):
    await act(interaction, lambda work: play(work, kind, words))


commands.commands.append(riddles)
RIDDLES = GameFeature(
    game=Riddles(),
    game_cards=GameCards(),
    commands=[commands],
    tables=[RiddlerRow],
    events=[Riddled],
    letters=[BoardLetter],
    entries=[drawers],
)


async def story(env):
    """Returns what was seen at each point."""
    guild, seen = env.create_guild(), {}
    home, elsewhere = map(guild.create_text_channel, ("table", "elsewhere"))
    gm, bilbo = (guild.add_member(env.create_user(name)) for name in ("gm", "bilbo"))

    async def click(person, shown, action):
        return await person.click(shown.response, custom_id=control(shown, action)["custom_id"])

    async def board():
        return text(await gm.slash(cave, "scene board"))

    await gm.slash(home, "campaign start", name="Under the Mountain")
    await bilbo.slash(home, "riddles", kind="enrolled", words="Burglar")
    await gm.slash(home, "scene open", title="The cave")
    [cave] = home.threads
    seen["opened"] = await board()
    await bilbo.slash(cave, "say", text="What have I got in my pocket?")
    seen["posted"] = await board()
    riddle = number(await gm.slash(cave, "riddles", kind="riddled", words="Burglar"))
    seen["riddled"] = await board()
    await bilbo.slash(cave, "riddles", kind="guessed", words="Time")
    seen["guessed"] = await board()
    preview = await gm.slash(cave, "gm undo", number=riddle)
    seen["preview"] = text(preview)
    await gm.submit_modal(await click(gm, preview, Action.UNDO_FORM), {"text": "Unfair"})
    await gm.slash(cave, "gm masterpost", text="The water ripples.")
    seen["todo"] = text(await bilbo.slash(cave, "todo"))
    seen["desk"] = text(await gm.slash(cave, "desk"))
    seen["thread"] = everything(cave)
    [file] = (await gm.slash(home, "campaign export")).response.attachments
    data = env.backend.cdn.get(file.url)
    await gm.slash(elsewhere, "campaign import", file=("riddles.json", data))
    seen["imported"] = text(await gm.slash(elsewhere, "campaign info"))
    await click(bilbo, await bilbo.slash(home, "mydata erase"), Action.ERASE_DATA)
    await gm.slash(cave, "scene close")
    pages = (await gm.slash(home, "chronicle", edition="gm")).response.attachments
    seen["chronicle"] = env.backend.cdn.get(pages[-1].url).decode()
    return seen


async def main(folder):
    logging.basicConfig(level=logging.ERROR)
    for module in (core, personal, campaign, setup, scenes, posts, desks, undo, records):
        module.FEATURE.install()
    RIDDLES.install()
    url = f"sqlite:///{folder}/riddles.db"
    Base.metadata.create_all(create_engine(url))
    bot = CampaignClient(url)
    async with simcord.run(bot, settle_timeout=30, shard_count=1) as env:
        seen = await story(env)
    await bot.store.database.close()
    seen["modules"] = [name for name in sys.modules if name.startswith("bot.kolmogorov")]
    json.dump(seen, sys.stdout)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
