"""Answering one interaction, in time and in the right place."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.core.cards.card import Card, Form, for_campaign, illustrated
from bot.core.cards.drawing import draw, draw_card, draw_letter
from bot.core.cards.speech import Speech
from bot.core.exchange import Announcement, Reply, Sent
from bot.core.services.outbox import Outbox
from bot.core.spool import MAX_BYTES, Saved
from bot.core.views import Bundle, Notice, Refused, View
from bot.delivery import payloads
from bot.delivery.courier import UNDELIVERED, Courier
from bot.delivery.pictures import painted
from bot.delivery.troubles import trouble_of

log = logging.getLogger(__name__)

_ANSWERABLE = 14 * 60  # Seconds of Discord's 15 minutes, leaving one for an upload.
_FILES_IN_A_MESSAGE = 10
_PAINTING_PATIENCE = 1.0  # Seconds. The service may have taken 1.5 of Discord's three.


class Responder:
    def __init__(self, interaction: discord.Interaction, outbox: Outbox, courier: Courier) -> None:
        self._interaction = interaction
        self._outbox = outbox
        self._courier = courier
        self._thinking = False
        self._answered = False
        self._sent = False
        """After a new message, an edit of the response would no longer reach the clicked card."""
        self._began = time.monotonic()
        self._progress: Card | None = None
        """What the response shows while a long job lasts."""

    async def defer(self) -> bool:
        """Buy time, and say whether Discord granted it.

        It is private, because a refusal may follow and the choice is final.
        """
        interaction = self._interaction
        if interaction.response.is_done():
            return True
        thinking = interaction.message is None
        deferral = interaction.response.defer(ephemeral=True, thinking=thinking)
        granted = await self._attempt(deferral)
        self._thinking = granted and thinking
        return granted

    async def show_progress(self, reply: Reply | None) -> None:
        if reply is None or reply.view is None or self._expired:
            return
        card = _for_one(draw_card(Speech(reply.language, reply.book), reply.view), reply)
        if card != self._progress and (self._thinking or self._clicked_is(private=True)):
            self._progress = card
            await self._attempt(self._interaction.edit_original_response(**payloads.edit(card)))

    async def deliver(self, reply: Reply) -> None:
        """Answer the caller first, then see to whatever must go by the courier."""
        with self._courier.leaving(reply.announcements):
            await self._deliver(reply)
        for aside in reply.asides:
            await self._attempt(self._show(replace(reply, shared=False), aside))
        if self._progress and not self._expired:
            await self._attempt(self._interaction.delete_original_response())

    @property
    def _expired(self) -> bool:
        return time.monotonic() - self._began > _ANSWERABLE

    async def _deliver(self, reply: Reply) -> None:
        held_back = reply.view if reply.vouches else None
        if reply.view is not None and not held_back:
            await self._attempt(self._show(reply, reply.view))
        elif not (held_back or any(announcement.redraws for announcement in reply.announcements)):
            await self._attempt(self._refresh_clicked(reply))
        in_order = sorted(reply.announcements, key=lambda one: not one.redraws)
        # Only the courier can speak in a voice, and a post comes before the rolls inside it.
        voiced = any(one.letter.voice for one in in_order)
        by_post = [one for one in in_order if voiced or not await self._carry(one)]
        if by_post:
            await self.defer()
        for announcement in by_post:
            error = await self._courier.post(announcement)
            minor = announcement.letter.courtesy or announcement.mode == "refresh"
            if error and (reply.vouches or not minor):
                held_back = None
                await self._attempt(self._show(reply, self._excuse(announcement, error)))
        if held_back:
            await self._attempt(self._show(reply, held_back))
        elif by_post and self._thinking:
            posted = Notice("posted", {"channel": by_post[-1].channel_id})
            await self._attempt(self._show(reply, posted))

    async def _carry(self, announcement: Announcement) -> bool:
        """Deliver it with the interaction, which needs no permission and meets no rate limit."""
        here = announcement.channel_id == self._interaction.channel_id
        fresh = announcement.mode == "new" and not announcement.letter.voice
        if not here or not (fresh or announcement.redraws):
            return False
        card = draw_letter(Speech(announcement.language, announcement.book), announcement.letter)
        if announcement.letter.picture:
            await self.defer()  # An upload may take longer than Discord waits for a first answer.
            card = illustrated(card, await self._outbox.picture(announcement))
        in_place = announcement.redraws and self._clicked_is(private=False) and not self._sent
        if not fresh and not (in_place and len(card.pages()) == 1):
            return False
        sent: list[Sent] = []
        show = self._replace_clicked if in_place else self._send
        if await self._attempt(show(card, sent, private=False)):
            await self._courier.arrived(announcement, sent if fresh else None)
            clicked = self._interaction.message
            await self._courier.retire_previous(announcement, clicked.id if clicked else 0)
            return True
        if sent:
            await self._outbox.progressed(announcement, sent)
        return False

    async def _show(self, reply: Reply, view: View) -> None:
        if isinstance(view, Bundle):
            await self._hand_over(reply, view)
            return
        drawn = draw(
            Speech(reply.table_language if reply.shared else reply.language, reply.book), view
        )
        drawn = for_campaign(drawn, reply.foreign) if reply.foreign else drawn
        if isinstance(drawn, Form):
            if self._interaction.response.is_done():  # A form can only be the first answer.
                await self._show(reply, Refused("busy"))
            else:
                await self._interaction.response.send_modal(
                    payloads.modal(drawn, self._interaction.id)
                )
        elif (
            view.replaces
            and not (reply.shared or self._answered or self._expired)
            and self._clicked_is(private=True)
        ):
            await self._replace_clicked(_for_one(drawn, reply), [], private=True)
        elif reply.shared:
            await self._send(drawn, [], private=False)
        else:
            await self._send(_for_one(drawn, reply), [], private=True)

    async def _hand_over(self, reply: Reply, bundle: Bundle) -> None:
        await self.defer()
        t, count = Speech(reply.language, reply.book), len(bundle.files)
        notice: Notice = bundle
        sent = 0
        for load in _loads(bundle.files):
            notice = (
                Notice("more-files", {"sent": sent + len(load), "count": count}) if sent else notice
            )
            card = _for_one(draw_card(t, notice), reply)
            if not await self._attempt(self._send(card, [], private=True, files=load)):
                await self._show(reply, Refused("files-unsent", {"name": load[0].name}))
                return
            sent += len(load)

    async def _refresh_clicked(self, reply: Reply) -> None:
        """A copy of a card, as from the log, which no letter will redraw."""
        if self._interaction.message is None:
            return
        if reply.removes_buttons:
            await self._edit(view=None)
        elif reply.clicked:
            private = self._clicked_is(private=True)
            t = Speech(reply.language if private else reply.table_language, reply.book)
            card = draw_card(t, reply.clicked)
            drawn = for_campaign(_for_one(card, reply) if private else card, reply.foreign or 0)
            if isinstance(drawn, Card) and len(drawn.pages()) == 1:
                await self._edit(**payloads.edit(drawn))

    async def _replace_clicked(self, card: Card, sent: list[Sent], *, private: bool) -> None:
        if len(card.pages()) == 1:
            await self._edit(**payloads.edit(await self._painted(card)))
        else:
            await self._edit(view=None)
            await self._send(card, sent, private=private)

    async def _edit(self, **changes: Any) -> None:  # noqa: ANN401
        if self._interaction.response.is_done():
            await self._interaction.edit_original_response(**changes)
        else:
            await self._interaction.response.edit_message(**changes)
        self._answered, self._progress = True, None

    async def _send(
        self, card: Card, sent: list[Sent], *, private: bool, files: Sequence[Saved] = ()
    ) -> None:
        """Each page is added to `sent` as it arrives."""
        interaction, card = self._interaction, await self._painted(card)
        if card.files:  # An upload may take longer than Discord waits for a first answer.
            await self.defer()
        if self._thinking and not private:
            # The first follow-up would take the private placeholder's place, and its privacy.
            await interaction.edit_original_response(content="✓")
            await self._attempt(interaction.delete_original_response())
            self._progress = None
        self._thinking = False
        for place, page in enumerate(card.pages()):
            shown = payloads.message(page)
            if files:
                shown["files"] = payloads.streamed(files)
            message = {"ephemeral": private, **shown}
            if private and self._expired:
                key = (await interaction.user.send(**shown)).id
            elif interaction.response.is_done():
                key = (await interaction.followup.send(wait=True, **message)).id
            else:
                key = (await interaction.response.send_message(**message)).message_id or 0
            sent.append(Sent(key, place))
            self._sent = True
        self._answered = True

    async def _painted(self, card: Card) -> Card:
        """Other pictures may be ahead of it."""
        if card.picture is None:
            return card
        painting = asyncio.ensure_future(painted(card))
        await asyncio.wait([painting], timeout=_PAINTING_PATIENCE)
        if not painting.done():
            await self.defer()
        return await painting

    def _clicked_is(self, *, private: bool) -> bool:
        message = self._interaction.message
        return message is not None and message.flags.ephemeral == private

    def _excuse(self, announcement: Announcement, error: Exception) -> Refused:
        values = {"channel": announcement.channel_id}
        trouble = trouble_of(error)
        if trouble == "forbidden":
            missing = self._missing_permission(announcement.channel_id)
            return Refused("undelivered-forbidden", {**values, "permission": missing})
        return Refused("undelivered" if trouble == "outage" else f"undelivered-{trouble}", values)

    def _missing_permission(self, channel_id: int) -> str:
        guild = self._interaction.guild
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if guild is None or channel is None:
            return "view_channel"
        held = channel.permissions_for(guild.me)
        send = (
            "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
        )
        needed = ("view_channel", send, "embed_links")
        return next((name for name in needed if not getattr(held, name)), "unknown")

    async def _attempt(self, call: Awaitable[object]) -> bool:
        try:
            await call
        except UNDELIVERED as error:
            # A 400 for a malformed card is our own bug; the rest is weather.
            level = logging.ERROR if getattr(error, "code", 0) == 50035 else logging.WARNING
            log.log(level, "The interaction was not answered: %r", error)
            return False
        return True


def _for_one(card: Card, reply: Reply) -> Card:
    return replace(card, shown="text" if reply.plain else "embed")


def _loads(files: Sequence[Saved]) -> list[list[Saved]]:
    """As many to a message as Discord takes."""
    loads: list[list[Saved]] = []
    for file in files:
        last = [*loads[-1], file] if loads else []
        if 0 < len(last) <= _FILES_IN_A_MESSAGE and sum(one.size for one in last) <= MAX_BYTES:
            loads[-1] = last
        else:
            loads.append([file])
    return loads
