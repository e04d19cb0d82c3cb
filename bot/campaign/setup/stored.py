"""A campaign's settings, and each change to them or to its GMs."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from bot.campaign.common.stored import UNSIGNED, Signed
from bot.core.events import Event
from bot.core.users import User
from rules.core.model import Label, Model, Undoes
from rules.core.text import Language

MAX_PACE = 14 * 24


class Agreement(Model):
    """What a newcomer should know before they join."""

    pitch: Signed = UNSIGNED
    rhythm: Signed = UNSIGNED
    """How often people are expected to post, in words."""
    kept_out: Signed = UNSIGNED


class Pause(Model):
    since: AwareDatetime
    until: AwareDatetime | None = None

    def holds(self, now: datetime) -> bool:
        return self.until is None or now < self.until


class Campaign(Model):
    name: Label
    language: Language
    gms: Annotated[tuple[User, ...], Undoes.WHOLE] = Field(min_length=1)
    """The first owns it; the rest are co-GMs."""
    pace: int = Field(default=48, ge=0, le=MAX_PACE)
    """Hours to a round; 0 means that rounds have no deadline."""
    free_moves: bool = False
    """A second move in a round needs no leave."""
    game: Label = ""
    """The key of its game, unless that is the bot's own."""
    approval: bool = False
    """A new character waits for a GM, in a game where they would otherwise play at once."""
    agreement: Agreement = Agreement()
    pauses: Annotated[tuple[Pause, ...], Undoes.WHOLE] = ()
    """Those that an open round may have lived through, oldest first."""

    def pause_at(self, now: datetime) -> Pause | None:
        return next((one for one in self.pauses[-1:] if one.holds(now)), None)


class CampaignSet(Event):
    told = "paperwork"
    final = ("campaign_started", "campaign_imported", "campaign_moved")

    kind: Literal["campaign_started", "campaign_edited", "campaign_imported", "campaign_moved"]
    name: Label
    language: Language
    pace: int
    free_moves: bool
    approval: bool = False
    starter: bool = False
    """It began with the starter adventure."""


class GmsChanged(Event):
    told = "paperwork"
    final = True

    kind: Literal["gm_added", "gm_removed", "handed_over"]
    user: User
