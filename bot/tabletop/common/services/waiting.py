"""Cards that wait for somebody."""

from sqlalchemy import select

from bot.campaign.common.services import links
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.views import Task, TaskKind
from bot.campaign.records.services import reading
from bot.campaign.scenes.tables import SceneRow
from bot.core.services.journal import entry_slot
from bot.core.tables import JournalRow
from bot.db.patches import insert_whole
from bot.tabletop.common.stored import Waiting
from bot.tabletop.common.tables import CardRow
from rules.core.refusal import Refusal

_AT_ONCE = 500  # A database takes only so many values in one query.


def open_card(
    work: CampaignWork, body: Waiting, channel_id: int, character_id: int | None = None
) -> CardRow:
    """It takes the number of the entry that is recorded next, and is undone with it."""
    number = work.next_number()
    row = CardRow(
        campaign_id=work.require_campaign().id,
        id=number,
        channel_id=channel_id,
        kind=body.kind,
        character_id=character_id,
        pending=True,
        body=body.but(number=number),
    )
    insert_whole(work.session, row)
    return row


def pending(work: CampaignWork, kind: type[Waiting] = Waiting) -> list[CardRow]:
    """Oldest first."""
    return [row for row in work.all(CardRow, pending=True) if isinstance(row.body, kind)]


def fetch(work: CampaignWork, number: int, kind: type[Waiting]) -> CardRow:
    row = work.fetch(CardRow, number)
    if not isinstance(row.body, kind):
        raise Refusal("gone")
    return row


def bodies(work: CampaignWork, keys: list[int]) -> dict[int, Waiting]:
    """Of those of these cards that exist."""
    batches = (keys[at : at + _AT_ONCE] for at in range(0, len(keys), _AT_ONCE))
    queries = (work.own(CardRow).where(CardRow.id.in_(batch)) for batch in batches)
    return {row.id: row.body for query in queries for row in work.session.scalars(query)}


def redraw(work: CampaignWork, number: int) -> None:
    entry = select(JournalRow).where(work.own_journal).filter_by(number=number)
    reading.refresh(work, work.session.scalars(entry).all())


def tasks(work: CampaignWork, kind: TaskKind, named: list[tuple[CardRow, str]]) -> list[Task]:
    """A line of a desk for each card and name, with a link to the card."""
    if not named:
        return []
    link = links.to_slots(work, [(entry_slot(row.id), row.channel_id) for row, _ in named])
    titles = {scene.thread_id: scene.body.title for scene in work.all(SceneRow, open=True)}
    return [
        Task(
            kind,
            row.campaign_id,
            row.id,
            name,
            link[entry_slot(row.id)],
            titles.get(row.channel_id, ""),
        )
        for row, name in named
    ]
