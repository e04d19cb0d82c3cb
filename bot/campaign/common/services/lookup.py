"""Finding the campaign and the scene that a caller is in, as every interaction must."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from sqlalchemy import and_, bindparam, select
from sqlalchemy.orm import Session

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import players_tables
from bot.campaign.game import game_of
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.setup.tables import CampaignRow
from bot.core.exchange import Caller
from bot.core.services import lapses
from bot.core.tables import UserRow
from bot.db.prepared import Prepared, attached
from rules.core.refusal import Refusal

_READER = select(select(UserRow.body).filter_by(id=bindparam("user")).scalar_subquery()).subquery()
_CAMPAIGN = and_(
    CampaignRow.channel_id.in_([bindparam("channel"), bindparam("parent")]),
    CampaignRow.guild_id == bindparam("guild"),
)
_SCENE = and_(SceneRow.campaign_id == CampaignRow.id, SceneRow.thread_id == bindparam("channel"))
# Always a row: the caller's preferences, and whatever campaign and scene they are in.
_SETTING = Prepared(
    select(_READER.c[0], *CampaignRow.__table__.c, *SceneRow.__table__.c)
    .outerjoin_from(_READER, CampaignRow, _CAMPAIGN)
    .outerjoin(SceneRow, _SCENE)
    .order_by(CampaignRow.channel_id != bindparam("channel"))  # A thread's own comes first.
)
_LIVING = select(CampaignRow.id).where(CampaignRow.id.in_(bindparam("keys", expanding=True)))


def begin(session: Session, caller: Caller, rng: Random) -> CampaignWork:
    where = {"guild": caller.guild_id, "channel": caller.channel_id, "parent": caller.parent_id}
    found = iter(_SETTING.run(session, {"user": caller.user.id, **where})[0])
    preferences = next(found)
    campaign, scene = attached(session, CampaignRow, found), attached(session, SceneRow, found)
    # A button that names its campaign cannot be mistaken.
    drawn = caller.drawn if campaign and not caller.campaign_id else None
    places = [caller.channel_id, campaign.channel_id] if campaign else []
    if campaign and campaign.id == caller.campaign_id:
        caller = replace(caller, campaign_id=None)  # It is no foreign one after all.
    elif caller.campaign_id:
        campaign, scene = _joined_campaign(session, caller), None
    game = game_of(campaign)
    if campaign and caller.games is not None and game.key not in caller.games:
        raise Refusal("other-game")
    return CampaignWork(
        session=session,
        caller=caller,
        rng=rng,
        book=game.book(session, campaign),
        language=(preferences.language if preferences else None) or caller.language,
        plain=bool(preferences and preferences.plain),
        game=game,
        campaign=campaign,
        scene=scene,
        lapsed=drawn is not None and lapses.covers(session, drawn.first, places),
    )


def book_of(session: Session, campaign_id: int | None) -> object:
    campaign = session.get(CampaignRow, campaign_id) if campaign_id else None
    return game_of(campaign).book(session, campaign)


def enter(work: CampaignWork, campaign: CampaignRow) -> CampaignWork:
    """The same transaction, seen from another campaign and played by its rules."""
    game = game_of(campaign)
    return replace(work.in_campaign(campaign, game.book(work.session, campaign)), game=game)


def existing(session: Session, campaign_ids: Collection[int | None]) -> set[int]:
    return set(session.connection().scalars(_LIVING, {"keys": list(campaign_ids)}))


def _joined_campaign(session: Session, caller: Caller) -> CampaignRow | None:
    """From outside its channel, a campaign is open only to those who take part in it."""
    campaign = session.get(CampaignRow, caller.campaign_id)
    if campaign is None or campaign.guild_id != caller.guild_id:
        return None
    members = {gm.id for gm in campaign.body.gms}
    for table in players_tables():
        members.update(session.scalars(select(table.user_id).filter_by(campaign_id=campaign.id)))
    members.update(game_of(campaign).applicants(session, campaign))
    return campaign if caller.user.id in members else None
