"""A page's turns in the story: a secret revealed, a goal reached, a debt paid."""

from bot.campaign.codex.services import reading
from bot.campaign.codex.stored import PageChanged
from bot.campaign.codex.tables import NoteRow, PageRow
from bot.campaign.codex.views import PageView
from bot.campaign.common.services.players import Players, require_seat
from bot.campaign.common.services.work import CampaignWork
from rules.core.refusal import Refusal


def reveal(work: CampaignWork, key: int, character: int | None) -> PageView:
    """To one character's player, or with 0 to everybody. The GM's part stays the GM's."""
    campaign, roster, row = work.require_gm(), Players.load(work), work.fetch(PageRow, key)
    if not row.head.secret or character in row.head.known_to:
        raise Refusal("page-known")
    # In a private thread the table would not hear of it, and a ping would let an outsider in.
    where, event = campaign.home_id if work.is_aside else None, _event(work, row, "page_revealed")
    if character == 0:
        row.head = row.head.but(secret=False)
        work.announce(event, channel_id=where)
    else:
        told = roster.called(f"character:{character}")
        work.relies_on(told)
        work.relies_on(row, "head.secret")
        row.head = row.head.but(known_to=(*row.head.known_to, character))
        event = event.but(to=told.reference, notify=(told.played_by,))
        work.publish(work.record(event, channel_id=where, secret=True, confidant_id=told.played_by))
    return reading.show(work, key)


def settle(work: CampaignWork, key: int, *, settled: bool) -> PageView:
    """Only a GM says that a goal is reached. Anybody at the table may pay a debt."""
    row = reading.load(work, key)
    if row.head.topic not in ("goal", "debt") or row.head.settled == settled:
        raise Refusal("page-changed")
    row.head = row.head.but(settled=settled)
    if isinstance(row, NoteRow):
        return reading.show(work, key)
    if row.head.topic == "goal":
        work.require_gm()
    require_seat(work)
    event = _event(work, row, "page_settled" if settled else "page_reopened")
    recorded = work.record(event, secret=row.head.secret)
    if not row.head.secret:
        work.publish(recorded)
    return reading.show(work, key)


def reward(work: CampaignWork, key: int) -> None:
    """Once for each goal, however often it is reopened."""
    work.require_gm()
    row = work.fetch(PageRow, key)
    if row.head.rewarded:
        raise Refusal("goal-rewarded")
    if row.head.topic != "goal" or not row.head.settled:
        raise Refusal("page-changed")
    row.head = row.head.but(rewarded=True)
    work.relies_on(row, "head.settled")
    work.effects.removes_buttons = True
    work.game.codex.reward(work)


def _event(work: CampaignWork, row: PageRow, kind: str) -> PageChanged:
    work.relies_on(row, "head.topic")
    head = row.head
    return PageChanged.model_validate(
        {"kind": kind, "page": row.id, "title": head.title, "topic": head.topic}
    )
