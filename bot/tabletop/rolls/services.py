"""Rolls, by command, by button and inside posts."""

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.game import Posts
from bot.campaign.records.views import EntryView
from bot.tabletop.common.services import naming
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.services.sheets import sheets_of
from bot.tabletop.common.tables import SheetRow
from bot.tabletop.rolls.stored import Rolled
from bot.tabletop.rolls.views import DiceForm
from rules.core import search
from rules.core.dice.rolling import roll_all
from rules.core.refusal import Refusal
from rules.tabletop import rolls


class TabletopPosts(Posts):
    def roll(self, work: CampaignWork, phrase: str, who: str | None, speaker: str) -> None:
        # A GM who speaks as an NPC has no use for the sheet of a character of their own.
        row = None if speaker and not who else _roller(work, phrase, who)
        event = answering(work, row, rolled(work, row, phrase))
        work.announce(event.but(character=event.character or speaker))


def roll(
    work: CampaignWork,
    typed: str,
    comment: str = "",
    who: str | None = None,
    *,
    secret: bool = False,
) -> EntryView | None:
    if not secret and sheets_of(work).roll_called(work, typed, comment, who):
        return None
    row = _roller(work, typed, who)
    event = rolled(work, row, typed, comment)
    recorded = work.record(event if secret else answering(work, row, event), secret=secret)
    # The table hears that a player rolled in secret, so that nobody rolls until it suits them.
    if not (secret and work.is_gm):
        work.publish(recorded)
    return EntryView(recorded.entry) if secret else None


def roll_saved(work: CampaignWork, character: int, name: str) -> None:
    if name not in Roster.load(work).actors({character})[0].body.rolls:
        raise Refusal("not-offered")
    roll(work, name, who=f"character:{character}")


def form(work: CampaignWork) -> DiceForm:
    row = _roller(work, "", None)
    return DiceForm(names_on(work, row) if row else [])


def names_on(work: CampaignWork, row: SheetRow) -> list[str]:
    return [*row.body.rolls, *sheets_of(work).values(work, row.body)]


def rolled(work: CampaignWork, row: SheetRow | None, typed: str, comment: str = "") -> Rolled:
    values = sheets_of(work).values(work, row.body) if row else {}
    try:
        wanted = rolls.read(typed, values, row.body.rolls if row else {})
    except Refusal as refusal:
        raise _explained(work, row, typed, refusal) from None
    return Rolled(
        results=roll_all(wanted.requests, work.rng, values),
        comment=f"{wanted.comment} {comment}".strip(),
        character=row.body.name if row else "",
        title=wanted.title,
    )


def answering(work: CampaignWork, row: SheetRow | None, event: Rolled) -> Rolled:
    if row is None:
        return event
    return event.but(answers=sheets_of(work).answer(work, row, event.results[0], event.title))


def with_usual_dice(work: CampaignWork, row: SheetRow, typed: str) -> str:
    """`Dex adv` as `1d20+Dex adv`, or nothing if it begins with no number of theirs."""
    dice, (name, more) = sheets_of(work).usual_dice, rolls.saved_in(typed, row.body.numbers)
    return f"{dice}+{name}{more}" if dice and name else ""


def _explained(work: CampaignWork, row: SheetRow | None, typed: str, refusal: Refusal) -> Refusal:
    if row is None and refusal.code == "sheet-lacks":
        return Refusal("sheet-none", typed=refusal.values["typed"])
    if row and refusal.code == "dice-missing":
        if instead := with_usual_dice(work, row, typed):
            name, _ = rolls.saved_in(typed, row.body.numbers)
            return Refusal("sheet-number-alone", name=name, instead=instead)
        refusal.values["near"] = search.closest(typed, {one: [one] for one in row.body.rolls})
    return refusal


def _roller(work: CampaignWork, typed: str, who: str | None) -> SheetRow | None:
    """A GM or an onlooker rolls with no sheet."""
    roster = Roster.load(work)
    if not (who or roster.controlled()):
        return None
    return naming.acting(roster, who, lambda row: rolls.saved_in(typed, row.body.rolls)[0])
