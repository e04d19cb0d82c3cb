"""Making a channel's messages show a letter: sending, editing or taking down each of its parts."""

import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import discord

from bot.core.cards.card import Card, illustrated
from bot.core.cards.drawing import draw_letter
from bot.core.cards.speech import Speech
from bot.core.cards.voices import plain_post_card, speech_parts, under_quote
from bot.core.copies import Copy
from bot.core.exchange import Announcement, Sent
from bot.core.letters import Withdrawal
from bot.delivery import payloads
from bot.delivery.pictures import painted
from bot.delivery.threads import readmit, reopen
from bot.delivery.troubles import TOO_MANY_EDITS, Undeliverable
from bot.delivery.webhooks import Webhooks

_ARCHIVED = 50083
_UNKNOWN_CHANNEL = 10003
_NO_FILES = (50013, 20009)  # The bot may not attach any, or Discord finds this one explicit.


@dataclass
class Sender:
    client: discord.Client
    webhooks: Webhooks
    announcement: Announcement
    shown: dict[int, Sent] = field(default_factory=dict)
    """By part. It is kept true after every call to Discord, whichever of them fails."""
    picture: Copy | None = None

    async def write(self, progressed: Callable[[], Awaitable[None]]) -> None:
        if self.announcement.channel_id < 0:  # It stands for a channel that has been deleted.
            raise Undeliverable("gone")
        try:
            await self._write(progressed)
        except discord.HTTPException as error:
            if error.code == _ARCHIVED:  # A new message reopens a thread, but an edit does not.
                await reopen(self.client, self.announcement.channel_id)
            elif self.picture and error.code in _NO_FILES:  # The words must not wait for it.
                self.picture = None
            else:
                raise
            await self._write(progressed)

    async def _write(self, progressed: Callable[[], Awaitable[None]]) -> None:
        mode, parts = self.announcement.mode, await self._parts()
        if self.announcement.letter.resurfaces:
            for buried in [*self.shown.values()]:
                await self._take_down(buried)
        for place, (card, words) in enumerate(parts):
            old = self.shown.get(place)
            if old and (mode == "new" or await self._edit(old, card, words)):
                continue
            if mode != "refresh" or (self.shown and place):
                self.shown[place] = await self._send(place, card, words)
                if place + 1 < len(parts):
                    await progressed()
        for surplus in [sent for place, sent in self.shown.items() if place >= len(parts)]:
            await self._take_down(surplus)

    async def _parts(self) -> list[tuple[Card, str]]:
        """Each as a card, and for a post also as the words that a webhook would send."""
        letter = self.announcement.letter
        if isinstance(letter, Withdrawal):
            return []
        if letter.admits and await readmit(self.client, self._channel.id, *letter.admits):
            return []
        if voice := letter.voice:
            first, *rest = speech_parts(under_quote(letter.quote, voice.text))
            # An edit may take away any part but the first.
            opening = illustrated(plain_post_card(voice, first), self.picture)
            return [(opening, first), *((plain_post_card(voice, one), one) for one in rest)]
        t = Speech(self.announcement.language, self.announcement.book)
        card = await painted(illustrated(draw_letter(t, letter), self.picture))
        return [(page, "") for page in card.pages()]

    async def _send(self, place: int, card: Card, words: str) -> Sent:
        letter, channel = self.announcement.letter, self._channel
        if letter.voice and (sent := await self.webhooks.send(letter, channel.id, words, card)):
            return Sent(sent, place, by_webhook=True)
        # Discord drops a repeat of a nonce, so a retry doubles nothing that has arrived.
        nonce = f"{channel.id % 10**8}:{self.announcement.id}:{place}"
        return Sent((await channel.send(nonce=nonce, **payloads.message(card))).id, place)

    async def _edit(self, old: Sent, card: Card, words: str) -> bool:
        """False if the message is gone, or had to go."""
        try:
            if old.by_webhook:
                await self.webhooks.edit(self._channel.id, old.id, words)
            else:
                await self._channel.get_partial_message(old.id).edit(**payloads.edit(card))
        except discord.NotFound as error:
            if old.by_webhook and error.code != _UNKNOWN_CHANNEL:
                await self._take_down_orphan(old)
            del self.shown[old.part]
            return False
        except discord.HTTPException as error:
            if error.code != TOO_MANY_EDITS or self.announcement.mode == "refresh":
                raise
            await self._take_down(old)
            return False
        return True

    async def _take_down(self, old: Sent) -> None:
        try:
            if old.by_webhook:
                await self.webhooks.delete(self._channel.id, old.id)
            else:
                await self._channel.get_partial_message(old.id).delete()
        except discord.NotFound:
            if old.by_webhook:
                await self._take_down_orphan(old)
        del self.shown[old.part]

    async def _take_down_orphan(self, old: Sent) -> None:
        """A webhook cannot see what a deleted one posted. Removing that needs Manage Messages."""
        try:
            with contextlib.suppress(discord.NotFound):
                await self._channel.get_partial_message(old.id).delete()
        except discord.Forbidden:
            raise Undeliverable("orphaned") from None

    @property
    def _channel(self) -> discord.PartialMessageable:
        # With no type, discord.py will not make a partial message in it.
        kind = discord.ChannelType.text
        return self.client.get_partial_messageable(self.announcement.channel_id, type=kind)
