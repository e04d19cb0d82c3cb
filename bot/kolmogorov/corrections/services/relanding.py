"""A hit that an undoing takes back only because of the wounds before it.

Its cause still stands, so it lands again with the same dice, under a new number.
"""

from collections.abc import Collection

from sqlalchemy import select

from bot.campaign.undo.services import dependence
from bot.core.tables import JournalRow
from bot.db.patches import columns_of, fields_of
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.events import DamageDealt
from bot.kolmogorov.moves.stored.prompts import HitPrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.kolmogorov import harm
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.party import Party

# These say how a hit falls, or where it is shown, and not whether it does.
_HOW_IT_FALLS = (
    "able", "body.spent", "body.adjustments", "body.stats", "body.traits", "body.items",
    "body.gear", "body.systems", "body.afflictions", "body.shake_ups", "body.sequels",
)  # fmt: skip


def still_stands(entry: JournalRow, needed: set[str]) -> bool:
    is_hit = isinstance(entry.event, DamageDealt)
    return is_hit and all(name.startswith(_HOW_IT_FALLS) for name in needed)


def foresee(work: Work, party: Party, entries: list[JournalRow]) -> Party:
    for entry in entries:
        party, _ = _land(work, party, entry, entry.number)
    return party


def land_again(work: Work, entry: JournalRow, undoing: int) -> None:
    old, roster = _prompt(entry), Roster.load(work, entry.channel_id)
    party, hit = _land(work, roster.party, entry, work.next_number())
    roster.save(party)
    card = _repeat_on_card(work, entry) if old.host else None
    fresh = prompts.hit_prompt(roster, party, hit)
    prompt = old.but(hit=hit, due=fresh.due, offers_luck=fresh.offers_luck)
    prompt = prompts.create(work, prompt, entry.channel_id)
    event = DamageDealt(prompt=prompt, after_undo=undoing)
    if card:
        work.record(event, channel_id=entry.channel_id)
        prompts.redraw(work, card)
    else:
        work.announce(event.but(notify=roster.players(hit.victims)), channel_id=entry.channel_id)


def _repeat_on_card(work: Work, entry: JournalRow) -> PromptRow:
    """What the hit did to the prompts that led to it, such as ending its threat."""
    card = work.fetch(PromptRow, _prompt(entry).host or 0)
    for patch in entry.patches:
        before, after = patch["before"], patch["after"]
        if patch["table"] != PromptRow.__tablename__ or before is None or after is None:
            continue
        row = work.fetch(PromptRow, patch["id"])
        if card.id in (row.id, row.body.host):
            work.relies_on(row, *before, *patch.get("read", ()))
            again = {name: after[name] for name in dependence.written(patch) - {"body.sequels"}}
            prompts.keep(work, row, columns_of(PromptRow, fields_of(row) | again)["body"])
    return card


def _land(work: Work, party: Party, entry: JournalRow, number: int) -> tuple[Party, Hit]:
    old = _prompt(entry).hit
    if old.blow:
        party, hit = harm.land(party, old.blow, number)
    else:
        faces, piercing = old.damage.faces, old.damage.piercing
        party, hit = harm.take_hit(party, old.target, faces, number=number, piercing=piercing)
    if was_freed(work, entry.number, entry.channel_id):
        barring = {one for sheet in party.characters.values() for one in sheet.shaken_by}
        party = harm.lift_bar(party, barring - {number})
    return party, hit


def was_freed(work: Work, hit: int, channel_id: int, undoing: Collection[int] = ()) -> bool:
    """Whether a masterpost, or a scene's end, has lifted a hit's bar since it first landed."""
    later = select(JournalRow.number).where(work.own_journal, JournalRow.number > hit)
    later = later.where(JournalRow.kind.in_(("masterpost", "scene_closed")))
    if work.scene_in(channel_id):
        later = later.filter_by(channel_id=channel_id)
    return any(one not in undoing for one in work.session.scalars(later.filter_by(voided_by=None)))


def _prompt(entry: JournalRow) -> HitPrompt:
    assert isinstance(entry.event, DamageDealt)
    return entry.event.prompt
