"""Who runs a campaign."""

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.setup.stored import GmsChanged
from bot.campaign.setup.tables import CampaignRow
from bot.core.users import User
from rules.core.refusal import Refusal

MAX_GMS = 5


def add(work: CampaignWork, user: User) -> None:
    campaign = require_owner(work)
    if user.id in work.gm_ids:
        raise Refusal("already-gm", name=user.name)
    if len(work.gm_ids) >= MAX_GMS:
        raise Refusal("too-many-gms", limit=MAX_GMS)
    campaign.body = campaign.body.but(gms=(*campaign.body.gms, user))
    work.announce(GmsChanged(kind="gm_added", user=user, notify=(user.id,)))


def remove(work: CampaignWork, user: User) -> None:
    """A co-GM may also step down unasked."""
    campaign = work.require_gm() if user.id == work.caller.user.id else require_owner(work)
    if user.id not in work.gm_ids[1:]:
        raise Refusal("not-co-gm", name=user.name)
    campaign.body = campaign.body.but(gms=tuple(g for g in campaign.body.gms if g.id != user.id))
    work.announce(GmsChanged(kind="gm_removed", user=user))


def hand_over(work: CampaignWork, user: User) -> None:
    """An admin may do it for a GM who has gone. The table always hears of it."""
    campaign = require_owner(work, or_admin=True)
    if user.id == work.gm_ids[0]:
        raise Refusal("already-gm", name=user.name)
    others = (gm for gm in campaign.body.gms[1:] if gm.id != user.id)
    notify = (user.id, work.gm_ids[0])
    campaign.body = campaign.body.but(gms=(user, *others))
    event = GmsChanged(kind="handed_over", user=user, notify=notify)
    work.announce(event, channel_id=campaign.home_id)


def require_owner(work: CampaignWork, *, or_admin: bool = False) -> CampaignRow:
    campaign = work.require_campaign()
    owner = campaign.body.gms[0]
    if owner.id != work.caller.user.id and not (or_admin and work.caller.is_admin):
        raise Refusal("not-owner", name=owner.name, admin=int(or_admin))
    return campaign
