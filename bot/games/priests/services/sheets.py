"""Making, showing and keeping a priest's sheet."""

from bot.core.services.words import one_line
from bot.core.services.work import Work
from bot.core.views import Notice
from bot.games.priests.services import records
from bot.games.priests.services.loaded_circle import LoadedCircle
from bot.games.priests.stored import Ordained, PriestLetter
from bot.games.priests.tables import PriestRow
from bot.games.priests.views import LastWord, PrayerBook, PriestSheet
from rules.adnd import casting, priest, reading
from rules.adnd.advancement import with_experience
from rules.adnd.handbook import handbook
from rules.adnd.priest import Priest
from rules.adnd.terms import CLASSES, SPELL_LEVELS
from rules.core.refusal import Refusal
from rules.core.text import Text, fold

MOST_PRIESTS = 10


def create(
    work: Work, name: str, faith_name: str, race: str | None, abilities: str | None, xp: str
) -> None:
    faith = records.find_faith(work, faith_name)
    experience = reading.read_experience(xp)
    if abilities:
        scores = reading.read_abilities(abilities)
    else:
        scores = priest.roll_abilities(faith, work.rng)
    calling = next((one for one in CLASSES if one == faith.id), faith)
    novice = priest.ordain(one_line(name), calling, race or faith.races[0], scores, work.rng)
    enrol(work, with_experience(novice, experience, work.rng), rolled=not abilities)


def enrol(work: Work, new: Priest, *, rolled: bool) -> PriestRow:
    others = records.callers(work, PriestRow)
    if len(others) >= MOST_PRIESTS:
        raise Refusal("priest-too-many", limit=MOST_PRIESTS)
    if any(fold(row.body.name) == fold(new.name) for row in others):
        raise Refusal("priest-name-taken", name=new.name)
    records.add(work, row := PriestRow(body=new))
    records.put_in_play(work, row)
    what = Ordained(rolled=rolled)
    work.post(PriestLetter(player=row.user_name, before=new, after=new, what=what))
    return row


def own(work: Work, key: int | None = None) -> PriestRow:
    """The caller's priest in play, or the one that a button names."""
    row = records.fetch(work, PriestRow, key) if key else records.in_play(work)
    return _this_morning(work, row)


def show(work: Work, typed: str | None, *, share: bool) -> PriestSheet:
    work.effects.shared = share
    row = _named(work, typed, records.on_server(work, PriestRow))
    return _sheet(work, _this_morning(work, row))


def open_sheet(work: Work, key: int, *, play: bool) -> PriestSheet:
    row = own(work, key)
    if play:
        records.put_in_play(work, row)
    return _sheet(work, row)


def equip(work: Work, typed: str) -> PriestSheet:
    row = own(work)
    row.write(priest.equip(row.body, reading.meant_entry(typed, handbook().gear)))
    return _sheet(work, row)


def learn_language(work: Work, typed: str) -> PriestSheet:
    row = own(work)
    row.write(priest.learn_language(row.body, one_line(typed)))
    return _sheet(work, row)


def open_prayers(work: Work, key: int, rank: str) -> PrayerBook:
    return _prayers(own(work, key), rank)


def prepare(work: Work, typed: str | None, count: int) -> PrayerBook:
    row = own(work)
    if typed is None:
        return _prayers(row, "1")
    spell = reading.meant_spell(typed, row.body.castable)
    row.write(casting.prepare(row.body, spell, count))
    return _prayers(row, str(spell.level))


def change_prayers(work: Work, key: int, version: int, what: str, value: str) -> PrayerBook:
    """`value` is a spell to `add` or `forget`, or for `fill` the spell level that is open."""
    row = own(work, key)
    if row.version != version:
        raise Refusal("priest-sheet-changed")
    if what == "fill":
        row.write(casting.fill_slots(row.body))
        return _prayers(row, value)
    spell = handbook().spells.get(value)
    if spell is None:
        raise Refusal("not-offered")
    row.write((casting.forget if what == "forget" else casting.prepare)(row.body, spell))
    return _prayers(row, str(spell.level))


def ask_to_delete(work: Work, typed: str | None) -> LastWord:
    row = _deletable(_named(work, typed, records.callers(work, PriestRow)))
    return LastWord("priest", row.id, row.body.name)


def delete(work: Work, key: int) -> Notice:
    row = _deletable(records.fetch(work, PriestRow, key))
    work.session.delete(row)
    return Notice("priest-deleted", {"name": row.body.name})


def names_of(rows: list[PriestRow]) -> dict[str, Text]:
    names = {f"#{row.id}": Text.same(row.body.name) for row in rows}
    return records.told_apart(names, {f"#{row.id}": Text.same(row.user_name) for row in rows})


def _named(work: Work, typed: str | None, rows: list[PriestRow]) -> PriestRow:
    if typed is None:
        return records.in_play(work)
    key = records.find(typed, names_of(rows), "priest-unknown")
    return next(row for row in rows if f"#{row.id}" == key)


def _this_morning(work: Work, row: PriestRow) -> PriestRow:
    if row.in_circle:
        LoadedCircle.load(work)  # It rests its druids at dawn.
    return row


def _sheet(work: Work, row: PriestRow) -> PriestSheet:
    is_own = row.user_id == work.caller.user.id
    in_play = is_own and row is records.in_play(work)
    return PriestSheet(
        row.id, row.user_name, row.body, row.in_circle, in_play, is_own and not work.effects.shared
    )


def _prayers(row: PriestRow, rank: str) -> PrayerBook:
    opened = (one for one in SPELL_LEVELS if str(one) == rank and row.body.slots[one - 1])
    return PrayerBook(row.id, row.version, row.body, next(opened, 1))


def _deletable(row: PriestRow) -> PriestRow:
    if row.in_circle:
        raise Refusal("priest-delete-member")
    return row
