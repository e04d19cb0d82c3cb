"""Ordinary messages in a scene, as posts."""

from datetime import timedelta

from sqlalchemy import String, cast, delete, func, literal, select

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CharacterRecord
from bot.campaign.pictures.services import album
from bot.campaign.posts.services import inline
from bot.campaign.posts.services.chatter import is_chatter
from bot.campaign.posts.services.keeping import post_shown_by, post_slot, roll_inside, store
from bot.campaign.posts.stored import Post, Unreadable
from bot.campaign.posts.tables import PostRow
from bot.campaign.posts.views import Ordinary
from bot.campaign.scenes.services import rounds, upkeep
from bot.campaign.scenes.services.whereabouts import require_scene
from bot.core.tables import JournalRow, MessageRow, OutboxRow
from bot.core.users import User
from bot.core.views import Notice
from rules.core.refusal import Refusal

# A proxy bot reposts a message and deletes it within a second or two, in either order.
REPOST_WINDOW = timedelta(seconds=15)
_UNREADABLE = "unreadable:0"


def hears(work: CampaignWork) -> bool:
    """Whether an ordinary message here is a post: from a player or a GM, in an open scene."""
    scene = work.scene_in(work.here) if work.campaign else None
    return bool(scene and scene.open and (work.is_gm or Players.load(work).controlled()))


def hear(
    work: CampaignWork, text: str, *, bare: bool = False, speaker: str = "", late: bool = False
) -> None:
    """An ordinary message. Its id stands in the caller's place for an interaction's.

    It is `bare` if it is only a sticker. A proxy bot's repost names its `speaker`. One that is
    read `late` takes its place by its time.
    """
    chatter = bare or (bool(text) and is_chatter(text))
    post = Post(speaker=speaker, text="" if chatter else text, at=work.caller.at, voiced=False)
    if work.session.get(MessageRow, work.caller.interaction_id):
        return
    # A repost's original has rolled already.
    rolled = tuple(inline.phrases(text)) if speaker else ()
    post = post.but(chatter=chatter, rolled=rolled)
    row = _keep_message(work, work.caller.interaction_id, work.caller.user, post, late)
    since = require_scene(work).body.since
    if rolled:  # So its place is before those rolls, which bear the original's time.
        own = select(func.min(JournalRow.number)).where(work.own_journal, JournalRow.number > since)
        first = work.session.scalar(own.filter_by(user_id=row.user_id, at=post.at))
        row.after = first - 1 if first else row.after
    elif not chatter and row.after >= since:
        roll_inside(work, row, text)


def in_campaign(work: CampaignWork) -> bool:
    return work.campaign is not None


def hear_rolls(work: CampaignWork, text: str) -> None:
    """A message that is no post, as between scenes or from an onlooker, may still roll."""
    if not is_chatter(text):
        inline.roll(work, text)


def roll_on_request(work: CampaignWork, message: Ordinary) -> None:
    """By a message's menu, which shows the bot its words even if it may not read messages."""
    work.require_campaign()
    row = post_shown_by(work, message.id) or take_up(work, message)
    if row.user_id != work.caller.user.id:
        raise Refusal("inline-not-yours")
    text = row.body.text if row.body.voiced else message.text
    if not inline.phrases(text):
        raise Refusal("inline-none")
    if not inline.to_roll(text, row.body.rolled):
        raise Refusal("inline-rolled")
    roll_inside(work, row, text)


def confess_unreadable(work: CampaignWork) -> None:
    """Say once, at a player's first message, that chatter cannot be told from posts."""
    own = {"campaign_id": work.require_campaign().id, "slot": _UNREADABLE}
    said = (select(table.id).filter_by(**own) for table in (MessageRow, OutboxRow))
    if not work.is_gm and not any(work.session.scalar(one) for one in said):
        work.post(Unreadable(), slot=_UNREADABLE)


def toggle_chatter(work: CampaignWork, message: Ordinary) -> Notice:
    """Its author or a GM says that a post is only table talk, or the other way round."""
    work.require_campaign()
    row = post_shown_by(work, message.id) or take_up(work, message)
    if work.caller.user.id != row.user_id and not work.is_gm:
        raise Refusal("not-your-message")
    chatter = not row.body.chatter
    text = row.body.text if row.body.voiced else "" if chatter else message.text
    row.body = row.body.but(chatter=chatter, marked=True, text=text)
    _count(work, row)
    return Notice("marked-chatter" if chatter else "marked-post")


