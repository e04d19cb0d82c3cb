"""For how many rounds a character has been silent. One is a busy day, and three is a farewell."""

from sqlalchemy import func, select

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.tables import PostRow
from bot.campaign.scenes.tables import SceneRow
from bot.core.tables import JournalRow

MOST_COUNTED = 9


def rounds_missed(work: CampaignWork, scene: SceneRow, character: int) -> int:
    """Those in a row that have ended without a post or a move from their player."""
    here = {"campaign_id": scene.campaign_id, "channel_id": scene.thread_id}
    ends = select(JournalRow.number, JournalRow.at).filter_by(**here, voided_by=None)
    ends = ends.where(JournalRow.kind == "masterpost").order_by(JournalRow.number.desc())
    latest = work.session.execute(ends.limit(MOST_COUNTED + 1)).all()
    if not latest:
        return 0
    since = latest[-1].number if len(latest) > MOST_COUNTED else 0
    moved = select(func.max(JournalRow.number)).filter_by(**here, character_id=character)
    moved = moved.filter_by(voided_by=None).where(JournalRow.number > since)
    moved = moved.where(JournalRow.kind.not_in(("skipped", "order_applied")))
    posts = select(PostRow).filter_by(**here, character_id=character).where(PostRow.after >= since)
    with work.session.scalars(posts.order_by(PostRow.after.desc())) as rows:
        posted = next((row.after for row in rows if not row.body.chatter), 0)
    last, joined = max(work.session.scalar(moved) or 0, posted), scene.body.joined.get(character)
    holidays = work.require_campaign().body.pauses
    ends_since = [at for number, at in latest if number > last and not (joined and at < joined)]
    ended = sum(not any(one.since <= at and one.holds(at) for one in holidays) for at in ends_since)
    # The first of those ended the round in which they last posted.
    return min(MOST_COUNTED, max(0, ended - bool(last)))
