"""The copies that a campaign keeps, within its quota."""

from collections.abc import Collection, Iterable

from sqlalchemy import delete, func, select

from bot.campaign.common.services.work import CampaignWork
from bot.core.copies import Copy
from bot.core.tables import PictureRow
from bot.core.views import Notice
from rules.core.refusal import Refusal

QUOTA = 50 << 20
MOST = 2000


def has_room(work: CampaignWork, size: int = 1) -> bool:
    count, used = _usage(work)
    return count < MOST and used + size <= QUOTA


def require_room(work: CampaignWork, size: int = 1) -> None:
    if not has_room(work, size):
        raise Refusal("pictures-full", megabytes=QUOTA >> 20, limit=MOST)


def keep(work: CampaignWork, copy: Copy | None, user_id: int | None = None) -> str:
    """Returns its name, or with no picture an empty one. By default it is the caller's."""
    if copy is None:
        return ""
    require_room(work, len(copy.data))
    row = PictureRow(
        campaign_id=work.require_campaign().id,
        name=copy.name,
        user_id=user_id or work.caller.user.id,
        at=work.caller.at,
        size=len(copy.data),
        description=copy.description,
        link=copy.link,
        data=copy.data,
    )
    work.session.merge(row)
    return copy.name


def find(work: CampaignWork, name: str) -> Copy | None:
    row = work.session.get(PictureRow, (work.require_campaign().id, name)) if name else None
    return row.copy if row else None


def portrait(work: CampaignWork, link: str) -> bytes:
    """Empty unless it was uploaded here."""
    own = select(PictureRow.data).filter_by(campaign_id=work.require_campaign().id, link=link)
    return (link and work.session.scalar(own.limit(1))) or b""


def drop(work: CampaignWork, names: Collection[str]) -> None:
    if names:
        own = delete(PictureRow).filter_by(campaign_id=work.require_campaign().id)
        work.session.execute(own.where(PictureRow.name.in_(names)))


def by_worth(work: CampaignWork) -> list[PictureRow]:
    """Portraits and then the newest, which is how they are chosen when not all will fit."""
    own = select(PictureRow).filter_by(campaign_id=work.require_campaign().id)
    order = (PictureRow.link == "", PictureRow.at.desc(), PictureRow.name.desc())
    return list(work.session.scalars(own.order_by(*order)))


def within(rows: Iterable[PictureRow], size: int) -> list[PictureRow]:
    """So that no more is read than a file could hold."""
    fitting = []
    for row in rows:
        if row.size <= size:
            size -= row.size
            fitting.append(row)
    return fitting


def report(work: CampaignWork, forget: int = 0) -> Notice:
    work.require_gm()
    oldest = [row.name for row in reversed(by_worth(work))][:forget]
    drop(work, oldest)
    count, used = _usage(work)
    values = {"count": count, "limit": MOST, "used": -(-used >> 20), "megabytes": QUOTA >> 20}
    return Notice("pictures", values | {"forgotten": len(oldest)})


def _usage(work: CampaignWork) -> tuple[int, int]:
    sums = select(func.count(), func.sum(PictureRow.size))
    own = PictureRow.campaign_id == work.require_campaign().id
    count, used = work.session.execute(sums.where(own)).one()
    return count, used or 0
