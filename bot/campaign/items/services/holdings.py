"""What each owner holds, and changing that by so many. It asks no permission and tells nobody."""

from collections.abc import Iterable

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.stored import UNSIGNED
from bot.campaign.items.stored import PARTY, Holding
from bot.campaign.items.tables import HoldingRow
from bot.campaign.items.views import Held
from rules.core.belongings import MOST_KINDS, MOST_OF_A_KIND, Belonging
from rules.core.reference import Reference
from rules.core.refusal import Refusal
from rules.core.text import fold


def held_by(work: CampaignWork, owner: Reference) -> list[Held]:
    """Gear first, and then the rest in the order in which it was first got."""
    carried = _on_sheet(work, owner)
    noted = HoldingRow.key.in_([_key(Holding(gear=gear)) for gear in carried])
    query = work.own(HoldingRow).filter_by(owner=owner.id).where((HoldingRow.count > 0) | noted)
    rows = list(work.session.scalars(query.order_by(HoldingRow.id)))
    notes = {row.body.gear: row.body for row in rows}
    gear = [
        _held(owner, key, notes.get(key, Holding(gear=key)), count)
        for key, count in carried.items()
    ]
    return gear + [_held(owner, str(row.id), row.body, row.count) for row in rows if row.count]


def seen_of(work: CampaignWork, owner: Reference, *, trusted: bool) -> list[Held]:
    """Gear works in the open, so only its note can be a secret."""
    return [
        one if trusted or not one.secret else Held(owner, one.token, one.thing.but(note=""))
        for one in held_by(work, owner)
        if trusted or one.thing.gear or not one.secret
    ]


def holding_of(work: CampaignWork, held: Held) -> Holding:
    bare = Holding(name=held.thing.name, gear=held.thing.gear, secret=held.secret)
    row = _row(work, held.owner, bare)
    return row.body if row else bare


def add(work: CampaignWork, owner: Reference, holding: Holding, count: int) -> int | None:
    """Returns how many they have now, unless that is a secret.

    What is got in a private scene is a pile apart, so the count that others see stays as it was.
    """
    secret = work.is_aside and owner != PARTY
    row = _row(work, owner, holding := holding.but(secret=secret))
    had = _count(work, owner, holding, row)
    if not had and len(held_by(work, owner)) >= MOST_KINDS:
        raise Refusal("items-full", limit=MOST_KINDS)
    if had + count > MOST_OF_A_KIND:
        raise Refusal("items-too-many", limit=MOST_OF_A_KIND)
    if had and row:
        holding = holding.but(name=row.body.name) if holding.note else row.body
    _write(work, owner, row, holding, had + count)
    return None if secret else had + count


def remove(work: CampaignWork, held: Held, count: int) -> int:
    """Returns how many are left."""
    if count > held.thing.count:
        raise Refusal("items-too-few", count=held.thing.count)
    holding = holding_of(work, held)
    _write(work, held.owner, _row(work, held.owner, holding), holding, held.thing.count - count)
    return held.thing.count - count


def restock(work: CampaignWork, owner: Reference, things: Iterable[Belonging], by: int) -> None:
    """From a sheet's file, whose notes are its player's. Gear that it does not name stays."""
    for held in (one for one in held_by(work, owner) if not one.thing.gear):
        remove(work, held, held.thing.count)
    for thing in things:
        note = UNSIGNED.but(by=by, text=thing.note) if thing.note else UNSIGNED
        holding = Holding(name=thing.name, gear=thing.gear, note=note)
        _write(work, owner, _row(work, owner, holding), holding, thing.count)


def piled(work: CampaignWork, owner: Reference) -> list[Belonging]:
    """For a sheet's file, which knows no secrets."""
    things: dict[str, Belonging] = {}
    for thing in (one.thing for one in held_by(work, owner)):
        same = things.get(key := thing.gear or fold(thing.name), thing.but(count=0))
        things[key] = same.but(count=min(MOST_OF_A_KIND, same.count + thing.count))
    return [*things.values()]


def _write(
    work: CampaignWork, owner: Reference, row: HoldingRow | None, holding: Holding, count: int
) -> None:
    if owner != PARTY:
        work.relies_on(work.fetch(work.game.characters, owner.id), "retired")
    if holding.gear and owner != PARTY:
        work.game.gear.carry(work, owner.id, holding.gear, count)
        count = 0
    if row:
        row.count, row.body = count, holding
    else:
        work.add(HoldingRow(owner=owner.id, key=_key(holding), count=count, body=holding))


def _count(work: CampaignWork, owner: Reference, holding: Holding, row: HoldingRow | None) -> int:
    return _on_sheet(work, owner).get(holding.gear, 0) + (row.count if row else 0)


def _on_sheet(work: CampaignWork, owner: Reference) -> dict[str, int]:
    return {} if owner == PARTY else dict(work.game.gear.carried(work, owner.id))


def _row(work: CampaignWork, owner: Reference, holding: Holding) -> HoldingRow | None:
    return next(iter(work.all(HoldingRow, owner=owner.id, key=_key(holding))), None)


def _key(holding: Holding) -> str:
    """No folded name has a capital."""
    if holding.gear:
        return f"G:{holding.gear}"
    return f"{'S:' if holding.secret else ''}{fold(holding.name)}"


def _held(owner: Reference, token: str, holding: Holding, count: int) -> Held:
    thing = Belonging(name=holding.name, gear=holding.gear, count=count, note=holding.note.text)
    return Held(owner, token, thing, holding.secret)
