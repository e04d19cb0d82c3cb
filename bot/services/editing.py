"""An author's changes to what they posted."""

from sqlalchemy import select

from bot.db.campaigns import PostRow, PromptRow
from bot.db.ledger import JournalRow, MessageRow
from bot.messages.desks import Posted, VoiceForm
from bot.messages.events import Editable, MoveMade
from bot.messages.letters import PostLetter, Withdrawal
from bot.messages.prompts import PROSE_LENGTH
from bot.messages.views import Notice
from bot.services import prompts, reading
from bot.services.journal import entry_of
from bot.services.voices import post_slot
from bot.services.words import prose
from bot.services.work import Work
from rules.core.refusal import Refusal


def latest(work: Work) -> Posted:
    query = select(PostRow).filter_by(channel_id=work.here, user_id=work.caller.user.id)
    query = query.filter_by(campaign_id=work.require_campaign().id).order_by(PostRow.id.desc())
    for row in work.session.scalars(query.limit(50)):
        if row.body.voiced:
            return Posted(row.id)
    raise Refusal("no-post")


def edit_form_for_message(work: Work, message_id: int) -> VoiceForm:
    kind, key = _shown_by(work, message_id)
    if kind == "post":
        return edit_form(work, key)
    row = _own_entry(work, key)
    if isinstance(row.event, MoveMade):
        return VoiceForm(key, "entry", row.event.prompt.text, PROSE_LENGTH)
    return VoiceForm(key, "entry", getattr(row.event, "text", ""))


def edit_form(work: Work, post_id: int) -> VoiceForm:
    return VoiceForm(post_id, "post", _own_post(work, post_id).body.text)


def edit_post(work: Work, post_id: int, text: str) -> Posted:
    row = _own_post(work, post_id)
    row.body = row.body.reworded(prose(text))
    work.post(PostLetter(post=row.body), row.channel_id, slot=post_slot(row.id), mode="revise")
    return Posted(row.id)


def edit_entry(work: Work, number: int, text: str) -> Notice:
    """Only the words change. The dice are stored with the entry, and are not thrown again."""
    row = _own_entry(work, number)
    event, was = row.event, entry_of(row)
    text = text.strip()[:PROSE_LENGTH] if isinstance(event, MoveMade) else prose(text)
    if text == was.words:
        return Notice("post-unchanged")
    row.event = event.but(original=was.words if was.original is None else was.original)
    if isinstance(event, MoveMade):
        card = work.fetch(PromptRow, number)
        row.event = row.event.but(prompt=event.prompt.but(text=text, edited=True))
        prompts.keep(work, card, card.body.but(text=text, edited=True))
        prompts.redraw(work, card)
    else:
        row.event = row.event.but(text=text)
        reading.refresh(work, [row])
    return Notice("post-edited")


def ask_deletion(work: Work, post_id: int) -> Posted:
    return Posted(_own_post(work, post_id).id, deleting=True)


def ask_deletion_of_message(work: Work, message_id: int) -> Posted:
    kind, key = _shown_by(work, message_id)
    if kind != "post":
        raise Refusal("delete-entry")
    return ask_deletion(work, key)


def delete_post(work: Work, post_id: int) -> Notice:
    row = _own_post(work, post_id)
    work.post(Withdrawal(), row.channel_id, slot=post_slot(row.id), mode="refresh")
    work.session.delete(row)
    work.stir()
    return Notice("post-deleted")


def _shown_by(work: Work, message_id: int) -> tuple[str, int]:
    shown = work.session.get(MessageRow, message_id)
    kind, _, key = shown.slot.partition(":") if shown else ("", "", "")
    if (
        not shown
        or shown.campaign_id != work.require_campaign().id
        or kind not in ("post", "entry")
    ):
        raise Refusal("not-a-post")
    return kind, int(key)


def _own_post(work: Work, post_id: int) -> PostRow:
    row = work.session.get(PostRow, post_id)
    if row is None or row.campaign_id != work.require_campaign().id:
        raise Refusal("gone")
    if not row.body.voiced:
        raise Refusal("not-a-post")
    if row.user_id != work.caller.user.id:
        raise Refusal("not-your-post")
    return row


def _own_entry(work: Work, number: int) -> JournalRow:
    query = select(JournalRow).where(work.own_journal).filter_by(number=number, voided_by=None)
    row = work.session.scalar(query)
    if row is None or not isinstance(row.event, Editable):
        raise Refusal("not-a-post")
    author = row.user_id
    if isinstance(row.event, MoveMade) and row.event.notify:  # The GM rolled it for its player.
        author = row.event.notify[0]
    if author != work.caller.user.id:
        raise Refusal("not-your-post")
    return row