def take_up(work: CampaignWork, message: Ordinary) -> PostRow:
    """A message that the bot missed, which so far has counted for nothing."""
    if work.session.get(MessageRow, message.id) or message.author is None:
        raise Refusal("mark-what")
    require_scene(work)
    if message.author.id not in work.gm_ids and not _played_by(work, message.author.id):
        raise Refusal("mark-outsider", name=message.author.name)
    post = Post(speaker="", text="", at=message.at, voiced=False, chatter=True)
    return _keep_message(work, message.id, message.author, post, late=True)


def _keep_message(
    work: CampaignWork, message_id: int, author: User, post: Post, late: bool
) -> PostRow:
    scene, playing = require_scene(work).body, _played_by(work, author.id)
    may_join = (row for row in playing if not (scene.private or row.id in scene.left_out))
    rows = [row for row in playing if row.id in scene.cast] or [*may_join]
    row = next(iter(Players.load(work).likely(rows, author.id) if len(rows) > 1 else rows), None)
    speaker = row.body.name if row else post.speaker or author.name
    stored = store(work, post.but(speaker=speaker), row, work.here)
    stored.user_id = author.id
    if late:
        before = select(JournalRow.number).where(work.own_journal, JournalRow.at <= post.at)
        stored.after = work.session.scalar(before.order_by(JournalRow.number.desc()).limit(1)) or 0
    slot = post_slot(stored.id)
    work.session.add(MessageRow(id=message_id, campaign_id=stored.campaign_id, slot=slot, part=0))
    _count(work, stored)
    return stored


def _played_by(work: CampaignWork, user_id: int) -> list[CharacterRecord]:
    rows = work.all(work.game.characters, retired=False)
    own = (row for row in rows if user_id in (row.user_id, row.played_by))
    return sorted(own, key=lambda row: row.user_id != user_id)


def _count(work: CampaignWork, row: PostRow) -> None:
    """Whoever posts in this round is in the scene."""
    scene = work.scene_in(row.channel_id)
    if scene and row.character_id and not row.body.chatter and row.after >= scene.body.since:
        rounds.join_cast(work, row.channel_id, row.character_id)
    work.recheck_chores()


def ordinary_post(work: CampaignWork, message_id: int) -> PostRow | None:
    row = post_shown_by(work, message_id)
    return row if row and not row.body.voiced else None


def newest_message(work: CampaignWork) -> int:
    newest = select(func.max(MessageRow.id)).filter_by(campaign_id=work.require_campaign().id)
    return work.session.scalar(newest) or 0


def heard_since(work: CampaignWork, message_id: int) -> dict[int, Post]:
    """This channel's ordinary messages from that one on, by their ids."""
    slot = literal("post:") + cast(PostRow.id, String)
    posts = select(MessageRow.id, PostRow.body).where(MessageRow.id >= message_id)
    posts = posts.join(
        PostRow, (MessageRow.slot == slot) & (MessageRow.campaign_id == PostRow.campaign_id)
    )
    campaign_id = work.require_campaign().id
    posts = posts.where(PostRow.campaign_id == campaign_id, PostRow.channel_id == work.here)
    return {key: post for key, post in work.session.execute(posts) if not post.voiced}


def hear_change(work: CampaignWork, message_id: int, text: str | None) -> None:
    """An ordinary message was edited, or with no `text` deleted, and the chronicle follows."""
    row = ordinary_post(work, message_id)
    if row and text is not None:
        was = row.body
        chatter = was.chatter if was.marked or not text else is_chatter(text)
        post = was.but(text=text) if was.chatter else was.reworded(text)
        row.body = post.but(chatter=chatter, text="" if chatter else text)
        if chatter != was.chatter:
            _count(work, row)
    elif row:
        album.drop(work, row.body.images)
        work.session.delete(row)
        work.session.execute(delete(MessageRow).filter_by(id=message_id))
        if work.caller.at < row.body.at + REPOST_WINDOW:
            upkeep.hush(work, row.channel_id, row.body.at + REPOST_WINDOW)
        work.recheck_chores()
