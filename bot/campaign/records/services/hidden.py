"""A campaign that is on no server, while a long job fills it or empties it."""

from functools import partial

from sqlalchemy import Table, delete, update

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.scenes.tables import SceneRow, UpkeepRow
from bot.campaign.setup.stored import Campaign
from bot.campaign.setup.tables import CampaignRow
from bot.core.services import long_jobs, thinning
from bot.core.services.long_jobs import LongJob
from bot.core.tables import OutboxRow

NO_SERVER = 0


def make(work: CampaignWork, body: Campaign) -> CampaignRow:
    campaign = CampaignRow(**_no_place(work), body=body)
    work.session.add(campaign)
    work.session.flush()
    long_jobs.hold(work, campaign.id)
    return campaign


def hide(work: CampaignWork, campaign: CampaignRow) -> None:
    """Its threads are free at once, and nothing more is posted for it."""
    for table in (OutboxRow, UpkeepRow, SceneRow):
        work.session.execute(delete(table).filter_by(campaign_id=campaign.id))
    work.session.execute(update(CampaignRow).filter_by(id=campaign.id).values(_no_place(work)))
    long_jobs.hold(work, campaign.id)


def drop(work: CampaignWork, campaign_id: int) -> None:
    """Whatever is left of it goes with its row."""
    work.session.execute(delete(CampaignRow).filter_by(id=campaign_id))


async def clear_away(job: LongJob) -> str | None:
    """The one that the job holds, if any. Returns its name."""

    def find(work: CampaignWork) -> tuple[int, str] | None:
        key = long_jobs.held(work)
        return (key, work.session.get_one(CampaignRow, key).body.name) if key else None

    if (found := await job.store.query(job.caller, find)) is None:
        return None
    (campaign_id, name), tables = found, thinning.tables()
    for done, table in enumerate(tables):
        job.report("erasing", done, len(tables))
        while await job.step(partial(_thin_out, table=table, campaign_id=campaign_id)):
            pass
    await job.step(partial(drop, campaign_id=campaign_id))
    return name


def _thin_out(work: CampaignWork, table: Table, campaign_id: int) -> bool:
    return thinning.thin_out(work.session, table, campaign_id)


def _no_place(work: CampaignWork) -> dict[str, int]:
    channel_id = -work.caller.interaction_id
    return {"guild_id": NO_SERVER, "channel_id": channel_id, "home_id": channel_id}
