"""What all posts share, whether they came by `/say` or as ordinary messages."""

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CharacterRecord
from bot.campaign.posts.services import inline
from bot.campaign.posts.stored import Post
from bot.campaign.posts.tables import PostRow
from bot.core.tables import MessageRow


def post_slot(post_id: int) -> str:
    return f"post:{post_id}"


def store(work: CampaignWork, post: Post, row: CharacterRecord | None, channel_id: int) -> PostRow:
    stored = PostRow(
        campaign_id=work.require_campaign().id,
        channel_id=channel_id,
        after=work.next_number() - 1,
        user_id=work.caller.user.id,
        character_id=row.id if row else None,
        body=post.but(private=work.audience(channel_id) == "thread"),
    )
    work.session.add(stored)
    work.session.flush()
    work.recheck_chores()
    return stored


def post_shown_by(work: CampaignWork, message_id: int) -> PostRow | None:
    shown = work.session.get(MessageRow, message_id)
    kind, _, key = shown.slot.partition(":") if shown else ("", "", "")
    row = work.session.get(PostRow, int(key)) if kind == "post" else None
    return row if row and work.campaign and row.campaign_id == work.campaign.id else None


def roll_inside(work: CampaignWork, row: PostRow, text: str) -> None:
    if inline.phrases(text):
        who, name = f"character:{row.character_id}" if row.character_id else None, row.body.speaker
        there = work.in_thread(row.channel_id) if row.channel_id != work.here else work
        # With no character it bears its author's name, which a roll must not keep past an erasure.
        if not row.body.voiced and (not who or _is_guessed(there, row)):
            who, name = None, ""
        rolled = inline.roll(there, text, inline.Speaker(who, name), row.body.rolled)
        row.body = row.body.but(rolled=rolled)


def _is_guessed(work: CampaignWork, row: PostRow) -> bool:
    """An ordinary message stands whoever it speaks for, but its rolls need the right sheet."""
    scene = work.scene_in(row.channel_id)
    if scene is None or len(Players.load(work).likely()) < 2:
        return False
    turn = work.game.rounds.turn(work, scene)
    return not (turn and any(one.character == row.character_id for one in turn.gone))
