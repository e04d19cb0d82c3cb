"""Asking the bot's services for their views, which is much quicker than an interaction."""

from dataclasses import replace

from bot.core.cards.speech import Speech
from bot.core.exchange import Caller
from bot.core.users import User
from tests.walk.records import gms_of


class Reader:
    """A check of the campaign in play."""

    follows = ""
    """A query for all that the check depends on."""

    def __init__(self, world):
        self.world = world
        self._last = None

    def has_changed(self, *besides):
        now = self.world.records.connection.execute(self.follows).fetchall(), besides
        changed, self._last = now != self._last, now
        return changed and self.world.campaign is not None

    async def ask(self, question, *, user=None, channel=None):
        """By default as the GM, in the campaign's own channel."""
        world, campaign = self.world, self.world.campaign
        channel = channel or campaign.home_id
        parent = None if channel == campaign.home_id else campaign.home_id
        caller = replace(
            Caller.nobody(world.guild.id, channel, parent, world.env.now()),
            user=User(id=user or gms_of(campaign)[0], name=""),
            in_private_thread=world.is_private(channel),
        )
        return await world.store.query(caller, question)

    def posted(self, slot, channel):
        """The words of the card in a slot, if Discord has it."""
        keys = self.world.records.shown_in(self.world.campaign, slot)
        pages = filter(None, (self.world.find(channel, key) for key in keys))
        return plain(" ".join(page.embeds[0]["description"] for page in pages))


def speech(work):
    return Speech(work.table_language, work.book)


def plain(text):
    """Without the spacing that splitting a card into pages would change."""
    return " ".join(text.split())


def parting(one, other):
    """Two texts, from a little before where they differ."""
    unlike = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    start = max(0, next(unlike, min(len(one), len(other))) - 80)
    return f"{one[start:][:300]}\n{other[start:][:300]}"
