"""Starting a campaign, and looking it over."""

from sqlalchemy import select

from bot.db.campaigns import Campaign, CampaignRow, DraftRow, SceneRow
from bot.messages.events import CampaignSet
from bot.messages.views import CampaignView
from bot.services.roster import Roster
from bot.services.stage import scene_here
from bot.services.words import one_line
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.core.text import Language


async def start(work: Work, name: str, language: Language | None) -> None:
    """Claim the channel with its threads; or just this thread, if the channel is claimed."""
    caller, existing = work.caller, work.campaign
    if existing and (
        caller.channel_id in (existing.channel_id, existing.home_id) or await scene_here(work)
    ):
        raise Refusal("campaign-exists", name=existing.body.name)
    body = Campaign(name=one_line(name), language=language or work.language, gms=(caller.user,))
    alone = existing or caller.in_private_thread
    work.campaign = CampaignRow(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id if alone else caller.parent_id or caller.channel_id,
        home_id=caller.channel_id,
        body=body,
    )
    work.session.add(work.campaign)
    await work.announce(
        CampaignSet(kind="campaign_started", name=body.name, language=body.language)
    )


async def edit(work: Work, name: str | None, language: Language | None) -> None:
    campaign = work.require_gm()
    if name is None and language is None:
        raise Refusal("campaign-unchanged")
    campaign.body = body = campaign.body.but(
        name=campaign.body.name if name is None else one_line(name),
        language=language or campaign.body.language,
    )
    await work.announce(CampaignSet(kind="campaign_edited", name=body.name, language=body.language))


async def show(work: Work) -> CampaignView:
    campaign, scalars = work.require_campaign(), work.session.scalars
    roster = await Roster.load(work)
    scenes = select(SceneRow.thread_id).filter_by(campaign_id=campaign.id, open=True)
    waiting = select(DraftRow).filter_by(campaign_id=campaign.id).order_by(DraftRow.submitted_as)
    return CampaignView(
        name=campaign.body.name,
        language=campaign.body.language,
        gms=[gm.name for gm in campaign.body.gms],
        party=[(row.user_name, row.body) for row in roster.characters.values()],
        scenes=list(await scalars(scenes.order_by(SceneRow.id))),
        submitted=[
            (draft.submitted_as, draft.body.dossier.character.name)
            for draft in await scalars(waiting)
            if draft.submitted_as and work.is_gm
        ],
    )
