"""What a priest does at the table, for everybody to see."""

from bot.core.services.work import Work
from bot.games.priests.services import records
from bot.games.priests.services.sheets import own
from bot.games.priests.stored import (
    Cast,
    Gained,
    Happening,
    HitPointsChanged,
    PriestLetter,
    Rested,
    Saved,
    Turned,
)
from bot.games.priests.tables import PriestRow
from rules.adnd import advancement, casting, checks, priest, reading
from rules.adnd.handbook import handbook
from rules.adnd.priest import Priest
from rules.adnd.terms import Threat
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold

_ONESELF = (
    *("me", "myself", "self", "i", "on me", "on myself", "caster"),
    *("я", "меня", "мне", "себя", "себе", "на себя", "на меня", "сам", "сама"),
)


def gain_experience(work: Work, typed: str) -> None:
    row, amount = _own_master(work), reading.read_experience(typed)
    gained = Gained(amount=amount, bonus=advancement.experience_bonus(row.body, amount))
    tell(work, row, advancement.gain_experience(row.body, amount, work.rng), gained)


def change_hit_points(work: Work, change: int) -> None:
    row = _own_master(work)
    after = priest.heal(row.body, change) if change > 0 else priest.hurt(row.body, -change)
    tell(work, row, after, HitPointsChanged(change=change))


def rest(work: Work, days: int) -> None:
    row = _own_master(work)
    tell(work, row, casting.rest(row.body, days), Rested(days=days))


def cast(work: Work, typed: str, target: str) -> None:
    row, target = own(work), " ".join(target.split())
    spell = reading.meant_spell(typed, row.body.ready_spells)
    on_self = _is_self(work, row, target)
    after, done = casting.cast(row.body, spell, work.rng, on_self=on_self)
    tell(work, row, after, Cast(casting=done, target="" if on_self else target))


def save(work: Work, threat: Threat, nature: str | None, modifier: int) -> None:
    row = own(work)
    check = checks.saving_throw(row.body, threat, work.rng, nature, modifier)
    tell(work, row, row.body, Saved(threat=threat, nature=nature, check=check))


def turn(work: Work, undead: str) -> None:
    row = own(work)
    if "turning" not in row.body.faith.powers:
        raise Refusal("priest-no-power", power=handbook().powers["turning"].name)
    if not row.body.hit_points:
        raise Refusal("priest-down")
    turning = checks.turn_undead(row.body.level, undead, work.rng)
    tell(work, row, row.body, Turned(turning=turning))


def tell(work: Work, row: PriestRow, after: Priest, what: Happening) -> None:
    row.user_name = work.caller.user.name
    letter = PriestLetter(player=row.user_name, before=row.body, after=after, what=what)
    work.post(letter)
    row.write(after)


def _is_self(work: Work, row: PriestRow, target: str) -> bool:
    """By a pronoun or a name. Another priest's name comes before the player's own."""
    user = work.caller.user
    if fold(target) in ("", fold(row.body.name), f"<@{user.id}>", *_ONESELF):
        return True
    names = {one.id: [one.body.name] for one in records.on_server(work, PriestRow)}
    named = search.meant(target, names)
    return named == [row.id] if named else fold(target).removeprefix("@") == fold(user.name)


def _own_master(work: Work) -> PriestRow:
    """For what a player may simply write down, which in the circle would be cheating."""
    row = own(work)
    if row.in_circle:
        raise Refusal("priest-in-circle", name=row.body.name)
    return row
