"""Dice as cards show them."""

from bot.campaign.common.cards import results
from bot.core.cards import kit
from bot.core.cards.card import Card, Colour
from bot.core.cards.entries import EntryDrawers, excerpt
from bot.core.cards.markup import Markup, dotted, faces, lines, shorten, signed
from bot.core.cards.prose import remark, veiled
from bot.core.events import Entry
from bot.kolmogorov.common.cards.speech import Speech, value_name
from bot.kolmogorov.dice.stored import DamageRolled, DiceRolled
from rules.core.dice import Dice, Named, Roll, RolledTerm, normal_form
from rules.kolmogorov.damage import CRITICAL_FACE, PENETRATING_FACE, Damage
from rules.kolmogorov.terms import Stat

drawers = EntryDrawers()


def formula(t: Speech, roll: Roll) -> Markup:
    terms = tuple(rolled.term for rolled in roll.terms)
    names = {one.name: value_name(t, Stat(one.name)) for one in terms if isinstance(one, Named)}
    return Markup(normal_form(terms, names))


def roll_card(t: Speech, event: DiceRolled) -> Card:
    if event.results:
        heading = f"### 🎲 {results.summary(t, event.results)}"
        comment = remark(event.comment)
        # The comment on all the rolls stands apart from a note on the last.
        gap = "\n" if comment and event.results[-1].note else ""
        body = lines(heading, results.working(t, event.results) + gap, comment)
        return Card(body, event.character)
    roll = event.roll
    working = " ".join(f"{'+' if one.term.sign > 0 else '−'} {_term(t, one)}" for one in roll.terms)
    spelt, working = formula(t, roll), working.removeprefix("+ ")
    if len(spelt) > results.LONGEST_FORMULA:
        spelt, working = Markup(shorten(spelt, results.LONGEST_FORMULA)), f"{spelt}: {working}"
    heading = f"### 🎲 {spelt} = {roll.total}"
    return Card(lines(heading, working, remark(event.comment)), event.character)


def damage_card(t: Speech, event: DamageRolled) -> Card:
    damage = event.damage
    body = lines(
        f"### 💥 {damage_total(t, damage)}", damage_lines(t, damage), remark(event.comment)
    )
    return Card(body, colour=damage_colour(damage))


def damage_total(t: Speech, damage: Damage) -> Markup:
    return t("damage-total", dice=len(damage.faces), wounds=damage.wounds)


def marked_faces(shown: tuple[int, ...]) -> Markup:
    return kit.d6(shown, {CRITICAL_FACE: "⚡", PENETRATING_FACE: "🎯"})


def damage_lines(t: Speech, damage: Damage, *, counts_fours: bool = True) -> Markup:
    return lines(damage_dice(t, damage), damage_effects(t, damage, counts_fours=counts_fours))


def damage_effects(t: Speech, damage: Damage, *, counts_fours: bool = True) -> Markup:
    fours = damage.penetrations if counts_fours else 0
    criticals = damage.faces.count(CRITICAL_FACE)
    return lines(
        f"⚡ {t('damage-critical', count=criticals)}" if criticals else "",
        f"🎯 {t('damage-penetrations', count=fours)}" if fours else "",
    )


def damage_dice(t: Speech, damage: Damage) -> Markup:
    armour = armour_text(t, damage)
    return lines(marked_faces(damage.faces), armour and f"-# {armour}")


def armour_text(t: Speech, damage: Damage) -> str:
    if not (damage.armour and damage.dealt):
        return ""
    return t(
        "damage-after-armour",
        wounds=damage.dealt,
        stopped=damage.stopped,
        armour=damage.armour,
        piercing=damage.piercing,
    )


def damage_colour(damage: Damage) -> Colour:
    return Colour.BAD if damage.critical else Colour.MIXED if damage.wounds else Colour.NEUTRAL


def _term(t: Speech, rolled: RolledTerm) -> str:
    if isinstance(rolled.term, Dice):
        cubes = rolled.term.sides == 6 and not rolled.dropped
        return kit.d6(rolled.faces) if cubes else faces(rolled.faces, rolled.dropped)
    if isinstance(rolled.term, Named):
        return f"{value_name(t, Stat(rolled.term.name))}\u00a0({signed(rolled.value)})"
    return str(rolled.value)


@drawers.card
def _(event: DiceRolled, t: Speech, entry: Entry) -> Card:
    return roll_card(t, event)


@drawers.line
def _(event: DiceRolled, t: Speech) -> str:
    if event.results:
        told = results.summary(t, event.results, "**")
        return dotted(told, results.notes(event.results), excerpt(veiled(event.comment)))
    return dotted(
        f"{formula(t, event.roll)} = **{event.roll.total}**", excerpt(veiled(event.comment))
    )


@drawers.card
def _(event: DamageRolled, t: Speech, entry: Entry) -> Card:
    return damage_card(t, event)


@drawers.line
def _(event: DamageRolled, t: Speech) -> str:
    return dotted(damage_total(t, event.damage), excerpt(veiled(event.comment)))
