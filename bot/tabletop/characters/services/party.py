"""Coming into the party, being looked at, and leaving it."""

from bot.campaign.common.services.players import find_subject
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.stored import Presence
from bot.campaign.scenes.services import rounds
from bot.core.users import User
from bot.core.views import Notice
from bot.tabletop.characters.stored import CharacterEvent
from bot.tabletop.characters.views import RetirementQuestion, SheetView
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.stored import MOST_PLAYING
from bot.tabletop.common.tables import SheetRow
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.tabletop.sheets import Sheet

MOST_EACH = 5


def require_room(roster: Roster, user_id: int) -> None:
    if len(roster.characters) >= MOST_PLAYING:
        raise Refusal("sheet-party-full", limit=MOST_PLAYING)
    if len(roster.all_of(user_id)) >= MOST_EACH:
        raise Refusal("sheet-too-many", limit=MOST_EACH)


def require_free_name(roster: Roster, name: str, own: int = 0) -> None:
    if any(fold(one.name) == fold(name) and one.id != own for one in roster.everybody):
        raise Refusal("sheet-name-taken", name=name)


def enlist(work: CampaignWork, user: User, sheet: Sheet) -> SheetRow:
    roster = Roster.load(work)
    require_room(roster, user.id)
    require_free_name(roster, sheet.name)
    row = SheetRow(user_id=user.id, user_name=user.name, body=sheet)
    if first := roster.played_by(user.id):  # A player is away with all their characters.
        work.relies_on(first, "presence.away_until")
        row.presence = Presence(away_until=first.presence.away_until)
    work.add(row)
    rounds.join_open_scenes(work, row.id)
    return row


def in_charge_of(work: CampaignWork, character: int) -> SheetRow:
    """A character in play, for their own player or a GM."""
    row = work.fetch(SheetRow, character)
    if row.retired:
        raise Refusal("sheet-retired", name=row.body.name)
    if row.user_id != work.caller.user.id and not work.is_gm:
        raise Refusal("not-yours")
    return row


def show(work: CampaignWork, who: str | None, *, share: bool = False) -> SheetView:
    """A retired character's sheet stays readable."""
    roster = Roster.load(work)
    work.effects.shared = share
    if not who:
        return view_of(roster, roster.acting(None))
    rows = {row.id: row for row in work.all(SheetRow)}
    exact = (row for row in roster.characters.values() if fold(row.body.name) == fold(who))
    row = next(exact, None) or rows[find_subject(who, [one.reference for one in rows.values()]).id]
    return view_of(roster, row)


def view_of(roster: Roster, row: SheetRow) -> SheetView:
    work, played = roster.work, roster.controlled()
    in_charge = work.is_gm or row.user_id == work.caller.user.id
    return SheetView(
        character=row.id,
        sheet=row.body,
        player=row.user_name,
        retired=row.retired,
        playable=row in played,
        editable=in_charge and not (row.retired or work.effects.shared),
        others=[one.reference for one in played if one is not row and not work.effects.shared],
    )


def ask_retirement(work: CampaignWork, who: str | None) -> RetirementQuestion:
    roster = Roster.load(work)
    row = roster.called(who) if who else roster.own()
    return RetirementQuestion(in_charge_of(work, row.id).reference)


def retire(work: CampaignWork, character: int) -> Notice:
    row = in_charge_of(work, character)
    row.retired = True
    event = CharacterEvent(kind="character_retired", name=row.body.name)
    work.announce(event, channel_id=work.require_campaign().home_id)
    return Notice("character-retired", {"name": row.body.name})
