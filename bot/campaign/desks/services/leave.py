"""`/away` and `/back`: for the channel's campaign, and for the server's matches."""

from datetime import timedelta

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CharacterRecord
from bot.campaign.desks.services import absence
from bot.core.services.hooks import MATCHES
from bot.core.views import Notice, View
from rules.core.refusal import Refusal


def take(work: CampaignWork, days: int, order: str | None) -> View | None:
    until = work.caller.at + timedelta(days=days)
    told = [view for one in MATCHES if (view := one.go_away(work, until))]
    work.effects.asides += told
    # An order needs a character, and the refusal hands its text back.
    if order or _characters(work) or (work.campaign and not told):
        absence.go_away(work, days, order)
        return None
    values = {"until": int(until.timestamp()), "in_campaign": int(bool(work.campaign))}
    return Notice("away-from-matches", values)


def end(work: CampaignWork) -> View | None:
    was_away = [one for one in MATCHES if one.come_back(work)]
    if not (was_away or work.campaign):
        raise Refusal("not-away")
    if was_away and not any(map(absence.has_left, _characters(work))):
        return Notice("back-in-matches")
    absence.come_back(work)
    return None


def _characters(work: CampaignWork) -> list[CharacterRecord]:
    return Players.load(work).all_of(work.caller.user.id) if work.campaign else []
