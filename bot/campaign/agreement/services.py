"""Writing the table's agreement, joining under it, and asking to stop."""

from collections.abc import Mapping
from dataclasses import replace

from bot.campaign.agreement.stored import LENGTHS, AgreementSet, XCardPlayed
from bot.campaign.agreement.views import AgreementForm, XCardQuestion
from bot.campaign.common.services.players import Players, require_seat
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.services import absence
from bot.campaign.story.services import story
from bot.core.users import NOBODY
from bot.core.views import Notice, View


def form(work: CampaignWork) -> AgreementForm:
    return AgreementForm(work.require_gm().body.agreement)


def agree(work: CampaignWork, typed: Mapping[str, str]) -> None:
    """The card goes to the campaign's channel, where newcomers look, even if nothing changed."""
    campaign = work.require_gm()
    old, new = campaign.body.agreement, {key: work.signed(typed.get(key, "")) for key in LENGTHS}
    changed = {key: one for key, one in new.items() if one.text != getattr(old, key).text}
    campaign.body = body = campaign.body.but(agreement=old.but(**changed))
    event = AgreementSet(name=body.name, pace=body.pace, agreement=body.agreement)
    work.announce(event, channel_id=campaign.home_id)


def join(work: CampaignWork) -> View | None:
    """The caller's next step: a character; then the story, which leads into its scenes."""
    row = Players.load(work).played_by(work.caller.user.id)
    if row is None:
        return work.game.enlist(work)
    if row.presence.benched:
        absence.come_back(work)
    return story(work)


def ask_x_card(work: CampaignWork) -> XCardQuestion:
    work.require_campaign()
    return XCardQuestion()


def play_x_card(work: CampaignWork, *, stop: bool, subject: str = "") -> Notice:
    """Anybody may ask. Only those at the table may add words, for which nobody answers."""
    work.require_campaign()
    if subject.strip():
        require_seat(work)
    nameless = replace(work, caller=replace(work.caller, user=NOBODY))
    # Every GM is pinged, or a GM who asked would be known by being left out.
    event = XCardPlayed(stop=stop, subject=subject.strip(), notify=work.gm_ids)
    # The bot posts this one itself: Discord signs a reply with the name of whoever asked.
    nameless.publish(nameless.record(event), "revise")
    work.effects.vouches = True
    return Notice("x-card")
