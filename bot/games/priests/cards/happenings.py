"""What a priest has done, as the channel sees it."""

from typing import assert_never

from bot.core.cards.card import Card, Colour
from bot.core.cards.kit import BAD, GOOD, MIXED
from bot.core.cards.markup import dotted, faces, lines, paragraphs
from bot.core.cards.speech import Speech
from bot.games.priests.cards.sheets import hit_points, progress, summary
from bot.games.priests.cards.words import boons, checked, grouped, rolled, standing
from bot.games.priests.stored import (
    Cast,
    Gained,
    HitPointsChanged,
    Ordained,
    PriestLetter,
    Rested,
    Saved,
    Tried,
    Turned,
)
from rules.adnd.checks import Turning
from rules.adnd.handbook import handbook
from rules.adnd.tables import level_row, wisdom_row
from rules.adnd.trials import Attempt

Drawn = tuple[str, Colour]


def letter_card(t: Speech, letter: PriestLetter) -> Card:
    body, colour = _happening(t, letter)
    names = [*dict.fromkeys((letter.after.name, letter.player))]
    headed = isinstance(letter.what, Ordained)  # By the priest's name.
    return Card(body, dotted(*names[headed:]), colour=colour)


def _happening(t: Speech, letter: PriestLetter) -> Drawn:
    priest = letter.after
    match what := letter.what:
        case Ordained():
            return _ordained(t, letter, dice=what.rolled), Colour.GOOD
        case Gained():
            return _gained(t, letter, what), Colour.GOOD if what.amount >= 0 else Colour.BAD
        case Cast():
            return _cast(t, letter, what)
        case Rested():
            heading = f"### 🌙 {t('priest-rested', days=what.days)}"
            restored = t("priest-rested.spells", count=len(letter.before.spent))
            return lines(heading, restored, hit_points(t, priest)), Colour.GOOD
        case HitPointsChanged():
            key = "priest-hurt" if what.change < 0 else "priest-hurt.healed"
            body = lines(f"### {t(key, amount=abs(what.change))}", hit_points(t, priest))
            return body, Colour.BAD if what.change < 0 else Colour.GOOD
        case Saved():
            return _saved(t, what)
        case Turned():
            return _turned(t, what.turning)
        case Tried():
            return _tried(t, letter, what.attempt)
    assert_never(what)


def _ordained(t: Speech, letter: PriestLetter, *, dice: bool) -> str:
    priest = letter.after
    formula, shown = level_row(priest.level).hit_dice, faces(priest.hit_rolls)
    return paragraphs(
        summary(t, priest),
        lines(
            t("priest-ordained.hit-dice", dice=formula, faces=shown),
            t("priest-ordained.rolled" if dice else "priest-ordained.entered"),
            f"-# {t('priest-ordained')}",
        ),
    )


def _gained(t: Speech, letter: PriestLetter, what: Gained) -> str:
    sign = "+" if what.amount >= 0 else ""
    return lines(
        f"### ✨ {sign}{t('priest-gained', amount=grouped(t, what.amount + what.bonus))}",
        t("priest-gained.bonus", bonus=grouped(t, what.bonus)) if what.bonus else "",
        _levelled(t, letter),
    )


def _levelled(t: Speech, letter: PriestLetter) -> str:
    before, after = letter.before, letter.after
    if before.level == after.level:
        return progress(t, after)
    new_dice = after.hit_rolls[len(before.hit_rolls) :]
    return lines(
        f"{'⬆️' if after.level > before.level else '⬇️'} **{standing(t, after.faith, after.level)}**",
        t("priest-gained.dice", faces=faces(new_dice)) if new_dice else "",
        hit_points(t, after),
        progress(t, after),
        f"-# {t('priest-gained.slots')}" if any(after.free_slots) else "",
    )


def _cast(t: Speech, letter: PriestLetter, what: Cast) -> Drawn:
    casting, priest = what.casting, letter.after
    spell, chance = handbook().spells[casting.spell], wisdom_row(priest.wisdom).failure
    healing = None if casting.failed else spell.healing
    dice = rolled(t, casting.healing) if casting.healing else ""
    body = lines(
        f"### 🙏 {t.of(spell.title)}",
        t("priest-cast.target", name=what.target) if what.target else "",
        t("priest-cast.failed") if casting.failed else t.of(spell.summary),
        t(f"priest-healing.{healing.kind}", dice=dice) if healing else "",
        hit_points(t, priest) if healing and not what.target else "",
        f"-# {t('priest-cast.written', name=what.target)}" if healing and what.target else "",
        f"-# {t('priest-cast.failure', face=casting.failure_roll, chance=chance)}"
        if chance
        else "",
        f"-# {t('priest-cast.left', count=priest.ready.count(spell.id))}",
    )
    return body, Colour.BAD if casting.failed else Colour.GOOD


def _saved(t: Speech, what: Saved) -> Drawn:
    nature = t(f"priest-nature.{what.nature}") if what.nature else ""
    look, verdict = (GOOD, "passed") if what.check.passed else (BAD, "failed")
    body = lines(
        f"### {look.mark} {t(f'priest-saved.{verdict}')}",
        dotted(t(f"priest-threat.{what.threat}"), nature),
        checked(t, what.check),
    )
    return body, look.colour


def _turned(t: Speech, turning: Turning) -> Drawn:
    affected, more = turning.affected, turning.also_turned
    look = GOOD if affected else BAD
    body = lines(
        f"### {look.mark} {t(f'priest-turned.{turning.result}')}",
        t("priest-turned", name=handbook().undead[turning.undead].name),
        checked(t, turning.check) if turning.check else "",
        t("priest-turned.affected", dice=rolled(t, affected)) if affected else "",
        t("priest-turned.more", dice=rolled(t, more)) if more else "",
        f"-# {t('priest-turned.note')}",
    )
    return body, look.colour


def _tried(t: Speech, letter: PriestLetter, attempt: Attempt) -> Drawn:
    book, offer, check = handbook(), attempt.offer, attempt.check
    trial, passed = book.trials[attempt.trial], check is None or check.passed
    spell = book.spells[offer.spell].title if offer.spell else None
    verdict = "passed" if passed else "failed" if attempt.gained else "wasted"
    look = GOOD if passed else MIXED if attempt.gained else BAD
    story = lines(
        f"### 🌿 {t.of(trial.name)}",
        t.of(trial.story),
        f"**{t(f'trial-way.{offer.way}')}.** {t.of(getattr(trial, offer.way))}",
    )
    result = lines(
        f"{look.mark} {t(f'trial.{verdict}', gained=grouped(t, attempt.gained))}",
        t("trial.spent", spell=spell) if spell else "",
        t("trial.wounds", wounds=attempt.wounds) if attempt.wounds else "",
        boons(t, attempt.insight, attempt.favours),
    )
    standing_now = lines(_levelled(t, letter), f"-# {checked(t, check)}" if check else "")
    return paragraphs(story, result, standing_now), look.colour
