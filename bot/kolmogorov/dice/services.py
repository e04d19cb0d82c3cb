"""Plain rolls, which need no campaign."""

from bot.campaign.records.views import EntryView
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.dice.stored import DamageRolled, DiceRolled
from rules.core import dice, notation
from rules.core.refusal import Refusal
from rules.kolmogorov.damage import read_damage, throw_damage
from rules.kolmogorov.lookup import stat_spellings
from rules.kolmogorov.terms import Stat


def roll(work: Work, typed: str, comment: str, *, secret: bool) -> EntryView | None:
    terms, tail = notation.parse(typed, stat_spellings(work.book))
    name, stats = "", {}
    if any(isinstance(term, dice.Named) for term in terms):
        if work.campaign is None:
            raise Refusal("stat-without-campaign")
        character = Roster.load(work).own().body
        name, stats = (
            character.name,
            {str(stat): character.rating(stat, work.book) for stat in Stat},
        )
    event = DiceRolled(
        roll=dice.roll(terms, work.rng, stats), comment=f"{tail} {comment}".strip(), character=name
    )
    recorded = work.record(event, secret=secret)
    # The table hears that a player rolled in secret, so that nobody rolls until it suits them.
    if not secret or (work.campaign and not work.is_gm):
        work.publish(recorded)
    return EntryView(recorded.entry) if secret else None


def damage(work: Work, count: int, armour: int, piercing: int, comment: str) -> None:
    reading = read_damage(throw_damage(count, work.rng), armour, piercing)
    work.announce(DamageRolled(damage=reading, comment=comment.strip()))
