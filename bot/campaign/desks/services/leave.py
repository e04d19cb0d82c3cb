"""`/away` and `/back`: for the channel's campaign, and for the server's matches."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CharacterRecord
from bot.campaign.desks.services import absence
from bot.core.services.hooks import MATCHES
from bot.core.users import User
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


def absences(work: CampaignWork) -> dict[User, datetime | None]:
    """Until when each player is away from the campaign."""
    return {
        User(id=row.user_id, name=row.user_name): (
            row.presence.away_until if row.presence.is_away(work.caller.at) else None
        )
        for row in reversed(Players.load(work).characters.values())  # A player's first counts.
    }


def follow_undoing(work: CampaignWork, before: dict[User, datetime | None]) -> None:
    """An undone `/away` or `/back` is undone in matches too, unless they have heard otherwise."""
    for user, until in absences(work).items():
        if before.get(user, until) == until:
            continue
        theirs = work.on_server(replace(work.caller, user=user))
        for matches in (one for one in MATCHES if one.away_until(theirs) == before[user]):
            if until:
                matches.go_away(theirs, until)
            else:
                matches.come_back(theirs)


def _characters(work: CampaignWork) -> list[CharacterRecord]:
    return Players.load(work).all_of(work.caller.user.id) if work.campaign else []
