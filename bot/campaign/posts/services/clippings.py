"""The Apps menu's **More**, which holds a message for whatever its caller chooses to do with it."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import delete, select

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.stored import UNSIGNED, Signed
from bot.campaign.posts.services.keeping import post_shown_by
from bot.campaign.posts.stored import Clipping
from bot.campaign.posts.tables import ClippingRow
from bot.campaign.posts.views import MessageMenu, Ordinary
from bot.core.events import Editable
from bot.core.tables import JournalRow, MessageRow
from bot.core.users import NOBODY
from rules.core.refusal import Refusal


class Said(NamedTuple):
    words: Signed
    channel_id: int
    npc: str = ""
    image: str = ""


def clip(work: CampaignWork, clipping: Clipping) -> MessageMenu:
    """Nothing is kept of an outsider, whose erasure would not look here."""
    campaign, author = work.require_campaign(), clipping.author
    if author and author.id not in work.gm_ids:
        played = work.all(work.game.characters, user_id=author.id)
        if not played:
            raise Refusal("mark-outsider", name=author.name)
    key = {"campaign_id": campaign.id, "user_id": work.caller.user.id}
    work.session.merge(ClippingRow(**key, body=clipping))
    is_post = author is not None or post_shown_by(work, clipping.message) is not None
    words = _said(work, clipping).words
    if not (is_post or words):
        raise Refusal("mark-what")
    own = work.is_gm and author is not None and author.id == work.caller.user.id
    return MessageMenu(clipping.message, words.text, is_post, may_end_round=own and bool(words))


def held(work: CampaignWork, message: int) -> Clipping:
    row = work.session.get(ClippingRow, (work.require_campaign().id, work.caller.user.id))
    if row is None or row.body.message != message:
        raise Refusal("clipping-lapsed")
    return row.body


def release(work: CampaignWork) -> None:
    own = {"campaign_id": work.require_campaign().id, "user_id": work.caller.user.id}
    work.session.execute(delete(ClippingRow).filter_by(**own))


def take(work: CampaignWork, message: int) -> Ordinary:
    """Its words are held no longer than they are needed, whoever else has opened its menu."""
    clipping = held(work, message)
    _drop(work, lambda row: row.body.message == message)
    return Ordinary(message, clipping.author, clipping.text, clipping.at)


def said(work: CampaignWork, message: int) -> Said:
    found = _said(work, held(work, message))
    if not (found.words or found.image):
        raise Refusal("clipping-empty")
    return found


def forget(work: CampaignWork, user_id: int) -> None:
    _drop(work, lambda row: user_id in (row.user_id, (row.body.author or NOBODY).id))


def _drop(work: CampaignWork, unwanted: Callable[[ClippingRow], bool]) -> None:
    own = {"campaign_id": work.require_campaign().id}
    for row in work.session.scalars(select(ClippingRow).filter_by(**own)).all():
        if unwanted(row):
            work.session.execute(delete(ClippingRow).filter_by(**own, user_id=row.user_id))


def _said(work: CampaignWork, clipping: Clipping) -> Said:
    where, post = clipping.channel_id, post_shown_by(work, clipping.message)
    image = next(iter(post.body.images), "") if post else ""
    if clipping.author:
        return Said(Signed(by=clipping.author.id, text=clipping.text.strip()), where, image=image)
    if post:
        npc = post.body.speaker if post.body.voiced and not post.character_id else ""
        return Said(Signed(by=post.user_id, text=post.body.text), where, npc, image)
    shown = work.session.get(MessageRow, clipping.message)
    kind, _, number = shown.slot.partition(":") if shown else ("", "", "")
    if shown and kind == "entry" and shown.campaign_id == work.require_campaign().id:
        entries = select(JournalRow).where(work.own_journal, JournalRow.audience != "secret")
        if row := work.session.scalar(entries.filter_by(number=int(number), voided_by=None)):
            author = row.event.author(row.user_id) if isinstance(row.event, Editable) else None
            words = Signed(by=author or row.user_id, text=row.event.words)
            return Said(words if words.by else UNSIGNED, where, image=row.event.picture)
    return Said(UNSIGNED, where)
