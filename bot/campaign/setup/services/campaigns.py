"""Starting a campaign, and looking it over."""

from typing import Literal

from sqlalchemy import func, select

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.game import GAME, GAMES, Game, game_of
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.setup.stored import Campaign, CampaignSet
from bot.campaign.setup.tables import CampaignRow
from bot.campaign.setup.views import CampaignView
from bot.core.services import lapses
from bot.core.services.words import one_line
from rules.core.refusal import Refusal, require_offered
from rules.core.text import Language

MAX_CAMPAIGNS = 200  # On one server. `/todo` goes through them all.


def start(
    work: CampaignWork,
    name: str,
    language: Language | None,
    pace: int,
    game: Game | None = None,
    rules: object = None,
    approval: bool | None = None,
) -> None:
    language, gms = language or work.language, (work.caller.user,)
    key = game.key if game and game is not GAME.get() else ""
    body = Campaign(name=one_line(name), language=language, gms=gms, pace=pace, game=key)
    found(work, body.but(approval=bool(approval)))
    work.require_heeded(approval=approval)
    told = work.game.begin(work, rules)
    announce(work, "campaign_started")
    work.effects.asides += filter(None, [told])


def chosen_game(key: str | None, *, has_rules: bool) -> Game:
    """A file of rules needs no game to be named beside it."""
    if key is None:
        return next((one for one in GAMES.values() if has_rules and one.takes_rules), GAME.get())
    require_offered([key], GAMES)
    return GAMES[key]


def require_free_channel(work: CampaignWork) -> None:
    existing, here = work.campaign, work.caller.channel_id
    if existing and (here in (existing.channel_id, existing.home_id) or work.scene_in(here)):
        raise Refusal("campaign-exists", name=existing.body.name)
    held = select(func.count()).where(CampaignRow.guild_id == work.caller.guild_id)
    if (work.session.scalar(held) or 0) >= MAX_CAMPAIGNS:
        raise Refusal("too-many-campaigns", limit=MAX_CAMPAIGNS)


def claimable(work: CampaignWork) -> int:
    """The channel with its threads; or just this thread, if the channel is claimed."""
    caller = work.caller
    alone = work.campaign or caller.in_private_thread
    return caller.channel_id if alone else caller.parent_id or caller.channel_id


def found(work: CampaignWork, body: Campaign) -> CampaignRow:
    require_free_channel(work)
    caller = work.caller
    work.campaign = CampaignRow(
        guild_id=caller.guild_id,
        channel_id=claimable(work),
        home_id=caller.channel_id,
        body=body,
    )
    work.session.add(work.campaign)
    work.session.flush()
    lapses.end_here(work.session, caller, work.campaign.channel_id)
    work.lapsed, work.game = False, game_of(work.campaign)
    work.book = work.game.book(work.session, work.campaign)
    return work.campaign


def edit(work: CampaignWork, name: str | None, **settings: object) -> None:
    """Change the settings that are not None."""
    campaign = work.require_gm()
    work.require_heeded(free_moves=settings.get("free_moves"), approval=settings.get("approval"))
    settings["name"] = name and one_line(name)
    body = campaign.body.but(**{key: one for key, one in settings.items() if one is not None})
    if body == campaign.body:
        raise Refusal("campaign-unchanged")
    campaign.body = body
    announce(work, "campaign_edited")


def announce(
    work: CampaignWork,
    kind: Literal["campaign_started", "campaign_edited", "campaign_imported", "campaign_moved"],
    *,
    starter: bool = False,
) -> None:
    settings = work.require_campaign().body.model_dump(include=set(CampaignSet.model_fields))
    work.announce(CampaignSet(kind=kind, starter=starter, **settings))


def show(work: CampaignWork) -> CampaignView:
    body, roster = work.require_campaign().body, Players.load(work)
    own = {row.id for row in roster.controlled()}
    return CampaignView(
        name=body.name,
        language=body.language,
        pace=body.pace,
        agreement=body.agreement,
        pause=body.pause_at(work.caller.at),
        gm=work.is_gm,
        gms=[gm.name for gm in body.gms],
        party=[(row.user_name, row.body) for row in roster.characters.values()],
        scenes=[
            scene.thread_id
            for scene in work.all(SceneRow, open=True)
            if work.is_gm or not scene.body.private or own & set(scene.body.cast)
        ],
    )
